"""A curve, with points to drag, add and remove."""

from functools import partial
from typing import cast

from pygame import FRect

from sandbox.config.spec import Point
from sandbox.config.tunables.tunable import MAX_CURVE_POINTS, Curve
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT
from sandbox.view.tools.tuning.rows import TunableRow
from sandbox.view.ui.axes import Axes
from sandbox.view.ui.buttons import Drag, Hotspot
from sandbox.view.ui.painter import SMALL, Painter
from sandbox.view.ui.scales import Scale, round_up, with_unit
from sandbox.view.ui.style import DISABLED, MUTED, RAISED, TEXT

_HEADROOM = 1.2
_HOW = "Drag a point to move it.\nClick to add a point; right-click one to remove it."


class CurveRow(TunableRow):
    """The row of a tunable whose value is a curve."""

    control_width = 76
    below = 122
    _held: Axes | None = None
    """The axes stand still under a drag, and fit the curve again after it."""

    @property
    def curve(self) -> Curve:
        return cast(Curve, self.now.value)

    def unit(self) -> str:
        return ""

    def appearance(self) -> object:
        if not self.state.dragging:
            self._held = None
        return super().appearance(), self._held

    def axes(self) -> Axes:
        tunable, points = self.tunable, self.curve + cast(Curve, self.tunable.default)
        xs, ys = zip(*points, strict=True)
        box = FRect(LEFT + 32, self.help_bottom + 8, RIGHT - LEFT - 37, self.below - 30)
        up = Scale(tunable.low, _reach(max(ys), tunable.low, tunable.high), whole=tunable.whole)
        return self._held or Axes(box, Scale(tunable.over[0], _reach(max(xs), *tunable.over[:2])), up)

    def paint_control(self, painter: Painter, box: FRect) -> None:
        if self.state.typing_appearance(self.field):
            box = FRect(LEFT - 2, box.y, RIGHT - LEFT + 2, box.h)
        super().paint_control(painter, box)
        axes = self.axes()
        axes.paint(painter, self.tunable.over[2])
        painter.text(self.tunable.unit, (axes.box.x + 2, axes.box.y + 5), MUTED, SMALL)
        painter.surface.set_clip(painter.rect(axes.box.inflate(10, 10)))
        for curve, colour, width in (self.tunable.default, DISABLED, 1), (self.curve, self.tint, 1.6):
            line = [axes.place(*point) for point in cast(Curve, curve)]
            painter.lines([(axes.box.x, line[0][1]), *line, (axes.box.right, line[-1][1])], colour, width)
        painter.surface.set_clip(None)
        self.hotspots.append(Hotspot("curve", axes.box.inflate(10, 10), _HOW, grab=self._add))
        for index, (x, y) in enumerate(self.curve):
            at, name = FRect(axes.place(x, y), (0, 0)).clamp(axes.box).topleft, f"point {index}"
            painter.disc(at, 4.5, TEXT if self.hover == name else self.tint)
            reach = FRect(at, (0, 0)).inflate(16, 16)
            self.hotspots.append(
                Hotspot(name, reach, _HOW, None, partial(self._grab, index), partial(self._remove, index))
            )
        if self.hover and self.hover.startswith("point"):
            self._paint_reading(painter, axes, int(self.hover.split()[1]))

    def _paint_reading(self, painter: Painter, axes: Axes, index: int) -> None:
        for x, y in self.curve[index : index + 1]:
            text = f"{with_unit(f'{y:g}', self.tunable.unit)} at {with_unit(f'{x:g}', self.tunable.over[2])}"
            across, up = axes.place(x, y)
            box = FRect(0, 0, painter.width(text, SMALL) // 8 * 8 + 16, 17)
            box.center = across, up + (-18 if up > axes.box.centery else 18)
            box.clamp_ip(axes.box)
            painter.fill(box, RAISED, 4)
            painter.text(text, box.center, size=SMALL, align=0.5)

    def _read(self, axes: Axes, at: Point) -> Point:
        """The values under the pointer. Past the chart's edge they go on, as far as the tunable allows."""
        tunable, box, stops = self.tunable, axes.box, 1000 if self.state.fine else 100
        x = axes.across.beyond((at[0] - box.x) / box.w, stops)
        y = axes.up.beyond((box.bottom - at[1]) / box.h, stops)
        return min(tunable.over[1], max(tunable.over[0], x)), min(tunable.high, max(tunable.low, y))

    def _add(self, at: Point) -> Drag | None:
        axes = self.axes()
        x, y = self._read(axes, at)
        points = {**dict(self.curve), x: y}
        if len(points) > MAX_CURVE_POINTS:
            self.controller.status.say(f"A curve has at most {MAX_CURVE_POINTS} points.")
            return None
        self.edit(sorted(points.items()), dragging=True)
        index = sorted(points).index(x)
        self._held, self.hover = axes, f"point {index}"
        return self._grab(index, at)

    def _grab(self, index: int, start: Point) -> Drag:
        self._held = axes = self.axes()
        points = list(self.curve)
        origin = axes.place(*points[index])
        step = axes.across.step(0, 100)

        def move(to: Point) -> None:
            x, y = self._read(axes, (origin[0] + to[0] - start[0], origin[1] + to[1] - start[1]))
            # A point stops short of its neighbours.
            after = points[index - 1][0] if index else -float("inf")
            before = points[index + 1][0] if index + 1 < len(points) else float("inf")
            if not after < x < before:
                x = round(after + step if x <= after else before - step, 10)
            if not (after < x < before and self.tunable.over[0] <= x <= self.tunable.over[1]):
                x = points[index][0]
            points[index] = x, y
            self.edit(points, dragging=True)

        return move

    def _remove(self, index: int) -> None:
        if len(self.curve) > 1:
            self.edit(self.curve[:index] + self.curve[index + 1 :])
        else:
            self.controller.status.say("A curve needs at least one point.")


def _reach(most: float, low: float, high: float) -> float:
    """The end of an axis: a little past the farthest point."""
    return min(high, round_up(low + (most - low) * _HEADROOM)) if most > low else high
