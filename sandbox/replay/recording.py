"""Reads a recorded fight back: its frames, events and inputs at any tick, with no simulation."""

import logging
import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path

from sandbox.config.errors import InputError
from sandbox.config.game_file.game import Game
from sandbox.config.limits import MAX_SECONDS
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame, Stage
from sandbox.match.inputs import Input
from sandbox.match.match import Match
from sandbox.replay import format
from sandbox.replay.event_codec import unpack_events, unpack_inputs
from sandbox.replay.format import (
    MAGIC,
    PREFIX,
    SIGNATURE,
    FaultRecord,
    HeaderRecord,
    MarkerRecord,
    Record,
    SegmentRecord,
    TimelineMarker,
)
from sandbox.replay.frames import unpack_frames
from sandbox.replay.initial_conditions import InitialConditions
from sandbox.replay.interpolation import interpolate
from sandbox.replay.storage import ReplayStorage
from sandbox.world.world import World

_SEGMENTS_CACHED = 4


def format_tick(tick: int) -> str:
    """Format a tick as minutes and seconds, as in 1:05.25."""
    minutes, ticks = divmod(tick, 60 * TICKS_PER_SECOND)
    return f"{minutes}:{ticks / TICKS_PER_SECOND:05.2f}"


class Recording:
    """A replay, open for reading and appending.

    It keeps only an index in memory, and decodes segments on demand, so any look-up can raise `InputError`.
    """

    def __init__(self, storage: ReplayStorage, header: HeaderRecord) -> None:
        self.storage, self.header = storage, header
        self.pins: list[TimelineMarker] = []
        """The timeline's markers, in the order that they were recorded."""
        self.fault: FaultRecord | None = None
        self.damage: str | None = None
        """Why the rest of the file could not be read."""
        self._ends, self._offsets = array("q"), array("q")
        self._records = 1
        self._frames = lru_cache(_SEGMENTS_CACHED)(self._read_frames)
        self._events = lru_cache(4 * _SEGMENTS_CACHED)(
            lambda place: list(unpack_events(self._segment(place).events, self.game))
        )
        self._inputs = lru_cache(_SEGMENTS_CACHED)(lambda place: unpack_inputs(self._segment(place).inputs))

    @property
    def last_tick(self) -> int:
        return self._ends[-1] if self._ends else 0

    @cached_property
    def opening(self) -> InitialConditions:
        packed = self.header.opening
        return format.decode(format.unpack(packed), InitialConditions, format.most_items(packed))

    @cached_property
    def game(self) -> Game:
        return self.opening.read_game()

    @cached_property
    def map(self) -> MapSpec:
        return self.opening.read_map(self.game)

    @cached_property
    def scenario(self) -> Scenario:
        """The recorded scenario. Watching does not need it, and so works even if this release refuses it."""
        return self.opening.read_scenario(self.map, self.game)

    @cached_property
    def stage(self) -> Stage:
        return Stage.of(World(self.map, Tuning(game=self.game), 0))

    def begin(self) -> Match:
        """Return a new match in the recorded initial conditions."""
        return Match(self.scenario, self.opening.tuning(self.game))

    def frame_at(self, tick: int) -> Frame:
        """Return the frame at any tick, interpolated between the stored ones."""
        place = self._segment_index(tick)
        with self._errors_name_the_file():
            frames = self._frames(place)
            if place and frames[0].tick >= tick:
                frames = self._frames(place - 1)[-1:] + frames
        later = bisect_left(frames, tick, key=lambda frame: frame.tick)
        return interpolate(frames[later - 1], frames[later], tick) if 0 < later < len(frames) else frames[-bool(later)]

    def events_in(self, after: int, until: int) -> list[Event]:
        """Return the events of the ticks after `after`, up to and including `until`."""
        with self._errors_name_the_file():
            places = range(self._segment_index(after + 1), self._segment_index(until) + 1)
            return [event for place in places for tick, event in self._events(place) if after < tick <= until]

    def scan_segment(self, tick: int) -> Iterator[tuple[int, Event] | Frame]:
        """Yield the events of this tick's segment, each with its tick, and then its stored frames.

        It decodes as it goes, so that a reader can stop at any point, and it leaves the caches to the playback.
        """
        place = self._segment_index(tick)
        with self._errors_name_the_file():
            yield from unpack_events(self._segment(place).events, self.game)
            yield from self._read_frames(place)

    def read_through(self) -> None:
        """Decode all that watching needs. Raises `InputError` at the first second that cannot be shown."""
        for place, end in enumerate(self._ends):
            with self._errors_name_the_file():
                try:
                    self._read_frames(place)
                    self._events(place)
                except InputError as error:
                    raise InputError(f"{error.cause}, at {format_tick(end)}") from None

    def events_between(self, start_s: float, end_s: float) -> list[Event]:
        """Return the events between two times in seconds, both included."""
        return self.events_in(round(start_s * TICKS_PER_SECOND) - 1, round(end_s * TICKS_PER_SECOND))

    def inputs_of(self, tick: int) -> list[Input]:
        """Return the inputs of the step that ended at this tick."""
        with self._errors_name_the_file():
            return [given for its_tick, given in self._inputs(self._segment_index(tick)) if its_tick == tick]

    def digest_at(self, tick: int) -> str | None:
        """Return the digest stored for this tick, if any.

        There is one each second, and one at the end unless the fight ended in an internal error.
        """
        return self._segment(self._segment_index(tick)).digest or None if self.next_digest(tick) == tick else None

    def next_digest(self, tick: int) -> int:
        """Return the tick that ends this tick's segment, where the next digest is stored."""
        return self._ends[self._segment_index(tick)]

    def complete_segments_until(self, tick: int) -> tuple[int, int]:
        """Return the last tick, and the end in bytes, of the last segment that is over by this tick."""
        place = bisect_right(self._ends, tick) - 1
        offset = self._offsets[place]
        return self._ends[place], offset + PREFIX.size + PREFIX.unpack(self.storage.read(offset, PREFIX.size))[0]

    def bookmark(self, tick: int, note: str) -> None:
        self.append(MarkerRecord(TimelineMarker(tick, "bookmark", note[: format.MAX_NOTE_LETTERS])))

    def append(self, record: Record) -> None:
        """Raises `InputError`, and then writes nothing, if a reader would refuse the record."""
        content, offset = format.encode_record(record), len(self.storage)
        self.index(record, offset, offset + len(content))
        self.storage.append(content)

    def index(self, record: Record, offset: int, end: int) -> None:
        """Add the record between these bytes to the index. This enforces a file's limits on writer and reader."""
        pins, tick = (len(record.pins), record.end) if isinstance(record, SegmentRecord) else (1, 0)
        for amount, most, name in (
            (end, format.MAX_REPLAY_BYTES, f"{format.MAX_REPLAY_BYTES // 2**30} GB"),
            (end - offset, format.MAX_RECORD_BYTES, f"{format.MAX_RECORD_BYTES // 2**30} GB for a record"),
            (self._records + 1, format.MAX_RECORDS, f"{format.MAX_RECORDS:,} records"),
            (len(self.pins) + pins, format.MAX_PINS, f"{format.MAX_PINS:,} marks"),
            (tick, format.MAX_TICK, f"{MAX_SECONDS // 86400} days"),
        ):
            if amount > most:
                raise InputError(f"passes a replay's limit of {name}")
        self._records += 1
        if isinstance(record, SegmentRecord):
            length = record.end - record.start
            if record.start != self.last_tick or not bool(self._ends) <= length <= TICKS_PER_SECOND:
                raise InputError("is damaged: a second is out of order")
            self._ends.append(record.end)
            self._offsets.append(offset)
            self.pins += record.pins
        elif isinstance(record, MarkerRecord):
            self.pins.append(record.pin)
        elif isinstance(record, FaultRecord):
            self.fault = record
            self.pins.append(TimelineMarker(self.last_tick, "fault", record.error))

    def close(self) -> None:
        self.storage.close()

    def _segment_index(self, tick: int) -> int:
        return min(bisect_left(self._ends, tick), len(self._ends) - 1)

    def _segment(self, place: int) -> SegmentRecord:
        return format.decode(_content(self.storage, self._offsets[place]) or b"", SegmentRecord, None)

    def _read_frames(self, place: int) -> list[Frame]:
        return unpack_frames(self._segment(place).frames, self.opening.legends, self.game, len(self.stage.props))

    @contextmanager
    def _errors_name_the_file(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(error.cause, self.storage.path) from None


def _content(storage: ReplayStorage, offset: int) -> bytes | None:
    """Return the bytes of the record at `offset`, or None if the file ends first, as it may after a crash."""
    if len(prefix := storage.read(offset, PREFIX.size)) < PREFIX.size:
        return None
    length, checksum = PREFIX.unpack(prefix)
    if length > format.MAX_RECORD_BYTES:
        raise InputError(f"is damaged: a record is larger than the limit of {format.MAX_RECORD_BYTES // 2**30} GB")
    if len(content := storage.read(offset + PREFIX.size, length)) < length:
        return None
    if zlib.crc32(content) != checksum:
        raise InputError("is damaged: a checksum is wrong")
    return content


def _records(storage: ReplayStorage) -> Iterator[tuple[Record, int, int]]:
    offset = len(SIGNATURE)
    while (content := _content(storage, offset)) is not None:
        start, offset = offset, offset + PREFIX.size + len(content)
        yield format.decode(content, Record, None), start, offset


def read_recording(storage: ReplayStorage) -> Recording:
    """Index a replay up to its first damaged record. Raises `InputError` if not even its start is readable."""
    signature = storage.read(0, len(SIGNATURE))
    if not signature.startswith(MAGIC) or len(signature) < len(SIGNATURE):
        raise InputError("is not a Botfeel replay" if signature else "is empty, not a Botfeel replay")
    if signature != SIGNATURE:
        version = int.from_bytes(signature[-2:], "little")
        raise InputError(f"is a replay of format {version}, and this release reads {format.FORMAT}: upgrade Botfeel")
    if len(storage) > format.MAX_REPLAY_BYTES:
        raise InputError(f"is larger than the limit of {format.MAX_REPLAY_BYTES // 2**30} GB")
    recording, valid_length = None, 0
    try:
        for record, offset, end in _records(storage):
            if recording:
                recording.index(record, offset, end)
            elif isinstance(record, HeaderRecord):
                recording = Recording(storage, record)
            else:
                raise InputError("is damaged: it has no header")
            valid_length = end
    except InputError as error:
        if not recording or not recording._ends:
            raise
        recording.damage = f"{error.cause}; it is sound up to {format_tick(recording.last_tick)}"
    if not recording or not recording._ends:
        raise InputError("is cut short: it ends before the fight begins")
    storage.ignore_after(valid_length)
    return recording


def open_replay(path: Path | str) -> Recording:
    """Open a replay file. Raises `InputError` if it cannot be shown at all, and warns if its end is damaged."""
    storage = ReplayStorage.open_read_only(Path(path))
    try:
        recording = read_recording(storage)
        recording.frame_at(0)
    except InputError as error:
        storage.close()
        raise InputError(error.cause, path) from None
    if recording.damage:
        logging.getLogger("botfeel").warning("%s: %s", path, recording.damage)
    return recording


def is_replay(path: Path | str) -> bool:
    """Tell a replay from a scenario, by its suffix or its first bytes."""
    path = Path(path)
    if path.suffix.lower() == format.SUFFIX:
        return True
    try:
        with path.open("rb") as file:
            return file.read(len(MAGIC)) == MAGIC
    except OSError:
        return False
