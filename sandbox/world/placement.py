"""Finds a free spot for a body, clear of walls and of other bodies."""

import math

from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body
from sandbox.world.rays import MISS, cast_low
from sandbox.world.walls import Walls, clearance

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_TRIES = 6000


@kernel
def distance_to_body(body: Body, x: float, y: float) -> float:
    """The distance from a point to a body's outline. It is 0 or less inside the body."""
    dx, dy = x - body.x, y - body.y
    if not body.vehicle:
        return length(dx, dy) - body.half_width
    ux, uy = math.cos(body.facing), math.sin(body.facing)
    past_end, past_side = abs(dx * ux + dy * uy) - body.half_length, abs(dy * ux - dx * uy) - body.half_width
    return length(max(past_end, 0.0), max(past_side, 0.0))


@kernel
def _is_free(walls: Walls, bodies: Rows[Body], x: float, y: float, radius: float) -> bool:
    if clearance(walls, x, y, radius, True)[0] < radius:
        return False
    for index in range(len(bodies)):
        body = bodies[index]
        if body.solid and abs(body.x - x) < radius + 2 * body.half_length and distance_to_body(body, x, y) < radius:
            return False
    return True


@entry_kernel
def find_free_spot(
    walls: Walls, bodies: Rows[Body], x: float, y: float, radius: float, width: float, height: float
) -> tuple[bool, float, float]:
    """Search in a spiral for a free spot with no wall between it and (x, y). Returns (found, x, y)."""
    walled_in = clearance(walls, x, y, 0.1, True)[0] < 0.01
    for step in range(_TRIES):
        out = 0.5 * math.sqrt(step)
        dx, dy = out * math.cos(step * _GOLDEN_ANGLE), out * math.sin(step * _GOLDEN_ANGLE)
        if (
            0 < x + dx < width
            and 0 < y + dy < height
            and (walled_in or cast_low(walls, x, y, dx, dy) == MISS)
            and _is_free(walls, bodies, x + dx, y + dy, radius)
        ):
            return True, x + dx, y + dy
    return False, x, y
