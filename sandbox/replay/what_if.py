"""Runs a fight again from a recorded moment, and counts how the two runs differ."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sandbox.core.events import common as core
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame
from sandbox.match.inputs import Input, Reload, Tune
from sandbox.replay.recorder import Recorder
from sandbox.replay.rerun import Rerun

COUNTED = ("deaths", "shots", "hits", "spots", "calls", "captures")
APART_M = 1.0
_COUNTED_AS = {
    core.Death: "deaths",
    core.Shot: "shots",
    core.Hit: "hits",
    core.Spot: "spots",
    core.Voice: "calls",
    core.Capture: "captures",
}
Counts = Counter[tuple[str, str | None]]
"""Keyed by one of `COUNTED` and a team."""


class WhatIf:
    """A branch from a recording, which is recorded in turn and compared with the first run as it goes."""

    def __init__(self, first: Rerun, tick: int, path: Path | None = None) -> None:
        """Branch from `first` at this tick. Raises `InputError` if re-simulation cannot reach it."""
        self.first, self.start = first.recording, tick
        self.recorder = Recorder.branch(first, tick, path)
        self.match = self.recorder.match
        self.changed: dict[str, Any] = {}
        """The tunables set in this run and not in the first."""
        self._behaviours = self.match.world.game.behaviours
        self.then: Counts = Counter()
        self.now: Counts = Counter()
        """The counts for the first run and for this one, both from the branch to the first run's end."""
        self.parted_at: int | None = None
        """The first tick at which the runs are known to differ."""

    @property
    def past_first(self) -> bool:
        return self.match.tick >= self.first.last_tick

    @property
    def has_new_code(self) -> bool:
        """Whether the user's behaviours differ from those that the first run had at the branch."""
        return self.match.world.game.behaviours is not self._behaviours

    def recorded_inputs(self) -> list[Input]:
        """Return the first run's inputs for the next tick, except those that would undo a change or an edit."""
        inputs = [given for given in self.first.inputs_of(self.match.tick + 1) if not isinstance(given, Reload)]
        return [given for given in inputs if not (isinstance(given, Tune) and given.key in self.changed)]

    def watch(self, ticks: int, changes: Sequence[Tune] = ()) -> None:
        """Run this many ticks with no window, with the player repeating its recorded inputs."""
        for _ in range(ticks):
            self.changed |= {change.key: change.value for change in changes}
            inputs, changes = [*changes, *self.recorded_inputs()], ()
            events = self.match.step(inputs)
            self.recorder.note(inputs, events)
            self.compare(inputs, events)

    def compare(self, inputs: Sequence[Input], events: list[Event]) -> None:
        """Compare the step that the match has just made with the same step of the first run."""
        tick = self.match.tick
        if tick > self.first.last_tick:
            return
        if tunes := [given for given in inputs if isinstance(given, Tune)]:
            recorded = self.first.inputs_of(tick)
            self.changed |= {tune.key: tune.value for tune in tunes if not _among(tune, recorded)}
        earlier = self.first.events_in(tick - 1, tick)
        self.then.update(_counted(earlier))
        self.now.update(_counted(events))
        if self.parted_at is None:
            # A change of tuning alters the digest by itself, so then only what happens can tell.
            diverged = not self.changed and self.first.digest_at(tick) not in (None, self.match.digest)
            if diverged or _outlines(earlier) != _outlines(events):
                self.parted_at = tick

    def ghosts(self, tick: int) -> Frame | None:
        """Return the first run's frame at this tick, or None before the branch or after that run's end."""
        return self.first.frame_at(tick) if self.start <= tick <= self.first.last_tick else None


def diverged_bodies(ghosts: Frame, frame: Frame) -> np.ndarray:
    """Return, for each body in `ghosts`, whether it was alive in the first run and is now dead or elsewhere."""
    differs, shared = ghosts.bodies["alive"].copy(), min(len(ghosts.bodies), len(frame.bodies))
    then, now = ghosts.bodies[:shared], frame.bodies[:shared]
    differs[:shared] &= ~now["alive"] | (np.hypot(then["x"] - now["x"], then["y"] - now["y"]) > APART_M)
    return differs


def _among(tune: Tune, inputs: Iterable[Input]) -> bool:
    return any(given is tune for given in inputs)


def _counted(events: Iterable[Event]) -> Iterable[tuple[str, str | None]]:
    for event in events:
        if type(event) in _COUNTED_AS and not (isinstance(event, core.Spot) and (event.level != "full" or event.empty)):
            yield _COUNTED_AS[type(event)], event.team


def _outlines(events: Iterable[Event]) -> list[tuple[object, ...]]:
    return [(event.event, event.actor, event.x, event.y) for event in events if not isinstance(event, core.Tuned)]
