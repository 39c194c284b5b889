"""Places the visibility graph's nodes: just off the corners of walls, and on the borders between tiles.

Inside a tile, a shortest path bends only at corners, and every open stretch of a border has a node. So links within
tiles connect all the ground that a body can reach, however narrow or slanted the gaps are.

Each public kernel writes as many nodes as fit into `found`, and returns how many there are in all.
"""

import math

import numpy as np

from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.tables import Array2D
from sandbox.nav.sweep import BLOCKED, CLEAR, sweep
from sandbox.world.walls import EDGE, Wall, Walls, clearance

Points = Array2D[np.float64]

_MARGIN_M = 0.02
# How far a node may lie outside the arc that a body's centre follows round a corner: at most, and in a narrow gap.
_LOOSE_M, _TIGHT_M = 0.9, 0.04
_FINEST_STEP_M = 0.05
_LOOK_M = 3.0
_BORDER_SPACING_M = 8.5


@kernel
def _append(found: Points, count: int, x: float, y: float) -> int:
    if count < len(found):
        found[count, 0], found[count, 1] = x, y
    return count + 1


@kernel
def _off_corner(wall: Wall, corner: int, out: float, side: float) -> tuple[float, float]:
    """The point `out` past a corner along the wall, and `side` past it across. A circle's corners are at its centre."""
    if not wall.round:
        out, side = out + wall.half_length, side + wall.half_width
    out, side = out if corner & 1 else -out, side if corner & 2 else -side
    return wall.x + out * wall.ux - side * wall.uy, wall.y + out * wall.uy + side * wall.ux


@kernel
def _on_arc(wall: Wall, corner: int, reach: float, pieces: int, piece: int) -> tuple[float, float]:
    """A vertex of the polygon that is drawn round a corner's quarter circle; -1 and `pieces` are its two ends."""
    half = math.pi / 4 / pieces
    angle = min(max((2 * piece + 1) * half, 0.0), math.pi / 2)
    if 0 <= piece < pieces:
        reach /= math.cos(half)
    return _off_corner(wall, corner, reach * math.cos(angle), reach * math.sin(angle))


@kernel
def _is_flush(walls: Walls, wall: Wall, corner: int) -> bool:
    """Whether another wall continues one of this corner's faces, so that no path turns here."""
    for face in range(2):
        x, y = _off_corner(wall, corner, 0.01 if face else -1e-6, -1e-6 if face else 0.01)
        if clearance(walls, x, y, 0.001, False)[0] < 0:
            return True
    return False


@kernel
def _overhang(reach: float, pieces: int) -> float:
    return reach / math.cos(math.pi / 4 / pieces) - reach


@kernel
def _pieces_needed(walls: Walls, wall: Wall, corner: int, reach: float, radius: float) -> int:
    """The fewest nodes that lead round a corner without touching another wall."""
    pieces = 1
    while _overhang(reach, pieces) > _TIGHT_M:
        clear = _overhang(reach, pieces) < _LOOSE_M
        for piece in range(pieces + 1):
            x, y = _on_arc(wall, corner, reach, pieces, piece - 1)
            to_x, to_y = _on_arc(wall, corner, reach, pieces, piece)
            clear = clear and sweep(walls, x, y, to_x, to_y, radius) != BLOCKED
        if clear:
            break
        pieces *= 2
    return pieces


@entry_kernel
def corner_nodes(found: Points, walls: Walls, radius: float, tile_m: float) -> int:
    """Find the vertices of a polygon round each corner, and the points where tile borders cut that polygon."""
    count = 0
    for index in range(len(walls.rows)):
        wall = walls.rows[index]
        reach = radius + _MARGIN_M + (wall.half_width if wall.round else 0.0)
        for corner in range(4):
            if wall.kind == EDGE or (not wall.round and _is_flush(walls, wall, corner)):
                continue
            pieces = _pieces_needed(walls, wall, corner, reach, radius)
            for piece in range(pieces + 1):
                x, y = _on_arc(wall, corner, reach, pieces, piece - 1)
                to_x, to_y = _on_arc(wall, corner, reach, pieces, piece)
                cut_x, cut_y = max(x, to_x) // tile_m * tile_m, max(y, to_y) // tile_m * tile_m
                for wanted, at_x, at_y in (
                    (piece < pieces, to_x, to_y),
                    (cut_x > min(x, to_x), cut_x, y + (to_y - y) * (cut_x - x) / (to_x - x)),
                    (cut_y > min(y, to_y), x + (to_x - x) * (cut_y - y) / (to_y - y), cut_y),
                ):
                    if wanted and clearance(walls, at_x, at_y, radius + 0.002, False)[0] > radius + 0.001:
                        count = _append(found, count, at_x, at_y)
    return count


@entry_kernel
def border_nodes(found: Points, walls: Walls, radius: float, borders: Points) -> int:
    """Find nodes along the open stretches of the borders. Each row of `borders` is x, y, ux, uy and a length."""
    count = 0
    for index in range(len(borders)):
        x, y, ux, uy, span = (
            borders[index, 0],
            borders[index, 1],
            borders[index, 2],
            borders[index, 3],
            borders[index, 4],
        )
        # Stopping short of both ends keeps a node from lying on two borders.
        at, end, first, last = 0.001, span - 0.001, -1.0, -1.0
        while True:
            spare = clearance(walls, x + ux * at, y + uy * at, radius + _LOOK_M, False)[0] - radius
            is_open = at <= end and spare > 0.001
            if first >= 0 and (
                not is_open or sweep(walls, x + ux * last, y + uy * last, x + ux * at, y + uy * at, radius) != CLEAR
            ):
                pieces = int((last - first) / _BORDER_SPACING_M) + 1
                for piece in range(pieces):
                    along = first + (last - first) * (piece + 0.5) / pieces
                    count = _append(found, count, x + ux * along, y + uy * along)
                first = -1.0
            if at > end:
                break
            if is_open:
                first, last = at if first < 0 else first, at
            at = span if at == end else min(at + max(abs(spare), _FINEST_STEP_M), end)
    return count
