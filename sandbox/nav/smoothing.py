"""Smooths a path of graph nodes into one that a person would walk: no needless bends, and a margin at corners."""

from typing import NamedTuple

from sandbox.core.jit import kernel
from sandbox.core.math import length
from sandbox.nav.nodes import Points
from sandbox.nav.path_costs import Flags, Jam, jam_cost, locks_on
from sandbox.nav.sweep import BLOCKED, sweep
from sandbox.world.walls import Walls, clearance

# Bounds the cost of a long route, whose every shortcut is swept from its start.
_LONGEST_SHORTCUT_M = 80.0
_CORNER_MARGIN_M = 0.5


class Obstacles(NamedTuple):
    """What a new leg of the path must keep clear of, for a body of this radius."""

    walls: Walls
    locked: Flags
    jam: Jam
    radius: float


@kernel
def _is_open(obstacles: Obstacles, x: float, y: float, to_x: float, to_y: float) -> bool:
    link = sweep(obstacles.walls, x, y, to_x, to_y, obstacles.radius)
    return link != BLOCKED and not locks_on(link, obstacles.locked) and not jam_cost(obstacles.jam, x, y, to_x, to_y)


@kernel
def _move(obstacles: Obstacles, path: Points, index: int, dx: float, dy: float) -> bool:
    """Move a bend by (dx, dy) if both of its legs stay clear, and return whether it moved."""
    x, y = path[index, 0] + dx, path[index, 1] + dy
    if _is_open(obstacles, path[index - 1, 0], path[index - 1, 1], x, y) and _is_open(
        obstacles, x, y, path[index + 1, 0], path[index + 1, 1]
    ):
        path[index, 0], path[index, 1] = x, y
        return True
    return False


@kernel
def _drop_bends(obstacles: Obstacles, path: Points, count: int) -> int:
    """Remove each bend that a straight leg can skip, and return the new number of points."""
    kept = 0
    for index in range(1, count - 1):
        x, y = path[index + 1, 0], path[index + 1, 1]
        far = length(x - path[kept, 0], y - path[kept, 1]) > _LONGEST_SHORTCUT_M
        if far or not _is_open(obstacles, path[kept, 0], path[kept, 1], x, y):
            kept += 1
            path[kept, 0], path[kept, 1] = path[index, 0], path[index, 1]
    path[kept + 1, 0], path[kept + 1, 1] = path[count - 1, 0], path[count - 1, 1]
    return kept + 2


@kernel
def _tighten(obstacles: Obstacles, path: Points, index: int) -> None:
    """Slide a bend along each of its legs in turn, until it is close to the obstacle that it goes round."""
    for end in range(index - 1, index + 2, 2):
        dx, dy = path[end, 0] - path[index, 0], path[end, 1] - path[index, 1]
        for _ in range(4):
            dx, dy = dx / 2, dy / 2
            if length(dx, dy) > 0.5:
                _move(obstacles, path, index, dx, dy)


@kernel
def smooth(obstacles: Obstacles, path: Points, count: int) -> int:
    """Smooth `path[:count]` in place, and return its new number of points."""
    count = _drop_bends(obstacles, path, count)
    room = obstacles.radius + _CORNER_MARGIN_M
    for index in range(1, count - 1):
        if clearance(obstacles.walls, path[index, 0], path[index, 1], room, False)[0] >= room:
            _tighten(obstacles, path, index)
    count = _drop_bends(obstacles, path, count)
    for index in range(1, count - 1):
        x, y = path[index, 0], path[index, 1]
        gap, away_x, away_y = clearance(obstacles.walls, x, y, room, False)
        push = room - gap
        while push > 0.05:
            dx, dy = away_x * push, away_y * push
            roomier = clearance(obstacles.walls, x + dx, y + dy, room, False)[0] > gap + 0.8 * push
            push = 0.0 if roomier and _move(obstacles, path, index, dx, dy) else push / 2
    return count
