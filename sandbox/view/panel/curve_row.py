"""A curve, with points to drag, add and remove."""

from functools import partial
from typing import cast

from pygame import FRect

from sandbox.config.tunables.tunable import MAX_CURVE_POINTS, Curve
from sandbox.view.panel import canvas as ink
from sandbox.view.panel.block import Drag, Spot
from sandbox.view.panel.canvas import LEFT, RIGHT, SMALL, Canvas, Point
from sandbox.view.panel.chart import Chart
from sandbox.view.panel.labels import with_unit
from sandbox.view.panel.rows import Row
from sandbox.view.panel.scales import Scale, round_up

_HEADROOM = 1.2
_HOW = "Drag a point to move it.\nClick to add a point; right-click one to remove it."


class CurveRow(Row):
    control_width = 76
    below = 122
    _held: Chart | None = None
    """The axes stand still under a drag, and fit the curve again after it."""

    @property
    def curve(self) -> Curve:
        return cast(Curve, self.now.value)

    def unit(self) -> str:
        return ""

    def look(self) -> object:
        if not self.board.dragging:
            self._held = None
        return super().look(), self._held

    def chart(self) -> Chart:
        tunable, points = self.tunable, self.curve + cast(Curve, self.tunable.default)
        xs, ys = zip(*points, strict=True)
        box = FRect(LEFT + 32, self.floor + 8, RIGHT - LEFT - 37, self.below - 30)
        up = Scale(tunable.low, _reach(max(ys), tunable.low, tunable.high), whole=tunable.whole)
        return self._held or Chart(box, Scale(tunable.over[0], _reach(max(xs), *tunable.over[:2])), up)

    def paint_control(self, canvas: Canvas, box: FRect) -> None:
        if self.board.typing_look(self.field):
            box = FRect(LEFT - 2, box.y, RIGHT - LEFT + 2, box.h)
        super().paint_control(canvas, box)
        chart = self.chart()
        chart.paint(canvas, self.tunable.over[2])
        canvas.text(self.tunable.unit, (chart.box.x + 2, chart.box.y + 5), ink.DIM, SMALL)
        canvas.surface.set_clip(canvas.rect(chart.box.inflate(10, 10)))
        for curve, colour, width in (self.tunable.default, ink.FAINT, 1), (self.curve, self.tint, 1.6):
            line = [chart.place(*point) for point in cast(Curve, curve)]
            canvas.lines([(chart.box.x, line[0][1]), *line, (chart.box.right, line[-1][1])], colour, width)
        canvas.surface.set_clip(None)
        self.spots.append(Spot("curve", chart.box.inflate(10, 10), _HOW, grab=self._add))
        for index, (x, y) in enumerate(self.curve):
            at, name = FRect(chart.place(x, y), (0, 0)).clamp(chart.box).topleft, f"point {index}"
            canvas.disc(at, 4.5, ink.TEXT if self.hover == name else self.tint)
            reach = FRect(at, (0, 0)).inflate(16, 16)
            self.spots.append(Spot(name, reach, _HOW, None, partial(self._grab, index), partial(self._remove, index)))
        if self.hover and self.hover.startswith("point"):
            self._paint_reading(canvas, chart, int(self.hover.split()[1]))

    def _paint_reading(self, canvas: Canvas, chart: Chart, index: int) -> None:
        for x, y in self.curve[index : index + 1]:
            text = f"{with_unit(f'{y:g}', self.tunable.unit)} at {with_unit(f'{x:g}', self.tunable.over[2])}"
            across, up = chart.place(x, y)
            box = FRect(0, 0, canvas.width(text, SMALL) // 8 * 8 + 16, 17)
            box.center = across, up + (-18 if up > chart.box.centery else 18)
            box.clamp_ip(chart.box)
            canvas.fill(box, ink.RAISED, 4)
            canvas.text(text, box.center, size=SMALL, align=0.5)

    def _read(self, chart: Chart, at: Point) -> Point:
        """The values under the pointer. Past the chart's edge they go on, as far as the tunable allows."""
        tunable, box, stops = self.tunable, chart.box, 1000 if self.board.fine else 100
        x = chart.across.beyond((at[0] - box.x) / box.w, stops)
        y = chart.up.beyond((box.bottom - at[1]) / box.h, stops)
        return min(tunable.over[1], max(tunable.over[0], x)), min(tunable.high, max(tunable.low, y))

    def _add(self, at: Point) -> Drag | None:
        chart = self.chart()
        x, y = self._read(chart, at)
        points = {**dict(self.curve), x: y}
        if len(points) > MAX_CURVE_POINTS:
            self.desk.notices.say(f"A curve has at most {MAX_CURVE_POINTS} points.")
            return None
        self.desk.edit(self.now.key, sorted(points.items()), dragging=True)
        index = sorted(points).index(x)
        self._held, self.hover = chart, f"point {index}"
        return self._grab(index, at)

    def _grab(self, index: int, start: Point) -> Drag:
        self._held = chart = self.chart()
        points = list(self.curve)
        origin = chart.place(*points[index])
        step = chart.across.step(0, 100)

        def move(to: Point) -> None:
            x, y = self._read(chart, (origin[0] + to[0] - start[0], origin[1] + to[1] - start[1]))
            # A point stops short of its neighbours.
            after = points[index - 1][0] if index else -float("inf")
            before = points[index + 1][0] if index + 1 < len(points) else float("inf")
            if not after < x < before:
                x = round(after + step if x <= after else before - step, 10)
            if not (after < x < before and self.tunable.over[0] <= x <= self.tunable.over[1]):
                x = points[index][0]
            points[index] = x, y
            self.desk.edit(self.now.key, points, dragging=True)

        return move

    def _remove(self, index: int) -> None:
        if len(self.curve) > 1:
            self.desk.edit(self.now.key, self.curve[:index] + self.curve[index + 1 :])
        else:
            self.desk.notices.say("A curve needs at least one point.")


def _reach(most: float, low: float, high: float) -> float:
    """The end of an axis: a little past the farthest point."""
    return min(high, round_up(low + (most - low) * _HEADROOM)) if most > low else high
