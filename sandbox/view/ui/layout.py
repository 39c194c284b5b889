"""Small pieces that the HUD and menus are built from."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Protocol

import pygame
from pygame.typing import RectLike

from sandbox.view.ui.style import INK, SLATE, TEXT, Colour, card, render_text


class Drawable(Protocol):
    """A surface, or the `Canvas` that components draw on."""

    @property
    def height(self) -> int: ...

    def blit(self, picture: pygame.Surface, at: Sequence[float] | pygame.Rect, /) -> object: ...


def titled(name: str) -> str:
    """`spawn_area` as a label."""
    return name.replace("_", " ").capitalize()


def fill(canvas: Drawable, colour: Colour, rect: RectLike, corner: int = 0, rim: int = 0) -> None:
    """A rectangle with round corners or, with a `rim`, its outline of that width."""
    whole = pygame.Rect(rect)
    if whole.width > 0 and whole.height > 0:
        canvas.blit(_block(whole.size, colour, corner, rim), whole)


@lru_cache(32)
def _block(size: tuple[int, int], colour: Colour, corner: int, rim: int) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(picture, colour, picture.get_rect(), rim, corner)
    return picture


def bar(canvas: Drawable, rect: RectLike, share: float, colour: Colour, track: Colour = SLATE) -> None:
    whole = pygame.Rect(rect)
    corner = min(whole.height // 2, 3)
    fill(canvas, track, whole, corner)
    fill(canvas, colour, (*whole.topleft, round(whole.width * min(max(float(share), 0), 1)), whole.height), corner)


@lru_cache(256)
def keycap(label: str, pixels: int) -> pygame.Surface:
    face, height = render_text(label, pixels, TEXT, True), round(pixels * 1.6)
    cap = card((max(face.width + pixels, height), height), pixels // 3, SLATE, 255).copy()
    cap.blit(face, face.get_rect(center=cap.get_rect().center))
    return cap


def row(parts: Sequence[pygame.Surface], gap: int) -> pygame.Surface:
    size = sum(part.width + gap for part in parts) - gap, max(part.height for part in parts)
    picture, x = pygame.Surface(size, pygame.SRCALPHA), 0
    for part in parts:
        picture.blit(part, (x, (picture.height - part.height) // 2))
        x += part.width + gap
    return picture


def column(parts: Sequence[pygame.Surface], gap: int) -> pygame.Surface:
    size = max(part.width for part in parts), sum(part.height + gap for part in parts) - gap
    picture, y = pygame.Surface(size, pygame.SRCALPHA), 0
    for part in parts:
        picture.blit(part, (0, y))
        y += part.height + gap
    return picture


def boxed(content: pygame.Surface, pad: int, colour: Colour = INK, alpha: int = 205) -> pygame.Surface:
    """On a card, with `pad` at the sides and half of it above and below."""
    picture = card((content.width + 2 * pad, content.height + pad), pad // 2 + 1, colour, alpha).copy()
    picture.blit(content, (pad, pad // 2))
    return picture


def put(canvas: Drawable, picture: pygame.Surface, **anchor: object) -> pygame.Rect:
    """Place it by any attribute of a rectangle, as in `midtop=(x, y)`."""
    rect = picture.get_rect(**anchor)
    canvas.blit(picture, rect)
    return rect


def put_below(canvas: Drawable, picture: pygame.Surface, taken: list[pygame.Rect], **anchor: object) -> pygame.Rect:
    """As `put`, but moved down until it covers nothing in `taken`, to which its place is added."""
    rect = picture.get_rect(**anchor)
    while (covered := rect.collidelist(taken)) >= 0:
        rect.top = taken[covered].bottom + max(canvas.height // 240, 2)
    canvas.blit(picture, rect)
    taken.append(rect)
    return rect


def put_apart(canvas: Drawable, labels: Iterable[tuple[pygame.Surface, pygame.Rect]], taken: list[pygame.Rect]) -> None:
    """Draw each label that covers nothing in `taken`, and add its place to that."""
    for picture, rect in labels:
        if rect.collidelist(taken) < 0:
            canvas.blit(picture, rect)
            taken.append(rect)
