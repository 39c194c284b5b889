"""A number on a slider, or a pair on a slider with two handles."""

from functools import cached_property

from pygame import FRect

from sandbox.config.people_bands import people_bands
from sandbox.config.spec import Point
from sandbox.config.tunables.value_text import format_value
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT, PanelState
from sandbox.view.tools.tuning.rows import TunableRow
from sandbox.view.ui.buttons import Drag, Hotspot
from sandbox.view.ui.line_editor import LineEditor
from sandbox.view.ui.painter import Painter
from sandbox.view.ui.scales import Scale, ends_of, with_unit
from sandbox.view.ui.style import GOOD, MUTED, RAISED, TEXT, mix

_HANDLE = 6
_START, _LENGTH = LEFT + _HANDLE, RIGHT - LEFT - 2 * _HANDLE
_FINE = 10
"""With Shift the handle moves this many times slower than the pointer."""


class SliderRow(TunableRow):
    """The row of a tunable that is a number or a pair."""

    below = 16

    def __init__(self, state: PanelState, plain_key: str, scope: str | None = None) -> None:
        super().__init__(state, plain_key, scope)
        self.control_width = (100 if self.tunable.kind == "pair" else 60) + state.metrics.width(self.unit()) // 10 * 10

    @cached_property
    def scale(self) -> Scale:
        return Scale.of(self.tunable, self.controller.tunables)

    def handles(self) -> list[Point]:
        return [(self._x(end), self.help_bottom + 7) for end in ends_of(self.now.value)]

    def tip(self) -> str:
        if not (band := people_bands().get(self.plain_key)):
            return super().tip()
        ends = with_unit(f"{band.low:g} to {band.high:g}", self.tunable.unit)
        return super().tip().replace("\n", f" · people: {ends}\n", 1)

    def paint_control(self, painter: Painter, box: FRect) -> None:
        super().paint_control(painter, box)
        handles = self.handles()
        start, (end, y) = handles[0][0] if len(handles) == 2 else LEFT, handles[-1]
        if band := people_bands().get(self.plain_key):
            low, high = (self._x(min(max(end, self.scale.low), self.scale.high)) for end in (band.low, band.high))
            painter.fill(FRect(low, y - 6, high - low, 12), mix(self.background, GOOD, 0.35), 3)
        painter.fill(FRect(LEFT, y - 2, RIGHT - LEFT, 4), RAISED, 2)
        painter.fill(FRect(start, y - 2, end - start, 4), self.tint)
        for usual in self._usual():
            painter.fill(FRect(self._x(usual) - 0.5, y - 5, 1, 10), MUTED)
        for handle in handles:
            painter.disc(handle, _HANDLE + 1.5, self.background)
            painter.disc(handle, _HANDLE, TEXT if self.hover == "slider" else self.tint)
        self.hotspots.append(Hotspot("slider", FRect(LEFT - 8, y - 11, RIGHT - LEFT + 14, 22), "", grab=self._grab))

    def start_typing(self) -> LineEditor:
        editor = super().start_typing()
        editor.nudge = self._nudge
        return editor

    def _usual(self) -> tuple[float, ...]:
        return ends_of(self.now.usual)

    def _x(self, value: float) -> float:
        return _START + _LENGTH * self.scale.place(value)

    def _set(self, ends: list[float], dragging: bool = False) -> None:
        self.edit(sorted(ends) if len(ends) == 2 else ends[0], dragging)

    def _nudge(self, notches: int) -> str:
        self._set([self.scale.nudge(end, notches) for end in ends_of(self.now.value)])
        return format_value(self.now.value)

    def _grab(self, point: Point) -> Drag:
        held, *others = sorted(ends_of(self.now.value), key=lambda end: abs(self._x(end) - point[0]))
        on_handle = abs(self._x(held) - point[0]) <= _HANDLE + 2
        x, pointer = self._x(held) if on_handle else point[0], point[0]

        def settle() -> None:
            value = self.scale.value((x - _START) / _LENGTH, 300 * (_FINE if self.state.fine else 1))
            if not self.state.fine:
                value = next((usual for usual in self._usual() if abs(self._x(usual) - x) < 1), value)
            self._set([value, *others], dragging=True)

        def move(to: Point) -> None:
            nonlocal x, pointer
            if to[0] != pointer:
                x, pointer = x + (to[0] - pointer) / (_FINE if self.state.fine else 1), to[0]
                settle()

        if not on_handle:
            settle()
        return move
