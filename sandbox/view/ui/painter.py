"""Draws shapes and text in layout units, which `scale` turns into pixels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Surface

from sandbox.config.spec import Point
from sandbox.view.ui.fonts import font
from sandbox.view.ui.style import TEXT, Colour, render_text

SMALL, BODY = 11, 13


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=4096)
def _measure(text: str, pixels: int, bold: bool) -> int:
    return font(pixels, bold).width(_printable(text))


@lru_cache(maxsize=256)
def _rounded(width: int, height: int, radius: int, colour: Colour) -> Surface:
    # pygame's rounded corners are jagged, so draw large and shrink.
    large = Surface((width * 3, height * 3), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=radius * 3)
    return pygame.transform.smoothscale(large, (width, height))


class TextMetrics:
    """Measures text at one scale."""

    def __init__(self, scale: float) -> None:
        self.scale = scale

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def width(self, text: str, size: int = BODY, bold: bool = False) -> float:
        return _measure(text, self.pixels(size), bold) / self.scale

    def fitting(self, text: str, room: float, size: int = BODY, bold: bool = False) -> int:
        """How many letters of `text` fit in `room`."""
        if self.width(text[:200], size, bold) <= room:
            return min(len(text), 200)
        fits, too_many = 0, min(len(text), 200)
        while too_many - fits > 1:
            middle = (fits + too_many) // 2
            fits, too_many = (middle, too_many) if self.width(text[:middle], size, bold) <= room else (fits, middle)
        return fits

    def shortened(self, text: str, room: float, size: int = BODY, bold: bool = False) -> str:
        if self.fitting(text, room, size, bold) == len(text):
            return text
        return text[: self.fitting(text, room - size, size, bold)].rstrip() + "…"

    def wrap(self, text: str, room: float, size: int, max_lines: int) -> list[str]:
        lines: list[str] = []
        while (fits := self.fitting(text, room, size)) < len(text) and len(lines) < max_lines - 1:
            space = text.rfind(" ", 1, fits + 1)
            end = space if space > 0 else fits
            lines.append(text[:end])
            text = text[end:].lstrip()
        return [*lines, self.shortened(text, room, size)]


class Painter(TextMetrics):
    """Draws on one surface at one scale."""

    def __init__(self, surface: Surface, scale: float) -> None:
        super().__init__(scale)
        self.surface = surface

    def rect(self, box: FRect) -> pygame.Rect:
        return pygame.Rect(*map(self.pixels, box.topleft), *(max(1, self.pixels(side)) for side in box.size))

    def fill(self, box: FRect, colour: Colour, radius: float = 0) -> None:
        rect = self.rect(box)
        if radius:
            self.surface.blit(_rounded(*rect.size, self.pixels(radius), colour), rect)
        else:
            pygame.draw.rect(self.surface, colour, rect)

    def disc(self, at: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, tuple(map(self.pixels, at)), self.pixels(radius))

    def lines(self, points: Sequence[Point], colour: Colour, width: float = 1.6) -> None:
        for start, end in pairwise((x * self.scale, y * self.scale) for x, y in points):
            pygame.draw.aaline(self.surface, colour, start, end, max(1, self.pixels(width)))

    def text(
        self, text: str, at: Point, colour: Colour = TEXT, size: int = BODY,
        bold: bool = False, align: float = 0, room: float | None = None,
    ) -> float:  # fmt: skip
        """Write a line centred on `at`'s height; `align` is 0 from `at`, 1 up to it. Returns its width."""
        text = _printable(self.shortened(text, room, size, bold) if room else text)
        image = render_text(text, self.pixels(size), colour, bold)
        x, y = at[0] * self.scale - image.width * align, at[1] * self.scale - image.height / 2
        self.surface.blit(image, (round(x), round(y)))
        return image.width / self.scale

    def chevron(self, at: Point, colour: Colour, down: bool = True) -> None:
        arms = ((-3.5, -1.5), (0, 2), (3.5, -1.5))
        self.lines([(at[0] + (x if down else y), at[1] + (y if down else x)) for x, y in arms], colour, 1.3)
