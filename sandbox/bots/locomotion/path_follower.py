"""Gets a bot to a goal: plans a route, feeds it to the steering kernel, and replans when it gets nowhere."""

import math
from collections.abc import Callable
from enum import Enum

from sandbox.bots.intents import STALLED_S, WAYPOINTS, Locomotion
from sandbox.bots.scheduling.wake import WakeCondition
from sandbox.config.game.travel import Routing
from sandbox.config.names import NOBODY, SOLDIER_RADIUS
from sandbox.config.spec import Point
from sandbox.core.events.common import Stuck
from sandbox.nav.navigator import Navigator, Route
from sandbox.nav.path_costs import NO_JAM, Jam
from sandbox.nav.sweep import doors_of
from sandbox.nav.tactical_routes import Hazards, is_worth_weighing, safer_route
from sandbox.world.rays import line_of_sight
from sandbox.world.reach import distance_to
from sandbox.world.things import Actor, Door
from sandbox.world.world import World

STUCK_S = 5.0
_MAX_PLANS_A_TICK = 12
_LOST_S = 0.5
# The longer is for a bot that kept its goal, and outlasts the longest time between two thinks.
_PAUSE_S, _LONG_PAUSE_S = 0.5, 1.3
_RETRY_S = 3.0
_QUEUE_S = 30.0
_AT_DOOR_M = 2.0
# A goal that others crowd is reached from this much farther off.
_CROWDED_M, _CROWDED_S = 2.5, 1.5


class MoveResult(Enum):
    """How a move stands. It is true only once the bot has arrived."""

    GOING = "going"
    ARRIVED = "arrived"
    BLOCKED = "blocked"
    """There is no route, the bot has been stuck for too long, or it may not move."""

    def __bool__(self) -> bool:
        return self is ARRIVED


GOING, ARRIVED, BLOCKED = MoveResult


class RouteBudget:
    """Limits the routes planned in one tick. When hundreds set off at once, some wait for their next think."""

    def __init__(self, world: World) -> None:
        self._world, self._tick, self._plans = world, 0, 0

    def admits(self) -> bool:
        if self._tick != self._world.tick:
            self._tick, self._plans = self._world.tick, 0
        self._plans += 1
        return self._plans <= _MAX_PLANS_A_TICK


