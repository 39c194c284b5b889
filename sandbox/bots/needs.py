"""How a call for help is declared: who can answer it, how gladly, and what the helper then does."""

import math
from typing import ClassVar

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.state import Parent, Transition, finish
from sandbox.comms.requests import Pledge, Request
from sandbox.world.things import Actor, Thing
from sandbox.world.world import World

ANSWERING = 35
"""The rank of answering a call. A bot at anything more pressing does not answer."""

NEEDS: dict[str, "Need"] = {}


class Need:
    """Subclass it, in a file in `states`, to give a voice code its meaning. It keeps no state."""

    code: ClassVar[str]

    def __init_subclass__(cls) -> None:
        NEEDS[cls.code] = cls()

    def subject(self, world: World, caller: Actor) -> Thing | None:
        """What the caller must mean, going only by where it stands. With None, nobody answers."""
        return caller

    def met(self, request: Request) -> bool:
        """Whether there is nothing left to do. By default, when the caller is dead."""
        return not request.caller.body.alive

    def preference(self, bot: Bot, request: Request) -> float:
        """0 if it cannot help. The highest answer first; among equals, the nearest."""
        raise NotImplementedError

    def most_helpers(self, request: Request) -> float:
        """A cap on `help.helpers`, such as the seats that are free."""
        return math.inf

    def state(self, pledge: Pledge) -> "Answering":
        raise NotImplementedError


class Answering(Parent):
    """Lasts while the call that it answered is open."""

    def __init__(self, pledge: Pledge) -> None:
        self.pledge, self.request = pledge, pledge.request

    def enter(self, bot: Bot) -> None:
        self.pledge.away_since = None

    def leave(self, bot: Bot) -> None:
        self.pledge.away_since = bot.now

    def think(self, bot: Bot) -> Transition | None:
        if self.pledge in self.request.pledges:
            return None
        if self.request.open:
            return finish("has been at it too long", "help.give_up_s")
        return finish(f"{self.request.caller.name} needs no more help")

    def release(self, bot: Bot) -> None:
        """Call it before giving up or when done, or the bot takes the errand up again."""
        if self.pledge in self.request.pledges:
            self.request.pledges.remove(self.pledge)
