"""Exact copies of a running match. They use pickle, so they live in memory only and never reach a file."""

import copyreg
import io
import pickle
import struct
from contextvars import ContextVar
from random import Random
from typing import Any

import numpy as np
import zstandard

from sandbox.bots.hsm.interrupt import Interrupt, InterruptList
from sandbox.config.behaviours import BehaviourError
from sandbox.config.game_file.game import Game
from sandbox.config.spec import Spec
from sandbox.core.gc_pause import gc_paused
from sandbox.match.match import Match
from sandbox.world.physics import RESET_EVERY_TICKS, Physics

SNAPSHOT_EVERY_TICKS = RESET_EVERY_TICKS
"""A snapshot is smallest, and quickest to restore, at a multiple of this."""

# These never change, so copies share them. Numba knows a dtype fastest by its identity.
_UNCHANGING = (Spec, Game, Interrupt, InterruptList, np.dtypes.VoidDType)
_WORDS = struct.Struct("625I")
_SHARED: ContextVar[list[Any]] = ContextVar("shared")


class Snapshot:
    """A compressed copy of a match, from which any number of matches can be restored."""

    def __init__(self, match: Match, still: bool = False) -> None:
        """A `still` is quicker. It leaves out the physics, so its bots can think but it cannot step."""
        self.tick = match.tick
        self._shared: list[Any] = []
        stream = io.BytesIO()
        pickler = pickle.Pickler(stream, 4)
        sharing = dict.fromkeys(_kinds(*_UNCHANGING), self._share)
        pickler.dispatch_table = {**copyreg.dispatch_table, **sharing, Random: _reduce_generator}
        if still:
            pickler.dispatch_table = {**pickler.dispatch_table, Physics: lambda _: (object, ())}
        with gc_paused():
            try:
                pickler.dump(match)
            except Exception as error:
                if not match.world.game.behaviours.sources:
                    raise
                raise _blame(match, error) from None
        self._packed = zstandard.compress(stream.getbuffer(), -1)

    @property
    def size(self) -> int:
        """In bytes."""
        return len(self._packed)

    def restore(self) -> Match:
        """A match of its own, as the original stood."""
        token = _SHARED.set(self._shared)
        try:
            with gc_paused():
                return pickle.loads(zstandard.decompress(self._packed))
        finally:
            _SHARED.reset(token)

    def _share(self, thing: object) -> tuple[Any, ...]:
        self._shared.append(thing)
        return _shared, (len(self._shared) - 1,)


def _blame(match: Match, error: Exception) -> BehaviourError:
    manager = match.bot_manager
    states = [state for machine in manager.machines.values() for state in machine.states]
    entries = [entry for board in manager.boards() for entry in board.values()]
    found = manager.user_code.uncopyable(
        [match.mode, *states, *entries, *(bot.policy for bot in manager.bots.values())]
    )
    return found or BehaviourError(f"a behaviour keeps state that cannot be copied ({error}). Keep only plain data")


def _shared(place: int) -> Any:
    return _SHARED.get()[place]


def _reduce_generator(generator: Random) -> tuple[Any, ...]:
    """Every bot has one, and its 625 numbers would otherwise be half of all that is pickled."""
    version, words, spare = generator.getstate()
    return _generator, (version, _WORDS.pack(*words), spare)


def _generator(version: int, words: bytes, spare: float | None) -> Random:
    generator = Random.__new__(Random)
    generator.setstate((version, _WORDS.unpack(words), spare))
    return generator


def _kinds(*bases: type) -> list[type]:
    return [kind for base in bases for kind in (base, *_kinds(*base.__subclasses__()))]