class PathFollower:
    """One bot's way to its goal on foot. `Bot.move_to` is its public face."""

    __slots__ = (
        "_actor", "_budget", "_jam", "_jammed_at", "_locked", "_locomotion", "_nav", "_outdated", "_planned_at",
        "_points", "_reachable", "_stuck_at", "_wake", "_went_at", "_world", "avoids_locks_until", "goal",
        "locked_door",
    )  # fmt: skip

    def __init__(
        self, actor: Actor, locomotion: Locomotion, nav: Navigator, budget: RouteBudget, wake: WakeCondition
    ) -> None:
        self._actor, self._locomotion, self._nav, self._world = actor, locomotion, nav, nav.world
        self._budget, self._wake = budget, wake
        self.avoids_locks_until = 0.0
        self.goal: Point | None = None
        self.locked_door: Door | None = None
        """A door on the route that the bot has come up against."""
        self._points: list[Point] = []
        """Those that the steering kernel does not have yet."""
        self._locked: list[Door] = []
        self._reachable = self._outdated = False
        self._planned_at = self._went_at = self._stuck_at = self._jammed_at = -math.inf
        self._jam = NO_JAM

    def go(
        self, goal: Point, pace: float, within: float, in_sight: bool, hazards: Callable[[], Hazards] | None
    ) -> MoveResult:
        """See `Bot.move_to`. A goal that moves is planned for again when it has moved enough to matter."""
        locomotion, now, body = self._locomotion, self._world.time, self._actor.body
        left = math.hypot(goal[0] - body.x, goal[1] - body.y)
        # A change of state is no headway, so the clock starts anew only after a real pause.
        if now - self._went_at > (_PAUSE_S if self.goal is None else _LONG_PAUSE_S):
            locomotion.headway_at, self._jam = now, NO_JAM
        self._went_at, stalled_s = now, now - locomotion.headway_at
        if left <= within + _CROWDED_M * (stalled_s > _CROWDED_S) and (
            left < 0.8 or line_of_sight(self._world.walls, body.x, body.y, *goal)
        ):
            return self._end(ARRIVED)
        if locomotion.rooted:
            return self._end(BLOCKED)
        self._wake.waiting = True
        if self.goal is None or (goal != self.goal and math.dist(goal, self.goal) > 0.25 * left):
            if in_sight and (self.goal is None or (self._reachable and locomotion.path_count == 1)):
                self._follow(goal, Route([goal], left, []))
            else:
                self._outdated = True
        elif (
            stalled_s <= STALLED_S
            and locomotion.path_next < locomotion.path_count
            and not (locomotion.lost_s or locomotion.doors_ahead > 0)
        ):
            if not (self._outdated or self.locked_door or (self._points and locomotion.path_next >= WAYPOINTS // 2)):
                locomotion.pace = pace
                return GOING
        elif not self._reachable:
            self._outdated |= now - self._planned_at > _RETRY_S or math.dist(goal, self.goal) > 1
        elif locomotion.path_next >= locomotion.path_count and not self._points and not self._outdated:
            if goal == self.goal:
                return self._end(ARRIVED)
            self._outdated = True
        elif locomotion.lost_s > _LOST_S or (locomotion.doors_ahead > 0 and self._meets_a_new_lock()):
            self._outdated |= now - self._planned_at > _LOST_S
        if stalled_s > STALLED_S and self._reachable and not self._keeps_trying(stalled_s):
            self.stop()
            self.goal, self._planned_at = goal, now
        if self._outdated and self._budget.admits():
            self._plan(goal, hazards)
        if self._outdated or self.locked_door or not self._reachable:
            self._wake.at_next_turn()
        if not self._reachable:
            locomotion.headway_at = now
            return GOING if self._outdated and goal != self.goal else BLOCKED
        locomotion.pace = pace
        if self._points and locomotion.path_next >= WAYPOINTS // 2:
            self._feed(self.ahead())
        if self._locked:
            self.locked_door = next((door for door in self._locked if self._is_barred_by(door)), None)
            if self.locked_door:
                locomotion.headway_at = now
        return GOING

    def stop(self) -> None:
        self.goal = self.locked_door = None
        self._points, self._reachable, self._outdated = [], False, False
        self._locomotion.path_count = 0

    def ahead(self) -> list[Point]:
        """What is left of the route."""
        locomotion = self._locomotion
        first, last = locomotion.path_next, locomotion.path_count
        return [*zip(locomotion.path_x[first:last], locomotion.path_y[first:last], strict=True), *self._points]

    def _end(self, result: MoveResult) -> MoveResult:
        self.stop()
        self._went_at = -math.inf
        return result

    def _keeps_trying(self, stalled_s: float) -> bool:
        """Without headway: look for a near way round, then for a far one, then give up."""
        rules, since = self._actor.tuning[Routing], self._locomotion.headway_at
        if self._world.time - max(since, self._stuck_at) >= STUCK_S:
            self._stuck_at = self._world.time
            self._world.emit(Stuck(), self._actor)
            self._avoid_jam(6.0 * rules.jam_m)
            return stalled_s < (_QUEUE_S if self._world.time - self._locomotion.queued_at < 1 else 2 * STUCK_S)
        if stalled_s > rules.patience_s and self._jammed_at < since:
            self._avoid_jam(float(rules.jam_m))
        return True

    def _avoid_jam(self, cost_m: float) -> None:
        locomotion, body = self._locomotion, self._actor.body
        if self._world.time < locomotion.rounding_until + 1 and locomotion.rounding_side:
            vehicle = self._world.bodies[locomotion.rounding]
            self._jam = Jam(
                vehicle.x, vehicle.y, math.hypot(vehicle.half_length, vehicle.half_width) + SOLDIER_RADIUS, cost_m
            )
        else:
            self._jam = Jam(body.x + locomotion.heading_x, body.y + locomotion.heading_y, 1.2, cost_m)
        self._jammed_at, self._outdated = self._world.time, True

    def _is_shut(self, door: Door) -> bool:
        return not door.wall.open and not door.serves(self._actor.team)

    def _meets_a_new_lock(self) -> bool:
        doors = (self._world.doors[place] for place in doors_of(self._locomotion.doors_ahead) if place != NOBODY)
        return any(self._is_shut(door) and door not in self._locked for door in doors)

    def _is_barred_by(self, door: Door) -> bool:
        near = math.dist(self._actor.at, door.at) < door.wall.half_length + 2 * _AT_DOOR_M
        return near and self._is_shut(door) and distance_to(self._world, self._actor, door) < _AT_DOOR_M

    def _plan(self, goal: Point, hazards: Callable[[], Hazards] | None) -> None:
        rules = self._actor.tuning[Routing]
        cost = math.inf if self._world.time < self.avoids_locks_until else rules.locked_door_m
        variety = self._actor.handle + 7 * (self._actor.body.life - 1) if rules.spread else 0
        route = self._nav.route(
            self._actor.at, goal, self._actor.team, locked_cost=cost, variety=variety, jam=self._jam
        )
        if route and hazards and is_worth_weighing(self._nav, route):
            route = safer_route(self._nav, self._actor.team, self._actor.at, route, hazards()) or route
        self._follow(goal, route)

    def _follow(self, goal: Point, route: Route | None) -> None:
        locomotion = self._locomotion
        self.goal, self._planned_at, self._reachable, self._outdated = goal, self._world.time, route is not None, False
        self._locked, self.locked_door = route.locked if route else [], None
        # Headway that it has made since the last mark carries over, or frequent plans would hide it.
        gained = (
            locomotion.closest - math.dist(self._actor.at, self.ahead()[0])
            if locomotion.path_next < locomotion.path_count
            else 0.0
        )
        self._feed(route.points if route else [])
        locomotion.closest = math.dist(self._actor.at, route.points[0]) + max(gained, 0.0) if route else 0.0
        locomotion.lost_s = locomotion.doors_ahead = 0
        locomotion.from_x, locomotion.from_y = self._actor.at

    def _feed(self, points: list[Point]) -> None:
        locomotion, self._points = self._locomotion, points[WAYPOINTS:]
        for place, (x, y) in enumerate(points[:WAYPOINTS]):
            locomotion.path_x[place], locomotion.path_y[place] = x, y
        locomotion.path_count, locomotion.path_next = min(len(points), WAYPOINTS), 0
