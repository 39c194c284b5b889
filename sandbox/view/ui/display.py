"""The window as its parts see it: size, pointer, clock and the passing message."""

from functools import lru_cache, partial

import pygame

from sandbox.view.ui.style import TEXT, Colour

_DESIGN_SIZE = (1600, 900)


def _scaled(scale: float, length: float) -> int:
    return max(round(length * scale), 1)


class Display:
    """The measures that everything is laid out by. Lengths are in the window's pixels."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.resize(size)
        self.viewport = pygame.Rect((0, 0), size)
        """The part that shows the fight. The panel is to its right, and the timeline or toolbar below it."""
        self.pointer: tuple[int, int] | None = None
        """None until the mouse has moved."""
        self.aiming = False
        """Whether the mouse aims the player's gun. Otherwise it is a cursor."""
        self.clock = 0.0
        """Real seconds since the first frame."""
        self.toast: tuple[str, Colour, float] = ("", TEXT, 0)
        self.notes: list[pygame.Rect] = []
        """The places that the heading and messages have taken in this frame."""

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        fit = min(size[0] / _DESIGN_SIZE[0], size[1] / _DESIGN_SIZE[1])
        # Text shrinks less than the window does, to stay readable.
        self.scale = fit if fit >= 1 else max(fit**0.5, 0.6)
        self.px = lru_cache(256)(partial(_scaled, self.scale))
        """A length in a 1600×900 window, at this window's size."""

    def say(self, text: str, colour: Colour = TEXT, seconds: float = 2.5) -> None:
        self.toast = text, colour, self.clock + seconds
