"""Runs every detector over one fight, live or recorded."""

import math
import time
from collections import deque
from collections.abc import Iterable, Iterator

from sandbox.blunders.detector import DETECTORS, Blunder
from sandbox.blunders.footage import Footage
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.discovery import import_all
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame, Stage, take_frame
from sandbox.match.match import Match
from sandbox.metrics.measurements import Measurements
from sandbox.replay.recorder import FRAME_EVERY_TICKS
from sandbox.replay.recording import Recording

import_all("sandbox.blunders.kinds")


class BlunderFinder:
    """Finds a fight's blunders. It looks only at the ticks that a replay stores, so both give the same answer."""

    def __init__(self, stage: Stage, first: Frame) -> None:
        self.tick = first.tick
        """The last tick that it has been given."""
        self._footage, self._detectors = Footage(stage, first), [detector() for detector in DETECTORS.values()]
        self._events: list[Event] = []
        self._listed: list[Blunder] | None = None
        self._reading: Iterator[bool] | None = None

    @classmethod
    def of_match(cls, match: Match) -> "BlunderFinder":
        """For a match that has not been stepped yet. Call `note` after each step."""
        return cls(Stage.of(match.world), take_frame(match))

    @classmethod
    def of_recording(cls, recording: Recording) -> "BlunderFinder":
        """For a recording. Call `read` with it."""
        return cls(recording.stage, recording.frame_at(0))

    def note(self, match: Match, events: Iterable[Event]) -> None:
        """Take in the step that the match has just made."""
        self.tick = match.tick
        self._events += events
        if match.tick % FRAME_EVERY_TICKS == 0:
            self.watch(take_frame(match))

    def watch(self, frame: Frame, events: Iterable[Event] = ()) -> None:
        """Take in the next stored frame, with any events before it that have not been noted."""
        for _ in self._watching(frame, events):
            pass

    def read(self, recording: Recording, budget_s: float = math.inf, until: float = math.inf) -> None:
        """Read on, to the end of the recording, the tick `until` or the end of the budget. Raises `InputError`."""
        stop_at, last = time.perf_counter() + budget_s, int(min(recording.last_tick, until))
        while (self._reading or self.tick < last) and time.perf_counter() < stop_at:
            self._reading = self._reading or self._read_segment(recording, last)
            if not next(self._reading, False):
                self._reading = None

    def _read_segment(self, recording: Recording, last: int) -> Iterator[bool]:
        """Works in small steps, so that the window can spread a large fight's second over several frames."""
        start, end = self.tick, min(recording.next_digest(self.tick + 1), last)
        waiting: deque[tuple[int, Event]] = deque()
        for item in recording.scan_segment(end):
            if not isinstance(item, Frame):
                if start < item[0] <= end:
                    waiting.append(item)
            elif self.tick < item.tick <= end and item.tick % FRAME_EVERY_TICKS == 0:
                while waiting and waiting[0][0] <= item.tick:
                    self._events.append(waiting.popleft()[1])
                yield from self._watching(item, ())
            yield True
        self._events += [event for _, event in waiting]
        self.tick = end

    def _watching(self, frame: Frame, events: Iterable[Event]) -> Iterator[bool]:
        self._footage.add(frame, [*self._events, *events])
        for detector in self._detectors:
            yield True
            detector.watch(self._footage)
        self.tick, self._events, self._listed = frame.tick, [], None

    @property
    def blunders(self) -> list[Blunder]:
        """Those so far, in order of time. One that is still going on has its length up to now."""
        if self._listed is None:
            self._listed = _each_moment_once([blunder for each in self._detectors for blunder in each.found])
        return self._listed

    def count_in(self, period: Measurements) -> None:
        """Give a period its `blunders` metric, over as much of it as has been looked at."""
        end_s = min(period.end_s, self.tick / TICKS_PER_SECOND)
        count = sum(period.start_s <= blunder.t < end_s for blunder in self.blunders)
        period.sums["blunders"] = [count, max(end_s - period.start_s, 0) / 60]


def _each_moment_once(blunders: list[Blunder]) -> list[Blunder]:
    """Where most of a blunder lies within a longer one by the same bot, keep only the longer."""
    kept: list[Blunder] = []
    latest: dict[str, int] = {}
    for blunder in sorted(blunders, key=lambda each: (each.t, -each.seconds, each.actor, each.kind)):
        if (place := latest.get(blunder.actor)) is not None:
            other = kept[place]
            if min(other.end, blunder.end) - blunder.t >= min(other.seconds, blunder.seconds) / 2:
                kept[place] = max(other, blunder, key=lambda each: each.seconds)
                continue
        latest[blunder.actor] = len(kept)
        kept.append(blunder)
    return sorted(kept, key=lambda each: (each.t, each.actor))
