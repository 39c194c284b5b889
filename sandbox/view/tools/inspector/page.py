"""A column of text and drawings, written from the top down, that remembers what can be clicked."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from sandbox.bots.hsm.state import State
from sandbox.view.render.paint import new_canvas
from sandbox.view.ui.buttons import Hotspots
from sandbox.view.ui.layout import put
from sandbox.view.ui.style import FAINT, MUTED, PAPER, SLATE, Colour, render_text


class InspectorLinks(NamedTuple):
    """What a click on the page can ask for."""

    show_tunable: Callable[[str], object]
    go_to_tick: Callable[[int], object]
    browse: Callable[[type[State]], object]


class InspectorPage:
    """The picture that scrolls inside the inspector's card."""

    def __init__(self, width: int, px: Callable[[float], int], links: InspectorLinks) -> None:
        self.px, self.left, self.right = px, px(12), width - px(12)
        self.picture, self.y = new_canvas((width, px(1000))), px(10)
        self.picture.fill(PAPER)
        self.links, self.hotspots = links, Hotspots()

    def room_for(self, height: int) -> None:
        if self.y + height > self.picture.height:
            old, self.picture = self.picture, new_canvas((self.picture.width, self.y + height + self.px(500)))
            self.picture.fill(PAPER)
            self.picture.blit(old)

    def text(
        self, text: str, x: int, colour: Colour, size: float = 12, bold: bool = False, end: int = 0
    ) -> pygame.Rect:
        """On the present line, wrapped before `end` or the margin."""
        words = render_text(text, self.px(size), colour, bold, max((end or self.right) - x, self.px(30)))
        self.room_for(words.height)
        used = words.get_bounding_rect().right
        return put(self.picture, words, topleft=(x, self.y)).clip(x, self.y, max(used, 1), words.height)

    def aside(self, text: str, colour: Colour, size: float = 11) -> pygame.Rect:
        """At the right of the present line."""
        self.room_for(self.px(20))
        return put(self.picture, render_text(text, self.px(size), colour), topright=(self.right, self.y + self.px(1)))

    def heading(self, title: str, note: str = "") -> None:
        self.y += self.px(7)
        self.room_for(self.px(40))
        pygame.draw.line(self.picture, SLATE, (self.left, self.y), (self.right, self.y))
        self.y += self.px(6)
        self.aside(note, FAINT)
        self.y = self.text(title.upper(), self.left, MUTED, 11, True).bottom + self.px(4)

    def chip(self, rect: pygame.Rect, label: str, fill: Colour, ink: Colour, bold: bool = False) -> None:
        pygame.draw.rect(self.picture, fill, rect, border_radius=self.px(5))
        put(self.picture, render_text(label, self.px(11), ink, bold), center=rect.center)
