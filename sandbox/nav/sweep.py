"""Tests a circle against the walls: where a round body can stand, and which straight lines it can follow."""

import math

from sandbox.config.names import NOBODY, SOLDIER_RADIUS
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import clamp, length
from sandbox.world.rays import MISS, cast_low, enter_box, enter_circle, is_beside
from sandbox.world.walls import BUCKET_M, Wall, Walls, bucket_of, clearance

SLIM_RADIUS = 0.8 * SOLDIER_RADIUS
"""A soldier who is pressed against a wall still clears it by this much, and slides past what it only grazes."""
# A link says what lies on a line: a wall, nothing, or the one or two doors that are packed into it.
BLOCKED, CLEAR = -1, 0
_DOOR_BITS = 15
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_SPIRAL_TRIES = 400


@entry_kernel
def doors_of(link: int) -> tuple[int, int]:
    """The doors on a link, each an index into `World.doors` or NOBODY."""
    return (link & (1 << _DOOR_BITS) - 1) - 1, (link >> _DOOR_BITS) - 1


@kernel
def touches_wall(wall: Wall, x: float, y: float, dx: float, dy: float, radius: float) -> bool:
    """Whether a body that moves from (x, y) by (dx, dy) touches a wall."""
    x, y = x - wall.x, y - wall.y
    if wall.round:
        return enter_circle(x, y, dx, dy, wall.half_width + radius) != MISS
    ux, uy, along, across = wall.ux, wall.uy, wall.half_length, wall.half_width
    if enter_box(x, y, dx, dy, ux, uy, along + radius, across + radius) == MISS:
        return False
    if enter_box(x, y, dx, dy, ux, uy, along, across + radius) != MISS:
        return True
    for corner in range(4):
        out, side = along if corner & 1 else -along, across if corner & 2 else -across
        if enter_circle(x - out * ux + side * uy, y - out * uy - side * ux, dx, dy, radius) != MISS:
            return True
    return enter_box(x, y, dx, dy, ux, uy, along + radius, across) != MISS


@entry_kernel
def crossing(door: Wall, x: float, y: float, to_x: float, to_y: float, radius: float) -> float:
    """The fraction of a line at which it crosses a door, or MISS.

    For routes a door is a line without thickness, so that every point is on one side of it or the other.
    """
    before = (y - door.y) * door.ux - (x - door.x) * door.uy
    after = (to_y - door.y) * door.ux - (to_x - door.x) * door.uy
    if (before > 0) == (after > 0):
        return MISS
    fraction = before / (before - after)
    along = (x + (to_x - x) * fraction - door.x) * door.ux + (y + (to_y - y) * fraction - door.y) * door.uy
    return fraction if abs(along) < door.half_length + radius else MISS


@kernel
def sweep(walls: Walls, x: float, y: float, to_x: float, to_y: float, radius: float) -> int:
    """Sweep a circle from one point to another, and return the link: BLOCKED, CLEAR, or the doors that it crosses.

    A door counts whether it is open or not. A link holds at most two, so a third blocks it.
    """
    dx, dy = to_x - x, to_y - y
    first = second = NOBODY
    margin = (radius + 1e-6) * length(dx, dy)
    step = 1 if dy >= 0 else -1
    top, bottom = (
        bucket_of(y - step * radius, BUCKET_M, walls.n_rows),
        bucket_of(to_y + step * radius, BUCKET_M, walls.n_rows),
    )
    for row in range(top, bottom + step, step):
        one, other = x, to_x
        if abs(dy) > 1e-9:
            one = x + dx * clamp((row * BUCKET_M - radius - y) / dy, 0.0, 1.0)
            other = x + dx * clamp(((row + 1) * BUCKET_M + radius - y) / dy, 0.0, 1.0)
        left = row * walls.n_columns + bucket_of(min(one, other) - radius, BUCKET_M, walls.n_columns)
        right = row * walls.n_columns + bucket_of(max(one, other) + radius, BUCKET_M, walls.n_columns)
        for item in range(walls.starts[left], walls.starts[right + 1]):
            wall = walls.rows[walls.items[item]]
            if wall.door == NOBODY:
                if not is_beside(wall, x, y, dx, dy, margin) and touches_wall(wall, x, y, dx, dy, radius):
                    return BLOCKED
            elif wall.door != first and wall.door != second and crossing(wall, x, y, to_x, to_y, radius) != MISS:
                if second != NOBODY:
                    return BLOCKED
                first, second = wall.door, first
    return first + 1 | second + 1 << _DOOR_BITS


@entry_kernel
def nearest_standing_point(
    walls: Walls, x: float, y: float, radius: float, width: float, height: float
) -> tuple[bool, float, float]:
    """Whether a body fits at or near a point, and where. It stays on the point's side of every wall if it can."""
    x, y = clamp(x, 0.01, width - 0.01), clamp(y, 0.01, height - 0.01)
    room = radius + 0.01
    at_x, at_y, walled_in = x, y, False
    for push in range(4):
        gap, away_x, away_y = clearance(walls, at_x, at_y, room, False)
        if gap >= room and 0 < at_x < width and 0 < at_y < height:
            return True, at_x, at_y
        walled_in |= push == 0 and gap < 0.01
        if away_x == away_y == 0:
            away_x = 1.0
        # A longer push could carry a wide body through a thin wall.
        if push > 0 and gap < 0.01:
            break
        at_x, at_y = at_x + away_x * (room + 0.01 - gap), at_y + away_y * (room + 0.01 - gap)
        if not walled_in and cast_low(walls, x, y, at_x - x, at_y - y) != MISS:
            break
    for step in range(1, _SPIRAL_TRIES):
        out = radius * (0.3 * math.sqrt(step) + 0.025 * step)
        dx, dy = out * math.cos(step * _GOLDEN_ANGLE), out * math.sin(step * _GOLDEN_ANGLE)
        if (
            0 < x + dx < width
            and 0 < y + dy < height
            and clearance(walls, x + dx, y + dy, room, False)[0] >= room
            and (walled_in or cast_low(walls, x, y, dx, dy) == MISS)
        ):
            return True, x + dx, y + dy
    return False, x, y
