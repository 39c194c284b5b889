"""A level's own art as plain data: which parts of which images lie where. Nothing here decodes an image."""

import os
import warnings
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor

from sandbox.config.importers.shapes import Affine
from sandbox.config.messages import listed, shown

IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
MAX_IMAGE_SIDE = 8_192
MAX_IMAGE_PIXELS = 8_192**2
"""In all the images of one level together."""
MAX_STAMPS = 1_000_000

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)


class Cutting(NamedTuple):
    """A rectangle of an image, multiplied by `tint`. With no file, it is that flat colour."""

    file: Path | None = None
    box: tuple[int, int, int, int] = (0, 0, 1, 1)
    tint: Colour = WHITE
    transparent: Colour | None = None
    """The colour that stands for no pixel in an image without an alpha channel."""


class LevelArt(NamedTuple):
    """A level's art as stamps, from the bottom one to the top one."""

    cuttings: list[Cutting]
    which: NDArray[np.int32]
    """Each stamp's place in `cuttings`."""
    frames: NDArray[np.float64]
    """For each stamp, the `Affine` from the unit square of its cutting to metres. Flips and turns are in that."""

    def checksum(self) -> int:
        boxes = np.array([cutting.box for cutting in self.cuttings], np.int64)[self.which]
        return zlib.crc32(boxes.tobytes(), zlib.crc32(np.round(self.frames * 1000).astype(np.int64).tobytes()))


def colour_of(text: str) -> Colour | None:
    """Read `#RRGGBB` or Tiled's `#AARRGGBB`, with or without the `#`. Anything else is no colour."""
    digits = text.strip().removeprefix("#")
    if len(digits) not in (6, 8):
        return None
    try:
        red, green, blue, *alpha = ImageColor.getrgb(f"#{digits[-6:]}{digits[:-6] or 'ff'}")
    except ValueError:
        return None
    return red, green, blue, alpha[0]


def tinted(colour: Colour, by: Colour | None = None, opacity: float = 1) -> Colour:
    red, green, blue, alpha = (one * other / 255 for one, other in zip(colour, by or WHITE, strict=True))
    return round(red), round(green), round(blue), round(alpha * min(max(opacity, 0), 1))


def linked_path(folder: Path, name: str) -> Path:
    """Return the file that a level names. One that was written on Windows may have backslashes."""
    return folder / name.replace("\\", "/")


class ArtCollector:
    """Gathers a level's stamps. What cannot be drawn is left out with a warning, and is never an error."""

    def __init__(self) -> None:
        self._sizes: dict[Path, tuple[int, int] | None] = {}
        self._pixels_left, self._stamps_left = MAX_IMAGE_PIXELS, MAX_STAMPS
        self._faults: dict[str, dict[str, None]] = {}
        self._cuttings: dict[Cutting, int] = {}
        self._stamps: list[tuple[NDArray[np.int32], NDArray[np.float64]]] = []

    def note_missing(self, name: str) -> None:
        self._faults.setdefault("is missing", {})[name] = None

    def image_size(self, folder: Path, name: str) -> tuple[int, int] | None:
        """Return an image's size from its header, or None if it cannot be drawn."""
        if name and (path := linked_path(folder, name)) not in self._sizes:
            found = self._measure(path)
            self._sizes[path] = None if isinstance(found, str) else found
            if isinstance(found, str):
                self._faults.setdefault(found, {})[name] = None
        return self._sizes[path] if name else None

    def _measure(self, path: Path) -> tuple[int, int] | str:
        too_large = f"is larger than the limit of {MAX_IMAGE_SIDE:,} pixels a side"
        if not os.path.isfile(path):  # noqa: PTH113
            return "is missing"
        try:
            with warnings.catch_warnings(action="ignore"), Image.open(path, formats=IMAGE_FORMATS) as image:
                width, height = image.size
        except Image.DecompressionBombError:
            return too_large
        except (OSError, ValueError):
            return "cannot be read as PNG, JPEG, GIF, BMP or WebP"
        if max(width, height) > MAX_IMAGE_SIDE:
            return too_large
        if width * height > self._pixels_left:
            return f"passes the limit of {MAX_IMAGE_PIXELS:,} pixels in all"
        self._pixels_left -= width * height
        return width, height

    def has_room_for(self, stamps: int) -> bool:
        """Count stamps against the limit before they are made. Once this is False, the level has no art."""
        self._stamps_left -= stamps
        return self._stamps_left >= 0

    def add(self, cuttings: Sequence[Cutting | None], which: ArrayLike, frames: ArrayLike) -> None:
        """Lay stamps over those so far. `which` gives each one's place in `cuttings`, where None draws nothing."""
        places = [self._cuttings.setdefault(cutting, len(self._cuttings)) if cutting else -1 for cutting in cuttings]
        chosen = np.array(places, np.int32)[np.asarray(which, int)]
        self._stamps.append((chosen[chosen >= 0], np.asarray(frames, float).reshape(-1, 6)[chosen >= 0]))

    def add_one(self, cutting: Cutting | None, frame: Affine) -> None:
        if cutting and self.has_room_for(1):
            self.add([cutting], [0], [frame])

    def art(self) -> LevelArt | None:
        """Return the art, or None if no image is drawn, as flat colours are not worth hiding Botfeel's own for."""
        if self._stamps_left < 0 or not any(cutting.file for cutting in self._cuttings):
            return None
        which, frames = map(np.concatenate, zip(*self._stamps, strict=True))
        return LevelArt(list(self._cuttings), which, frames)

    def warnings(self) -> list[str]:
        found = [
            f"art {fault}, so it is not drawn: {listed([*map(shown, names)])}" for fault, names in self._faults.items()
        ]
        if self._stamps_left < 0:
            found.append(f"its art has more than the limit of {MAX_STAMPS:,} tiles, so none of it is drawn")
        return found
