"""Smooth, translucent shapes, which pygame's own drawing lacks. They are painted straight into a surface's pixels."""

import ctypes
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.core.jit import allocating_kernel, kernel

Pixels = NDArray[np.uint32]
Floats = NDArray[np.float64]
_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)


def new_canvas(size: Sequence[int]) -> pygame.Surface:
    """A surface in the 0xRRGGBB layout that the kernels assume."""
    return pygame.Surface(size, 0, 32, _MASKS)


def can_paint_on(surface: pygame.Surface) -> bool:
    return surface.get_bitsize() == 32 and surface.get_masks() == _MASKS


@lru_cache(32)
def _memory_type(count: int) -> Any:
    return ctypes.c_uint32 * count


def pixels_of(canvas: pygame.Surface) -> Pixels:
    """By [y, x]. For the top left part of a surface, the rows run on to that surface's right edge.

    pygame's own views lock the surface against blits while they live, and Numba's compiler keeps its
    arguments alive until the next garbage collection. A plain surface needs no lock, so this takes none.
    """
    if canvas.get_bytesize() != 4 or canvas.get_abs_offset() != (0, 0):
        raise ValueError("kernels paint only on a surface from new_canvas")
    width = canvas.get_pitch() // 4
    memory = _memory_type(width * canvas.height).from_address(canvas._pixels_address)
    memory.owner = canvas
    return np.frombuffer(memory, np.uint32).reshape(canvas.height, width)


@kernel
def over(pixel: int, colour: int, alpha: int) -> int:
    """Blend; `alpha` runs to 256. Each sum is cut to 32 bits, so that twice as many pixels fit in a vector."""
    keep = 256 - alpha
    ends = np.uint32(np.uint32((pixel & 0xFF00FF) * keep) + np.uint32((colour & 0xFF00FF) * alpha))
    middle = np.uint32(np.uint32((pixel & 0xFF00) * keep) + np.uint32((colour & 0xFF00) * alpha))
    return np.int64(np.uint32(ends & np.uint32(0xFF00FF00) | middle & np.uint32(0xFF0000)) >> 8)  # type: ignore[return-value]


@kernel
def _span(low: float, high: float, size: int) -> tuple[int, int]:
    return int(min(max(low, 0.0), size)), int(min(max(high + 1, 0.0), size))


@kernel
def _glow_row(row: Pixels, x: float, y: float, radius: float, colour: int, alpha: float, hardness: float) -> None:
    """Strongest at (x, y) from the row's start, and gone at `radius`. In float32, so that it is vectorised."""
    scale, centre, top = np.float32(1 / radius**2), np.float32(x), np.float32(1 - (y / radius) ** 2)
    most, steep = np.float32(256 * alpha), np.float32(hardness)
    for place in range(len(row)):
        across = np.float32(np.int32(place)) - centre
        strength = min(max((top - across * across * scale) * steep, np.float32(0)), np.float32(1))
        row[place] = over(row[place], colour, np.uint32(np.int32(strength * strength * most)))  # type: ignore[arg-type]


@kernel
def blob(pixels: Pixels, x: float, y: float, radius: float, colour: int, alpha: float, hardness: float) -> None:
    """A disc that fades to its rim; a `hardness` over 1 keeps it solid for longer."""
    top, bottom = _span(y - radius, y + radius, pixels.shape[0])
    for line in range(top, bottom):
        half = math.sqrt(max(radius**2 - (line - y) ** 2, 0.0))
        left, right = _span(x - half, x + half, pixels.shape[1])
        _glow_row(pixels[line, left:right], x - left, line - y, radius, colour, alpha, hardness)


@kernel
def streak(
    pixels: Pixels, x: float, y: float, to_x: float, to_y: float, width: float, colour: int, start: float, end: float
) -> None:
    """A line whose opacity goes from `start` to `end`."""
    steep = abs(to_y - y) > abs(to_x - x)
    along, across, run, rise = (y, x, to_y - y, to_x - x) if steep else (x, y, to_x - x, to_y - y)
    if abs(run) < 1e-6:
        return
    half = width / 2 * math.sqrt(1 + (rise / run) ** 2) + 0.5
    first, last = _span(min(along, along + run), max(along, along + run), pixels.shape[0 if steep else 1])
    for step in range(first, last):
        share = min(max((step - along) / run, 0.0), 1.0)
        middle, alpha = across + rise * share, 256 * (start + (end - start) * share)
        low, high = _span(middle - half + 1, middle + half, pixels.shape[1 if steep else 0])
        for side in range(low, high):
            line, column = (step, side) if steep else (side, step)
            cover = min(max(half - abs(side - middle), 0.0), 1.0)
            pixels[line, column] = over(pixels[line, column], colour, int(alpha * cover))


