"""Turns a chain of mesh nodes into the way that a person would take: no needless bends, and room at corners."""

from typing import NamedTuple

from sandbox.core.jit import kernel
from sandbox.core.math import length
from sandbox.nav.nodes import Points
from sandbox.nav.path_costs import Flags, Jam, jam_toll, locks_on
from sandbox.nav.sweep import BLOCKED, sweep
from sandbox.world.walls import Walls, clearance

# Bounds the cost of a long route, whose every shortcut is swept from its start.
_LONGEST_SHORTCUT_M = 80.0
_ELBOW_ROOM_M = 0.5


class Shortcuts(NamedTuple):
    """What a new leg must keep clear of."""

    walls: Walls
    locked: Flags
    jam: Jam
    radius: float


@kernel
def _is_open(rules: Shortcuts, x: float, y: float, to_x: float, to_y: float) -> bool:
    link = sweep(rules.walls, x, y, to_x, to_y, rules.radius)
    return link != BLOCKED and not locks_on(link, rules.locked) and not jam_toll(rules.jam, x, y, to_x, to_y)


@kernel
def _move(rules: Shortcuts, path: Points, place: int, dx: float, dy: float) -> bool:
    x, y = path[place, 0] + dx, path[place, 1] + dy
    if _is_open(rules, path[place - 1, 0], path[place - 1, 1], x, y) and _is_open(
        rules, x, y, path[place + 1, 0], path[place + 1, 1]
    ):
        path[place, 0], path[place, 1] = x, y
        return True
    return False


@kernel
def _drop_bends(rules: Shortcuts, path: Points, count: int) -> int:
    kept = 0
    for place in range(1, count - 1):
        x, y = path[place + 1, 0], path[place + 1, 1]
        far = length(x - path[kept, 0], y - path[kept, 1]) > _LONGEST_SHORTCUT_M
        if far or not _is_open(rules, path[kept, 0], path[kept, 1], x, y):
            kept += 1
            path[kept, 0], path[kept, 1] = path[place, 0], path[place, 1]
    path[kept + 1, 0], path[kept + 1, 1] = path[count - 1, 0], path[count - 1, 1]
    return kept + 2


@kernel
def _tighten(rules: Shortcuts, path: Points, place: int) -> None:
    """Slide a bend along each of its legs in turn, until it comes up against what it goes round."""
    for end in range(place - 1, place + 2, 2):
        dx, dy = path[end, 0] - path[place, 0], path[end, 1] - path[place, 1]
        for _ in range(4):
            dx, dy = dx / 2, dy / 2
            if length(dx, dy) > 0.5:
                _move(rules, path, place, dx, dy)


@kernel
def smooth(rules: Shortcuts, path: Points, count: int) -> int:
    """Rework `path[:count]` in place, and return its new count."""
    count = _drop_bends(rules, path, count)
    room = rules.radius + _ELBOW_ROOM_M
    for place in range(1, count - 1):
        if clearance(rules.walls, path[place, 0], path[place, 1], room, False)[0] >= room:
            _tighten(rules, path, place)
    count = _drop_bends(rules, path, count)
    for place in range(1, count - 1):
        x, y = path[place, 0], path[place, 1]
        gap, away_x, away_y = clearance(rules.walls, x, y, room, False)
        push = room - gap
        while push > 0.05:
            dx, dy = away_x * push, away_y * push
            roomier = clearance(rules.walls, x + dx, y + dy, room, False)[0] > gap + 0.8 * push
            push = 0.0 if roomier and _move(rules, path, place, dx, dy) else push / 2
    return count
