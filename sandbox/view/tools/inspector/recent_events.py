"""Reads the last minute's events back from the recording, a little in each frame."""

import time
from collections.abc import Callable

from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.replay.recording import Recording
from sandbox.view.state.history import History

SECONDS = 60
_BUDGET_S = 0.002


class RecentEvents:
    """The recent events that pass a filter, cached by the second."""

    def __init__(self, keep: Callable[[Event], bool], far_enough: Callable[[Event], bool] = lambda _: False) -> None:
        """It reads no further back than the second of a kept event that is `far_enough`."""
        self._keep, self._far_enough = keep, far_enough
        self._seconds: dict[int, list[Event]] = {}
        self._recording: Recording | None = None
        self.complete = False
        """Whether the last answer was whole. If not, ask again."""

    def until(self, history: History, tick: int) -> list[Event]:
        """Oldest first."""
        recording = history.recording
        known, self._seconds = self._seconds if recording is self._recording else {}, {}
        self._recording, self.complete = recording, True
        latest, stop_at = tick // TICKS_PER_SECOND, None
        for second in range(latest - 1, max(latest - SECONDS, 0) - 1, -1):
            if second not in known:
                if stop_at and time.perf_counter() > stop_at:
                    self.complete = False
                    break
                stop_at = stop_at or time.perf_counter() + _BUDGET_S
                known[second] = self._read(history, second, (second + 1) * TICKS_PER_SECOND)
            self._seconds[second] = known[second]
            if any(map(self._far_enough, known[second])):
                break
        earlier = [event for events in reversed(self._seconds.values()) for event in events]
        return earlier + self._read(history, latest, tick)

    def _read(self, history: History, second: int, last_tick: int) -> list[Event]:
        first_tick = second * TICKS_PER_SECOND + 1
        return list(filter(self._keep, history.events_between(first_tick * TICK_S, last_tick * TICK_S)))
