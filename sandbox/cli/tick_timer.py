"""Times ticks, without the once-only cost of compiling or loading a kernel in the middle of one."""

import time
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numba.core.event import TimingListener, install_listener

from sandbox.core.events.base import Event
from sandbox.match.inputs import Input
from sandbox.match.match import Match


class TickTimer:
    """Steps a match, and records how long each tick took."""

    def __init__(self) -> None:
        self._seconds = array("f")
        self._compiler = TimingListener()

    @contextmanager
    def listening(self) -> Iterator[None]:
        """While this is entered, time spent in Numba is left out."""
        # Numba takes this lock to load a cached kernel as well as to compile one.
        with install_listener("numba:compiler_lock", self._compiler):
            yield

    def step(self, match: Match, inputs: Sequence[Input] = ()) -> list[Event]:
        started = self._clock()
        happened = match.step(inputs)
        self._seconds.append(self._clock() - started)
        return happened

    def milliseconds(self) -> dict[str, float]:
        ticks = np.asarray(self._seconds or [0], float) * 1000
        return {"mean": round(float(ticks.mean()), 4), "p99": round(float(np.percentile(ticks, 99)), 4)}

    def _clock(self) -> float:
        return time.perf_counter() - (self._compiler.duration if self._compiler.done else 0)
