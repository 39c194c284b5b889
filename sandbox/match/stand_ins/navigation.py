"""Decides where a stand-in goes when it has nobody to shoot at."""

import math
from random import Random

from sandbox.config.game.fixtures import Skills
from sandbox.config.scenario.actor_spec import OrderSpec
from sandbox.config.spec import Point
from sandbox.nav.navigator import Navigator
from sandbox.world.reach import can_hack, within_reach
from sandbox.world.things import Actor, Door, Fixture

_REPLAN_S = 2.0
_PASSED_M, _ARRIVED_M = 0.5, 1.5
_LOCKED_DOOR_M = 30.0


class StandInNavigation:
    """Picks a stand-in's goals and follows routes to them. Like a player with the minimap, it knows the map."""

    def __init__(self, nav: Navigator, actor: Actor, order: OrderSpec | None, rng: Random) -> None:
        self._nav, self._world, self._actor, self._order, self._rng = nav, nav.world, actor, order, rng
        self._goal: Point | Fixture | None = None
        self._points: list[Point] = []
        self._locked: list[Door] = []
        self._replan_at, self._routes_finished = 0.0, 0

    def go_to(self, goal: Point | Fixture | None) -> None:
        """Set the goal. With None, the stand-in picks its own."""
        self._goal, self._replan_at = goal, 0.0

    @property
    def destination(self) -> Point | None:
        """The place that it is heading for."""
        return self._goal.at if isinstance(self._goal, Fixture) else self._goal

    def resupply(self) -> None:
        """Head for the nearest terminal that serves its team."""
        actor = self._actor
        ours = [terminal for terminal in self._world.terminals if terminal.serves(actor.team)]
        if ours and self._goal not in ours:
            self.go_to(min(ours, key=lambda terminal: math.dist(terminal.at, actor.at)))

    def fixture_to_use(self) -> Fixture | None:
        """Return the locked door or the goal that is now within reach to hack or use, if any."""
        for thing in (*self._locked[:1], self._goal):
            wanted = isinstance(thing, Fixture) and (can_hack(self._actor, thing) or thing in self._world.terminals)
            if wanted and isinstance(thing, Fixture) and within_reach(self._world, self._actor, thing):
                return thing
        return None

    def heading(self) -> float | None:
        """Return the direction to walk in, or None to stand still."""
        at = self._actor.at
        if self._world.time >= self._replan_at:
            self._plan()
        if self._points and math.dist(at, self._points[0]) < (_PASSED_M if len(self._points) > 1 else _ARRIVED_M):
            del self._points[0]
            if not self._points:
                self._goal, self._routes_finished = None, self._routes_finished + 1
        return math.atan2(self._points[0][1] - at[1], self._points[0][0] - at[0]) if self._points else None

    def _plan(self) -> None:
        actor = self._actor
        self._replan_at, goal = self._world.time + _REPLAN_S, self._goal or self._choose_goal()
        locked_cost = _LOCKED_DOOR_M if actor.tuning[Skills].hacking else math.inf
        place = goal.at if isinstance(goal, Fixture) else goal
        route = self._nav.route(actor.at, place, actor.team, locked_cost=locked_cost)
        self._goal, self._points, self._locked = (goal, route.points, route.locked) if route else (None, [], [])
        self._routes_finished += route is None

    def _choose_goal(self) -> Point | Fixture:
        world, actor, order = self._world, self._actor, self._order
        if order and order.patrol:
            return order.patrol[self._routes_finished % len(order.patrol)]
        if order and (leader := world.named.get(order.follow or "")):
            return leader.at
        if order and (place := order.goto or order.attack or order.defend):
            return place
        theirs: list[Fixture] = [console for console in world.consoles if console.owner not in actor.allies]
        theirs = theirs or [spawn for spawn in world.spawns if spawn.owner not in actor.allies]
        # The enemy's nearest site first. If that brought no fight, or cannot be reached, anywhere in turn.
        if theirs and self._routes_finished % 2 == 0:
            return min(theirs, key=lambda site: math.dist(site.at, actor.at))
        width, height = world.map.size
        return self._nav.nearest_open((self._rng.uniform(0.1, 0.9) * width, self._rng.uniform(0.1, 0.9) * height))
