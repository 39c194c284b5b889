"""What the mouse does in the panel."""

from collections.abc import Callable

import pygame

from sandbox.config.spec import Point
from sandbox.view.tools.tuning.layout import PanelLayout

_WHEEL_STEP = 60
_SCROLLBAR_REACH = 12


class PanelMouse:
    """Sends hovers, clicks and drags to the hotspot under the pointer."""

    def __init__(self, layout: PanelLayout) -> None:
        self.layout, self.state = layout, layout.state
        self.at: Point = (-1, -1)
        self.tip = ""
        self._drag: Callable[[Point], None] | None = None
        self._buttons: set[int] = set()
        """Those that went down in the panel, whose release is the panel's too."""

    @property
    def inside(self) -> bool:
        return self.state.dragging or self.layout.rect.collidepoint(self.at)

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            if self.inside and not self.state.dragging:
                self.state.menu = None
                scroller, notches = self.layout.scroller, getattr(event, "precise_y", event.y)
                scroller.scroll_to(scroller.offset - self.state.metrics.pixels(notches * _WHEEL_STEP))
            return self.inside
        moved, self.at = event.pos != self.at, event.pos
        if event.type == pygame.MOUSEMOTION:
            if self._drag and moved:
                self._drag(self.at)
            return self.state.dragging
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(event.button)
        if event.button == pygame.BUTTON_LEFT:
            self.release()
        ours = event.button in self._buttons
        self._buttons.discard(event.button)
        return ours

    def release(self) -> None:
        self._drag, self.state.dragging = None, False
        self.state.controller.end_drag()

    def hover(self) -> None:
        """Tell the widgets what the pointer is over. A drag keeps what it took hold of."""
        if self.state.dragging:
            return
        over, spot = self.layout.under(self.at)
        for placed in self.layout.placed:
            placed.widget.hover = (spot.name if spot else "") if placed is over else None
        self.tip = (spot and spot.tip) or (over.widget.tip() if over else "")

    def _press(self, button: int) -> bool:
        state, layout = self.state, self.layout
        # A click that only ends typing or shuts a menu must not fire the gun.
        if not (self.inside or state.editor or state.menu):
            return False
        self._buttons.add(button)
        if button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT) or state.dragging:
            return True
        layout.arrange()
        self.hover()
        placed, spot = layout.under(self.at)
        had_menu, state.menu = state.menu, None
        if state.editor and not (spot and spot.name == state.editor.field):
            accepted, state.editor = state.finish_typing(), None
            if not accepted:
                return True
        if button == pygame.BUTTON_RIGHT:
            if spot and spot.right_click:
                spot.right_click()
        elif not had_menu and self._grab_scrollbar():
            pass
        elif placed and spot and spot.click:
            spot.click()
            if state.menu:
                layout.open_menu(placed, spot)
        elif placed and spot and spot.grab:
            drag, local = spot.grab(placed.local(self.at)), placed.local
            self._drag, state.dragging = (lambda pixel: drag(local(pixel))) if drag else None, True
        return True

    def _grab_scrollbar(self) -> bool:
        scroller, (x, y) = self.layout.scroller, self.at
        thumb, reach = scroller.thumb(), self.state.metrics.pixels(_SCROLLBAR_REACH)
        if not (thumb and scroller.window.collidepoint(x, y) and x >= scroller.window.right - reach):
            return False
        grip = y - thumb.y if thumb.y <= y < thumb.bottom else thumb.h / 2
        self._drag, self.state.dragging = lambda pixel: scroller.put_thumb(pixel[1] - grip), True
        self._drag(self.at)
        return True
