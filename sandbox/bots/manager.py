"""All the bots of a fight, and their turn in the tick."""

from collections import defaultdict
from typing import TypeVar, cast

import numpy as np

from sandbox.bots.bot import Bot
from sandbox.bots.motor import MotorSystem
from sandbox.bots.policy import BotPolicy
from sandbox.bots.scheduling.attention import WakeCondition, call_minds
from sandbox.bots.system import SYSTEMS, BotSystem
from sandbox.bots.weapons import assess_weapons
from sandbox.config.game.flanking import Flanking
from sandbox.config.game.morale import Retreating
from sandbox.config.game.tactics import Attention, Investigating
from sandbox.core.discovery import import_all
from sandbox.core.events.base import Event
from sandbox.core.events.common import Board, Death, Exit, Resupply
from sandbox.core.tables import Table
from sandbox.nav.navigator import Navigator
from sandbox.senses.senses import Senses
from sandbox.world.bodies import MAX_BODIES
from sandbox.world.things import Actor
from sandbox.world.world import World

import_all("sandbox.bots.behaviours")
import_all("sandbox.bots.systems")

F = TypeVar("F", bound=BotSystem)
_OWN_EVENTS = frozenset((Death, Resupply, Board, Exit))


class BotManager:
    def __init__(self, world: World) -> None:
        self.world, self.senses, self.nav = world, Senses(world), Navigator(world)
        self.motor = MotorSystem(self.senses)
        self.bots: dict[int, Bot] = {}
        """By handle."""
        self.vigils = Table(WakeCondition, MAX_BODIES)
        self._called, self._tuned = np.zeros((MAX_BODIES, 3), np.int64), world.tuning.version
        self._systems = {kind: kind(self) for kind in sorted(SYSTEMS, key=lambda kind: kind.__name__)}
        self._listeners: dict[type[Event], list[BotSystem]] = defaultdict(list)
        for system in self._systems.values():
            for kind in system.hears:
                self._listeners[kind].append(system)

    def system(self, kind: type[F]) -> F:
        return cast(F, self._systems[kind])

    def bot_named(self, name: str | None) -> Bot | None:
        thing = self.world.named.get(name or "")
        return self.bots.get(thing.handle) if thing else None

    def add(self, actor: Actor, policy: BotPolicy) -> Bot:
        bot = self.bots[actor.handle] = Bot(self, actor, policy)
        if actor.body.alive:
            self.awaken(bot)
        return bot

    def remove(self, actor: Actor) -> None:
        if bot := self.bots.pop(actor.handle, None):
            bot.machine.abort(bot, "left")
            bot.perception.active = bot.locomotion.active = False
        for system in self._systems.values():
            system.forget(actor)

    def awaken(self, bot: Bot) -> None:
        """Begin a life: no contacts and no state, but the same order and notes."""
        bot.machine.abort(bot, "")
        self.senses.reset(bot.actor)
        self.motor.reset(bot.actor)
        self.vigils.resize(len(self.senses.perceptions))
        self.vigils.clear_row(bot.actor.handle)
        bot.locomotion.headway_at = self.world.time
        bot.begin_life()
        bot.perception.startled = True
        assess_weapons(bot)

    def step(self, news: list[Event]) -> None:
        listeners = self._listeners
        for event in news:
            kind = type(event)
            if kind in _OWN_EVENTS and (bot := self.bot_named(event.actor)):
                self._live_through(bot, event)
            if kind in listeners:
                for system in listeners[kind]:
                    system.hear(event)
        self._think()
        self.motor.step()
        for system in self._systems.values():
            system.tick()

    def _think(self) -> None:
        world, bots, tuning, senses, motor = self.world, self.bots, self.world.tuning, self.senses, self.motor
        table = tuning.table
        count = call_minds(
            world.tick, self._tuned != tuning.version, world.bodies.rows, world.commands.rows,
            senses.perceptions.rows, senses.contacts.rows, self.vigils.rows, motor.locomotions.rows,
            motor.suppressions.rows, table(Attention), table(Investigating), table(Retreating), table(Flanking),
            self._called,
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
                bot.machine.abort(bot, "dead")
        elif bot.body.alive:
            if isinstance(event, Resupply):
                bot.tuning = bot.actor.tuning
                bot.machine.adopt(bot.policy.interrupts(bot))
            assess_weapons(bot)
