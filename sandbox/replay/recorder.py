"""Records a fight while it runs."""

import platform
from collections.abc import Sequence
from contextlib import closing
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from sandbox.config.build import build_digest, physics_version
from sandbox.config.errors import InputError
from sandbox.config.limits import limit_log
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame, take_frame
from sandbox.match.inputs import Input
from sandbox.match.match import Match
from sandbox.replay import library
from sandbox.replay.event_codec import pack_events, pack_inputs, pins_of
from sandbox.replay.format import (
    SIGNATURE,
    FaultRecord,
    HeaderRecord,
    MarkerRecord,
    Record,
    SegmentRecord,
    TimelineMarker,
    encode_record,
    pack,
)
from sandbox.replay.frames import pack_frames
from sandbox.replay.initial_conditions import InitialConditions
from sandbox.replay.recording import Recording, format_tick, read_recording
from sandbox.replay.rerun import Rerun
from sandbox.replay.storage import ReplayStorage

FRAME_EVERY_TICKS = 12


class Recorder:
    """Records one match. Call `note` after each of its steps.

    `recording` and `rerun` cover the fight up to the last `flush`, which happens by itself once a second.
    """

    def __init__(self, match: Match, rerun: Rerun) -> None:
        self.match, self.rerun, self.recording = match, rerun, rerun.recording
        self._tick = match.tick
        self.full = False
        """Whether the recording has met a limit, and so has ended before the fight."""
        self._clear()

    @classmethod
    def begin(cls, match: Match, path: Path | None = None, rewindable: bool = True) -> "Recorder":
        """Start recording a match that has not been stepped yet. With no path, the recording stays in memory."""
        scenario, storage = match.scenario, ReplayStorage(path)
        system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
        opening, build = pack(InitialConditions.of(match)), (build_digest(), physics_version())
        header = HeaderRecord(_release(), system, scenario.name, scenario.seed, opening, *build)
        storage.append(SIGNATURE + encode_record(header))
        recording = Recording(storage, header)
        recording.scenario, recording.map, recording.game = scenario, scenario.map, scenario.game
        recorder = cls(match, Rerun(recording, rewindable))
        recorder._write_segment([take_frame(match)])
        return recorder

    @classmethod
    def branch(cls, first: Rerun, tick: int, path: Path | None = None) -> "Recorder":
        """Start a new recording that is a copy of `first` up to this tick. Step its `match` to go on from there."""
        match, source, storage = first.take(tick), first.recording, ReplayStorage(path)
        shared, length = source.complete_segments_until(tick)
        for block in source.storage.blocks(length):
            storage.append(block)
        recording = read_recording(storage)
        recording.scenario, recording.map, recording.stage = source.scenario, source.map, source.stage
        recording.game = source.game
        recorder = cls(match, Rerun(recording))
        recorder.rerun.keyframes, recorder.rerun.verified = first.keyframes.until(tick), shared
        for passed in range(shared + 1, tick + 1):
            recorder._buffer(passed, source.inputs_of(passed), source.events_in(passed - 1, passed))
            if passed % FRAME_EVERY_TICKS == 0:
                recorder._frames.append(source.frame_at(passed))
        recording.append(MarkerRecord(TimelineMarker(tick, "branch", "what if")))
        recorder.flush()
        return recorder

    def note(self, inputs: Sequence[Input], events: list[Event]) -> None:
        """Record the step that the match has just made, with its inputs and the events that it returned."""
        if self.full:
            return
        match = self.match
        self._tick = tick = match.tick
        self._buffer(tick, inputs, events)
        if tick % FRAME_EVERY_TICKS == 0:
            self._frames.append(take_frame(match))
            if tick % TICKS_PER_SECOND == 0:
                self.flush()
                self.rerun.keyframes.offer(match)

    def flush(self) -> None:
        """Write the ticks since the last whole second."""
        if self._tick > self.recording.last_tick and not self.full:
            framed = self._frames and self._frames[-1].tick == self._tick
            self._write_segment(self._frames if framed else [*self._frames, take_frame(self.match)])

    def events_between(self, start_s: float, end_s: float) -> list[Event]:
        """Like `Recording.events_between`, but including the events that are not yet written."""
        first, last = round(start_s * TICKS_PER_SECOND), round(end_s * TICKS_PER_SECOND)
        unwritten = [event for tick, event in zip(self._ticks, self._events, strict=True) if first <= tick <= last]
        return self.recording.events_between(start_s, end_s) + unwritten

    def note_fault(self, error: BaseException, inputs: Sequence[Input] = ()) -> None:
        """Record an internal error, with the inputs of the step that raised it. The match itself is not read."""
        if self._tick > (written := self.recording.last_tick):
            self._write_segment(self._frames or [self.recording.frame_at(written)], digest="")
        self._append(FaultRecord(repr(error)[:1000], pack_inputs([(self._tick + 1, given) for given in inputs])))

    def finish(self) -> str | None:
        """Write the rest and close. If that fails, save a copy elsewhere and return a message that says where."""
        self.flush()
        storage = self.recording.storage
        storage.append(b"")
        with closing(storage):
            if not storage.trouble:
                return None
            try:
                outcome = f"the whole replay is saved as {library.save(self.recording, library.safe_folders())}"
            except InputError as error:
                outcome = str(error)
            return f"cannot be written: {storage.trouble}; {outcome}"

    def _buffer(self, tick: int, inputs: Sequence[Input], events: list[Event]) -> None:
        for given in inputs:
            self._inputs.append((tick, given))
        self._ticks += [tick] * len(events)
        self._events += events

    def _write_segment(self, frames: list[Frame], digest: str | None = None) -> None:
        ticks, events = self._ticks, self._events
        packed = pack_inputs(self._inputs), pack_frames(frames), pack_events(ticks, events)
        digest = self.match.digest if digest is None else digest
        self._append(SegmentRecord(self.recording.last_tick, self._tick, digest, pins_of(ticks, events), *packed))
        if not self.rerun.mismatch:
            self.rerun.verified = self.recording.last_tick
        self._clear()

    def _append(self, record: Record) -> None:
        try:
            if not self.full:
                self.recording.append(record)
        except InputError as error:
            self.full = True
            limit_log.warning("the recording ends at %s, as the rest %s", format_tick(self.recording.last_tick), error)

    def _clear(self) -> None:
        self._inputs: list[tuple[int, Input]] = []
        self._frames: list[Frame] = []
        self._ticks: list[int] = []
        self._events: list[Event] = []


def _release() -> str:
    try:
        return version("botfeel")
    except PackageNotFoundError:
        return "unknown"
