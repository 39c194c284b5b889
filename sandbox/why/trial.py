"""A still copy of a fight, in which one bot can be made to think again and again from the same moment."""

import ctypes
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from enum import Enum
from functools import partial
from random import Random
from types import FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.interrupt import Interrupt
from sandbox.bots.hsm.state import State, Transition
from sandbox.bots.manager import BotManager
from sandbox.bots.services import BotServices
from sandbox.config.behaviours import MISTAKES, traced
from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Value
from sandbox.core.tables import Record
from sandbox.nav.navigator import Navigator
from sandbox.plugins.watchdog import watched
from sandbox.senses.senses import Senses
from sandbox.why.conditions import Explainer
from sandbox.why.tracing import Run, TooLongError, Tracer
from sandbox.world.things import Thing
from sandbox.world.world import World

# A thought does not change these, or only in ways that the next thought does not depend on.
_SHARED = (
    World, Senses, Navigator, BotServices, BotManager, Bot, Thing, Section, type, Enum, FunctionType, MethodType,
    ModuleType,
)  # fmt: skip


class Thought(NamedTuple):
    """What an interrupt or a state's `think` came to, and how."""

    transition: Transition | None
    run: Run | None
    """None if it cannot be followed."""
    fault: str = ""


class Trial:
    """Give it a copy, so that the fight is safe. Within that, `undone` keeps one thought from changing the next."""

    def __init__(self, manager: BotManager, handle: int, entered_by: str) -> None:
        self.entered_by = entered_by
        """The tunable behind the transition to its present state, if any."""
        self.manager = manager
        self.world, self.bot, self.machine = manager.world, manager.bots[handle], manager.machines[handle]
        self.tracer = Tracer(dict(self.world.game.behaviours.sources))
        self.explainer = Explainer(self.bot, self.world.tuning, self.world.time)
        own = [getattr(self.bot, name) for name in Bot.__slots__ if name != "policy"]
        boards = manager.memory.team_boards.setdefault(self.bot.team, {})
        self._undo = list(_restorers([*own, self.machine.states, boards], set())) + list(_own_restorers(self.bot))

    @contextmanager
    def undone(self, changes: dict[str, Value] | None = None) -> Iterator[None]:
        """Think inside this, with these values for tunables. Read the thoughts before leaving it."""
        tuning = self.world.tuning
        before = {key: tuning.changes.get(key) for key in changes or ()}
        for key, value in (changes or {}).items():
            tuning.set(key, value)
        try:
            yield
        finally:
            for key, earlier in before.items():
                tuning.set(key, earlier)
            for restore in self._undo:
                restore()

    def ask(self, interrupt: Interrupt) -> Thought:
        self.bot.activity.asking = interrupt.name
        return self._thought(interrupt.check)

    def think(self) -> list[Thought]:
        """The states' thoughts from the outermost in, as far as the first that changes state."""
        thoughts: list[Thought] = []
        for state in self.machine.states:
            thoughts.append(self._thought(state.think))
            if thoughts[-1].transition or thoughts[-1].fault:
                break
        return thoughts

    def enter(self, state: State) -> Thought:
        return self._thought(state.enter)

    def _thought(self, function: Callable[[Bot], Transition | None]) -> Thought:
        trace = watched(self.tracer.trace) if self.world.game.behaviours.sources else self.tracer.trace
        try:
            # A user's behaviour may print, and is run many times here.
            with redirect_stdout(io.StringIO()):
                try:
                    result, run = trace(function, self.bot)
                except TooLongError:
                    result, run = function(self.bot), None
        except MISTAKES as error:
            if not self.world.game.behaviours.sources:
                raise
            return Thought(None, None, str(traced(error)))
        if result is not None and not isinstance(result, Transition):
            return Thought(None, None, f"it returns {result!r:.60}, and not a Transition")
        return Thought(result, run)


def _restorers(things: Any, visited: set[int]) -> Iterator[Callable[[], object]]:
    """Functions that put these objects, and all that they hold of their own, back as they are now."""
    for thing in things:
        if id(thing) in visited or isinstance(thing, _SHARED):
            continue
        visited.add(id(thing))
        if isinstance(thing, Record):
            address, size = ctypes.addressof(thing), ctypes.sizeof(thing)  # type: ignore[arg-type]
            yield partial(ctypes.memmove, address, ctypes.string_at(address, size), size)
        elif isinstance(thing, Random):
            yield partial(thing.setstate, thing.getstate())
        elif isinstance(thing, dict | set):
            yield from (thing.clear, partial(thing.update, thing.copy()))
            yield from _restorers(thing.values() if isinstance(thing, dict) else (), visited)
        elif isinstance(thing, list | tuple):
            if isinstance(thing, list):
                yield partial(thing.__setitem__, slice(None), thing[:])
            yield from _restorers(thing, visited)
        elif hasattr(thing, "__dict__"):
            yield from _restorers([vars(thing)], visited)
        elif hasattr(thing, "__slots__"):
            yield from _own_restorers(thing)
            yield from _restorers([getattr(thing, name, None) for name in thing.__slots__], visited)


def _own_restorers(thing: Any) -> Iterator[Callable[[], object]]:
    for name in thing.__slots__:
        if hasattr(thing, name):
            yield partial(object.__setattr__, thing, name, getattr(thing, name))
