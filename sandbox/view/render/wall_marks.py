"""Marks the edges of walls over a level's own art, which need not show where the fight is blocked."""

import numpy as np
import pygame
from numpy.typing import NDArray

_SHADOW_M = 0.22
_LOW, _HIGH = 1, 2
_SHADOW, _EDGE = (10, 16, 32, 70), (14, 18, 26, 200)
_TOPS = {_LOW: (160, 141, 94, 36), _HIGH: (10, 16, 32, 30)}
_RIMS = {_LOW: (235, 200, 110, 170), _HIGH: (255, 248, 230, 110)}


def mark_walls(chunk: pygame.Surface, left: int, top: int, per_metre: float, walls: NDArray[np.void]) -> None:
    """Give the walls a dark edge, a light rim and a short shadow. Low walls have a sandy rim."""
    if not len(walls):
        return
    drop = round(_SHADOW_M * per_metre)
    margin = drop + 2
    heights = _heights(np.add(chunk.size, 2 * margin), left - margin, top - margin, per_metre, walls)

    def shifted(across: int, down: int) -> NDArray[np.uint8]:
        return heights[margin + down :, margin + across :][: chunk.height, : chunk.width]

    def borders(step: int) -> NDArray[np.bool_]:
        return np.minimum.reduce([shifted(x * step, y * step) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))]) < here

    here = shifted(0, 0)
    # Places in the palette: nothing, the tops of low and of high walls, their rims, the edge and the shadow.
    marks = here + 2 * (borders(2) & (per_metre >= 8)).astype(np.uint8)
    marks[borders(1)] = 5
    marks[(here == 0) & (np.maximum(shifted(-drop, -drop), shifted(-drop // 2, -drop // 2)) > 0)] = 6
    palette = np.array([(0, 0, 0, 0), *_TOPS.values(), *_RIMS.values(), _EDGE, _SHADOW], np.uint8)[:, (2, 1, 0, 3)]
    pixels = np.ascontiguousarray(palette).view(np.uint32).take(marks)
    chunk.blit(pygame.image.frombuffer(pixels.tobytes(), chunk.size, "BGRA"))


def _heights(
    size: NDArray[np.int64], left: int, top: int, per_metre: float, walls: NDArray[np.void]
) -> NDArray[np.uint8]:
    """Return a grid of the pixels that walls cover."""
    mask = pygame.Surface(size.tolist(), depth=8)
    fields = ["x", "y", "ux", "uy", "half_length", "half_width", "round", "low"]
    for x, y, ux, uy, along, across, is_round, low in walls[np.argsort(~walls["low"], stable=True)][fields].tolist():
        x, y, height = x * per_metre - left, y * per_metre - top, _LOW if low else _HIGH
        along, across = along * per_metre, max(across * per_metre, 0.5)
        if is_round:
            pygame.draw.circle(mask, height, (x, y), across)
        elif ux * uy == 0:
            wide, tall = (along, across) if ux else (across, along)
            west, north, east, south = (int((edge + 0.501) // 1) for edge in (x - wide, y - tall, x + wide, y + tall))
            mask.fill(height, pygame.Rect(west, north, east - west, south - north).clip(mask.get_rect()))
        else:
            sides = ((along, across), (along, -across), (-along, -across), (-along, across))
            pygame.draw.polygon(mask, height, [(x + a * ux - b * uy, y + a * uy + b * ux) for a, b in sides])
    return np.ascontiguousarray(pygame.surfarray.array2d(mask).T, np.uint8)
