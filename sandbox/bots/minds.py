"""All the bots of a fight, and their turn in the tick."""

from collections import defaultdict
from typing import TypeVar, cast

import numpy as np

from sandbox.arrays.records import Table
from sandbox.bots.arms import size_up_arms
from sandbox.bots.attention import Vigil, call_minds
from sandbox.bots.bot import Bot
from sandbox.bots.doctrine import Doctrine
from sandbox.bots.faculty import FACULTIES, Faculty
from sandbox.bots.muscles import Muscles
from sandbox.config.declared.flanking import Flanking
from sandbox.config.declared.nerve import Retreating
from sandbox.config.declared.tactics import Attention, Investigating
from sandbox.discovery import import_all
from sandbox.events.base import Event
from sandbox.events.core import Board, Death, Exit, Resupply
from sandbox.nav.navigator import Navigator
from sandbox.senses.senses import Senses
from sandbox.world.bodies import MOST_BODIES
from sandbox.world.things import Actor
from sandbox.world.world import World

import_all("sandbox.bots.states")
import_all("sandbox.bots.faculties")

F = TypeVar("F", bound=Faculty)
_OWN_EVENTS = frozenset((Death, Resupply, Board, Exit))


class Minds:
    def __init__(self, world: World) -> None:
        self.world, self.senses, self.nav = world, Senses(world), Navigator(world)
        self.muscles = Muscles(self.senses)
        self.bots: dict[int, Bot] = {}
        """By handle."""
        self.vigils = Table(Vigil, MOST_BODIES)
        self._called, self._tuned = np.zeros((MOST_BODIES, 3), np.int64), world.tuning.version
        self._faculties = {kind: kind(self) for kind in sorted(FACULTIES, key=lambda kind: kind.__name__)}
        self._listeners: dict[type[Event], list[Faculty]] = defaultdict(list)
        for faculty in self._faculties.values():
            for kind in faculty.hears:
                self._listeners[kind].append(faculty)

    def faculty(self, kind: type[F]) -> F:
        return cast(F, self._faculties[kind])

    def bot_named(self, name: str | None) -> Bot | None:
        thing = self.world.named.get(name or "")
        return self.bots.get(thing.handle) if thing else None

    def add(self, actor: Actor, doctrine: Doctrine) -> Bot:
        bot = self.bots[actor.handle] = Bot(self, actor, doctrine)
        if actor.body.alive:
            self.awaken(bot)
        return bot

    def remove(self, actor: Actor) -> None:
        if bot := self.bots.pop(actor.handle, None):
            bot.machine.interrupt(bot, "left")
            bot.eye.active = bot.legs.active = False
        for faculty in self._faculties.values():
            faculty.forget(actor)

    def awaken(self, bot: Bot) -> None:
        """Begin a life: no contacts and no state, but the same order and notes."""
        bot.machine.interrupt(bot, "")
        self.senses.open_eyes(bot.actor)
        self.muscles.limber(bot.actor)
        self.vigils.resize(len(self.senses.eyes))
        self.vigils.clear_row(bot.actor.handle)
        bot.legs.headway_at = self.world.time
        bot.begin_life()
        bot.eye.startled = True
        size_up_arms(bot)

    def step(self, news: list[Event]) -> None:
        listeners = self._listeners
        for event in news:
            kind = type(event)
            if kind in _OWN_EVENTS and (bot := self.bot_named(event.actor)):
                self._live_through(bot, event)
            if kind in listeners:
                for faculty in listeners[kind]:
                    faculty.hear(event)
        self._think()
        self.muscles.step()
        for faculty in self._faculties.values():
            faculty.tick()

    def _think(self) -> None:
        world, bots, tuning, senses, muscles = self.world, self.bots, self.world.tuning, self.senses, self.muscles
        table = tuning.table
        count = call_minds(
            world.tick, self._tuned != tuning.version, world.bodies.rows, world.commands.rows,
            senses.eyes.rows, senses.contacts.rows, self.vigils.rows, muscles.legs.rows, muscles.nerves.rows,
            table(Attention), table(Investigating), table(Retreating), table(Flanking), self._called,
        )  # fmt: skip
        now, self._tuned = world.time, tuning.version
        for handle, turns, cues in self._called[:count].tolist():
            bot = bots[handle]
            bot.now = now
            bot.machine.think(bot, turns, cues)

    def _live_through(self, bot: Bot, event: Event) -> None:
        bot.now = self.world.time
        if isinstance(event, Death):
            if not bot.body.alive:
                bot.machine.interrupt(bot, "dead")
        elif bot.body.alive:
            if isinstance(event, Resupply):
                bot.feel = bot.actor.feel
                bot.machine.adopt(bot.doctrine.urges(bot))
            size_up_arms(bot)
