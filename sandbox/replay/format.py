"""The replay file format: a signature, then records. Each record is a length, a checksum and MessagePack.

The tags and field names of the records are stored in the file, so they cannot change.
"""

import struct
import zlib
from typing import Annotated, Any, TypeVar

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
MAX_RECORD_BYTES = 8 * 2**20
MAX_UNPACKED_BYTES = 8 * 2**20
"""The limit for each compressed part of a record."""
MAX_CONTAINERS = 1_000_000
MAX_RECORDS = 1_000_000
MAX_PINS = 2_000_000
MAX_NOTE_LETTERS = 500

_NO_CONTAINER = bytes(byte for byte in range(256) if not (0x80 <= byte <= 0x9F or 0xDC <= byte <= 0xDF))

T = TypeVar("T")
Tick = Annotated[int, Meta(ge=0, le=MAX_SECONDS * TICKS_PER_SECOND)]
Text = Annotated[str, Meta(max_length=10_000)]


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


def pack(value: object) -> bytes:
    """Encode and compress one part of a record."""
    return zstandard.compress(_encode(value), 1)


def unpack(packed: bytes, kind: type[T]) -> T:
    """Reverse `pack`. Raises `InputError`, and does so before decompressing anything that is too large."""
    try:
        if not 0 <= zstandard.frame_content_size(packed) <= MAX_UNPACKED_BYTES:
            raise InputError(f"a part unpacks to more than the limit of {MAX_UNPACKED_BYTES // 2**20} MB")
        return decode(zstandard.decompress(packed), kind)
    except zstandard.ZstdError as error:
        raise InputError(f"is damaged: {error}") from None


def decode(content: bytes, kind: Any) -> Any:
    """Decode MessagePack as `kind`. Raises `InputError`."""
    # One byte can ask for a whole list or mapping. This counts every byte that might.
    if len(content) > MAX_CONTAINERS and len(content.translate(None, _NO_CONTAINER)) > MAX_CONTAINERS:
        raise InputError(f"a part holds more than the limit of {MAX_CONTAINERS:,} lists and mappings")
    try:
        return msgspec.msgpack.decode(content, type=kind)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise InputError(f"is damaged: {str(error)[:200]}") from None
