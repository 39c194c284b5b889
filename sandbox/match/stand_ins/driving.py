"""A stand-in with far to go takes a vehicle that stands near, and drives it there."""

import math

import numpy as np

from sandbox.bots.driving.handling import drive_all
from sandbox.bots.driving.lookahead import MAX_OBSTACLES, WAYPOINTS, Wheel
from sandbox.bots.driving.path_follower import vehicle_route
from sandbox.bots.intents import Locomotion
from sandbox.config.game.crews import DriverTactics
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.vehicles import Driving, Handling
from sandbox.config.spec import Point
from sandbox.config.tuning.tuning import fixed_table
from sandbox.core.tables import Table
from sandbox.match.stand_ins.skills import DRIVE
from sandbox.nav.navigator import Navigator
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor, Vehicle
from sandbox.world.vehicles import can_take_seat, is_still

_FAR_M, _FETCH_M, _THERE_M = 80.0, 25.0, 15.0
_REPLAN_S, _STUCK_S, _HEADWAY_M = 1.5, 8.0, 3.0
# After a drive it stays on foot for this long.
_ON_FOOT_S = 20.0


class StandInDriving:
    """Finds one stand-in a vehicle, and steers it with the bots' driving kernel and fixed values."""

    def __init__(self, nav: Navigator, actor: Actor) -> None:
        self._nav, self._world, self._actor = nav, nav.world, actor
        self._wheels, self._no_bots = Table(Wheel, 1, 1), Table(Locomotion, 1)
        self._wheels[0].driver, self._wheels[0].side = actor.handle, 1
        self._obstacles = np.zeros(MAX_OBSTACLES, np.int64)
        self._tactics = fixed_table(DriverTactics, DRIVE)
        self._wanted: Vehicle | None = None
        self._goal: Point | None = None
        self._look_at = self._replan_at = self._moved_at = 0.0
        self._moved_from = self._end = actor.at

    def vehicle_to_take(self, goal: Point | None) -> Vehicle | None:
        """Return the vehicle that it means to board, if the goal is far off and one can be driven there."""
        actor, now = self._actor, self._world.time
        if self._wanted and (not self._is_free(self._wanted) or now > self._moved_at + _STUCK_S):
            self._wanted, self._look_at = None, now + _ON_FOOT_S
        if not self._wanted and goal and now >= self._look_at:
            self._look_at, self._moved_at, self._replan_at = now + _REPLAN_S, now, 0.0
            near = filter(self._is_at_hand, self._world.vehicles)
            nearest = min(near, key=lambda one: math.dist(actor.at, one.at), default=None)
            if nearest and math.dist(actor.at, goal) > _FAR_M and self._way_to(nearest, goal):
                self._wanted = nearest
        return self._wanted

    def steer(self, goal: Point | None, halt: bool) -> Point | None:
        """Return the move that drives toward the goal or halts, or None when it is time to get out."""
        world, actor, wheel, vehicle = self._world, self._actor, self._wheels[0], self._actor.vehicle
        self._wanted, self._look_at = None, world.time + _ON_FOOT_S
        if halt or math.dist(actor.at, self._moved_from) > _HEADWAY_M:
            self._moved_at, self._moved_from = world.time, actor.at
        if halt:
            return 0.0, 0.0
        if not vehicle or not goal or actor.seat > 0 or world.time > self._moved_at + _STUCK_S:
            return None
        if world.time >= self._replan_at:
            if goal != self._goal and (points := self._way_to(vehicle, goal)):
                self._goal, self._end = goal, points[-1]
            route = vehicle_route(self._nav, actor.team, vehicle, self._end) if goal == self._goal else None
            self._replan_at, points = world.time + _REPLAN_S, route.points if route else []
            for place, (x, y) in enumerate(points[:WAYPOINTS]):
                wheel.path_x[place], wheel.path_y[place] = x, y
            wheel.path_count, wheel.path_next, wheel.pace, wheel.halts = min(len(points), WAYPOINTS), 0, 1, True
        if not wheel.path_count or math.dist(actor.at, self._end) < _THERE_M:
            return None
        table = world.tuning.table
        if len(self._tactics) <= actor.body.profile:
            self._tactics = fixed_table(DriverTactics, DRIVE, actor.body.profile + 1)
        drive_all(
            world.tick, self._wheels.rows, world.bodies.rows, world.commands.rows, self._no_bots.rows,
            world.spatial_grid, world.walls, self._obstacles, table(Handling), table(Driving), self._tactics,
            table(Rules),
        )  # fmt: skip
        return actor.command.move_x, actor.command.move_y

    def _is_at_hand(self, vehicle: Vehicle) -> bool:
        at = self._actor.at
        near = math.dist(at, vehicle.at) < _FETCH_M and self._is_free(vehicle)
        return near and line_of_sight(self._world.walls, *at, *vehicle.at)

    def _is_free(self, vehicle: Vehicle) -> bool:
        return is_still(vehicle) and not vehicle.body.flies and can_take_seat(vehicle, self._actor, 0)

    def _way_to(self, vehicle: Vehicle, goal: Point) -> list[Point]:
        """The route to the goal, or else to as near it on the way there as the vehicle can get."""
        for share in (1.0, 0.85, 0.7):
            stop = vehicle.at[0] + (goal[0] - vehicle.at[0]) * share, vehicle.at[1] + (goal[1] - vehicle.at[1]) * share
            if route := vehicle_route(self._nav, self._actor.team, vehicle, stop):
                return route.points
        return []
