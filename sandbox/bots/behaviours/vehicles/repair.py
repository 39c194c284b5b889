"""On foot, repairing a vehicle."""

from sandbox.bots.authoring import (
    ARRIVED,
    BLOCKED,
    Bot,
    Parent,
    Priority,
    State,
    Transition,
    finish,
    give_up,
    interrupt,
)
from sandbox.bots.behaviours.vehicles.walk_up import walk_up_to
from sandbox.bots.driving.trip import health_share
from sandbox.bots.errands import Cooldown, runs_errands
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.config.game.crews import Repairing, VehicleSupply
from sandbox.world.bodies import Use
from sandbox.world.things import Vehicle
from sandbox.world.vehicles import is_still

_LEAVE_ALONE_S = 8.0


def wants_repair(bot: Bot, vehicle: Vehicle) -> str | None:
    """Why it would repair this vehicle now, if it would."""
    share = health_share(vehicle)
    if share >= bot.tuning[Repairing].below or bot.cooling_down(Cooldown.REPAIRS) or not bot.tools.can_mend(vehicle):
        return None
    return None if _is_threatened(bot) or bot.cooling_down(Cooldown.TOOLS) else f"{vehicle.name} is at {share:.0%}"


def _is_threatened(bot: Bot) -> bool:
    enemy = bot.pick_target()
    return (enemy is not None and enemy.distance < bot.tuning[Repairing].wary_m) or bot.now - bot.body.hurt_at < 2


class Repair(Parent):
    """Lasts until the vehicle is whole or gone, or an enemy comes near."""

    name = "repair"
    children = {"Weld": ""}

    def __init__(self, vehicle: Vehicle, keeps: bool = False) -> None:
        """One that `keeps` the vehicle means to drive it afterwards."""
        self._vehicle, self._keeps = vehicle, keeps

    def enter(self, bot: Bot) -> None:
        bot.system(MotorPool).repairs[bot.actor] = self._vehicle

    def leave(self, bot: Bot) -> None:
        del bot.system(MotorPool).repairs[bot.actor]

    def pick(self, bot: Bot) -> Transition:
        return Transition(Weld(self._vehicle), "")

    def think(self, bot: Bot) -> Transition | None:
        vehicle = self._vehicle
        if self._keeps:
            bot.system(MotorPool).claim(vehicle, 0, bot.actor, bot.tuning[VehicleSupply].keep_s)
        if not is_still(vehicle):
            bot.cool_down(vehicle, 1)
            return finish(f"{vehicle.name} is gone")
        if not bot.tools.can_mend(vehicle):
            return finish(f"{vehicle.name} needs no more")
        if _is_threatened(bot):
            bot.cool_down(Cooldown.REPAIRS, _LEAVE_ALONE_S)
            return finish("an enemy is too near", "repair.wary_m")
        return None


class Weld(State):
    """Walks up to the hull and works on it."""

    name = "vehicle"

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle

    def think(self, bot: Bot) -> Transition | None:
        result = walk_up_to(bot, self._vehicle)
        if result is ARRIVED:
            bot.tools.use(Use.MEND, self._vehicle)
        elif result is BLOCKED:
            bot.cool_down(self._vehicle, _LEAVE_ALONE_S)
            return give_up(f"cannot get to {self._vehicle.name}")
        return None


@interrupt(Priority.REPAIR_VEHICLE, to=Repair, roles=("medic", "veteran", "commander"))
def repair_a_vehicle(bot: Bot) -> Transition | None:
    """A standing vehicle of its side within `repair.seek_m` is under `repair.below`."""
    damaged, rules = bot.system(MotorPool).damaged[bot.actor.team], bot.tuning[Repairing]
    if not damaged or not rules.seek_m or not runs_errands(bot):
        return None
    for vehicle in bot.within(rules.seek_m, damaged):
        if not bot.cooling_down(vehicle) and is_still(vehicle):
            hands = sum(at is vehicle for at in bot.system(MotorPool).repairs.values())
            if hands < rules.most_hands and (why := wants_repair(bot, vehicle)):
                return Transition(Repair(vehicle), why, "repair.seek_m")
    return None
