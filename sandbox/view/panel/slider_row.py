"""A number on a slider, or a pair on a slider with two handles."""

from functools import cached_property

from pygame import FRect

from sandbox.config.tunables.value_text import format_value
from sandbox.view.panel import canvas as ink
from sandbox.view.panel.block import Board, Drag, Spot
from sandbox.view.panel.canvas import LEFT, RIGHT, Canvas, Point
from sandbox.view.panel.draft import default_of
from sandbox.view.panel.line_editor import LineEditor
from sandbox.view.panel.rows import Row
from sandbox.view.panel.scales import Scale, ends_of

_HANDLE = 6
_START, _LENGTH = LEFT + _HANDLE, RIGHT - LEFT - 2 * _HANDLE
_FINE = 10
"""With Shift the handle moves this many times slower than the pointer."""


class SliderRow(Row):
    below = 16

    def __init__(self, board: Board, plain_key: str, scope: str | None = None) -> None:
        super().__init__(board, plain_key, scope)
        self.control_width = (100 if self.tunable.kind == "pair" else 60) + board.ruler.width(self.unit()) // 10 * 10

    @cached_property
    def scale(self) -> Scale:
        return Scale.of(self.tunable)

    def handles(self) -> list[Point]:
        return [(self._x(end), self.floor + 7) for end in ends_of(self.now.value)]

    def paint_control(self, canvas: Canvas, box: FRect) -> None:
        super().paint_control(canvas, box)
        handles = self.handles()
        start, (end, y) = handles[0][0] if len(handles) == 2 else LEFT, handles[-1]
        canvas.fill(FRect(LEFT, y - 2, RIGHT - LEFT, 4), ink.RAISED, 2)
        canvas.fill(FRect(start, y - 2, end - start, 4), self.tint)
        for usual in self._usual():
            canvas.fill(FRect(self._x(usual) - 0.5, y - 5, 1, 10), ink.DIM)
        for handle in handles:
            canvas.disc(handle, _HANDLE + 1.5, self.ground)
            canvas.disc(handle, _HANDLE, ink.TEXT if self.hover == "slider" else self.tint)
        self.spots.append(Spot("slider", FRect(LEFT - 8, y - 11, RIGHT - LEFT + 14, 22), "", grab=self._grab))

    def start_typing(self) -> LineEditor:
        editor = super().start_typing()
        editor.nudge = self._nudge
        return editor

    def _usual(self) -> tuple[float, ...]:
        default = default_of(self.now.key)
        return ends_of(self.desk.live.get(self.plain_key) if default is None else default)

    def _x(self, value: float) -> float:
        return _START + _LENGTH * self.scale.place(value)

    def _set(self, ends: list[float], dragging: bool = False) -> None:
        self.desk.edit(self.now.key, sorted(ends) if len(ends) == 2 else ends[0], dragging)

    def _nudge(self, notches: int) -> str:
        self._set([self.scale.nudge(end, notches) for end in ends_of(self.now.value)])
        return format_value(self.now.value)

    def _grab(self, point: Point) -> Drag:
        held, *others = sorted(ends_of(self.now.value), key=lambda end: abs(self._x(end) - point[0]))
        on_handle = abs(self._x(held) - point[0]) <= _HANDLE + 2
        x, pointer = self._x(held) if on_handle else point[0], point[0]

        def settle() -> None:
            value = self.scale.value((x - _START) / _LENGTH, 300 * (_FINE if self.board.fine else 1))
            if not self.board.fine:
                value = next((usual for usual in self._usual() if abs(self._x(usual) - x) < 1), value)
            self._set([value, *others], dragging=True)

        def move(to: Point) -> None:
            nonlocal x, pointer
            if to[0] != pointer:
                x, pointer = x + (to[0] - pointer) / (_FINE if self.board.fine else 1), to[0]
                settle()

        if not on_handle:
            settle()
        return move
