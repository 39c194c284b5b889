"""The replay file format: a signature, then records. Each record is a length, a checksum and MessagePack.

The tags and field names of the records are stored in the file, so they cannot change.
"""

import struct
import zlib
from typing import Annotated, Any

import msgspec
import numpy as np
import zstandard
from msgspec import Meta, Struct

from sandbox.config.errors import InputError
from sandbox.config.limits import MAX_SECONDS
from sandbox.config.names import TICKS_PER_SECOND

SUFFIX = ".replay"
FORMAT = 1
MAGIC = b"\x89Botfeel replay\r\n"
SIGNATURE = MAGIC + struct.pack("<H", FORMAT)
PREFIX = struct.Struct("<II")
"""A record's length and CRC-32."""

MAX_REPLAY_BYTES = 16 * 2**30
MAX_RECORD_BYTES = 2**30
MAX_RECORDS = 1_000_000
MAX_PINS = 2_000_000
MAX_TICK = MAX_SECONDS * TICKS_PER_SECOND
MAX_TEXT_LETTERS = 10_000
MAX_NOTE_LETTERS = 500

# A second of a fight has no largest size, so what a part may unpack to grows with the bytes that it takes in the file.
# A small file still cannot ask for much memory.
_ALWAYS_BYTES, _BYTES_PER_BYTE = 16 * 2**20, 256
_ALWAYS_ITEMS, _ITEMS_PER_BYTE = 1_000_000, 2
_SKIPPABLE_FRAME = 0x184D2A50
_NO_CONTAINER = bytes(byte for byte in range(256) if not (0x80 <= byte <= 0x9F or 0xDC <= byte <= 0xDF))

Tick = Annotated[int, Meta(ge=0, le=MAX_TICK)]
Text = Annotated[str, Meta(max_length=MAX_TEXT_LETTERS)]


class TimelineMarker(Struct, array_like=True, frozen=True, gc=False):
    """A moment marked on the timeline. `kind` is death, capture, tune, bookmark, branch or fault."""

    tick: Tick
    kind: Text
    text: Text
    team: Text | None = None


class HeaderRecord(Struct, tag="header"):
    """The first record, which says what was recorded and by which release."""

    release: Text
    platform: Text
    name: Text
    seed: int
    opening: bytes
    """The packed `InitialConditions`."""
    build: Text = ""
    pymunk: Text = ""
    """Its minor version. The first release stored neither."""


class SegmentRecord(Struct, tag="stretch"):
    """Up to a second of the fight: the ticks after `start`, up to and including `end`."""

    start: Tick
    end: Tick
    digest: Text
    pins: list[TimelineMarker]
    inputs: bytes
    frames: bytes
    events: bytes


class MarkerRecord(Struct, tag="remark"):
    """A bookmark, or the start of a branch."""

    pin: TimelineMarker


class FaultRecord(Struct, tag="fault"):
    """An internal error in the tick after the last one recorded, with that tick's inputs."""

    error: Text
    inputs: bytes


Record = HeaderRecord | SegmentRecord | MarkerRecord | FaultRecord


def _plain(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise NotImplementedError(f"a replay cannot hold a {type(value).__name__}")


_encode = msgspec.msgpack.Encoder(enc_hook=_plain).encode


def encode_record(record: Record) -> bytes:
    """Return a record as the file stores it, with its length and checksum."""
    content = _encode(record)
    return PREFIX.pack(len(content), zlib.crc32(content)) + content


def encode(value: object) -> msgspec.Raw:
    return msgspec.Raw(_encode(value))


def pack(value: object) -> bytes:
    """Encode and compress one part of a record. One that packs too well for the reader's limits is padded."""
    content = _encode(value)
    packed = zstandard.compress(content, 1)
    if len(content) <= _most_bytes(packed) and _has_at_most(content, most_items(packed)):
        return packed
    padding = max(len(content) // _BYTES_PER_BYTE, _containers(content) // _ITEMS_PER_BYTE)
    return packed + struct.pack("<II", _SKIPPABLE_FRAME, padding) + bytes(padding)


def _most_bytes(packed: bytes) -> int:
    return max(_ALWAYS_BYTES, _BYTES_PER_BYTE * len(packed))


def most_items(packed: bytes) -> int:
    """Return how many lists and mappings, or how many events, this part may hold."""
    return max(_ALWAYS_ITEMS, _ITEMS_PER_BYTE * len(packed))


def unpack(packed: bytes) -> bytes:
    """Decompress a part. Raises `InputError`, and does so before decompressing anything that is too large."""
    most = _most_bytes(packed)
    try:
        if not 0 <= zstandard.frame_content_size(packed) <= most:
            raise InputError(f"a part unpacks to more than the limit of {most // 2**20:,} MB for its size")
        return zstandard.decompress(packed)
    except zstandard.ZstdError as error:
        raise InputError(f"is damaged: {error}") from None


def _containers(content: bytes | msgspec.Raw) -> int:
    """One byte can ask for a whole list or mapping. This counts every byte that might."""
    return len(bytes(content).translate(None, _NO_CONTAINER))


def _has_at_most(content: bytes | msgspec.Raw, items: int) -> bool:
    return len(content) <= items or _containers(content) <= items


def decode(content: bytes | msgspec.Raw, kind: Any, items: int | None = _ALWAYS_ITEMS) -> Any:
    """Decode MessagePack as `kind`. `items` may be None if `kind` leaves no room for a flood. Raises `InputError`."""
    if items is not None and not _has_at_most(content, items):
        raise InputError(f"a part holds more than the limit of {items:,} lists and mappings for its size")
    try:
        return msgspec.msgpack.decode(content, type=kind)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise InputError(f"is damaged: {str(error)[:200]}") from None
