"""What a side knows of its own vehicles, and who has spoken for which seat."""

from sandbox.bots.bot import Bot
from sandbox.bots.driving.trip import Trip, destination_of
from sandbox.bots.system import BotSystem
from sandbox.config.game.crews import VehicleSupply
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Exit, Pull
from sandbox.senses.contacts import Contact
from sandbox.world.bodies import MOUNTED
from sandbox.world.things import Actor, Vehicle
from sandbox.world.vehicles import is_still

_LIST_TICKS = 30


class MotorPool(BotSystem):
    """Lists the vehicles that need a driver, a crew or repair, and passes word between the members of a crew."""

    hears = (Pull, Exit)

    def start(self) -> None:
        self.pads = [terminal for terminal in self._world.terminals if terminal.pad]
        self.driverless: list[Vehicle] = []
        """These lists hold only vehicles that stand on the ground."""
        self.wanting_crew: dict[str | None, list[Vehicle]] = {}
        self.damaged: dict[str | None, list[Vehicle]] = {}
        self.orders: dict[Actor, str] = {}
        """The model that each bot on its way to a terminal means to pull."""
        self.repairs: dict[Actor, Vehicle] = {}
        """What each bot that is repairing, or on its way to, works on."""
        self.hijacks: dict[Actor, int] = {}
        """The handle of the vehicle that each hijacker is after."""
        self._claims: dict[tuple[Vehicle, int], tuple[Actor, int, float]] = {}
        self._list_vehicles()

    def claim(self, vehicle: Vehicle, seat: int, actor: Actor, seconds: float = 1.0) -> None:
        """Speak for a seat. The claim lapses after `seconds`, or with the claimant's life."""
        self._claims[vehicle, seat] = actor, actor.body.life, self._world.time + seconds

    def claimant(self, vehicle: Vehicle, seat: int) -> Actor | None:
        if (claim := self._claims.get((vehicle, seat))) is None:
            return None
        actor, life, until = claim
        holds = actor.body.alive and actor.body.life == life and self._world.time < until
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

    def bot_driving(self, vehicle: Vehicle) -> tuple[Trip, Point | None] | None:
        """The trip and the destination of the bot that keeps this vehicle, as it would tell its crew."""
        driver = self._bots.get(keeper.handle) if (keeper := self.keeper(vehicle)) else None
        return (driver.blackboard(Trip), destination_of(driver)) if driver else None

    def main_gun(self, vehicle: Vehicle) -> Weapon | None:
        """The farthest-reaching of the guns that somebody mans."""
        weapons = self._world.tuning.each(Weapon)
        held = [rider.body.weapons[MOUNTED] for rider in vehicle.crew[:3] if rider]
        return max((weapons[gun] for gun in held if gun != NOBODY), key=lambda gun: gun.best_m, default=None)

    def gunners_target(self, driver: Bot, vehicle: Vehicle) -> Contact | None:
        """Have a gunner call its target out to the driver. Returns the driver's contact for it."""
        for rider in vehicle.crew[1:3]:
            gunner = self._bots.get(rider.handle) if rider else None
            if gunner and (seen := gunner.target) and seen.full:
                return self._services.senses.tell(driver.actor, rider, seen.target, seen.at)
        return None

    def hear(self, event: Event) -> None:
        assert isinstance(event, Pull | Exit)
        actor, vehicle = self._world.named.get(event.actor or ""), self._world.named.get(event.object)
        drove = isinstance(event, Pull) or event.seat == "driver"
        if drove and isinstance(actor, Actor) and isinstance(vehicle, Vehicle) and vehicle.team == actor.team:
            self.claim(vehicle, 0, actor, actor.tuning[VehicleSupply].keep_s)

    def tick(self) -> None:
        if self._world.tick % _LIST_TICKS == 0:
            self._list_vehicles()

    def _list_vehicles(self) -> None:
        self._claims = {key: claim for key, claim in self._claims.items() if claim[2] > self._world.time}
        still = [vehicle for vehicle in self._world.vehicles if is_still(vehicle)]
        self.driverless = [vehicle for vehicle in still if vehicle.crew[0] is None]
        for team in self._world.game.teams:
            ours = [vehicle for vehicle in still if vehicle.team == team]
            self.wanting_crew[team] = [vehicle for vehicle in ours if vehicle.crew[0] and None in vehicle.crew]
            self.damaged[team] = [vehicle for vehicle in ours if vehicle.body.health < vehicle.body.full_health]
