"""What components draw on. It lists their strokes and paints them later, so that another thread can do that."""

import math
import struct
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import pygame

from sandbox.view.render.paint import Floats, can_paint_on, new_canvas, pixels_of
from sandbox.view.render.strokes import (
    ARC,
    BAND_LINES,
    BLOB,
    CLIP,
    GLOW,
    PICTURE,
    STREAK,
    STROKE_LENGTH,
    WASH,
    paint_bands,
)

_stroke = struct.Struct(f"{STROKE_LENGTH}d").pack
_POINT_BYTES = 16
_TRANSLUCENT = pygame.Surface((1, 1), pygame.SRCALPHA, 32)
_IS_OPAQUE = {new_canvas((1, 1)).get_masks(): True, _TRANSLUCENT.get_masks(): False}


def picture_stroke(picture: pygame.Surface, x: int, y: int) -> tuple[pygame.Surface, bytes]:
    """The surface that the stroke points into, which must outlive it, and the stroke."""
    if picture.get_bitsize() != 32 or (opaque := _IS_OPAQUE.get(picture.get_masks())) is None:
        picture, opaque = picture.convert(_TRANSLUCENT), False
    width, height = picture.size
    return picture, _stroke(
        PICTURE, x, y, 0, height, picture._pixels_address, picture.get_pitch() // 4, width, opaque, 0, 0
    )


class Canvas:
    """Takes pictures and smooth shapes for a surface. They appear on it, in their order, at `paint`.

    Lengths are in pixels, angles in radians, colours are 0xRRGGBB, and opacity runs to 1.
    """

    _most_corners: int

    def __init__(self, target: pygame.Surface, helper: Executor | None = None) -> None:
        """A `helper` lends a thread that shares the painting."""
        self._target, self._helper, self._whole, self._lent = target, helper, target.size, False
        self._surface = target if can_paint_on(target) else new_canvas(target.size)
        self.size = self.width, self.height = target.size
        self._clear()

    @property
    def is_painted(self) -> bool:
        """Whether nothing has been drawn since the last `paint`."""
        return len(self._strokes) == 8 * STROKE_LENGTH and not self._lent

    def is_for(self, target: pygame.Surface) -> bool:
        """A window keeps its surface when it is resized, so the size counts too."""
        return target is self._target and target.size == self._whole

    def clip(self, size: tuple[int, int]) -> None:
        """From here on, the canvas is this much of its surface's top left."""
        self.size = self.width, self.height = size
        self._strokes += _stroke(CLIP, 0, 0, math.inf, math.inf, *size, 0, 0, 0, 0)

    def get_rect(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    def blit(self, picture: pygame.Surface, at: Sequence[float] | pygame.Rect = (0, 0), /) -> None:
        """The picture is read when it is painted, so it must not change. Its `set_alpha` and colour key are ignored."""
        kept, stroke = picture_stroke(picture, int(at[0]), int(at[1]))
        self._kept.append(kept)
        self._strokes += stroke

    def extend(self, strokes: Floats, pictures: object = None) -> None:
        """Add strokes that were made in bulk. `pictures` holds the surfaces that they point into."""
        self._strokes += strokes.tobytes()
        self._kept.append(pictures)

    def blob(self, x: float, y: float, radius: float, colour: int, alpha: float, hardness: float) -> None:
        """A disc that fades to its rim; a `hardness` over 1 keeps it solid for longer."""
        self._strokes += _stroke(BLOB, x, y, radius, radius, radius, colour, alpha, hardness, 0, 0)

    def streak(
        self, x: float, y: float, to_x: float, to_y: float, width: float, colour: int, start: float, end: float
    ) -> None:
        """A line whose opacity goes from `start` to `end`."""
        dx, dy = to_x - x, to_y - y
        self._strokes += _stroke(
            STREAK, x, y, width - min(dy, 0), width + max(dy, 0), dx, dy, width, colour, start, end
        )

    def polyline(self, points: Floats, width: float, colour: int, alpha: float) -> None:
        for (x, y), (to_x, to_y) in pairwise(points.tolist()):
            self.streak(x, y, to_x, to_y, width, colour, alpha, alpha)

    def arc(
        self, x: float, y: float, radius: float, start: float, turn: float, width: float, colour: int, alpha: float
    ) -> None:
        """From the angle `start` through `turn`."""
        self._strokes += _stroke(ARC, x, y, radius + width, radius + width, radius, start, turn, width, colour, alpha)

    def wash_outside(self, points: Floats, colour: int, alpha: float) -> None:
        """Tint all that a polygon leaves out."""
        self._strokes += _stroke(WASH, 0, 0, math.inf, math.inf, *self._add_polygon(points), colour, alpha, 0, 0)

    def glow_inside(self, points: Floats, radius: float, colour: int, alpha: float) -> None:
        """Fill a polygon with light that fades with the distance from its first point."""
        x, y = points.item(0), points.item(1)
        self._strokes += _stroke(GLOW, x, y, radius, radius, *self._add_polygon(points), colour, alpha, 0, 0)

    def surface(self) -> pygame.Surface:
        """The picture so far, for pygame's own drawing. It has to be painted first, so this slows the frame."""
        self._lent = True
        with self._painting():
            return self._surface.subsurface(self.get_rect().clip(self._surface.get_rect()))

    def paint(self) -> None:
        with self.painting():
            pass

    @contextmanager
    def painting(self) -> Iterator[None]:
        """The helper paints while the block runs, and this thread then joins in. The block must not use the surface."""
        self._lent = False
        with self._painting():
            yield
        if self._surface is not self._target:
            self._target.blit(self._surface)

    @contextmanager
    def _painting(self) -> Iterator[None]:
        strokes = np.frombuffer(self._strokes).reshape(-1, STROKE_LENGTH)
        shared = pixels_of(self._surface), strokes, np.frombuffer(self._points).reshape(-1, 2), np.zeros(1, np.int64)
        cuts, kept = np.empty((2, BAND_LINES, self._most_corners + 1), np.int32), self._kept
        self._clear()

        def help_to_paint(_pictures: object) -> None:
            paint_bands(*shared, cuts[1], False)

        helping = self._helper.submit(help_to_paint, kept) if self._helper and len(strokes) > 1 else None
        if helping:
            # The helper needs the interpreter to start, and would wait milliseconds for it while the block ran.
            paint_bands(*shared, cuts[0], True)
        try:
            yield
        finally:
            paint_bands(*shared, cuts[0], False)
            if helping:
                helping.result()

    def _add_polygon(self, points: Floats) -> tuple[int, int]:
        first = len(self._points) // _POINT_BYTES
        self._points += points.astype(float, copy=False).tobytes()
        self._most_corners = max(len(points), self._most_corners)
        return first, first + len(points)

    def _clear(self) -> None:
        self._strokes, self._points = bytearray(), bytearray()
        self._kept: list[object] = []
        self._most_corners = 0
        self.clip(self.size)
