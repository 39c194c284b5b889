"""Runs every detector over one fight, live or recorded."""

import math
import time
from collections.abc import Callable, Iterable

from sandbox.blunders.detector import DETECTORS, Blunder
from sandbox.blunders.footage import Footage
from sandbox.core.discovery import import_all
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame, Stage, take_frame
from sandbox.match.match import Match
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
        self.advance(match.tick, events, lambda _: take_frame(match))

    def read(self, recording: Recording, budget_s: float = math.inf, until: float = math.inf) -> None:
        """Read on, to the end of the recording, the tick `until` or the end of the budget. Raises `InputError`."""
        stop_at, last = time.perf_counter() + budget_s, int(min(recording.last_tick, until))
        while self.tick < last and time.perf_counter() < stop_at:
            tick = min(self.tick - self.tick % FRAME_EVERY_TICKS + FRAME_EVERY_TICKS, last)
            self.advance(tick, recording.events_in(self.tick, tick), recording.frame_at)

    def advance(self, tick: int, events: Iterable[Event], frame_at: Callable[[int], Frame]) -> None:
        """Move on to a tick that is no later than the next stored frame, with the events up to it."""
        self._events += events
        if tick % FRAME_EVERY_TICKS == 0:
            self._footage.add(frame_at(tick), self._events)
            for detector in self._detectors:
                detector.watch(self._footage)
            self._events, self._listed = [], None
        self.tick = tick

    @property
    def blunders(self) -> list[Blunder]:
        """Those so far, in order of time. One that is still going on has its length up to now."""
        if self._listed is None:
            self._listed = _each_moment_once([blunder for each in self._detectors for blunder in each.found])
        return self._listed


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
