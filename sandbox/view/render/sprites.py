"""The SVG drawings as surfaces: in a team's colours, at any size and angle."""

import io
import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.config.game_file.spec import HULL_LENGTHS_M, VehicleEntry
from sandbox.config.shipped import ASSETS
from sandbox.view.render.canvas import Canvas, picture_stroke
from sandbox.view.render.strokes import STROKE_LENGTH
from sandbox.view.ui.layout import Drawable
from sandbox.view.ui.looks import NO_TEAM, TeamLook
from sandbox.view.ui.style import INK, TEXT, Colour, mix, packed

_SHAPED = ("emblem", "hollow", "plate")
_TOO_LIGHT_FOR_WHITE = 185
VARIANTS = 4
"""Of rocks, trees and scorch marks."""


@cache
def _source(name: str) -> tuple[str, float]:
    text = (ASSETS / "sprites" / f"{name}.svg").read_text("utf-8")
    return text, float(text.partition('width="')[2].partition('"')[0]) / 100


@lru_cache(512)
def sprite(name: str, per_metre: float, team: TeamLook = NO_TEAM) -> pygame.Surface:
    """Square, with the thing at its centre. Cached, so do not draw on it.

    An `emblem`, a `hollow` one and a `plate` come in the team's own shape.
    """
    (text, metres), main = _source(f"{name}-{team.emblem}" if name in _SHAPED else name), team.colour
    for mark, colour in (("#ff0000", main), ("#800000", mix(main, INK, 0.42)), ("#ff8080", mix(main, TEXT, 0.55))):
        text = text.replace(mark, f"#{packed(colour):06x}")
    side = max(round(metres * per_metre), 2)
    drawn = pygame.image.load_sized_svg(io.BytesIO(text.encode()), (side, side))
    # Blits are several times faster from the display's own channel order.
    return drawn.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def stacked(*layers: pygame.Surface) -> pygame.Surface:
    picture = pygame.Surface((max(layer.width for layer in layers),) * 2, pygame.SRCALPHA)
    for layer in layers:
        picture.blit(layer, layer.get_rect(center=picture.get_rect().center))
    return picture


def tinted(picture: pygame.Surface, colour: Colour, alpha: int = 255) -> pygame.Surface:
    copy = picture.copy()
    copy.fill((*colour, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def turned(picture: pygame.Surface, radians: float) -> pygame.Surface:
    """At half the size: drawing large and shrinking keeps the edges smooth."""
    return _halved(pygame.transform.rotate(picture, -math.degrees(radians)), picture.size)


def _halved(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """The middle of a picture, cut or padded to `size`, at half that size."""
    frame = pygame.Surface(size, pygame.SRCALPHA)
    frame.blit(picture, picture.get_rect(center=frame.get_rect().center))
    return pygame.transform.smoothscale(frame, (max(size[0] // 2, 1), max(size[1] // 2, 1)))


def token(team: TeamLook, look: str, pixels: float, hollow: bool = False) -> pygame.Surface:
    """The team's shape with the sign of a class's `look` in it, about `pixels` across."""
    size = pixels / 1.25
    sign, shape = sprite(f"sign-{look}", size), sprite("hollow" if hollow else "emblem", size, team)
    return stacked(shape, tinted(sign, INK) if team.lightness > _TOO_LIGHT_FOR_WHITE and not hollow else sign)


def hull(model: VehicleEntry, per_metre: float) -> tuple[str, float]:
    """The sprite of a vehicle, and the scale that draws it at the vehicle's own length."""
    return f"hull-{model.look}", per_metre * model.length_m / HULL_LENGTHS_M[model.look]


def angle_steps(radians: NDArray[Any], steps: int) -> NDArray[np.int64]:
    return np.rint(radians * (steps / math.tau)).astype(np.int64) % steps


class CroppedSprite(NamedTuple):
    """A picture with its clear margin cut off, its corner's offset from the centre, and its stroke about (0, 0)."""

    picture: pygame.Surface
    left: int
    top: int
    stroke: bytes


class SpriteCache(dict[Any, CroppedSprite]):
    """Pictures made on demand by `draw(*key)`, and kept up to a budget of memory."""

    _MAX_PIXELS = 12_000_000

    def __init__(self, draw: Callable[..., pygame.Surface]) -> None:
        self._draw, self._pixels = draw, 0

    def __missing__(self, key: tuple[Any, ...]) -> CroppedSprite:
        while self._pixels > self._MAX_PIXELS:
            oldest = self.pop(next(iter(self)))[0]
            self._pixels -= oldest.width * oldest.height + 100
        picture = self._draw(*key)
        used = picture.get_bounding_rect()
        self._pixels += used.width * used.height + 100
        left, top = used.x - picture.width // 2, used.y - picture.height // 2
        cropped, stroke = picture_stroke(picture.subsurface(used).copy(), left, top)
        self[key] = stamp = CroppedSprite(cropped, left, top, stroke)
        return stamp

    def put(self, canvas: Drawable, x: float, y: float, *key: Any) -> None:
        picture, left, top, _ = self[key]
        canvas.blit(picture, (round(x) + left, round(y) + top))

    def put_all(self, canvas: Canvas, points: NDArray[Any], *columns: Any) -> None:
        """One at each point. A column of the key is an array, or one value for all."""
        keys = zip(*(c.tolist() if isinstance(c, np.ndarray) else [c] * len(points) for c in columns), strict=True)
        stamps = list(map(self.__getitem__, keys))
        strokes = np.frombuffer(bytearray().join([stamp.stroke for stamp in stamps])).reshape(-1, STROKE_LENGTH)
        strokes[:, 1:3] += np.rint(points)
        canvas.extend(strokes, stamps)


@lru_cache(128)
def _trimmed(name: str, per_metre: float, team: TeamLook) -> pygame.Surface:
    """With the same centre, but little clear margin. Turning costs by area, and most of a square is clear."""
    picture = sprite(name, per_metre, team)
    whole, used = picture.get_rect(), picture.get_bounding_rect().inflate(2, 2)
    across, down = min(used.left, whole.right - used.right), min(used.top, whole.bottom - used.bottom)
    return picture.subsurface(whole.inflate(-2 * max(across, 0), -2 * max(down, 0)))


def _plain(name: str, per_metre: float, team: TeamLook = NO_TEAM, degrees: float = 0) -> pygame.Surface:
    if not degrees:
        return sprite(name, per_metre, team)
    large = pygame.transform.rotate(_trimmed(name, 2 * per_metre, team), -degrees)
    return _halved(large, (large.width + -large.width % 4, large.height + -large.height % 4))


SPRITES = SpriteCache(_plain)
"""By (name, pixels per metre, team, degrees); the last two may be left out."""
SHADOWS = SpriteCache(lambda *key: tinted(_plain(*key), (0, 0, 0), 85))
TOKENS = SpriteCache(token)
