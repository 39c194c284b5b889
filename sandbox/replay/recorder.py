"""Writes a fight down as it goes."""

import platform
from collections.abc import Sequence
from contextlib import closing
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame, take_frame
from sandbox.match.inputs import Input
from sandbox.match.match import Match
from sandbox.replay import library
from sandbox.replay.event_codec import pack_events, pack_inputs, pins_of
from sandbox.replay.format import SIGNATURE, Fault, Header, Pin, Remark, Stretch, pack, sealed
from sandbox.replay.frames import pack_frames
from sandbox.replay.opening import Opening
from sandbox.replay.recording import Recording, read_tape
from sandbox.replay.rerun import Rerun
from sandbox.replay.tape import Tape

FRAME_EVERY_TICKS = 12


class Recorder:
    """Call `note` after each of the match's steps. `recording` and `rerun` know of all up to the last `flush`."""

    def __init__(self, match: Match, rerun: Rerun) -> None:
        self.match, self.rerun, self.recording = match, rerun, rerun.recording
        self._tick = match.tick
        self._clear()

    @classmethod
    def begin(cls, match: Match, path: Path | None = None, rewindable: bool = True) -> "Recorder":
        """For a match not yet stepped. With no path it records in memory."""
        scenario, tape = match.scenario, Tape(path)
        system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
        header = Header(_release(), system, scenario.name, scenario.seed, pack(Opening.of(match)))
        tape.append(SIGNATURE + sealed(header))
        recording = Recording(tape, header)
        recording.scenario, recording.map = scenario, scenario.map
        recorder = cls(match, Rerun(recording, rewindable))
        recorder._write_stretch([take_frame(match)])
        return recorder

    @classmethod
    def branch(cls, first: Rerun, tick: int, path: Path | None = None) -> "Recorder":
        """A whole recording of its own, which is `first` up to this tick; step its `match` to go on from there."""
        match, source, tape = first.take(tick), first.recording, Tape(path)
        shared, length = source.whole_until(tick)
        for block in source.tape.blocks(length):
            tape.append(block)
        recording = read_tape(tape)
        recording.scenario, recording.map, recording.stage = source.scenario, source.map, source.stage
        recorder = cls(match, Rerun(recording))
        recorder.rerun.keyframes, recorder.rerun.verified = first.keyframes.until(tick), shared
        for passed in range(shared + 1, tick + 1):
            recorder._keep(passed, source.inputs_of(passed), source.events_in(passed - 1, passed))
            if passed % FRAME_EVERY_TICKS == 0:
                recorder._frames.append(source.frame_at(passed))
        recording.append(Remark(Pin(tick, "branch", "what if")))
        recorder.flush()
        return recorder

    def note(self, inputs: Sequence[Input], events: list[Event]) -> None:
        match = self.match
        self._tick = tick = match.tick
        self._keep(tick, inputs, events)
        if tick % FRAME_EVERY_TICKS == 0:
            self._frames.append(take_frame(match))
            if tick % TICKS_PER_SECOND == 0:
                self.flush()
                self.rerun.keyframes.offer(match)

    def flush(self) -> None:
        """Write the ticks since the last whole second."""
        if self._tick > self.recording.last_tick:
            framed = self._frames and self._frames[-1].tick == self._tick
            self._write_stretch(self._frames if framed else [*self._frames, take_frame(self.match)])

    def events_between(self, start_s: float, end_s: float) -> list[Event]:
        """As the recording's, with those not yet written."""
        first, last = round(start_s * TICKS_PER_SECOND), round(end_s * TICKS_PER_SECOND)
        unwritten = [event for tick, event in zip(self._ticks, self._events, strict=True) if first <= tick <= last]
        return self.recording.events_between(start_s, end_s) + unwritten

    def note_fault(self, error: BaseException, inputs: Sequence[Input] = ()) -> None:
        """`inputs` are those of the step that failed, which may have left the match in any state."""
        if self._tick > (written := self.recording.last_tick):
            self._write_stretch(self._frames or [self.recording.frame_at(written)], digest="")
        self.recording.append(Fault(repr(error)[:1000], pack_inputs([(self._tick + 1, given) for given in inputs])))

    def finish(self) -> str | None:
        """Write the rest and close. If the disk did not take it all, it is saved elsewhere, and this says where."""
        self.flush()
        tape = self.recording.tape
        tape.append(b"")
        with closing(tape):
            if not tape.trouble:
                return None
            try:
                outcome = f"the whole replay is saved as {library.save(self.recording, library.safe_folders())}"
            except InputError as error:
                outcome = str(error)
            return f"cannot be written: {tape.trouble}; {outcome}"

    def _keep(self, tick: int, inputs: Sequence[Input], events: list[Event]) -> None:
        for given in inputs:
            self._inputs.append((tick, given))
        self._ticks += [tick] * len(events)
        self._events += events

    def _write_stretch(self, frames: list[Frame], digest: str | None = None) -> None:
        ticks, events = self._ticks, self._events
        packed = pack_inputs(self._inputs), pack_frames(frames), pack_events(ticks, events)
        digest = self.match.digest if digest is None else digest
        self.recording.append(Stretch(self.recording.last_tick, self._tick, digest, pins_of(ticks, events), *packed))
        if not self.rerun.mismatch:
            self.rerun.verified = self._tick
        self._clear()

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
