"""One round of a blind trial or a playtest."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.setup import FightSetup
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame
from sandbox.match.inputs import Input
from sandbox.match.match import Match
from sandbox.metrics.meter import Meter
from sandbox.playtest.folder import SittingWriter
from sandbox.playtest.records import Flag, Round
from sandbox.replay.format import SUFFIX
from sandbox.replay.recorder import Recorder
from sandbox.view.state.session import Session

_AFTER_LAST_DEATH_S = 2


class BlindRound(Session):
    """A fight that shows nothing of its tunables, stops when its time is up, and is saved as it goes."""

    def __init__(self, setup: FightSetup, seconds: float, writer: SittingWriter, number: int, preset: str) -> None:
        super().__init__(setup)
        self._end, self._writer = max(round(seconds * TICKS_PER_SECOND), 1), writer
        self.record = Round(number, preset, self.seed, f"round-{number:02}{SUFFIX}")
        self._recorder = Recorder.begin(self.match, writer.folder / self.record.replay, rewindable=False)
        self._meter, self._open = Meter(setup.scenario.game), True
        self.watchers.append(self._note)
        writer.sitting.rounds.append(self.record)
        writer.save()

    @property
    def frame(self) -> Frame:
        """Without the mode's read-out and the behaviours' own marks, which may quote tunables or time the bots."""
        return replace(super().frame, status=(), marks={"": self.match.mode.marks("")})

    @property
    def seconds_left(self) -> float:
        return (self._end - self.match.tick) / TICKS_PER_SECOND

    def step(self) -> None:
        if self.seconds_left > 0:
            super().step()

    def flag(self) -> Flag:
        """Mark this moment. It is on disk, with the replay up to it, before any note is typed."""
        self._recorder.flush()
        self.record.flags.append(flag := Flag(round(self.match.time, 2)))
        self._writer.save()
        return flag

    def annotate(self, flag: Flag, note: str | None) -> None:
        """Give the flag its note or, with None, take it back."""
        if note is None:
            self.record.flags = [other for other in self.record.flags if other is not flag]
        else:
            flag.note = note
            self._recorder.recording.bookmark(self.match.tick, note)
        self._writer.save()

    def close(self) -> None:
        if self._open:
            self._open = False
            if self.failure and not isinstance(self.failure, InputError):
                self._recorder.note_fault(self.failure, self.failed_inputs)
            if rescued := self._recorder.finish():
                logging.getLogger("botfeel").warning("%s: %s", self._recorder.recording.storage.path, rescued)

    def _note(self, match: Match, inputs: Sequence[Input], events: list[Event]) -> None:
        self._recorder.note(inputs, events)
        self._meter.feed(events, match.time)
        if (player := match.player) and not player.body.alive and match.mode.respawn_at(player) is None:
            self._end = min(self._end, match.tick + _AFTER_LAST_DEATH_S * TICKS_PER_SECOND)
        if match.tick >= self._end:
            self.close()
            self.record.seconds = round(match.time, 2)
            self.record.metrics = {name: ratio for name, ratio in self._meter.measurements.ratios().items() if ratio[1]}
            self._writer.save()
