"""What would stop a bullet. Sight passes through vehicles and soldiers, so a clear view is not yet a clear shot."""

import math
from enum import IntEnum

from sandbox.config.game.firing import FireLines
from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY, SOLDIER_RADIUS
from sandbox.core.jit import kernel
from sandbox.core.math import length, normalized
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.rays import MISS, cast_high, enter_box, low_cover
from sandbox.world.spatial_grid import SpatialGrid, near_range
from sandbox.world.walls import Walls

# A burst fans out, so a jamb that is this near the line, and within this distance, takes much of it.
_JAMB_M, _JAMB_WITHIN_M = 0.2, 6.0
_FAN = math.radians(3)


class Obstacle(IntEnum):
    """What stands in a line of fire."""

    NOTHING = 0
    WALL = 1
    """A wall, or the edge of one that is close by."""
    COVER = 2
    """Low cover that the shooter is crouching behind."""
    VEHICLE = 3
    COMRADE = 4


# Kernels take plain numbers.
NOTHING, WALL, COVER, VEHICLE, COMRADE = map(int, Obstacle)


@kernel
def has_room_to_fire(walls: Walls, x: float, y: float, to_x: float, to_y: float, share: float) -> bool:
    """Whether no high wall is on the first `share` of a line, or close beside its start."""
    distance, (ux, uy) = length(to_x - x, to_y - y), normalized(to_x - x, to_y - y)
    far, near = distance * share, min(_JAMB_WITHIN_M, distance / 2)
    return (
        cast_high(walls, x, y, ux * far, uy * far) == MISS
        and cast_high(walls, x, y, ux * near - uy * _JAMB_M, uy * near + ux * _JAMB_M) == MISS
        and cast_high(walls, x, y, ux * near + uy * _JAMB_M, uy * near - ux * _JAMB_M) == MISS
    )


@kernel
def _meets_vehicle(shooter: Body, x: float, y: float, dx: float, dy: float, bodies: Rows[Body], first: int) -> bool:
    """The shooter's own vehicle is no obstacle, nor is the one that the line ends on."""
    index, reach = first, length(dx, dy)
    while index != NOBODY:
        other = bodies[index]
        from_x, from_y = x - other.x, y - other.y
        if other.solid and index != shooter.riding and max(abs(from_x), abs(from_y)) < reach + other.half_length:
            ux, uy = math.cos(other.facing), math.sin(other.facing)
            along, across = other.half_length + _JAMB_M, other.half_width + _JAMB_M
            ends_on_it = enter_box(from_x + dx, from_y + dy, 0.0, 0.0, ux, uy, along, across) != MISS
            # One who stands against the hull and fires away from it starts within the margin.
            met = enter_box(from_x, from_y, dx, dy, ux, uy, along, across)
            if met == 0:
                met = enter_box(from_x, from_y, dx, dy, ux, uy, other.half_length, other.half_width)
            if met != MISS and not ends_on_it:
                return True
        index = other.next_near
    return False


@kernel
def _meets_comrade(
    handle: int, x: float, y: float, dx: float, dy: float, room: float, bodies: Rows[Body], grid: SpatialGrid
) -> bool:
    reach, (ux, uy) = length(dx, dy), normalized(dx, dy)
    margin = room + reach * _FAN
    left, top, right, bottom = near_range(
        grid, x + min(dx, 0.0) - margin, y + min(dy, 0.0) - margin, x + max(dx, 0.0) + margin, y + max(dy, 0.0) + margin
    )
    for row in range(top, bottom):
        for column in range(left, right):
            index = grid.near[row, column]
            while index != NOBODY:
                other = bodies[index]
                ahead, aside = (other.x - x) * ux + (other.y - y) * uy, (other.x - x) * uy - (other.y - y) * ux
                in_line = 0 < ahead < reach and abs(aside) < min(room + ahead * _FAN, SOLDIER_RADIUS + ahead / 2)
                if in_line and index != handle and not is_hostile(bodies[handle], other.team):
                    return True
                index = other.next_near
    return False


@kernel
def obstacle_between(
    handle: int, x: float, y: float, crouched: bool, to_x: float, to_y: float, wall_share: float,
    bodies: Rows[Body], grid: SpatialGrid, walls: Walls, rules: Rules, care: FireLines,
) -> int:  # fmt: skip
    """The `Obstacle` that a soldier at (x, y) would fire into, for a target on the ground.

    Walls count on the first `wall_share` of the way.
    """
    dx, dy = to_x - x, to_y - y
    share, room = 1.0, care.comrade_m
    if not rules.friendly_fire:
        # The bullet would pass through, but nobody fires with a comrade's back just ahead.
        share, room = min(care.ahead_m / max(length(dx, dy), 1e-6), 1.0), min(room, SOLDIER_RADIUS)
    if room > 0 and _meets_comrade(handle, x, y, dx * share, dy * share, room, bodies, grid):
        return COMRADE
    if not has_room_to_fire(walls, x, y, to_x, to_y, wall_share):
        return WALL
    if _meets_vehicle(bodies[handle], x, y, dx, dy, bodies, grid.vehicles[0]):
        return VEHICLE
    return COVER if crouched and low_cover(walls, x, y, dx, dy, rules.cover_m) != NOBODY else NOTHING
