"""What each call for help is about, and who can answer it."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.driving.trip import empty_seats
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.comms.locks import is_locked, nearest_lock
from sandbox.comms.requests import Request
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.roles import Mending
from sandbox.config.game.tactics import Duties
from sandbox.config.game.voice import Distress, Helping
from sandbox.world.things import Actor, Thing, Vehicle
from sandbox.world.world import World

_BESIDE_VEHICLE_M = 12.0
_KEENNESS_TO_GUN = {"medic": 3.0, "crewman": 1.0}
"""It is 2 for every other role."""


class Need:
    """The meaning of a voice code that asks for help. It keeps no state."""

    def subject(self, world: World, caller: Actor) -> Thing | None:
        """What the caller must mean, going only by where it stands. With None, nobody answers."""
        return caller

    def is_met(self, request: Request) -> bool:
        """Whether there is nothing left to do. By default, that is when the caller is dead."""
        return not request.caller.body.alive

    def preference(self, bot: Bot, request: Request) -> float:
        """0 if it cannot help. The highest answer first; among equals, the nearest."""
        raise NotImplementedError

    def most_helpers(self, request: Request) -> float:
        """A cap on `help.helpers`, such as the seats that are free."""
        return math.inf


def can_treat(bot: Bot, patient: Actor) -> bool:
    """Whether it can mend this soldier, and all is quiet enough to."""
    return bot.tools.can_mend(patient) and bot.senses.is_quiet_for(bot.tuning[Mending].lull_s)


class NeedHelp(Need):
    """VVV: a medic mends the caller, and anyone else comes to fight."""

    def preference(self, bot: Bot, request: Request) -> float:
        order, body = bot.order, bot.body
        if order and order.kind == "defend" and math.dist(order.at, request.at) > 2 * bot.tuning[Duties].leash_m:
            return 0
        if can_treat(bot, request.caller):
            return 2 + bot.tuning[Skills].heal_per_s + (bot.actor.role == "medic")
        return 1 if body.health >= bot.tuning[Distress].health * body.full_health else 0


class NeedHacker(Need):
    """VNH. With nothing to hack in sight of the caller, a hacker still comes to see."""

    def subject(self, world: World, caller: Actor) -> Thing:
        return nearest_lock(world, caller, caller.tuning[Helping].lock_m) or caller

    def is_met(self, request: Request) -> bool:
        if isinstance(request.subject, Actor):
            return super().is_met(request)
        return not is_locked(request.subject, request.caller.team)

    def preference(self, bot: Bot, request: Request) -> float:
        """The most skilled; and a commander, who has a war to run, after a hacker."""
        skill = bot.tuning[Skills].hacking
        return skill + (0.5 if skill and bot.actor.role == "infiltrator" else 0)


class NeedGunner(Need):
    """VNG: the caller's vehicle, or the one beside it, has an empty gun."""

    def subject(self, world: World, caller: Actor) -> Vehicle | None:
        ours = {v: math.dist(v.at, caller.at) for v in world.vehicles if v.team == caller.team and v.body.alive}
        beside = (vehicle for vehicle in ours if ours[vehicle] < _BESIDE_VEHICLE_M)
        return caller.vehicle or min(beside, key=ours.__getitem__, default=None)

    def is_met(self, request: Request) -> bool:
        vehicle = request.subject
        assert isinstance(vehicle, Vehicle)
        gone = not vehicle.body.alive or math.dist(vehicle.at, request.at) > 2 * _BESIDE_VEHICLE_M
        return gone or super().is_met(request) or self.most_helpers(request) == 0

    def preference(self, bot: Bot, request: Request) -> float:
        assert isinstance(request.subject, Vehicle)
        if bot.body.heavy or bot.cooling_down(request.subject):
            return 0
        has_seat = bot.system(MotorPool).open_seat(request.subject, "gunner", bot.actor)
        return _KEENNESS_TO_GUN.get(bot.actor.role, 2.0) if has_seat else 0

    def most_helpers(self, request: Request) -> float:
        assert isinstance(request.subject, Vehicle)
        return empty_seats(request.subject, "gunner")


NEEDS = {"VVV": NeedHelp(), "VNH": NeedHacker(), "VNG": NeedGunner()}
