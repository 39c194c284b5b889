"""Where each widget is on the screen now, and drawing them there."""

from typing import NamedTuple

from pygame import Rect

from sandbox.config.spec import Point
from sandbox.view.tools.tuning.header import OptionMenu, PanelFooter, PanelHeader
from sandbox.view.tools.tuning.pages import PanelPages
from sandbox.view.tools.tuning.panel_state import PanelState, PanelWidget
from sandbox.view.ui.buttons import Hotspot
from sandbox.view.ui.layout import Drawable, fill
from sandbox.view.ui.scrolling import WidgetList
from sandbox.view.ui.style import PANEL, SLATE


class PlacedWidget(NamedTuple):
    """A widget with its place in the window."""

    widget: PanelWidget
    rect: Rect
    shown: Rect
    """The part of `rect` that is not scrolled out of sight."""

    def local(self, pixel: Point) -> Point:
        scale = self.widget.state.metrics.scale
        return (pixel[0] - self.rect.x) / scale, (pixel[1] - self.rect.y) / scale


class PanelLayout:
    """The header, the scrolling list, the footer and any open menu."""

    def __init__(self, state: PanelState, rect: Rect) -> None:
        self.state, self.rect = state, rect
        self.header, self.footer = PanelHeader(state), PanelFooter(state)
        self.pages, self.scroller = PanelPages(state), WidgetList[PanelWidget](state.metrics)
        self.menu: PlacedWidget | None = None
        self.placed: list[PlacedWidget] = []
        """Back to front."""
        self.footer.tell("")
        self._contents_key: object = None
        self._view = ""
        self._offsets: dict[str, int] = {}

    def arrange(self) -> None:
        state, scroller, rect = self.state, self.scroller, self.rect
        if (contents_key := self.pages.contents_key()) != self._contents_key:
            self._contents_key = contents_key
            scroller.fill(self.pages.widgets())
        if (view := f"?{state.query}" if state.query.strip() else state.page) != self._view:
            if not self._view.startswith("?"):
                self._offsets[self._view] = scroller.offset
            self._view, scroller.offset = view, self._offsets.get(view, 0)
        header = self._place(self.header, rect.y)
        footer = self._place(self.footer, rect.bottom - state.metrics.pixels(self.footer.height))
        scroller.window = Rect(rect.x, header.rect.bottom, rect.w, max(0, footer.rect.y - header.rect.bottom))
        listed = [PlacedWidget(widget, place, place.clip(scroller.window)) for widget, place in scroller.in_view()]
        if not state.menu:
            self.menu = None
        before = {placed.widget for placed in self.placed}
        self.placed = [*listed, header, footer, *([self.menu] if self.menu else [])]
        for widget in before - {placed.widget for placed in self.placed}:
            widget.forget_picture()

    def open_menu(self, placed: PlacedWidget, spot: Hotspot) -> None:
        """Under the spot that asked for it or, with no room there, over it."""
        menu, pixels = OptionMenu(self.state), self.state.metrics.pixels
        top = placed.rect.y + pixels(spot.box.bottom + 4)
        if top + pixels(menu.height) > self.rect.bottom:
            top = max(0, placed.rect.y + pixels(spot.box.y - 4 - menu.height))
        self.menu = self._place(menu, top)

    def under(self, pixel: Point) -> tuple[PlacedWidget | None, Hotspot | None]:
        for placed in [self.menu] if self.menu else reversed(self.placed):
            if placed.shown.collidepoint(pixel):
                placed.widget.picture()
                return placed, placed.widget.hotspots.at(placed.local(pixel))
        return None, None

    def draw(self, canvas: Drawable) -> None:
        window = self.scroller.window
        bottom = min(window.bottom, window.y + self.scroller.length)
        fill(canvas, PANEL, (window.x, bottom, window.w, window.bottom - bottom))
        for widget, rect, shown in self.placed:
            if shown == rect:
                canvas.blit(widget.picture(), rect)
            elif shown:
                canvas.blit(widget.picture().subsurface(shown.move(-rect.x, -rect.y)), shown)
        if not self.menu and (thumb := self.scroller.thumb()):
            fill(canvas, SLATE, thumb.inflate(0, -thumb.w * 2), thumb.w // 2)
        fill(canvas, SLATE, (self.rect.x - 1, self.rect.y, 1, self.rect.h))

    def _place(self, widget: PanelWidget, top: int) -> PlacedWidget:
        rect = Rect(self.rect.x, top, self.rect.w, self.state.metrics.pixels(widget.height))
        return PlacedWidget(widget, rect, rect)
