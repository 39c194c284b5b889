"""Kernels that paint pictures and smooth, translucent shapes into a band: a few whole lines of pixels.

Coordinates count from the band's corner, and nothing is painted from the column `edge` on.
"""

import math

import numpy as np

from sandbox.core.jit import kernel
from sandbox.core.tables import Array2D
from sandbox.view.render.paint import Floats, Pixels, over

Cuts = Array2D[np.int32]
"""For each line of a band: how many times an outline cuts it, and then the columns, in order."""


@kernel
def _span(low: float, high: float, size: int) -> tuple[int, int]:
    return int(min(max(low, 0.0), size)), int(min(max(high + 1, 0.0), size))


@kernel
def picture(band: Pixels, edge: int, x: int, y: int, source: Pixels, width: int, opaque: bool) -> None:
    """The first `width` columns of `source`, which holds 0xAARRGGBB unless it is opaque."""
    left, right = max(x, 0), min(x + width, edge)
    if left >= right:
        return
    for line in range(max(y, 0), min(y + len(source), len(band))):
        row, given = band[line, left:right], source[line - y, left - x : right - x]
        if opaque:
            for place in range(len(row)):
                row[place] = given[place]
        else:
            for place in range(len(row)):
                alpha = np.uint32((given[place] >> 24) + (given[place] >> 31))
                row[place] = over(row[place], given[place], alpha)  # type: ignore[arg-type]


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
def blob(
    band: Pixels, edge: int, x: float, y: float, radius: float, colour: int, alpha: float, hardness: float
) -> None:
    top, bottom = _span(y - radius, y + radius, len(band))
    for line in range(top, bottom):
        half = math.sqrt(max(radius**2 - (line - y) ** 2, 0.0))
        left, right = _span(x - half, x + half, edge)
        _glow_row(band[line, left:right], x - left, line - y, radius, colour, alpha, hardness)


@kernel
def streak(
    band: Pixels, edge: int, x: float, y: float, dx: float, dy: float,
    width: float, colour: int, start: float, end: float,
) -> None:  # fmt: skip
    steep = abs(dy) > abs(dx)
    along, across, run, rise = (y, x, dy, dx) if steep else (x, y, dx, dy)
    if abs(run) < 1e-6:
        return
    half = width / 2 * math.sqrt(1 + (rise / run) ** 2) + 0.5
    first, last = _span(min(along, along + run), max(along, along + run), len(band) if steep else edge)
    for step in range(first, last):
        share = min(max((step - along) / run, 0.0), 1.0)
        middle, alpha = across + rise * share, 256 * (start + (end - start) * share)
        low, high = _span(middle - half + 1, middle + half, edge if steep else len(band))
        for side in range(low, high):
            line, column = (step, side) if steep else (side, step)
            cover = min(max(half - abs(side - middle), 0.0), 1.0)
            band[line, column] = over(band[line, column], colour, int(alpha * cover))


@kernel
def arc(
    band: Pixels, edge: int, x: float, y: float, radius: float,
    start: float, turn: float, width: float, colour: int, alpha: float,
) -> None:  # fmt: skip
    outer, inner = radius + width / 2 + 0.5, max(radius - width / 2 - 0.5, 0.0)
    top, bottom = _span(y - outer, y + outer, len(band))
    middle_x, middle_y, least = math.cos(start + turn / 2), math.sin(start + turn / 2), math.cos(turn / 2)
    for line in range(top, bottom):
        far = math.sqrt(max(outer**2 - (line - y) ** 2, 0.0))
        near = math.sqrt(max(inner**2 - (line - y) ** 2, 0.0))
        for low, high in ((x - far, x - near), (max(x + near, x + 1), x + far)):
            left, right = _span(low, high, edge)
            for column in range(left, right):
                reach = math.sqrt((column - x) ** 2 + (line - y) ** 2)
                if turn >= math.tau or (column - x) * middle_x + (line - y) * middle_y >= reach * least:
                    cover = min(max(min(outer - reach, reach - inner), 0.0), 1.0)
                    band[line, column] = over(band[line, column], colour, int(256 * alpha * cover))


@kernel
def find_cuts(cuts: Cuts, edge: int, points: Floats, top: int) -> None:
    """Where a polygon cuts each line of the band that starts `top` lines down in the polygon's coordinates."""
    for line in range(len(cuts)):
        cuts[line, 0] = 0
    for n in range(len(points)):
        x, y, to_x, to_y = points[n - 1, 0], points[n - 1, 1] - top, points[n, 0], points[n, 1] - top
        for line in range(max(math.ceil(min(y, to_y)), 0), min(math.ceil(max(y, to_y)), len(cuts))):
            cut = int(min(max(x + (to_x - x) * (line - y) / (to_y - y), -1.0), edge) + 1) - 1
            cuts[line, 0] += 1
            place = np.int64(cuts[line, 0])
            while place > 1 and cuts[line, place - 1] > cut:
                cuts[line, place] = cuts[line, place - 1]
                place -= 1
            cuts[line, place] = cut


@kernel
def wash_outside(band: Pixels, edge: int, cuts: Cuts, colour: int, alpha: int) -> None:
    for line in range(len(band)):
        count = cuts[line, 0]
        for n in range(0, count + 1, 2):
            row = band[line, max(cuts[line, n], 0) if n else 0 : max(cuts[line, n + 1], 0) if n < count else edge]
            for place in range(len(row)):
                row[place] = over(row[place], colour, np.uint32(alpha))  # type: ignore[arg-type]


@kernel
def glow_inside(
    band: Pixels, edge: int, cuts: Cuts, x: float, y: float, radius: float, colour: int, alpha: float
) -> None:
    for line in range(len(band)):
        for n in range(1, cuts[line, 0], 2):
            left, right = _span(max(cuts[line, n], x - radius), min(cuts[line, n + 1], x + radius), edge)
            _glow_row(band[line, left:right], x - left, line - y, radius, colour, alpha, 1.0)
