"""Kernels that paint a patch of map. Pixel (0, 0) of a patch is `left`, `top` pixels from the map's corner."""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.core.jit import allocating, entry_kernel, kernel
from sandbox.core.math import clamp
from sandbox.core.tables import Array2D, Array3D, Rows
from sandbox.view.render.paint import Floats, Pixels, over
from sandbox.world.walls import Wall, distance_to_wall

TEXTURES = ("grass", "dirt", "road", "paving", "floor", "concrete")
GRASS, DIRT, ROAD, PAVING, FLOOR, CONCRETE = range(6)
SHADOW_M = 1.3
"""How far down and to the right a wall's shadow reaches."""
_LOW = 0.36
_GLOOM_M = 0.9
_NIGHT, _SUN, _OUTLINE, _SANDBAG, _ROAD_PAINT = 0x0A1020, 0xFFF8E6, 0x161B22, 0xA08D5E, 0xC9BE8E


@kernel
def _signed(pixel: int) -> int:
    # Numba makes a float of a variable that is now signed and now not.
    return np.int64(pixel)  # type: ignore[return-value]


@kernel
def _within(low: float, high: float, per_metre: float, start: int, size: int) -> tuple[int, int]:
    return max(round(low * per_metre) - start, 0), min(round(high * per_metre) - start, size)


@kernel
def _patchiness(patches: Array2D[np.float32], x: float, y: float) -> float:
    """Smooth noise with a spread of 1."""
    column, line = math.floor(2 * x), math.floor(2 * y)
    right, down = 2 * x - column, 2 * y - line
    upper, lower = patches[line & 511], patches[(line + 1) & 511]
    above = upper[column & 511] * (1 - right) + upper[(column + 1) & 511] * right
    return above * (1 - down) + (lower[column & 511] * (1 - right) + lower[(column + 1) & 511] * right) * down


@entry_kernel
def lay_grass(
    pixels: Pixels, left: int, top: int, per_metre: float, tiles: Array3D[np.uint32], patches: Array2D[np.float32]
) -> None:
    side, step = tiles.shape[1], 1 / per_metre
    for line in range(pixels.shape[0]):
        grass, dirt, place = tiles[GRASS, (top + line) % side], tiles[DIRT, (top + line) % side], left % side
        for column in range(pixels.shape[1]):
            patch = _patchiness(patches, (left + column) * step, (top + line) * step)
            bare = clamp((patch - 0.75) * 0.8 - ((grass[place] & 0xFF) - 62.0) * 0.04, 0.0, 0.8)
            pixel = over(grass[place], dirt[place], int(256 * bare))
            pixels[line, column] = over(pixel, 0x1E3A2C, int(clamp(18 - 22 * patch, 0.0, 90.0)))
            place = place + 1 if place + 1 < side else 0


@entry_kernel
def lay_area(
    pixels: Pixels,
    left: int,
    top: int,
    per_metre: float,
    tiles: Array3D[np.uint32],
    patches: Array2D[np.float32],
    area: Floats,
) -> None:
    """`area` is west, north, east, south and a place in TEXTURES. Dirt and roads fray at their edges."""
    west, north, east, south, surface, side = area[0], area[1], area[2], area[3], int(area[4]), tiles.shape[1]
    fray = 1.5 if surface == DIRT else 0.2 if surface == ROAD else 0.0
    first_line, last_line = _within(north - fray, south + fray, per_metre, top, pixels.shape[0])
    first, last = _within(west - fray, east + fray, per_metre, left, pixels.shape[1])
    for line in range(first_line, last_line):
        tile, y, place = tiles[surface, (top + line) % side], (top + line + 0.5) / per_metre, (left + first) % side
        for column in range(first, last):
            x, cover = (left + column + 0.5) / per_metre, 1.0
            pixel, inset = _signed(tile[place]), min(x - west, east - x, y - north, south - y)
            if inset < 2 * fray:
                cover = clamp(inset / fray + 0.5 + 0.3 * _patchiness(patches, 7 * x, 7 * y), 0.0, 1.0)
                cover = min(cover, clamp(inset / fray + 1, 0.0, 1.0))
            if surface == ROAD:
                wide = east - west > south - north
                along, across = (x, y - (north + south) / 2) if wide else (y, x - (west + east) / 2)
                if abs(across) < 0.12 + 0.5 / per_metre and along % 6 < 3 and inset > 1.5:
                    pixel = over(pixel, _ROAD_PAINT, int(130 * clamp((0.12 - abs(across)) * per_metre + 0.5, 0.0, 1.0)))
            elif surface == PAVING and inset < 0.25:
                pixel = over(pixel, _NIGHT, 50)
            pixels[line, column] = over(pixels[line, column], pixel, int(256 * cover))
            place = place + 1 if place + 1 < side else 0


