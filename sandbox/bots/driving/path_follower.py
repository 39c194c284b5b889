"""Gets a driver's vehicle to a goal: plans a route of its width, and feeds it to the wheel."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.driving.lookahead import WAYPOINTS, Wheel
from sandbox.bots.locomotion.path_follower import ARRIVED, BLOCKED, GOING, MoveResult
from sandbox.config.game_file.spec import VehicleEntry
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.events.common import Stuck
from sandbox.nav.navigator import Navigator, Route
from sandbox.nav.path_costs import NO_JAM, Jam
from sandbox.world.things import Vehicle

_REPLAN_S = 1.5
_HEADWAY_M = 2.0
# A tank needs five seconds just to turn about.
_HEADWAY_TURN = math.radians(60)
_STUCK_S = 5.0
# Shunting to and fro counts as headway, so a goal that comes no nearer is given up after this.
_HOPELESS_S = 15.0
_DETOUR_M = 150.0
_NEW_WAY_M = 30.0


def route_radii(chassis: VehicleEntry) -> tuple[float, ...]:
    """The room that it would like, then the least that it takes. They go in steps, since each costs a mesh."""
    least = math.ceil(chassis.width_m + 1.3) / 2
    return (least + 1, least) if chassis.length_m > 2 * chassis.width_m else (least,)


def vehicle_route(nav: Navigator, team: str, vehicle: Vehicle, goal: Point, jam: Jam = NO_JAM) -> Route | None:
    routes = (nav.route(vehicle.at, goal, team, radius, jam=jam) for radius in route_radii(vehicle.chassis))
    return next(filter(None, routes), None)


class VehiclePathFollower:
    """One driver's way to its goal: what `PathFollower` is to a bot on foot."""

    def __init__(self, bot: Bot, wheel: Wheel, nav: Navigator) -> None:
        self.bot, self.wheel, self._nav, self._world = bot, wheel, nav, nav.world
        wheel.driver, wheel.side, wheel.blocked_by = bot.actor.handle, 1, NOBODY
        self.goal: Point | None = None
        self._end = self._moved_from = (0.0, 0.0)
        self._planned_at = self._moved_at = self._gained_at = self._shortest = self._faced = 0.0
        self._steered_at = -math.inf
        self._jam = NO_JAM
        self._jam_until = 0.0
        self.stalls = 0
        """Times in a row that it was stuck in one place."""
        self._stalled_near = (0.0, 0.0)

    def go(self, goal: Point, pace: float = 1.0, within: float = 5.0, halt: bool = True) -> MoveResult:
        """Call at every think. Without `halt` it does not brake for the goal."""
        bot, wheel = self.bot, self.wheel
        at, now = bot.at, bot.now
        if math.dist(at, goal) <= within or (goal == self.goal and math.dist(at, self._end) <= within):
            self.stop()
            return ARRIVED
        # The count runs on through a change of goal, so that changing its mind hides no stall.
        facing = self._world.bodies[bot.body.riding].facing
        turned = math.cos(facing - self._faced) < math.cos(_HEADWAY_TURN)
        if now - self._steered_at > 0.5 or turned or math.dist(at, self._moved_from) > _HEADWAY_M:
            self._moved_at, self._moved_from, self._faced = now, at, facing
        self._steered_at = now
        if now - self._moved_at > _STUCK_S:
            return self._stall()
        fresh = self.goal is None or math.dist(goal, self.goal) > 0.2 * math.dist(at, goal)
        if fresh:
            self._shortest = math.inf
        if (fresh or now - self._planned_at > _REPLAN_S or wheel.path_next == WAYPOINTS - 1) and not self._plan(goal):
            self.stop()
            return BLOCKED
        wheel.pace, wheel.halts = pace, halt
        return self._stall() if now - self._gained_at > _HOPELESS_S else GOING

    def stop(self) -> None:
        self.goal, self.wheel.path_count, self.wheel.blocked_by = None, 0, NOBODY

    def _jam_ahead(self) -> Jam:
        """Where a vehicle has lately brought it to a stand, so that it looks for another way."""
        bot, blocker = self.bot, self.wheel.blocked_by
        if blocker != NOBODY and abs(self._forward_speed()) < 2:
            body = self._world.bodies[blocker]
            self._jam, self._jam_until = Jam(body.x, body.y, body.half_length + 1, _DETOUR_M), bot.now + _HOPELESS_S
        return self._jam if bot.now < self._jam_until else NO_JAM

    def _stall(self) -> MoveResult:
        self.stalls = 1 + self.stalls * (self.bot.distance(self._stalled_near) < 4 * _HEADWAY_M)
        self._moved_at, self._stalled_near = self.bot.now, self.bot.at
        self.bot.emit(Stuck())
        self.stop()
        return BLOCKED

    def _plan(self, goal: Point) -> bool:
        bot, wheel, vehicle = self.bot, self.wheel, self.bot.actor.vehicle
        assert vehicle
        points, metres = [goal], bot.distance(goal)
        if not vehicle.body.flies:
            route = vehicle_route(self._nav, bot.actor.team, vehicle, goal, self._jam_ahead())
            if route is None:
                return False
            points, metres = route.points, route.length
        if not self._shortest - _HEADWAY_M < metres < self._shortest + _NEW_WAY_M:
            self._shortest, self._gained_at = metres, bot.now
        if self.goal is None:
            wheel.heading, wheel.speed = vehicle.body.facing, max(self._forward_speed(), 0)
        self.goal, self._end, self._planned_at = goal, points[-1], bot.now
        for place, (x, y) in enumerate(points[:WAYPOINTS]):
            wheel.path_x[place], wheel.path_y[place] = x, y
        wheel.path_count, wheel.path_next = min(len(points), WAYPOINTS), 0
        return True

    def _forward_speed(self) -> float:
        body = self._world.bodies[self.bot.body.riding]
        return body.vx * math.cos(body.facing) + body.vy * math.sin(body.facing)
