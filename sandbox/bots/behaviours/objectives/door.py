"""Up against a locked door."""

import math

from sandbox.bots.authoring import Bot, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.bots.systems.help_calls import HelpCalls, call_for
from sandbox.comms.locks import work_spot
from sandbox.config.game.tactics import Duties
from sandbox.config.game.voice import Helping
from sandbox.config.spec import Point
from sandbox.world.bodies import Use
from sandbox.world.things import Door

_ASIDE_M = 4.0


class AtDoor(Parent):
    """Lasts until the door opens."""

    name = "door"
    children = {"HackDoor": "it can hack (`skill.hacking`)", "WaitAtDoor": "it cannot"}

    def __init__(self, door: Door) -> None:
        self.door = door

    def pick(self, bot: Bot) -> Transition:
        if bot.tools.can_hack(self.door):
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
        if not bot.tools.can_hack(self.door):
            return finish("")
        bot.look_at(self.door.at)
        if bot.tools.can_reach(self.door):
            bot.stop_moving()
            bot.tools.use(Use.HACK, self.door)
            return None
        return give_up("was pushed away from the door")


class WaitAtDoor(State):
    """Calls for a hacker, and makes room for one who answers. It gives up after `duty.door_wait_s`."""

    name = "wait"

    def __init__(self, door: Door) -> None:
        self.door = door
        self._aside: Point | None = None

    def enter(self, bot: Bot) -> None:
        self._call_at, self._hopeful_at = bot.now + bot.rand_range(bot.tuning[Helping].try_s), bot.now
        bot.look_at(self.door.at)

    def think(self, bot: Bot) -> Transition | None:
        rules = bot.tuning[Duties]
        if bot.system(HelpCalls).coming(bot.actor, "VNH", self.door):
            self._hopeful_at = bot.now
            self._aside = self._aside or self._out_of_the_way(bot)
        elif bot.now >= self._call_at and not bot.comrades.hacking(self.door) and call_for(bot, "VNH"):
            bot.look_about()
        if self._aside:
            bot.move_to(self._aside, rules.walk_pace)
        if bot.now - self._hopeful_at < rules.door_wait_s:
            return None
        bot.avoid_locked_doors(rules.give_up_s)
        return give_up(f"nobody opened {self.door.name}", "duty.door_wait_s")

    def _out_of_the_way(self, bot: Bot) -> Point:
        step = work_spot(self.door, bot.at)
        spots = [bot.map.spot_near(step, _ASIDE_M, bot.rng) for _ in range(3)]
        return max(spots, key=lambda spot: math.dist(spot, step))


@interrupt(Priority.LOCKED_DOOR, to=AtDoor)
def get_through_door(bot: Bot) -> Transition | None:
    """Its route has come up against a locked door."""
    door = bot.locked_door
    return None if door is None else Transition(AtDoor(door), f"{door.name} is locked")
