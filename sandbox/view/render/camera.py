"""Which part of the map is shown, and how large."""

import math
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.config.spec import Point

# Pixels to the metre. The ground is painted for each, so there is nothing in between.
ZOOM_STEPS = (0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 64, 80, 96)


def as_complex(points: NDArray[Any]) -> NDArray[np.complex128]:
    """Each (x, y) as one number. NumPy adds a point to those ten times as fast as to rows of two."""
    return np.ascontiguousarray(points, float).view(complex)[..., 0]


class Camera:
    """Converts between metres on the map and pixels in the picture."""

    def __init__(self) -> None:
        self.x = self.y = 0.0
        """The middle of the picture."""
        self.per_metre: float = 16
        self.size = (1, 1)

    def zoom_to(self, per_metre: float) -> None:
        self.per_metre = min(ZOOM_STEPS, key=lambda step: abs(math.log(step / per_metre)))

    @property
    def corner(self) -> tuple[int, int]:
        """The top left, in whole pixels from the map's, so that ground and figures move as one."""
        # Rounding one of NumPy's own floats is ten times as slow.
        x, y, (width, height) = float(self.x), float(self.y), self.size
        return round(x * self.per_metre - width / 2), round(y * self.per_metre - height / 2)

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.corner, self.size)

    def to_pixel(self, x: float, y: float) -> Point:
        left, top = self.corner
        return float(x * self.per_metre - left), float(y * self.per_metre - top)

    def to_pixels(self, points: NDArray[Any]) -> NDArray[np.float64]:
        pixels = np.ascontiguousarray(points, float) * self.per_metre
        as_complex(pixels)[...] -= complex(*self.corner)
        return pixels

    def to_metres(self, x: float, y: float) -> Point:
        left, top = self.corner
        return (x + left) / self.per_metre, (y + top) / self.per_metre

    def shows(self, pixels: NDArray[Any], margin: Any = 0) -> NDArray[np.bool_]:
        x, y = pixels[:, 0], pixels[:, 1]
        return (x > -margin) & (y > -margin) & (x < self.size[0] + margin) & (y < self.size[1] + margin)
