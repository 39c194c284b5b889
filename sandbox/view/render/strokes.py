"""A picture as a list of strokes, and the kernel that paints the list.

A stroke is a row of numbers: its kind, a place, how far above and below that place it reaches, and six more that depend
on the kind. The list is painted one band of lines at a time. A band stays in the processor's cache through all of its
strokes, and any number of threads can share the bands out with no effect on the result.
"""

import numpy as np
from numpy.typing import NDArray

from sandbox.core.intrinsics import pixels_at, take_number
from sandbox.core.jit import kernel, threaded_kernel
from sandbox.core.tables import Array2D
from sandbox.view.render import raster
from sandbox.view.render.paint import Floats, Pixels

CLIP, PICTURE, BLOB, STREAK, ARC, WASH, GLOW = range(7)
STROKE_LENGTH = 11
BAND_LINES = 32


@kernel
def write_blob(stroke: Floats, x: float, y: float, radius: float, colour: int, alpha: float, hardness: float) -> None:
    """As `Canvas.blob`, for a kernel that makes many."""
    stroke[0], stroke[1], stroke[2], stroke[3], stroke[4] = BLOB, x, y, radius, radius
    stroke[5], stroke[6], stroke[7], stroke[8] = radius, colour, alpha, hardness


@kernel
def write_streak(
    stroke: Floats, x: float, y: float, dx: float, dy: float, width: float, colour: int, start: float, end: float
) -> None:
    """As `Canvas.streak`, but from a place and by a step."""
    stroke[0], stroke[1], stroke[2], stroke[3], stroke[4] = STREAK, x, y, width - min(dy, 0.0), width + max(dy, 0.0)
    stroke[5], stroke[6], stroke[7], stroke[8], stroke[9], stroke[10] = dx, dy, width, colour, start, end


@threaded_kernel
def paint_bands(
    pixels: Pixels,
    strokes: Array2D[np.float64],
    points: Array2D[np.float64],
    taken: NDArray[np.int64],
    cuts: raster.Cuts,
    until_helped: bool,
) -> None:
    """Paint bands until none is left, or `until_helped` by another thread.

    Threads share `taken`, which counts the bands, and each has its own `cuts`.
    """
    painted = 0
    while not (until_helped and taken[0] > painted):
        top, band, edge, painted = take_number(taken) * BAND_LINES, pixels[:0], 0, painted + 1
        if top >= len(pixels):
            return
        for index in range(len(strokes)):
            stroke = strokes[index]
            kind, x, y = stroke[0], stroke[1], stroke[2] - top
            if y + stroke[4] < -2 or y - stroke[3] > BAND_LINES + 1:
                continue
            a, b, c, d, e, f = stroke[5], stroke[6], stroke[7], stroke[8], stroke[9], stroke[10]
            if kind == CLIP:
                band, edge = pixels[top : min(top + BAND_LINES, int(b))], min(int(a), pixels.shape[1])
            elif kind == PICTURE:
                source = pixels_at(int(a), int(stroke[4]), int(b))
                raster.picture(band, edge, int(x), int(y), source, int(c), d > 0)
            elif kind == BLOB:
                raster.blob(band, edge, x, y, a, int(b), c, d)
            elif kind == STREAK:
                raster.streak(band, edge, x, y, a, b, c, int(d), e, f)
            elif kind == ARC:
                raster.arc(band, edge, x, y, a, b, c, d, int(e), f)
            else:
                raster.find_cuts(cuts, edge, points[int(a) : int(b)], top)
                if kind == WASH:
                    raster.wash_outside(band, edge, cuts, int(c), int(256 * d))
                else:
                    raster.glow_inside(band, edge, cuts, x, y, stroke[3], int(c), d)
