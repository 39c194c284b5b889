"""Keeps each exosuit's choice of suit up with what it knows."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.system import BotSystem
from sandbox.bots.systems.intel import Intel, IntelReport, is_indoors, suit_for
from sandbox.comms.threats import WARNING_FOR, kind_of
from sandbox.config.game.roles import MaxSuit
from sandbox.config.game.voice import Voices
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Leave, Resupply, Spawn
from sandbox.core.events.voice import Suit
from sandbox.world.things import Actor


class SuitChoice:
    """An exosuit's blackboard entry."""

    why = "no word of the enemy"
    """For the suit that it wears, or will spawn in."""
    undecided = False
    """It has had word since it last weighed a visit to a terminal."""


def wanted_suit(bot: Bot) -> tuple[str, str]:
    return suit_for(bot.blackboard(Intel), bot.deadline(-bot.tuning[MaxSuit].memory_s))


class Suits(BotSystem):
    """Notes what each exosuit has heard and died of, and picks the suit that it spawns in."""

    hears = (Death, Leave, Spawn, Resupply)

    def start(self) -> None:
        self._waiting: dict[str, Bot] = {}
        """Dead exosuits, by name."""

    def waiting_near(self, caller: Actor) -> list[Bot]:
        """A dead exosuit still hears what is said where it fell, and in its side's spawn rooms."""
        reach, rooms = self._world.tuning[Voices].range_m, (s for s in self._world.spawns if s.owner == caller.team)
        waiting = [bot for bot in self._waiting.values() if bot.actor.team == caller.team]
        if waiting and any(math.dist(room.at, caller.at) <= reach for room in rooms):
            return waiting
        return [bot for bot in waiting if bot.distance(caller.at) <= reach]

    def learn(self, bot: Bot, code: str, report: IntelReport, indoors: bool) -> None:
        intel = bot.blackboard(Intel)
        intel.reports[code] = report
        if indoors:
            intel.indoors = report._replace(source=f"{report.source} indoors")
        if bot.actor.role == "exosuit":
            self._reconsider(bot)

    def hear(self, event: Event) -> None:
        bot = self._bot_named(event.actor)
        self._waiting.pop(event.actor or "", None)
        if bot is None or bot.actor.role != "exosuit" or isinstance(event, Leave):
            return
        if isinstance(event, Death):
            self._died(bot, event)
        elif isinstance(event, Spawn) or bot.blackboard(SuitChoice).why:
            self._world.emit(Suit(bot.actor.suit, bot.blackboard(SuitChoice).why or "as before"), bot.actor)
            bot.blackboard(SuitChoice).why = ""

    def _died(self, bot: Bot, death: Death) -> None:
        intel, killer = bot.blackboard(Intel), self._world.named.get(death.killer or "")
        if isinstance(killer, Actor) and killer.vehicle:
            report = IntelReport(death.t, bot.at, f"was killed by a {killer.vehicle.model}")
            intel.reports[WARNING_FOR[kind_of(killer.vehicle.body)]] = report
        elif is_indoors(self._world.map, bot.at):
            intel.indoors = IntelReport(death.t, bot.at, "died indoors")
        self._waiting[bot.actor.name] = bot
        self._reconsider(bot)

    def _reconsider(self, bot: Bot) -> None:
        choice = bot.blackboard(SuitChoice)
        choice.undecided = True
        if not bot.body.alive:
            bot.actor.suit, choice.why = wanted_suit(bot)
