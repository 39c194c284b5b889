"""The colours and text that the whole window shares."""

from functools import lru_cache

import pygame

from sandbox.config.messages import as_text
from sandbox.view.ui.fonts import font

Colour = tuple[int, int, int]

INK: Colour = (14, 18, 24)
SLATE: Colour = (52, 62, 76)
TEXT: Colour = (232, 238, 244)
MUTED: Colour = (154, 167, 182)
ACCENT: Colour = (255, 201, 77)
GOOD: Colour = (109, 226, 160)
BAD: Colour = (255, 107, 94)
COOL: Colour = (143, 227, 240)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


PAPER, PANEL, BAND, RAISED = (mix(INK, SLATE, share) for share in (0.12, 0.16, 0.34, 0.65))
FAINT, DISABLED = mix(SLATE, MUTED, 0.35), mix(SLATE, MUTED, 0.42)
BLUE = mix(COOL, (36, 124, 255), 0.35)
SELECTED = mix(BAND, BLUE, 0.28)
VIOLET: Colour = (190, 160, 250)


def packed(colour: Colour) -> int:
    return colour[0] << 16 | colour[1] << 8 | colour[2]


@lru_cache(1024)
def render_text(text: str, pixels: int, colour: Colour = TEXT, bold: bool = False, wrap: int = 0) -> pygame.Surface:
    """Cached, so do not draw on it."""
    return font(pixels, bold).render(as_text(text[:600]).replace("\0", " "), colour, wrap)


@lru_cache(512)
def outlined_text(text: str, pixels: int, colour: Colour = TEXT, bold: bool = False) -> pygame.Surface:
    """Text that can be read on any background."""
    face, shade, rim = render_text(text, pixels, colour, bold), render_text(text, pixels, INK, bold), 1 + pixels // 28
    picture = pygame.Surface((face.width + 2 * rim, face.height + 2 * rim), pygame.SRCALPHA)
    picture.fblits([(shade, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    picture.blit(face, (rim, rim))
    return picture


@lru_cache(128)
def card(size: tuple[int, int], corner: int, colour: Colour = INK, alpha: int = 205) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(picture, (*colour, alpha), picture.get_rect(), border_radius=corner)
    pygame.draw.rect(picture, (*mix(colour, TEXT, 0.16), alpha), picture.get_rect(), 1, border_radius=corner)
    return picture
