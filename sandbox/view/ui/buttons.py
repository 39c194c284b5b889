"""Hotspots, which are the one way that anything answers the pointer, and the buttons that are built on them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from sandbox.config.spec import Point
from sandbox.view.ui.layout import put, row
from sandbox.view.ui.style import ACCENT, INK, MUTED, SLATE, TEXT, card, mix, render_text

Drag = Callable[[Point], None]
"""Is told where the pointer is, until the button is released."""


class Hotspot(NamedTuple):
    """A rectangle that answers the pointer."""

    name: str
    box: pygame.Rect | pygame.FRect
    tip: str = ""
    click: Callable[[], object] | None = None
    grab: Callable[[Point], Drag | None] | None = None
    right_click: Callable[[], None] | None = None


class Button(NamedTuple):
    """What a button says and does, before it is given a place."""

    label: str
    press: Callable[[], object] | None
    """None greys it out."""
    on: bool = False
    tip: str = ""
    key: str = ""


ButtonGroup = tuple[str, list[Button]]
"""A caption, and the buttons that follow it."""


@lru_cache(512)
def _face(label: str, key: str, pixels: int, on: bool, enabled: bool, hovered: bool) -> pygame.Surface:
    fill = ACCENT if on else SLATE if enabled else mix(SLATE, INK, 0.6)
    ink = INK if on else TEXT if enabled else mix(MUTED, INK, 0.35)
    parts = [render_text(label, pixels, ink)]
    parts += [render_text(key, round(pixels * 0.8), mix(ink, fill, 0.4))] if key else []
    words = row(parts, pixels // 2)
    size = max(words.width + round(pixels * 1.3), pixels * 2), pixels * 2
    face = card(size, pixels // 3, mix(fill, TEXT, 0.2 * (hovered and enabled)), 255).copy()
    put(face, words, center=face.get_rect().center)
    return face


class Hotspots(list[Hotspot]):
    """What can be clicked, from back to front. It is filled while drawing, and read at the next click."""

    _pointer: Point | None = None

    def begin(self, pointer: Point | None = None) -> None:
        self[:], self._pointer = [], pointer

    def at(self, point: Point | None) -> Hotspot | None:
        return next((spot for spot in reversed(self) if point and spot.box.collidepoint(point)), None)

    def click(self, point: Point | None) -> bool:
        if (spot := self.at(point)) and spot.click:
            spot.click()
        return spot is not None

    def add(self, spot: Hotspot) -> bool:
        """True if the pointer is on it."""
        self.append(spot)
        return self._pointer is not None and spot.box.collidepoint(self._pointer)

    def put(self, surface: pygame.Surface | None, button: Button, pixels: int, **anchor: object) -> pygame.Rect:
        """With no surface it only measures."""
        look = button.label, button.key, pixels, button.on, button.press is not None
        rect = _face(*look, False).get_rect(**anchor)
        if surface:
            surface.blit(_face(*look, self.add(Hotspot(button.label, rect, button.tip, button.press))), rect)
        return rect

    def flow(
        self, surface: pygame.Surface | None, groups: Sequence[ButtonGroup], pixels: int, room: pygame.Rect
    ) -> int:
        """From the top left of `room`, in as many lines as it takes. Returns where they end."""
        (x, y), gap, pitch = room.topleft, pixels // 3, pixels * 2 + pixels // 2
        for caption, buttons in groups:
            words = render_text(caption, pixels, MUTED if buttons else TEXT, not buttons)
            widths = [self.put(None, button, pixels).width + gap for button in buttons]
            if x > room.left and x + words.width + gap + sum(widths) > room.right:
                x, y = room.left, y + pitch
            if caption:
                if surface:
                    put(surface, words, midleft=(x, y + pixels))
                x += words.width + 2 * gap
            for button, width in zip(buttons, widths, strict=True):
                if x > room.left and x + width - gap > room.right:
                    x, y = room.left, y + pitch
                self.put(surface, button, pixels, topleft=(x, y))
                x += width
            x += pixels
        return y + pitch
