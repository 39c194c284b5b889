"""Small detours that need no new route: round a vehicle, or a tree that the bot has strayed behind."""

import math

from sandbox.bots.intents import Locomotion
from sandbox.config.names import NOBODY, SOLDIER_RADIUS
from sandbox.core.jit import kernel
from sandbox.core.math import clamp, normalized
from sandbox.core.tables import Rows
from sandbox.nav.sweep import BLOCKED, CLEAR, SLIM_RADIUS, sweep
from sandbox.world.bodies import Body
from sandbox.world.placement import distance_to_body
from sandbox.world.rays import MISS, enter_box
from sandbox.world.spatial_grid import SpatialGrid
from sandbox.world.walls import Walls

_VEHICLE_ROOM_M = SOLDIER_RADIUS + 0.4
_WATCH_M = 10.0
_NEAR_LEG_M = 2.5
_STEP = math.radians(12)
_VEHICLE_STEPS, _WALL_STEPS = 14, 6
_KEEPS_SIDE_S = 0.7


@kernel
def any_vehicle_near(body: Body, bodies: Rows[Body], grid: SpatialGrid) -> bool:
    index = grid.vehicles[0]
    while index != NOBODY:
        other = bodies[index]
        if other.solid and max(abs(other.x - body.x), abs(other.y - body.y)) < _WATCH_M + other.half_length:
            return True
        index = other.next_near
    return False


@kernel
def vehicle_over(x: float, y: float, bodies: Rows[Body], grid: SpatialGrid) -> int:
    """The vehicle that leaves no room to stand at a point, or NOBODY."""
    index = grid.vehicles[0]
    while index != NOBODY and not (bodies[index].solid and distance_to_body(bodies[index], x, y) < _VEHICLE_ROOM_M):
        index = bodies[index].next_near
    return index


@kernel
def _vehicle_across(body: Body, dx: float, dy: float, bodies: Rows[Body], grid: SpatialGrid, ignored: int) -> int:
    index = grid.vehicles[0]
    while index != NOBODY:
        other = bodies[index]
        x, y = body.x - other.x, body.y - other.y
        if other.solid and index != ignored and max(abs(x), abs(y)) < _WATCH_M + other.half_length:
            ux, uy = math.cos(other.facing), math.sin(other.facing)
            gap = max(abs(x * ux + y * uy) - other.half_length, abs(y * ux - x * uy) - other.half_width)
            room = clamp(gap - 0.05, 0.0, _VEHICLE_ROOM_M)
            if enter_box(x, y, dx, dy, ux, uy, other.half_length + room, other.half_width + room) != MISS:
                break
        index = other.next_near
    return index


@kernel
def _link_toward(body: Body, angle: float, reach: float, walls: Walls) -> int:
    if reach + SLIM_RADIUS < body.wall_clearance:
        return CLEAR
    return sweep(walls, body.x, body.y, body.x + reach * math.cos(angle), body.y + reach * math.sin(angle), SLIM_RADIUS)


@kernel
def round_vehicles(
    now: float, body: Body, locomotion: Locomotion, angle: float, reach: float,
    walls: Walls, bodies: Rows[Body], grid: SpatialGrid, ignored: int,
) -> float:  # fmt: skip
    """The direction nearest `angle` that passes the vehicles. It keeps to one side unless a wall closes that."""
    vehicle = _vehicle_across(body, reach * math.cos(angle), reach * math.sin(angle), bodies, grid, ignored)
    if vehicle == NOBODY:
        return angle
    kept = locomotion.rounding_side if now < locomotion.rounding_until else 0
    best, least = angle, math.inf
    for side in range(-1, 2, 2):
        for step in range(1, _VEHICLE_STEPS + 1):
            turned = angle + side * step * _STEP
            dx, dy = reach * math.cos(turned), reach * math.sin(turned)
            if _vehicle_across(body, dx, dy, bodies, grid, ignored) == NOBODY:
                walled = _link_toward(body, turned, 0.5 * reach if side == kept else reach, walls) == BLOCKED
                dislike = step + _VEHICLE_STEPS * ((side == -kept) + 2 * walled)
                if dislike < least:
                    best, least, locomotion.rounding_side = turned, dislike, side
                break
    locomotion.rounding, locomotion.rounding_until = vehicle, now + _KEEPS_SIDE_S
    return best


@kernel
def _back_to_leg(body: Body, locomotion: Locomotion, walls: Walls) -> tuple[bool, float]:
    """The direction of the farthest point of its leg that it can walk to, if it has not strayed far."""
    to_x, to_y = locomotion.path_x[locomotion.path_next], locomotion.path_y[locomotion.path_next]
    ux, uy = normalized(to_x - locomotion.from_x, to_y - locomotion.from_y)
    x, y = to_x - body.x, to_y - body.y
    left = x * ux + y * uy
    for ahead in (6.0, 4.5, 3.0, 2.0, 1.2, 0.6):
        dx, dy = x - ux * (left - ahead), y - uy * (left - ahead)
        worth_it = ahead < left and abs(x * uy - y * ux) < min(_NEAR_LEG_M, 1.5 * ahead)
        if worth_it and sweep(walls, body.x, body.y, body.x + dx, body.y + dy, SLIM_RADIUS + 0.04) != BLOCKED:
            return True, math.atan2(dy, dx)
    return False, 0.0


@kernel
def round_walls(body: Body, locomotion: Locomotion, angle: float, reach: float, walls: Walls, elapsed: float) -> float:
    """A direction near `angle` that passes the walls. Notes doors ahead, and how long the way has been shut."""
    locomotion.doors_ahead = _link_toward(body, angle, reach, walls)
    found, turned = (True, angle) if locomotion.doors_ahead != BLOCKED else _back_to_leg(body, locomotion, walls)
    if found:
        locomotion.lost_s = 0.0
        return turned
    locomotion.lost_s += elapsed
    for attempt in range(2 * _WALL_STEPS):
        turned = angle + (attempt // 2 + 1) * (_STEP if attempt & 1 else -_STEP)
        if _link_toward(body, turned, reach, walls) != BLOCKED:
            return turned
    locomotion.lost_s += 2 * elapsed
    return angle