@kernel
def polyline(pixels: Pixels, points: Floats, width: float, colour: int, alpha: float) -> None:
    for n in range(1, len(points)):
        streak(pixels, points[n - 1, 0], points[n - 1, 1], points[n, 0], points[n, 1], width, colour, alpha, alpha)


@kernel
def arc(
    pixels: Pixels,
    x: float,
    y: float,
    radius: float,
    start: float,
    turn: float,
    width: float,
    colour: int,
    alpha: float,
) -> None:
    """From the angle `start` through `turn`, in radians."""
    outer, inner = radius + width / 2 + 0.5, max(radius - width / 2 - 0.5, 0.0)
    top, bottom = _span(y - outer, y + outer, pixels.shape[0])
    middle_x, middle_y, least = math.cos(start + turn / 2), math.sin(start + turn / 2), math.cos(turn / 2)
    for line in range(top, bottom):
        far = math.sqrt(max(outer**2 - (line - y) ** 2, 0.0))
        near = math.sqrt(max(inner**2 - (line - y) ** 2, 0.0))
        for low, high in ((x - far, x - near), (max(x + near, x + 1), x + far)):
            left, right = _span(low, high, pixels.shape[1])
            for column in range(left, right):
                reach = math.sqrt((column - x) ** 2 + (line - y) ** 2)
                if turn >= math.tau or (column - x) * middle_x + (line - y) * middle_y >= reach * least:
                    cover = min(max(min(outer - reach, reach - inner), 0.0), 1.0)
                    pixels[line, column] = over(pixels[line, column], colour, int(256 * alpha * cover))


@allocating_kernel
def _crossings(points: Floats, lines: int) -> tuple[NDArray[np.int64], Floats]:
    """Where a polygon's outline cuts each line of pixels: line n has `cuts[starts[n]:starts[n + 1]]`, in order."""
    starts = np.zeros(lines + 1, np.int64)
    for n in range(len(points)):
        low, high = min(points[n - 1, 1], points[n, 1]), max(points[n - 1, 1], points[n, 1])
        for line in range(max(math.ceil(low), 0), min(math.ceil(high), lines)):
            starts[line + 1] += 1
    for line in range(lines):
        starts[line + 1] += starts[line]
    cuts, ends = np.empty(starts[lines]), starts.copy()
    for n in range(len(points)):
        x, y, to_x, to_y = points[n - 1, 0], points[n - 1, 1], points[n, 0], points[n, 1]
        for line in range(max(math.ceil(min(y, to_y)), 0), min(math.ceil(max(y, to_y)), lines)):
            cut, place = x + (to_x - x) * (line - y) / (to_y - y), ends[line]
            while place > starts[line] and cuts[place - 1] > cut:
                cuts[place] = cuts[place - 1]
                place -= 1
            cuts[place] = cut
            ends[line] += 1
    return starts, cuts


@kernel
def _wash_row(row: Pixels, colour: int, alpha: int) -> None:
    for place in range(len(row)):
        row[place] = over(row[place], colour, np.uint32(alpha))  # type: ignore[arg-type]


@allocating_kernel
def wash_outside(pixels: Pixels, width: int, points: Floats, colour: int, alpha: float) -> None:
    """Tint all that a polygon leaves out."""
    lines = len(pixels)
    starts, cuts = _crossings(points, lines)
    for line in range(lines):
        left = 0
        for n in range(starts[line], starts[line + 1], 2):
            _wash_row(pixels[line, left : int(min(max(cuts[n], 0), width))], colour, int(256 * alpha))
            left = int(min(max(cuts[n + 1], 0), width))
        _wash_row(pixels[line, left:width], colour, int(256 * alpha))


@allocating_kernel
def glow_inside(pixels: Pixels, points: Floats, radius: float, colour: int, alpha: float) -> None:
    """Fill a polygon with light that fades with the distance from its first point."""
    x, y = points[0, 0], points[0, 1]
    starts, cuts = _crossings(points, pixels.shape[0])
    top, bottom = _span(y - radius, y + radius, pixels.shape[0])
    for line in range(top, bottom):
        for n in range(starts[line], starts[line + 1], 2):
            left, right = _span(max(cuts[n], x - radius), min(cuts[n + 1], x + radius), pixels.shape[1])
            _glow_row(pixels[line, left:right], x - left, line - y, radius, colour, alpha, 1.0)
