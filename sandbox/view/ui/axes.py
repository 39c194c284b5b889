"""Axes, for the plots and the curve editor."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from sandbox.config.spec import Point
from sandbox.view.ui.painter import Painter
from sandbox.view.ui.scales import Scale, round_step, with_unit
from sandbox.view.ui.style import BAND, INK, MUTED

_TICK_SIZE = 10


@dataclass(frozen=True)
class Axes:
    """A box with a scale along each side."""

    box: FRect
    across: Scale
    up: Scale

    def place(self, x: float, y: float) -> Point:
        return self.box.x + self.box.w * self.across.place(x), self.box.bottom - self.box.h * self.up.place(y)

    def paint(self, painter: Painter, x_unit: str = "", y_unit: str | None = "") -> None:
        """With no `y_unit`, the upright axis has no numbers."""
        box = self.box
        painter.fill(box.inflate(10, 10), INK, 4)
        for y in _ticks(self.up, 2.5):
            height = self.place(0, y)[1]
            painter.fill(FRect(box.x, height, box.w, 0), BAND)
            if y_unit is not None:
                painter.text(f"{y:g}{y_unit}", (box.x - 9, height), MUTED, _TICK_SIZE, align=1)
        free_to, unit = box.right + 5, x_unit
        for x in reversed(list(_ticks(self.across, 5))):
            along, label = self.place(x, 0)[0], with_unit(f"{x:g}", unit)
            painter.fill(FRect(along, box.y, 0, box.h), BAND)
            end = min(box.right + 5, along + painter.width(label, _TICK_SIZE) / 2)
            if end <= free_to:
                free_to = end - 8 - painter.text(label, (end, box.bottom + 13), MUTED, _TICK_SIZE, align=1)
            unit = ""


def _ticks(scale: Scale, about: float) -> Iterator[float]:
    step = max(round_step((scale.high - scale.low) / about), scale.whole)
    for place in range(math.ceil(scale.low / step - 1e-9), math.floor(scale.high / step + 1e-9) + 1):
        yield round(place * step, 10)
