"""Up against a locked door."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.machine import INVESTIGATE, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.locks import hacker_at, work_spot
from sandbox.bots.systems.help_calls import HelpCalls, call_for
from sandbox.config.game.tactics import Duties
from sandbox.config.game.voice import Helping
from sandbox.config.spec import Point
from sandbox.nav.places import spot_near
from sandbox.world.bodies import Use
from sandbox.world.reach import can_hack, within_reach
from sandbox.world.things import Door

_ASIDE_M = 4.0


@interrupt(INVESTIGATE + 10, every=3)
def get_through_door(bot: Bot) -> Transition | None:
    door = bot.travel.locked_door
    return None if door is None else Transition(AtDoor(door), f"{door.name} is locked")


class AtDoor(Parent):
    """Lasts until the door opens."""

    name = "door"

    def __init__(self, door: Door) -> None:
        self.door = door

    def pick(self, bot: Bot) -> Transition:
        if can_hack(bot.actor, self.door):
            return Transition(HackDoor(self.door), "can hack it", "skill.hacking")
        return Transition(WaitAtDoor(self.door), "cannot hack", "skill.hacking")

    def think(self, bot: Bot) -> Transition | None:
        if self.door.wall.open or self.door.serves(bot.actor.team):
            return finish(f"{self.door.name} is open")
        return None


class HackDoor(State):
    """Works on the lock."""

    name = "hack"

    def __init__(self, door: Door) -> None:
        self.door = door

    def think(self, bot: Bot) -> Transition | None:
        if not can_hack(bot.actor, self.door):
            return finish("")
        bot.look_at(self.door.at)
        if within_reach(bot.world, bot.actor, self.door):
            bot.travel.stop()
            bot.use(Use.HACK, self.door)
            return None
        return give_up("was pushed away from the door")


class WaitAtDoor(State):
    """Calls for a hacker, and makes room for one who answers."""

    name = "wait"

    def __init__(self, door: Door) -> None:
        self.door = door
        self._aside: Point | None = None

    def enter(self, bot: Bot) -> None:
        self._call_at, self._hopeful_at = bot.now + bot.rand_range(bot.tuning[Helping].try_s), bot.now
        bot.look_at(self.door.at)

    def think(self, bot: Bot) -> Transition | None:
        rules = bot.tuning[Duties]
        if bot.bot_manager.system(HelpCalls).coming(bot.actor, "VNH", self.door):
            self._hopeful_at = bot.now
            self._aside = self._aside or self._out_of_the_way(bot)
        elif bot.now >= self._call_at and not hacker_at(bot.world, bot.actor.team, self.door) and call_for(bot, "VNH"):
            bot.look_about()
        if self._aside:
            bot.travel.go(self._aside, rules.walk_pace)
        if bot.now - self._hopeful_at < rules.door_wait_s:
            return None
        bot.cool_down("locked doors", rules.give_up_s)
        return give_up(f"nobody opened {self.door.name}", "duty.door_wait_s")

    def _out_of_the_way(self, bot: Bot) -> Point:
        step = work_spot(self.door, bot.at)
        spots = [spot_near(bot.nav, step, _ASIDE_M, bot.rng) for _ in range(3)]
        return max(spots, key=lambda spot: math.dist(spot, step))
