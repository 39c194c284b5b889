"""Where an object of a level lies, in metres, and the walls that it makes."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from sandbox.config.errors import InputError
from sandbox.config.importers.grid import Box
from sandbox.config.spec import Point

Form = Literal["box", "ellipse", "polygon", "polyline", "text"]


class Affine(NamedTuple):
    """A transform, as the place of its origin and the steps that its two axes make."""

    x: float = 0
    y: float = 0
    ux: float = 1
    uy: float = 0
    vx: float = 0
    vy: float = 1

    def place(self, across: float, down: float) -> Point:
        x, y = self.moved(across, down)[:2]
        return round(x, 6), round(y, 6)

    def box(self, box: Box = (0, 0, 1, 1)) -> Box:
        """Return the bounds of a box after the transform."""
        xs, ys = zip(*(self.place(x, y) for x in box[::2] for y in box[1::2]), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def of(self, inner: "Affine") -> "Affine":
        """Return the transform that applies `inner` first, and then this one."""
        x, y, ux, uy, vx, vy = self
        return Affine(
            x + inner.x * ux + inner.y * vx, y + inner.x * uy + inner.y * vy,
            inner.ux * ux + inner.uy * vx, inner.ux * uy + inner.uy * vy,
            inner.vx * ux + inner.vy * vx, inner.vx * uy + inner.vy * vy,
        )  # fmt: skip

    def moved(self, across: float, down: float) -> "Affine":
        x, y, ux, uy, vx, vy = self
        return Affine(x + across * ux + down * vx, y + across * uy + down * vy, ux, uy, vx, vy)

    def scaled(self, across: float, down: float) -> "Affine":
        return self.of(Affine(ux=across, vy=down))

    def turned(self, degrees: float) -> "Affine":
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return self.of(Affine(0, 0, cos, sin, -sin, cos))


class ObjectShape:
    """The geometry of one object. `frame` takes the unit square to its box."""

    def __init__(self, frame: Affine, form: Form = "box", vertices: Sequence[Point] = (), facing: float = 0) -> None:
        self.frame, self.form, self.facing = frame, form, facing
        self.vertices = list(vertices)
        """Empty unless it is a polygon or a polyline."""

    def bounds(self) -> Box:
        if not self.vertices:
            return self.frame.box()
        xs, ys = zip(*self.vertices, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @cached_property
    def centre(self) -> Point:
        left, top, right, bottom = self.bounds()
        return round((left + right) / 2, 6), round((top + bottom) / 2, 6)

    @cached_property
    def midlines(self) -> list[tuple[Point, Point]]:
        """The two lines through the middle of its box, the longer first."""
        place = self.frame.place
        lines = [(place(0, 0.5), place(1, 0.5)), (place(0.5, 0), place(0.5, 1))]
        return sorted(lines, key=lambda line: -round(math.dist(*line), 4))

    def breadth(self) -> float:
        return 0 if self.vertices else round(math.dist(*self.midlines[1]), 5)

    def ends(self) -> tuple[Point, Point]:
        if len(self.vertices) not in (0, 2):
            raise InputError("wants a rectangle, or a polyline of two points")
        return (self.vertices[0], self.vertices[1]) if self.vertices else self.midlines[0]

    def is_point(self) -> bool:
        return not self.vertices and not math.dist(*self.ends())

    def is_square(self) -> bool:
        return not self.vertices and 0 < math.dist(*self.ends()) <= 1.02 * self.breadth()

    def is_upright_box(self) -> bool:
        """Return whether it fills its bounds, as a rectangle does, or a polygon that was drawn as one."""
        left, top, right, bottom = self.bounds()
        corners = self.vertices or [self.frame.place(x, y) for x in (0, 1) for y in (0, 1)]
        filled = {(x, y) for x in (left, right) for y in (top, bottom)}
        return self.form in ("box", "polygon") and len(filled) == 4 and set(corners) == filled

    def walls(self, ellipse_sides: int = 24) -> Iterator[dict[str, Any]]:
        """A rectangle or tile is one solid wall; any other shape is its outline."""
        if self.vertices:
            outline = self.vertices + self.vertices[: self.form == "polygon"]
        elif self.is_point():
            raise InputError("a wall cannot be a point; draw a rectangle, an ellipse, a polygon or a polyline")
        elif self.form == "ellipse":
            angles = (math.tau * step / ellipse_sides for step in range(ellipse_sides + 1))
            outline = [self.frame.place((1 + math.cos(angle)) / 2, (1 + math.sin(angle)) / 2) for angle in angles]
        else:
            start, end = self.ends()
            yield {"from": start, "to": end} | ({"thickness": breadth} if (breadth := self.breadth()) else {})
            return
        yield from ({"from": start, "to": end} for start, end in pairwise(outline) if start != end)
