"""Hacking an enemy vehicle that it comes across."""

from sandbox.bots.authoring import (
    ARRIVED,
    BLOCKED,
    VEHICLE,
    Bot,
    Contact,
    Cue,
    Parent,
    Priority,
    State,
    Transition,
    finish,
    give_up,
    interrupt,
)
from sandbox.bots.behaviours.vehicles.walk_up import walk_up_to
from sandbox.bots.errands import Cooldown, runs_errands
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.config.game.crews import AntiVehicle
from sandbox.world.bodies import Use

_HACKERS = ("infiltrator", "veteran", "commander")
_LEAVE_ALONE_S = 10.0


class Hijack(Parent):
    """Lasts until the vehicle is its side's, or is seen to drive off."""

    name = "hijack"
    children = {"HackVehicle": ""}

    def __init__(self, vehicle: Contact) -> None:
        self.vehicle, self.handle = vehicle, vehicle.target

    def enter(self, bot: Bot) -> None:
        self.vehicle_name = bot.senses.name_of(self.vehicle)
        bot.system(MotorPool).hijacks[bot.actor] = self.handle

    def leave(self, bot: Bot) -> None:
        del bot.system(MotorPool).hijacks[bot.actor]

    def pick(self, bot: Bot) -> Transition:
        return Transition(HackVehicle(self), "")

    def think(self, bot: Bot) -> Transition | None:
        if bot.comrades.named(self.vehicle_name):
            return finish(f"{self.vehicle_name} is taken")
        vehicle = bot.senses.find(self.handle)
        if vehicle is None or not vehicle.is_still or not bot.tools.can_hack(vehicle):
            return finish(f"{self.vehicle_name} is gone")
        self.vehicle = vehicle
        return None


class HackVehicle(State):
    """Runs up to the hull and works on its lock."""

    name = "hack"

    def __init__(self, hijack: Hijack) -> None:
        self._hijack = hijack

    def think(self, bot: Bot) -> Transition | None:
        hijack = self._hijack
        result = walk_up_to(bot, hijack.vehicle)
        if result is ARRIVED:
            bot.tools.use(Use.HACK, hijack.vehicle)
        elif result is BLOCKED or (bot.waited(_LEAVE_ALONE_S) and bot.tools.job is None):
            bot.cool_down((Hijack, hijack.handle), _LEAVE_ALONE_S)
            return give_up(f"cannot get to {hijack.vehicle_name}")
        return None


@interrupt(Priority.HIJACK_EMPTY_VEHICLE, to=Hijack, roles=_HACKERS, wakes_on=Cue.EMPTY_VEHICLE)
def hack_empty_vehicle(bot: Bot) -> Transition | None:
    """It sees an empty enemy vehicle within `anti_vehicle.hack_empty_m`."""
    for vehicle in bot.senses.empty_vehicles:
        if _would_hack(bot, vehicle, bot.tuning[AntiVehicle].hack_empty_m):
            why = f"{bot.senses.name_of(vehicle)} stands empty"
            return Transition(Hijack(vehicle), why, "anti_vehicle.hack_empty_m")
    return None


@interrupt(Priority.HIJACK_CREWED_VEHICLE, to=Hijack, roles=_HACKERS, wakes_on=Cue.ARMOUR_KNOWN)
def hack_crewed_vehicle(bot: Bot) -> Transition | None:
    """An enemy vehicle has stopped within `anti_vehicle.hack_crewed_m`."""
    for enemy in bot.senses.contacts:
        near = enemy.kind == VEHICLE and _would_hack(bot, enemy, bot.tuning[AntiVehicle].hack_crewed_m)
        if near and not bot.leaves_alone(enemy):
            why = f"{bot.senses.name_of(enemy)} has stopped close by"
            return Transition(Hijack(enemy), why, "anti_vehicle.hack_crewed_m")
    return None


def _would_hack(bot: Bot, vehicle: Contact, reach_m: float) -> bool:
    if not (vehicle.distance < reach_m and vehicle.full and vehicle.visible and vehicle.is_still):
        return False
    if not (runs_errands(bot) and bot.tools.can_hack(vehicle)):
        return False
    others = (other for other, handle in bot.system(MotorPool).hijacks.items() if handle == vehicle.target)
    taken = any(other.team == bot.actor.team and other is not bot.actor for other in others)
    return not (taken or bot.cooling_down((Hijack, vehicle.target)) or bot.cooling_down(Cooldown.TOOLS))
