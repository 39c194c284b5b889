"""All the bots of a fight, and their part of the tick."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.interrupt import Interrupt
from sandbox.bots.hsm.machine import StateMachine
from sandbox.bots.policy import BotPolicy
from sandbox.bots.priority import Priority
from sandbox.bots.scheduling.scheduler import Scheduler
from sandbox.bots.services import BotServices
from sandbox.bots.system import SYSTEMS, BotSystem
from sandbox.config.behaviours import MISTAKES
from sandbox.core.discovery import import_all
from sandbox.core.events.base import Event
from sandbox.core.events.common import PLAYER_STATE, Board, Death, Exit, Resupply, StateChange
from sandbox.world.things import Actor
from sandbox.world.world import World

import_all("sandbox.bots.behaviours")
import_all("sandbox.bots.systems")

S = TypeVar("S", bound=BotSystem)
_OWN_EVENTS = frozenset((Death, Resupply, Board, Exit))
_CHECK_EVERY_TICKS = 15


class BotManager:
    """Owns the bots, their state machines and the bot systems, and runs them once a tick."""

    def __init__(self, world: World, mode: str = "") -> None:
        services = self._services = BotServices(world, mode)
        self.user_code, self.memory = services.user_code, services.memory
        self.world, self.senses, self.nav, self.motor = world, services.senses, services.nav, services.motor
        self.bots: dict[int, Bot] = {}
        """By handle, as are the machines."""
        self.machines: dict[int, StateMachine] = {}
        self._policies: dict[int, BotPolicy] = {}
        self.scheduler = Scheduler(self.senses, self.motor.locomotions, self.motor.suppressions)
        self.start_systems()

    def start_systems(self) -> None:
        """Make those that it lacks. A saved moment may be older than some."""
        services = self._services
        self._listeners: dict[type[Event], list[BotSystem]] = defaultdict(list)
        for kind in sorted(SYSTEMS, key=lambda kind: kind.__name__):
            services.systems[kind] = services.systems.pop(kind, None) or kind(services, self.bots)
            for heard in kind.hears:
                self._listeners[heard].append(services.systems[kind])

    def system(self, kind: type[S]) -> S:
        return self._services.systems[kind]

    def bot_named(self, name: str | None) -> Bot | None:
        thing = self.world.named.get(name or "")
        return self.bots.get(thing.handle) if thing else None

    def add(self, actor: Actor, policy: BotPolicy) -> Bot:
        bot = self.bots[actor.handle] = Bot(actor, policy, self._services)
        self.machines[actor.handle], self._policies[actor.handle] = (
            StateMachine(bot, self.world, self.user_code),
            policy,
        )
        if actor.body.alive:
            self.begin_life(bot)
        return bot

    def remove(self, actor: Actor) -> None:
        if bot := self.bots.pop(actor.handle, None):
            self.machines.pop(actor.handle).abort("left")
            del self._policies[actor.handle]
            self._set_active(bot, False)
        for system in self._services.systems.values():
            system.forget(actor)

    def begin_life(self, bot: Bot) -> None:
        """Start a bot that has just spawned with no contacts and no state, but the same order and blackboard."""
        actor, machine = bot.actor, self.machines[bot.actor.handle]
        machine.abort("")
        self.senses.reset(actor)
        self.motor.reset(actor)
        self.scheduler.reset(actor)
        bot.begin_life()
        machine.begin_life(self._interrupts_of(bot))

    def set_policy(self, bot: Bot, policy: Any) -> None:
        bot.policy = self._policies[bot.actor.handle] = policy

    def relist_interrupts(self, why: str) -> None:
        """After a user's behaviours have changed. A bot that was following one that it has lost chooses afresh."""
        self.user_code.is_stale = False
        for handle, machine in self.machines.items():
            bot, before = self.bots[handle], machine.interrupts
            machine.set_interrupts(self._interrupts_of(bot))
            is_gone = machine.following in self.user_code.faults or machine.following not in machine.interrupts.names
            if machine.states and is_gone:
                machine.abort(why)
            if bot.body.alive and machine.interrupts.all != before.all:
                bot.wake()

    def boards(self) -> Iterator[dict[type, Any]]:
        """Every bot's blackboard, and every team's."""
        yield from (bot.board for bot in self.bots.values())
        yield from self.memory.team_boards.values()

    def suspend(self, bot: Bot) -> bool:
        """Stop its thinking and its senses while the player has its body. False if it was stopped already."""
        if not self.senses.perceptions[bot.actor.handle].active:
            return False
        activity, why = bot.activity, "the player took control"
        self.machines[bot.actor.handle].abort(why)
        bot.emit(StateChange(activity.path, PLAYER_STATE, why))
        activity.path, activity.priority, activity.entered_at = PLAYER_STATE, Priority.PLAYER_CONTROL, self.world.time
        self._set_active(bot, False)
        for contact in self.senses.contacts_of(bot.actor):
            contact.visible = False
        return True

    def resume(self, bot: Bot) -> None:
        """Give a suspended bot its body back, without its reacting to what happened meanwhile."""
        self.machines[bot.actor.handle].abort("the player let go")
        self._set_active(bot, True)
        self.senses.perceptions[bot.actor.handle].last_wound_at = self.world.time
        self.motor.catch_up(bot.actor)
        bot.weapons.assess()
        bot.wake()

    def step(self, news: list[Event]) -> None:
        """Pass on the news, let the bots that are due think, and turn what they want into commands."""
        listeners, machines, bots, scheduler = self._listeners, self.machines, self.bots, self.scheduler
        for event in news:
            kind = type(event)
            if kind is Death:
                self._tell_witnesses(event)
            if kind in _OWN_EVENTS and (bot := self.bot_named(event.actor)):
                self._react_to(bot, event)
            if kind in listeners:
                for system in listeners[kind]:
                    system.hear(event)
        for handle, cues in scheduler.thinkers():
            try:
                machines[handle].think(cues)
            except MISTAKES as error:
                machines[handle].blame(error)
            if (wake := bots[handle].activity.wake).waiting:
                scheduler.sleep(handle, wake)
        self.motor.step()
        while self._services.throws:
            handle, place = self._services.throws.popitem()
            command = bots[handle].actor.command
            command.throw, command.aim_range = True, bots[handle].distance(place)
        for system in self._services.systems.values():
            system.tick()
        if self.user_code.behaviours.sources:
            self._check_copyable()
            if self.user_code.is_stale:
                self.relist_interrupts("its behaviour was switched off")

    def _interrupts_of(self, bot: Bot) -> Iterable[Interrupt]:
        return self.user_code.interrupts(bot.actor, self._policies[bot.actor.handle].interrupts(bot))

    def _check_copyable(self) -> None:
        """One bot a tick, in turn, so that a user hears of state that cannot be copied before a rewind needs it."""
        if bot := self.bots.get(self.world.tick % max(len(self.world.bodies), _CHECK_EVERY_TICKS)):
            machine, user_code = self.machines[bot.actor.handle], self.user_code
            if fault := user_code.uncopyable(machine.states):
                user_code.switch_off(machine.following, fault, None)
            elif fault := user_code.uncopyable(bot.board.values()):
                user_code.note("blackboard", fault)

    def _tell_witnesses(self, death: Event) -> None:
        """A bot that was aiming at the soldier a tick ago, and has now forgotten it, saw it fall."""
        if (fallen := self.world.named.get(death.actor or "")) is not None:
            for handle in (self.motor.aim_states.array["tracked"] == fallen.handle).nonzero()[0].tolist():
                if (bot := self.bots.get(handle)) and bot.body.alive and not bot.senses.find(fallen.handle):
                    bot.senses.note_fall(fallen.handle, (death.x or 0.0, death.y or 0.0))

    def _set_active(self, bot: Bot, active: bool) -> None:
        self.senses.perceptions[bot.actor.handle].active = self.motor.locomotions[bot.actor.handle].active = active

    def _react_to(self, bot: Bot, event: Event) -> None:
        machine = self.machines[bot.actor.handle]
        if isinstance(event, Death):
            if not bot.body.alive:
                machine.abort("dead")
        elif bot.body.alive:
            if isinstance(event, Resupply):
                bot.tuning = bot.actor.tuning
                machine.set_interrupts(self._interrupts_of(bot))
            bot.weapons.assess()
            bot.wake()
