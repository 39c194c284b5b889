"""Steers the vehicles that bots drive."""

import math

import numpy as np

from sandbox.bots.bot import Bot
from sandbox.bots.driving.handling import drive_all
from sandbox.bots.driving.lookahead import MAX_OBSTACLES, Wheel
from sandbox.bots.driving.path_follower import VehiclePathFollower, route_radii
from sandbox.bots.driving.stops import StopFinder
from sandbox.bots.system import BotSystem
from sandbox.config.game.crews import DriverTactics
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.vehicles import Driving, Handling
from sandbox.config.limits import MAX_BODIES
from sandbox.core.tables import Table
from sandbox.world.things import Actor, Vehicle

_CLOSING_M = 16.0


def _drives_at(vehicle: Vehicle, other: Vehicle) -> bool:
    """All that can be told of where a player means to go."""
    body, driver = vehicle.body, vehicle.crew[0]
    ux, uy, dx, dy = math.cos(body.facing), math.sin(body.facing), other.body.x - body.x, other.body.y - body.y
    in_line = 0 < dx * ux + dy * uy < _CLOSING_M and abs(dy * ux - dx * uy) < body.half_width + other.body.half_width
    return in_line and body.z == 0 and driver is not None and driver.command.move_y < 0


class Drivers(BotSystem):
    """Holds each driver's path follower, and runs the driving kernel for them all."""

    def start(self) -> None:
        self._wheels = Table(Wheel, MAX_BODIES)
        self._followers: dict[int, VehiclePathFollower] = {}
        self._obstacles = np.zeros(MAX_OBSTACLES, np.int64)
        # Built now, since a graph that is built on first use would hold up the fight.
        any_model = any(terminal.pad for terminal in self._world.terminals)
        for chassis in (
            self._world.game.vehicles.values() if any_model else [vehicle.chassis for vehicle in self._world.vehicles]
        ):
            for radius in () if chassis.flies else route_radii(chassis):
                self._services.nav.prepare(radius)

    def follower_of(self, bot: Bot) -> VehiclePathFollower:
        follower = self._followers.get(bot.actor.handle)
        if follower is None or follower.bot is not bot:
            wheel = follower.wheel if follower else self._wheels.add()
            follower = self._followers[bot.actor.handle] = VehiclePathFollower(bot, wheel, self._services.nav)
        return follower

    def stop_finder(self, bot: Bot, vehicle: Vehicle) -> StopFinder:
        return StopFinder(bot, vehicle, self._services.nav)

    def held_up_by(self, vehicle: Vehicle) -> Actor | None:
        """A driver of its side whose vehicle cannot get past it."""
        for follower in self._followers.values():
            if follower.wheel.blocked_by == vehicle.handle and follower.bot.actor.team == vehicle.team:
                return follower.bot.actor
        for other in self._world.vehicles:
            driver = other.crew[0]
            if driver and driver.body.human and other.team == vehicle.team and _drives_at(other, vehicle):
                return driver
        return None

    def tick(self) -> None:
        world, table = self._world, self._world.tuning.table
        if world.vehicles:
            drive_all(
                world.tick, self._wheels.rows, world.bodies.rows, world.commands.rows,
                self._services.motor.locomotions.rows, world.spatial_grid, world.walls, self._obstacles,
                table(Handling), table(Driving), table(DriverTactics), table(Rules),
            )  # fmt: skip
