"""Saves a picture, with text in its metadata."""

import io
import itertools
import json
import struct
import zlib
from collections.abc import Mapping
from pathlib import Path

import pygame

from sandbox.config.disk import write_atomically

_PNG_HEADER_BYTES = 33
_MAX_COMMENT_BYTES = 65_533


def unused_picture_name(suffix: str = ".png") -> Path:
    return next(path for n in itertools.count(1) if not (path := Path(f"botfeel-{n:03}{suffix}")).exists())


def save_picture(picture: pygame.Surface, path: Path, notes: Mapping[str, str]) -> None:
    """A PNG gets a text chunk for each note, and a JPEG one comment that holds them as JSON."""
    encoded = io.BytesIO()
    pygame.image.save(picture, encoded, path.name)
    content = encoded.getvalue()
    if path.suffix.lower() == ".png":
        place, text = _PNG_HEADER_BYTES, b"".join(_text_chunk(*note) for note in notes.items())
    else:
        # After the JFIF segment, which has to come first.
        place, comment = 4 + int.from_bytes(content[4:6]), json.dumps(notes).encode()[:_MAX_COMMENT_BYTES]
        text = struct.pack(">HH", 0xFFFE, len(comment) + 2) + comment
    write_atomically(path, content[:place] + text + content[place:])


def _text_chunk(key: str, text: str) -> bytes:
    # More readers know tEXt, but only iTXt holds UTF-8.
    kind, gap = (b"tEXt", 1) if text.isascii() else (b"iTXt", 5)
    body = kind + key.encode() + bytes(gap) + text.encode(errors="replace")
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
