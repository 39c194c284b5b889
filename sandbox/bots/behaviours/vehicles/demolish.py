"""Destroying the enemy's parked mobile spawn."""

from sandbox.bots.bot import Bot
from sandbox.bots.driving.lookout import sees_parked
from sandbox.bots.errands import runs_errands
from sandbox.bots.hsm.machine import INVESTIGATE, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.bots.weapons import assess_weapons, top_up, usable_weapons
from sandbox.config.game.crews import AntiVehicle
from sandbox.world.things import Vehicle
from sandbox.world.vehicles import is_spawn


@interrupt(INVESTIGATE + 3, classes=("av", "vet", "ace"), every=10)
def demolish_mobile_spawn(bot: Bot) -> Transition | None:
    reach = bot.tuning[AntiVehicle].demolish_m
    if not reach or not bot.can_hurt_vehicles or not runs_errands(bot):
        return None
    for vehicle in bot.bot_manager.system(MotorPool).empty:
        hostile = vehicle.chassis.spawns and vehicle.team != bot.actor.team and bot.distance(vehicle.at) < reach
        if hostile and sees_parked(bot, vehicle) and is_spawn(bot.world, vehicle):
            return Transition(Demolish(vehicle), f"enemies spawn at {vehicle.name}", "anti_vehicle.demolish_m")
    return None


class Demolish(Parent):
    """Lasts while the mobile spawn stands in sight and is the enemy's."""

    name = "demolish"

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle

    def leave(self, bot: Bot) -> None:
        top_up(bot)

    def pick(self, bot: Bot) -> Transition:
        return Transition(Bombard(self._vehicle), "")

    def think(self, bot: Bot) -> Transition | None:
        vehicle = self._vehicle
        stands = vehicle.team != bot.actor.team and is_spawn(bot.world, vehicle) and bot.clear_to(vehicle.at)
        return None if stands else finish(f"{vehicle.name} is no longer a mark")


class Bombard(State):
    """Stands and fires its launcher."""

    name = "fire"

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle

    def think(self, bot: Bot) -> Transition | None:
        slot = next((slot for slot, weapon in usable_weapons(bot).items() if weapon.role == "vehicle"), None)
        if slot is None:
            assess_weapons(bot)
            return give_up("has no rockets left")
        bot.look_at(self._vehicle.at)
        bot.command.switch, bot.aim_state.trigger = slot + 1, bot.body.slot == slot
        return None
