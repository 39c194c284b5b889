"""In a gunner's or a passenger's seat."""

import math

from sandbox.bots.authoring import Bot, Cue, Parent, Priority, State, Transition, finish, interrupt
from sandbox.bots.behaviours.combat.engage import Combat
from sandbox.bots.behaviours.combat.shooting import StandAndFire, TurnToAttacker
from sandbox.bots.behaviours.vehicles.lookout import Lookout
from sandbox.bots.driving.trip import destination_of
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.config.game.crews import Crewing, VehicleSupply
from sandbox.config.names import NOBODY
from sandbox.world.bodies import MOUNTED, Use
from sandbox.world.things import Vehicle
from sandbox.world.vehicles import is_still

_LEAVE_ALONE_S = 30.0
_STOPPED_S = 3.0
# Under fire, the vehicle is scratched again as soon as it is whole.
_LEAST_REPAIR_S = 3.0


class Passage:
    """A rider's blackboard entry: its memory of this ride, kept across its fights."""

    boarded_at = (0.0, 0.0)
    driven_at = moved_at = 0.0
    seen_at = -math.inf
    """When it last took stock in a seat; a longer gap than a few thinks means a new ride."""


def _mend_from_seat(bot: Bot) -> bool:
    vehicle = bot.actor.vehicle
    if vehicle and bot.tools.can_mend(vehicle) and not bot.tools.is_done:
        bot.tools.use(Use.MEND, vehicle)
        return True
    bot.tools.stop()
    return False


class Gunning(Combat):
    """A fight from a gun seat. One who can repair does so as it fires."""

    name = "gun"
    children = {StandAndFire: "", TurnToAttacker: "it is hit from a new side (`shot_at.turn_chance`)"}

    def pick(self, bot: Bot) -> Transition:
        picked = super().pick(bot)
        return picked if picked.to is None else Transition(StandAndFire(), "mans the gun")

    def think(self, bot: Bot) -> Transition | None:
        if bot.actor.vehicle is None:
            return finish("is out of its seat")
        _mend_from_seat(bot)
        return super().think(bot)


class Ride(Parent):
    """Sits in somebody else's vehicle."""

    name = "ride"
    children = {"LookOut": "", "MendAboard": "the vehicle is damaged (`driving.seat_repair`)"}

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle

    def pick(self, bot: Bot) -> Transition:
        if _mends(bot):
            return Transition(MendAboard(), f"{self._vehicle.name} is damaged", "driving.seat_repair")
        return Transition(LookOut(), "")

    def think(self, bot: Bot) -> Transition | None:
        return None if bot.actor.vehicle is self._vehicle else finish(f"is out of {self._vehicle.name}")


def _mends(bot: Bot) -> bool:
    vehicle = bot.actor.vehicle
    return vehicle is not None and bot.body.weapons[MOUNTED] != NOBODY and bot.tools.can_mend(vehicle)


class LookOut(State):
    """Looks out."""

    name = "watch"

    def __init__(self) -> None:
        self.lookout = Lookout()

    def think(self, bot: Bot) -> Transition | None:
        self.lookout.watch(bot)
        return finish("") if _mends(bot) else None


class MendAboard(LookOut):
    """Repairs the vehicle from its gun seat."""

    name = "repair"

    def think(self, bot: Bot) -> Transition | None:
        self.lookout.watch(bot)
        return None if _mend_from_seat(bot) or not bot.waited(_LEAST_REPAIR_S) else finish("it is whole")


class Dismount(Parent):
    """Leaves its seat."""

    name = "dismount"
    children = {"StepOut": ""}

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle

    def pick(self, bot: Bot) -> Transition:
        return Transition(StepOut(), "")

    def think(self, bot: Bot) -> Transition | None:
        if bot.actor.vehicle is None:
            bot.cool_down(self._vehicle, _LEAVE_ALONE_S)
            return finish("is out")
        return None if is_still(self._vehicle) else finish("it has moved off")


class StepOut(State):
    """Steps out as soon as there is room."""

    name = "step_out"

    def think(self, bot: Bot) -> Transition | None:
        if bot.actor.vehicle:
            bot.tools.use(Use.EXIT, bot.actor.vehicle)
        return None


@interrupt(Priority.RIDE, to=Ride, seated=True)
def ride_along(bot: Bot) -> Transition | None:
    """It is in a gunner's or a passenger's seat."""
    vehicle = bot.actor.vehicle
    if vehicle is None or bot.actor.seat == 0:
        return None
    return Transition(Ride(vehicle), f"{vehicle.chassis.seats[bot.actor.seat].role} in {vehicle.name}")


@interrupt(Priority.COMBAT, to=Gunning, seated=True, wakes_on=Cue.ENEMY_IN_VIEW)
def man_the_gun(bot: Bot) -> Transition | None:
    """It is in a gunner's seat, and has recognised an enemy."""
    if bot.actor.seat == 0 or bot.body.weapons[MOUNTED] == NOBODY or (target := bot.pick_target()) is None:
        return None
    return Transition(Gunning(target), f"recognised {bot.senses.name_of(target)} at {target.distance:.0f} m")


@interrupt(Priority.DISMOUNT, to=Dismount, seated=True)
def get_off(bot: Bot) -> Transition | None:
    """The ride is over (`crew.drop_m`), or the driver has been gone for `crew.driver_gone_s`."""
    vehicle, passage, rules = bot.actor.vehicle, bot.blackboard(Passage), bot.tuning[Crewing]
    if vehicle is None or bot.actor.seat == 0 or bot.holds_position:
        return None
    if bot.now - passage.seen_at > 2:
        passage.boarded_at, passage.driven_at, passage.moved_at = bot.at, bot.now, bot.now
    keeper, passage.seen_at = bot.system(MotorPool).keeper(vehicle), bot.now
    if keeper and bot.distance(keeper.at) < bot.tuning[VehicleSupply].handy_m:
        passage.driven_at = bot.now
    if not is_still(vehicle):
        passage.moved_at = bot.now
        return None
    if bot.now - passage.driven_at > rules.driver_gone_s:
        return Transition(Dismount(vehicle), "the driver is gone", "crew.driver_gone_s")
    if vehicle.chassis.seats[bot.actor.seat].role != "passenger":
        return None
    if keeper and (driver := bot.system(MotorPool).bot_driving(vehicle)):
        there = driver[0].unloading or keeper.vehicle is None
    else:
        goal, stood = destination_of(bot), bot.now - passage.moved_at
        far = bot.distance(passage.boarded_at) > rules.ride_m
        near = goal is not None and bot.distance(goal) < rules.walk_m
        there = near or stood > (_STOPPED_S if far else 2 * rules.wait_s)
    gets_off = there and bot.chance_per_second(rules.off_per_s)
    return Transition(Dismount(vehicle), "the ride is over", "crew.drop_m") if gets_off else None
