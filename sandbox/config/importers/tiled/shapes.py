"""Where a Tiled object lies, in metres, and the walls that it makes."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from sandbox.config.errors import InputError
from sandbox.config.importers.tiled.spec import TiledObject, TiledTileset
from sandbox.config.spec import Point

_ELLIPSE_SIDES = 24


class PixelTransform(NamedTuple):
    """Converts a layer's pixels to the map's metres."""

    metres_x: float
    metres_y: float
    offset_x: float = 0
    offset_y: float = 0

    def place(self, x: float, y: float) -> Point:
        return round((x + self.offset_x) * self.metres_x, 6), round((y + self.offset_y) * self.metres_y, 6)

    def moved(self, x: float, y: float) -> "PixelTransform":
        return self._replace(offset_x=self.offset_x + x, offset_y=self.offset_y + y)


class ObjectShape:
    """The geometry of one Tiled object in metres, after rotation and alignment."""

    def __init__(self, thing: TiledObject, tileset: TiledTileset | None, transform: PixelTransform) -> None:
        self.thing, self._transform = thing, transform
        self._width, self._height, self._anchor = thing.width, thing.height, (0.0, 0.0)
        if tileset:
            self._width, self._height = thing.width or tileset.tilewidth, thing.height or tileset.tileheight
            self._anchor = _anchor(tileset.objectalignment)
        self.vertices = [self._place(vertex.x, vertex.y) for vertex in thing.polygon or thing.polyline or ()]
        """Empty unless it is a polygon or a polyline."""

    def _place(self, x: float, y: float) -> Point:
        cos, sin = math.cos(math.radians(self.thing.rotation)), math.sin(math.radians(self.thing.rotation))
        return self._transform.place(self.thing.x + x * cos - y * sin, self.thing.y + x * sin + y * cos)

    def _within(self, across: float, down: float) -> Point:
        return self._place((across - self._anchor[0]) * self._width, (down - self._anchor[1]) * self._height)

    def bounds(self) -> tuple[Point, Point]:
        xs, ys = zip(*(self.vertices or [self._within(x, y) for x in (0, 1) for y in (0, 1)]), strict=True)
        return (min(xs), min(ys)), (max(xs), max(ys))

    @cached_property
    def centre(self) -> Point:
        (left, top), (right, bottom) = self.bounds()
        return round((left + right) / 2, 6), round((top + bottom) / 2, 6)

    def _midlines(self) -> list[tuple[Point, Point]]:
        """Return the two lines through the middle of its box, the longer first."""
        lines = [(self._within(0, 0.5), self._within(1, 0.5)), (self._within(0.5, 0), self._within(0.5, 1))]
        return sorted(lines, key=lambda line: -round(math.dist(*line), 4))

    def breadth(self) -> float:
        return 0 if self.vertices else round(math.dist(*self._midlines()[1]), 5)

    def ends(self) -> tuple[Point, Point]:
        if len(self.vertices) not in (0, 2):
            raise InputError("wants a rectangle, or a polyline of two points")
        return (self.vertices[0], self.vertices[1]) if self.vertices else self._midlines()[0]

    def is_circle(self) -> bool:
        return self.thing.ellipse and not self.vertices and 0 < math.dist(*self.ends()) <= 1.02 * self.breadth()

    def walls(self) -> Iterator[dict[str, Any]]:
        """A rectangle or tile is one solid wall; any other shape is its outline."""
        if self.vertices:
            outline = self.vertices + self.vertices[: 1 if self.thing.polygon else 0]
        elif not self._width and not self._height:
            raise InputError("a wall cannot be a point; draw a rectangle, an ellipse, a polygon or a polyline")
        elif self.thing.ellipse:
            angles = (math.tau * step / _ELLIPSE_SIDES for step in range(_ELLIPSE_SIDES + 1))
            outline = [self._within((1 + math.cos(angle)) / 2, (1 + math.sin(angle)) / 2) for angle in angles]
        else:
            start, end = self.ends()
            yield {"from": start, "to": end} | ({"thickness": breadth} if (breadth := self.breadth()) else {})
            return
        yield from ({"from": start, "to": end} for start, end in pairwise(outline) if start != end)


def _anchor(alignment: str) -> Point:
    """The part of a tile object, across and down, that its x and y give."""
    alignment = "bottomleft" if alignment == "unspecified" else alignment
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
