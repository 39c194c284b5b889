"""The bar under the map: a row of tools, the choices for the selection, and one line of help."""

from typing import NamedTuple

import pygame

from sandbox.view.ui.buttons import ButtonGroup, Hotspots
from sandbox.view.ui.display import Display
from sandbox.view.ui.layout import put
from sandbox.view.ui.style import BAD, INK, MUTED, SLATE, render_text

_MIN_LINES = 2
"""For choices. The map would jump if the bar changed its height with each selection."""


class EditorToolbar(NamedTuple):
    """One frame's buttons."""

    tools: list[ButtonGroup]
    options: list[ButtonGroup]

    def lay_out(self, display: Display, buttons: Hotspots, window: pygame.Surface | None = None, top: int = 0) -> int:
        """Returns where the line of help goes. With no window it only measures."""
        px, pixels = display.px, display.px(13)
        room = pygame.Rect(px(14), top + px(10), display.viewport.width - px(28), 0)
        room.top = buttons.flow(window, self.tools, pixels, room) + px(4)
        least = room.top + _MIN_LINES * (pixels * 2 + pixels // 2)
        return max(buttons.flow(window, self.options, pixels, room), least)

    def height(self, display: Display, buttons: Hotspots) -> int:
        return self.lay_out(display, buttons) + display.px(26)

    def draw(self, display: Display, buttons: Hotspots, window: pygame.Surface, advice: str, refusal: str) -> None:
        top, width = display.viewport.height, display.viewport.width
        window.fill(INK, (0, top, width, window.height - top))
        window.fill(SLATE, (0, top, width, 1))
        y = self.lay_out(display, buttons, window, top)
        hovered = buttons.at(display.pointer)
        words = render_text(refusal or (hovered and hovered.tip) or advice, display.px(13), BAD if refusal else MUTED)
        put(window, words, topleft=(display.px(14), y))
