"""Hacking an enemy vehicle that it comes across."""

from sandbox.bots.bot import Bot
from sandbox.bots.driving.lookout import sees_parked
from sandbox.bots.driving.walk_up import walk_up_to
from sandbox.bots.errands import runs_errands
from sandbox.bots.hsm.machine import COMBAT, INVESTIGATE, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.locomotion.path_follower import ARRIVED, BLOCKED
from sandbox.bots.scheduling.cues import KNOWN_VEHICLE
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.config.game.crews import AntiVehicle
from sandbox.senses.contacts import VEHICLE
from sandbox.world.bodies import Use
from sandbox.world.reach import can_hack
from sandbox.world.things import Vehicle
from sandbox.world.vehicles import is_still

_HACKERS = ("hacker", "vet", "ace")
_LEAVE_ALONE_S = 10.0


@interrupt(INVESTIGATE + 1, classes=_HACKERS, every=10)
def hack_empty_vehicle(bot: Bot) -> Transition | None:
    for vehicle in bot.within(bot.tuning[AntiVehicle].hack_empty_m, bot.bot_manager.system(MotorPool).empty):
        if vehicle.team != bot.actor.team and sees_parked(bot, vehicle) and _would_hack(bot, vehicle):
            return Transition(Hijack(vehicle), f"{vehicle.name} stands empty", "anti_vehicle.hack_empty_m")
    return None


@interrupt(COMBAT + 3, classes=_HACKERS, every=4, cue=KNOWN_VEHICLE)
def hack_crewed_vehicle(bot: Bot) -> Transition | None:
    if not bot.perception.in_view or not (reach := bot.tuning[AntiVehicle].hack_crewed_m):
        return None
    for contact in bot.contacts:
        if contact.kind == VEHICLE and contact.full and contact.visible and contact.distance < reach:
            vehicle = bot.world.movers[contact.target]
            if isinstance(vehicle, Vehicle) and _would_hack(bot, vehicle) and not bot.policy.leaves_alone(bot, contact):
                return Transition(Hijack(vehicle), f"{vehicle.name} has stopped close by", "anti_vehicle.hack_crewed_m")
    return None


def _would_hack(bot: Bot, vehicle: Vehicle) -> bool:
    if not (runs_errands(bot) and is_still(vehicle) and can_hack(bot.actor, vehicle)):
        return False
    at_it = bot.bot_manager.system(MotorPool).hijacks.items()
    taken = any(at is vehicle and other.team == bot.actor.team and other is not bot.actor for other, at in at_it)
    return not (taken or bot.cooling_down(vehicle) or bot.cooling_down("tool"))


class Hijack(Parent):
    """Lasts until the vehicle is its side's, or drives off."""

    name = "hijack"

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle

    def enter(self, bot: Bot) -> None:
        bot.bot_manager.system(MotorPool).hijacks[bot.actor] = self._vehicle

    def leave(self, bot: Bot) -> None:
        del bot.bot_manager.system(MotorPool).hijacks[bot.actor]

    def pick(self, bot: Bot) -> Transition:
        return Transition(HackVehicle(self._vehicle), "")

    def think(self, bot: Bot) -> Transition | None:
        vehicle = self._vehicle
        if vehicle.team == bot.actor.team:
            return finish(f"{vehicle.name} is taken")
        return None if is_still(vehicle) and can_hack(bot.actor, vehicle) else finish(f"{vehicle.name} is gone")


class HackVehicle(State):
    """Runs up to the hull and works on its lock."""

    name = "hack"

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle

    def think(self, bot: Bot) -> Transition | None:
        way = walk_up_to(bot, self._vehicle)
        if way is ARRIVED:
            bot.use(Use.HACK, self._vehicle)
        elif way is BLOCKED or (bot.in_state_s > _LEAVE_ALONE_S and bot.actor.handle not in bot.world.jobs):
            bot.cool_down(self._vehicle, _LEAVE_ALONE_S)
            return give_up(f"cannot get to {self._vehicle.name}")
        return None
