"""Content that is taller than the room for it. Lengths here are in pixels."""

from bisect import bisect_right
from itertools import accumulate
from typing import Generic, TypeVar

import pygame
from pygame import Rect

from sandbox.view.ui.painter import TextMetrics
from sandbox.view.ui.style import Colour
from sandbox.view.ui.widget import Widget

W = TypeVar("W", bound=Widget)
_MIN_THUMB_WIDTHS = 7


class ScrollView:
    """How far some content is scrolled behind a window."""

    def __init__(self) -> None:
        self.window, self.offset, self.length = Rect(), 0, 0

    @property
    def overflow(self) -> int:
        return max(0, self.length - self.window.h)

    def scroll_to(self, offset: float) -> None:
        self.offset = max(0, min(self.overflow, round(offset)))

    def thumb_at(self, x: int, width: int) -> Rect | None:
        """The scroll bar's handle. None if everything fits."""
        window = self.window
        if not self.overflow or window.h <= 0:
            return None
        height = max(_MIN_THUMB_WIDTHS * width, window.h**2 // self.length)
        return Rect(x, window.y + (window.h - height) * self.offset // self.overflow, width, height)

    def draw_thumb(self, surface: pygame.Surface, x: int, width: int, colour: Colour) -> None:
        if thumb := self.thumb_at(x, width):
            pygame.draw.rect(surface, colour, thumb, border_radius=(width + 1) // 2)


class WidgetList(ScrollView, Generic[W]):
    """A scrolling stack of widgets, with headings that stick to the top and a thumb that can be dragged."""

    def __init__(self, metrics: TextMetrics) -> None:
        super().__init__()
        self.metrics = metrics
        self.widgets: list[W] = []
        self._tops = [0]
        self._sticky: list[int] = []

    def fill(self, widgets: list[W]) -> None:
        self.widgets = widgets
        self._tops = [0, *accumulate(self.metrics.pixels(widget.height) for widget in widgets)]
        self.length = self._tops[-1]
        self._sticky = [index for index, widget in enumerate(widgets) if widget.sticks_over]

    def reveal(self, widget: W, at_top: bool = False) -> None:
        index = self.widgets.index(widget)
        covered = sum(self._height(at) for at in self._sticky if at < index <= at + self.widgets[at].sticks_over)
        most, least = self._tops[index] - covered, self._tops[index + 1] - self.window.h
        self.scroll_to(most - self.metrics.pixels(28) if at_top else min(most, max(least, self.offset)))

    def in_view(self) -> list[tuple[W, Rect]]:
        """Back to front, with their places on the screen."""
        self.scroll_to(self.offset)
        first = bisect_right(self._tops, self.offset) - 1
        last = min(len(self.widgets), bisect_right(self._tops, self.offset + self.window.h))
        tops = {index: self._tops[index] for index in range(first, last) if index not in self._sticky}
        for index in self._sticky:
            end = self._tops[index + self.widgets[index].sticks_over + 1]
            if index < last and end > self.offset:
                tops[index] = min(max(self._tops[index], self.offset), end - self._height(index))
        x, y = self.window.x, self.window.y - self.offset
        return [(self.widgets[at], Rect(x, y + top, self.window.w, self._height(at))) for at, top in tops.items()]

    def thumb(self) -> Rect | None:
        return self.thumb_at(self.window.right - self.metrics.pixels(8), self.metrics.pixels(4))

    def put_thumb(self, top: float) -> None:
        if thumb := self.thumb():
            self.scroll_to((top - self.window.y) * self.overflow / max(1, self.window.h - thumb.h))

    def _height(self, index: int) -> int:
        return self._tops[index + 1] - self._tops[index]
