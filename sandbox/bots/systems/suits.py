"""Keeps each MAX's choice of suit up with what it knows."""

import math
from typing import TYPE_CHECKING

from sandbox.bots.bot import Bot
from sandbox.bots.intel import Intel, Word, is_indoors, suit_for
from sandbox.bots.system import BotSystem
from sandbox.comms.threats import WARNING_FOR, kind_of
from sandbox.config.game.roles import MaxSuit
from sandbox.config.game.voice import Voices
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Leave, Resupply, Spawn
from sandbox.core.events.voice import Suit
from sandbox.world.things import Actor

if TYPE_CHECKING:
    from sandbox.bots.manager import BotManager


class Wardrobe:
    """A MAX's notes."""

    why = "no word of the enemy"
    """For the suit that it wears, or will spawn in."""
    undecided = False
    """It has had word since it last weighed a visit to a terminal."""


def wanted_suit(bot: Bot) -> tuple[str, str]:
    return suit_for(bot.blackboard(Intel), bot.world.time - bot.tuning[MaxSuit].memory_s)


class Suits(BotSystem):
    hears = (Death, Leave, Spawn, Resupply)

    def __init__(self, bot_manager: "BotManager") -> None:
        super().__init__(bot_manager)
        self._waiting: dict[str, Bot] = {}
        """Dead MAXes, by name."""

    def waiting_near(self, caller: Actor) -> list[Bot]:
        """A dead MAX still hears what is said where it fell, and in its side's spawn rooms."""
        reach, rooms = self.world.tuning[Voices].range_m, (s for s in self.world.spawns if s.owner == caller.team)
        waiting = [bot for bot in self._waiting.values() if bot.actor.team == caller.team]
        if waiting and any(math.dist(room.at, caller.at) <= reach for room in rooms):
            return waiting
        return [bot for bot in waiting if bot.distance(caller.at) <= reach]

    def learn(self, bot: Bot, code: str, word: Word, indoors: bool) -> None:
        intel = bot.blackboard(Intel)
        intel.words[code] = word
        if indoors:
            intel.indoors = word._replace(source=f"{word.source} indoors")
        if bot.actor.class_name == "max":
            self._reconsider(bot)

    def hear(self, event: Event) -> None:
        bot = self.bot_manager.bot_named(event.actor)
        self._waiting.pop(event.actor or "", None)
        if bot is None or bot.actor.class_name != "max" or isinstance(event, Leave):
            return
        if isinstance(event, Death):
            self._died(bot, event)
        elif isinstance(event, Spawn) or bot.blackboard(Wardrobe).why:
            self.world.emit(Suit(bot.actor.suit, bot.blackboard(Wardrobe).why or "as before"), bot.actor)
            bot.blackboard(Wardrobe).why = ""

    def _died(self, bot: Bot, death: Death) -> None:
        intel, killer = bot.blackboard(Intel), self.world.named.get(death.killer or "")
        if isinstance(killer, Actor) and killer.vehicle:
            word = Word(death.t, bot.at, f"was killed by a {killer.vehicle.model}")
            intel.words[WARNING_FOR[kind_of(killer.vehicle.body)]] = word
        elif is_indoors(self.world.map, bot.at):
            intel.indoors = Word(death.t, bot.at, "died indoors")
        self._waiting[bot.actor.name] = bot
        self._reconsider(bot)

    def _reconsider(self, bot: Bot) -> None:
        wardrobe = bot.blackboard(Wardrobe)
        wardrobe.undecided = True
        if not bot.body.alive:
            bot.actor.suit, wardrobe.why = wanted_suit(bot)