@allocating
@kernel
def _survey(walls: Rows[Wall], side: int, left: int, top: int, per_metre: float) -> NDArray[np.float32]:
    """For each pixel: the cover by high walls, by low walls, the height that casts shadow, and the gloom near them."""
    found = np.zeros((4, side, side), np.float32)
    for index in range(len(walls)):
        wall = walls[index]
        swell = max(0.6 / per_metre - wall.half_width, 0.0)
        reach_x = abs(wall.ux) * wall.half_length + abs(wall.uy) * wall.half_width + _GLOOM_M + 1 / per_metre
        reach_y = abs(wall.uy) * wall.half_length + abs(wall.ux) * wall.half_width + _GLOOM_M + 1 / per_metre
        first_line, last_line = _within(wall.y - reach_y, wall.y + reach_y, per_metre, top, side)
        first, last = _within(wall.x - reach_x, wall.x + reach_x, per_metre, left, side)
        height, kind = (_LOW, 1) if wall.low else (1.0, 0)
        if wall.round:
            height = min(height, wall.half_width * 0.4)
        for line in range(first_line, last_line):
            for column in range(first, last):
                gap = (
                    distance_to_wall(wall, (left + column + 0.5) / per_metre, (top + line + 0.5) / per_metre)[0] - swell
                )
                cover = clamp(0.5 - gap * per_metre, 0.0, 1.0)
                # Adding up leaves no seam where two walls touch. Rocks and trees have sprites of their own.
                if not wall.round:
                    found[kind, line, column] = min(found[kind, line, column] + cover, 1.0)
                found[2, line, column] = max(found[2, line, column], height * min(2 * cover, 1.0))
                found[3, line, column] = max(found[3, line, column], height * clamp(1 - gap / _GLOOM_M, 0.0, 1.0) ** 2)
    return found


@kernel
def _wall_top(cover: NDArray[np.float32], line: int, column: int, colour: int, bevel: int) -> int:
    """Lit along its top and left edges, with a dark face to the south and east."""
    colour = over(colour, _SUN, int(120 * (1 - min(cover[line - bevel, column], cover[line, column - bevel]))))
    colour = over(colour, _NIGHT, int(128 * (1 - min(cover[line + 2 * bevel, column], cover[line, column + bevel]))))
    inner = min(cover[line - 1, column], cover[line + 1, column], cover[line, column - 1], cover[line, column + 1])
    return over(colour, _OUTLINE, int(150 * (1 - inner) * (bevel > 1)))


@allocating
@entry_kernel
def raise_walls(
    pixels: Pixels, left: int, top: int, per_metre: float, tiles: Array3D[np.uint32], walls: Rows[Wall]
) -> None:
    bevel = round(0.11 * per_metre)
    margin, side = int(SHADOW_M * per_metre) + 2 * bevel + 2, tiles.shape[1]
    found = _survey(walls, len(pixels) + 2 * margin, left - margin, top - margin, per_metre)
    high, low, shadow, gloom = found[0], found[1], found[2], found[3]
    drop = 1 / (SHADOW_M * per_metre)
    for line in range(1, len(shadow)):
        for column in range(1, len(shadow)):
            shadow[line, column] = max(shadow[line, column], shadow[line - 1, column - 1] - drop)
    for y in range(len(pixels)):
        for x in range(len(pixels)):
            line, column, pixel = y + margin, x + margin, _signed(pixels[y, x])
            shade = int(78 * clamp(shadow[line, column] * 7, 0.0, 1.0) + 52 * gloom[line, column])
            if shade:
                pixel = over(pixel, _NIGHT, shade)
                concrete = _signed(tiles[CONCRETE, (top + y) % side, (left + x) % side])
                if low[line, column] > 0:
                    seam = (left + x + top + y) / per_metre % 0.7 < 0.1 and per_metre > 8
                    bags = over(over(concrete, _SANDBAG, 200), _NIGHT, 50 * seam)
                    pixel = over(pixel, _wall_top(low, line, column, bags, bevel), int(256 * low[line, column]))
                if high[line, column] > 0:
                    pixel = over(pixel, _wall_top(high, line, column, concrete, bevel), int(256 * high[line, column]))
                pixels[y, x] = pixel
