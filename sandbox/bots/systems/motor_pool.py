"""What a side knows of its own vehicles, who has spoken for which seat, and the drivers' hands on the wheel."""

import math
from typing import TYPE_CHECKING

import numpy as np

from sandbox.bots.driving.handling import drive_all
from sandbox.bots.driving.helm import Helm, route_radii
from sandbox.bots.driving.lookahead import MAX_OBSTACLES, Wheel
from sandbox.bots.system import BotSystem
from sandbox.config.game.crews import DriverTactics, VehicleSupply
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.vehicles import CHASSIS, Driving, Handling
from sandbox.config.names import TEAMS
from sandbox.core.events.base import Event
from sandbox.core.events.common import Exit, Pull
from sandbox.core.tables import Table
from sandbox.world.bodies import MAX_BODIES
from sandbox.world.things import Actor, Vehicle
from sandbox.world.vehicles import is_still

if TYPE_CHECKING:
    from sandbox.bots.bot import Bot
    from sandbox.bots.manager import BotManager

_ROLL_CALL_TICKS = 30
_CLOSING_M = 16.0


def _drives_at(vehicle: Vehicle, other: Vehicle) -> bool:
    """All that can be told of where a player means to go."""
    body, driver = vehicle.body, vehicle.crew[0]
    ux, uy, dx, dy = math.cos(body.facing), math.sin(body.facing), other.body.x - body.x, other.body.y - body.y
    in_line = 0 < dx * ux + dy * uy < _CLOSING_M and abs(dy * ux - dx * uy) < body.half_width + other.body.half_width
    return in_line and body.z == 0 and driver is not None and driver.command.move_y < 0


class MotorPool(BotSystem):
    hears = (Pull, Exit)

    def __init__(self, bot_manager: "BotManager") -> None:
        super().__init__(bot_manager)
        self.pads = [terminal for terminal in self.world.terminals if terminal.pad]
        self.empty: list[Vehicle] = []
        """Every side's that have no crew. These lists hold only vehicles that stand on the ground."""
        self.driverless: list[Vehicle] = []
        self.wanting_crew: dict[str | None, list[Vehicle]] = {}
        self.damaged: dict[str | None, list[Vehicle]] = {}
        self.orders: dict[Actor, str] = {}
        """The model that each bot on its way to a terminal means to pull."""
        self.repairs: dict[Actor, Vehicle] = {}
        """What each bot that is repairing, or on its way to, works on."""
        self.hijacks: dict[Actor, Vehicle] = {}
        self._claims: dict[tuple[Vehicle, int], tuple[Actor, int, float]] = {}
        self._wheels = Table(Wheel, MAX_BODIES)
        self._helms: dict[int, Helm] = {}
        self._obstacles = np.zeros(MAX_OBSTACLES, np.int64)
        # Built now, since a mesh that is built on first use would hold up the fight.
        for chassis in CHASSIS.values() if self.pads else [vehicle.chassis for vehicle in self.world.vehicles]:
            for radius in () if chassis.flies else route_radii(chassis):
                bot_manager.nav.prepare(radius)
        self._call_roll()

    def helm(self, bot: "Bot") -> Helm:
        handle = bot.actor.handle
        helm = self._helms.get(handle)
        if helm is None or helm.bot is not bot:
            helm = self._helms[handle] = Helm(bot, helm.wheel if helm else self._wheels.add())
        return helm

    def claim(self, vehicle: Vehicle, seat: int, actor: Actor, seconds: float = 1.0) -> None:
        """Speak for a seat. The claim lapses after `seconds`, or with the claimant's life."""
        self._claims[vehicle, seat] = actor, actor.body.life, self.world.time + seconds

    def claimant(self, vehicle: Vehicle, seat: int) -> Actor | None:
        if (claim := self._claims.get((vehicle, seat))) is None:
            return None
        actor, life, until = claim
        holds = actor.body.alive and actor.body.life == life and self.world.time < until
        return actor if holds and actor.vehicle in (None, vehicle) else None

    def open_seat(self, vehicle: Vehicle, role: str, actor: Actor | None = None) -> int | None:
        """The first empty seat of a role that nobody but `actor` has spoken for."""
        for seat, place in enumerate(vehicle.chassis.seats):
            if place.role == role and vehicle.crew[seat] is None and self.claimant(vehicle, seat) in (None, actor):
                return seat
        return None

    def keeper(self, vehicle: Vehicle) -> Actor | None:
        """Who drives it, is coming to, or has just stepped out."""
        return vehicle.crew[0] or self.claimant(vehicle, 0)

    def holding_up(self, vehicle: Vehicle) -> Actor | None:
        """A driver of its side whose vehicle cannot get past it."""
        for helm in self._helms.values():
            if helm.wheel.blocked_by == vehicle.handle and helm.bot.actor.team == vehicle.team:
                return helm.bot.actor
        for other in self.world.vehicles:
            driver = other.crew[0]
            if driver and driver.body.human and other.team == vehicle.team and _drives_at(other, vehicle):
                return driver
        return None

    def hear(self, event: Event) -> None:
        assert isinstance(event, Pull | Exit)
        actor, vehicle = self.world.named.get(event.actor or ""), self.world.named.get(event.object)
        drove = isinstance(event, Pull) or event.seat == "driver"
        if drove and isinstance(actor, Actor) and isinstance(vehicle, Vehicle) and vehicle.team == actor.team:
            self.claim(vehicle, 0, actor, actor.tuning[VehicleSupply].keep_s)

    def tick(self) -> None:
        world = self.world
        if world.tick % _ROLL_CALL_TICKS == 0:
            self._call_roll()
        if world.vehicles:
            table = world.tuning.table
            drive_all(
                world.tick, self._wheels.rows, world.bodies.rows, world.commands.rows,
                self.bot_manager.motor.locomotions.rows, world.spatial_grid, world.walls, self._obstacles,
                table(Handling), table(Driving), table(DriverTactics), table(Rules),
            )  # fmt: skip

    def _call_roll(self) -> None:
        self._claims = {key: claim for key, claim in self._claims.items() if claim[2] > self.world.time}
        still = [vehicle for vehicle in self.world.vehicles if is_still(vehicle)]
        self.driverless = [vehicle for vehicle in still if vehicle.crew[0] is None]
        self.empty = [vehicle for vehicle in self.driverless if not vehicle.body.crew]
        for team in TEAMS:
            ours = [vehicle for vehicle in still if vehicle.team == team]
            self.wanting_crew[team] = [vehicle for vehicle in ours if vehicle.crew[0] and None in vehicle.crew]
            self.damaged[team] = [vehicle for vehicle in ours if vehicle.body.health < vehicle.body.full_health]
