"""A Tiled or LDtk level's own art, painted into the ground's chunks, with the edges of the walls marked over it."""

import logging
import warnings
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, ImageChops

from sandbox.config.importers.art import IMAGE_FORMATS, WHITE, Cutting, LevelArt
from sandbox.config.importers.levels import read_art
from sandbox.config.scenario.map_link import ArtLink
from sandbox.view.render.wall_marks import mark_walls

_LARGEST_SPRITE = 512
"""Pixels a side. A larger stamp is resampled for each chunk, and not kept."""
_MAX_SPRITE_PIXELS = 16 * 2**20
_SHARPNESS = 4
"""How many times an image is enlarged in whole pixels before it is smoothed, so that pixel art stays crisp."""


@lru_cache(2)
def tile_art(link: ArtLink) -> "TileArt | None":
    """Return the art that a map links to, or None if it cannot be read any more."""
    return TileArt(art) if (art := read_art(link)) else None


class TileArt:
    """The stamps of one level, and their images at the sizes that have been drawn."""

    def __init__(self, art: LevelArt) -> None:
        x, y, ux, uy, vx, vy = art.frames.T
        self._art = art
        lows = [start + np.minimum(u, 0) + np.minimum(v, 0) for start, u, v in ((x, ux, vx), (y, uy, vy))]
        self._boxes = np.array([*lows, lows[0] + abs(ux) + abs(vx), lows[1] + abs(uy) + abs(vy)])
        swapped = abs(ux) + abs(vy) < 1e-9
        self._upright = swapped | (abs(uy) + abs(vx) < 1e-9)
        # A stamp's look is its cutting, and a bit each for a swap of its axes, a flip across and a flip down.
        self._looks = art.which * np.int64(8) + swapped * 4 + (ux + vx < 0) * 2 + (uy + vy < 0)
        self._images: dict[Path, Image.Image | None] = {}
        self._cut: dict[int, Image.Image] = {}
        self._sprites: dict[int, pygame.Surface] = {}
        self._sprite_pixels = 0

    def paint(self, chunk: pygame.Surface, left: int, top: int, per_metre: float, walls: NDArray[np.void]) -> None:
        """`left` and `top` are the chunk's corner, in pixels from the map's. `walls` are those that touch it."""
        west, north, east, south = np.array([left, top, left + chunk.width, top + chunk.height]) / per_metre
        boxes = self._boxes
        near = np.flatnonzero((boxes[0] < east) & (boxes[1] < south) & (boxes[2] > west) & (boxes[3] > north))
        # Neighbours round their common edge to the same pixel, so that no seam shows at any zoom.
        edges = np.floor(boxes[:, near] * per_metre + 0.501).clip(-(2**30), 2**30).astype(np.int64)
        width, height = edges[2:] - edges[:2]
        small = self._upright[near] & (np.maximum(width, height) <= _LARGEST_SPRITE)
        keys = np.where(small, self._looks[near] << 20 | width << 10 | height, -1)
        shown = (width > 0) & (height > 0)
        stamps = np.array([near, keys, edges[0] - left, edges[1] - top])[:, shown].tolist()
        for stamp, key, x, y in zip(*stamps, strict=True):
            if key >= 0:
                chunk.blit(self._sprites.get(key) or self._sprite(key), (x, y))
            else:
                self._paint_resampled(chunk, stamp, left, top, per_metre)
        mark_walls(chunk, left, top, per_metre, walls)

    def _sprite(self, key: int) -> pygame.Surface:
        look, size = key >> 20, (key >> 10 & 1023, key & 1023)
        image = self._cutting(look >> 3)
        turns = Image.Transpose.TRANSPOSE, Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM
        for bit, turn in zip((4, 2, 1), turns, strict=True):
            image = image.transpose(turn) if look & bit else image
        times = [min(-(-new // old), _SHARPNESS * 8) for new, old in zip(size, image.size, strict=True)]
        image = image.resize((image.width * times[0], image.height * times[1]), Image.Resampling.NEAREST)
        self._sprite_pixels += size[0] * size[1]
        if self._sprite_pixels > _MAX_SPRITE_PIXELS:
            self._sprites, self._sprite_pixels = {}, 0
        self._sprites[key] = _surface(image.resize(size, Image.Resampling.HAMMING))
        return self._sprites[key]

    def _paint_resampled(self, chunk: pygame.Surface, stamp: int, left: int, top: int, per_metre: float) -> None:
        """Paint the part of a large or a turned stamp that lies in the chunk."""
        image, (x, y, ux, uy, vx, vy) = self._cutting(int(self._art.which[stamp])), self._art.frames[stamp] * per_metre
        corners = (self._boxes[:, stamp] * per_metre - (left, top, left, top)).clip(0, chunk.size * 2)
        start, end = np.floor(corners[:2]).astype(int), np.ceil(corners[2:]).astype(int)
        if abs(ux * vy - uy * vx) < 1e-3 or (end <= start).any():
            return
        # From the pixels that are painted to those of the image, of which only the part that is needed is touched.
        back = np.linalg.inv([[ux, vx], [uy, vy]]) * np.array(image.size)[:, None]
        origin, size = back @ np.add(start, (left - x, top - y)), end - start
        reach = origin + [back @ (size * corner) for corner in ((0, 0), (0, 1), (1, 0), (1, 1))]
        low, high = np.floor(reach.min(0) - 2).clip(0, image.size), np.ceil(reach.max(0) + 2).clip(0, image.size)
        if (high <= low).any():
            return
        shrink = max(int(np.hypot(*back).min()), 1)
        part = image.crop((*low.tolist(), *high.tolist())).reduce(shrink)
        matrix = np.column_stack([back, origin - low]) / shrink
        smooth = Image.Resampling.NEAREST if np.hypot(*back).max() < 1 / _SHARPNESS else Image.Resampling.BILINEAR
        painted = part.transform(tuple(size.tolist()), Image.Transform.AFFINE, matrix.ravel().tolist(), smooth)
        chunk.blit(_surface(painted), start.tolist())

    def _cutting(self, index: int) -> Image.Image:
        if index not in self._cut:
            self._cut[index] = self._cut_out(self._art.cuttings[index])
        return self._cut[index]

    def _cut_out(self, cutting: Cutting) -> Image.Image:
        if cutting.file is None:
            return Image.new("RGBA", (1, 1), cutting.tint)
        if cutting.file not in self._images:
            self._images[cutting.file] = _decoded(cutting.file)
        if (whole := self._images[cutting.file]) is None:
            return Image.new("RGBA", (1, 1))
        image = whole if cutting.box == (0, 0, *whole.size) else whole.crop(cutting.box)
        if cutting.transparent:
            pixels = np.array(image)
            pixels[(pixels[..., :3] == cutting.transparent[:3]).all(axis=2)] = 0
            image = Image.fromarray(pixels)
        if cutting.tint != WHITE:
            image = ImageChops.multiply(image, Image.new("RGBA", image.size, cutting.tint))
        return image


def _decoded(path: Path) -> Image.Image | None:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=IMAGE_FORMATS) as image:
            return image.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        logging.getLogger("botfeel").warning("%s: the image is damaged, so it is not drawn", path)
        return None


def _surface(image: Image.Image) -> pygame.Surface:
    """In the byte order of the chunks, for which blitting is fastest."""
    return pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA")
