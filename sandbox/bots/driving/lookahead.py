"""A driver's look ahead: how far the vehicle would get along a line before it touched something."""

import math
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.vehicles import Handling
from sandbox.config.names import NOBODY
from sandbox.core.jit import kernel
from sandbox.core.math import clamp, length, wrap_angle
from sandbox.core.tables import Record, Rows, record
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.placement import distance_to_body
from sandbox.world.spatial_grid import SpatialGrid, near_range
from sandbox.world.walls import Walls, clearance

WAYPOINTS = 12
MAX_OBSTACLES = 40
PIVOT_FROM = math.radians(55)
"""A tracked vehicle stops to turn when it is this far off its line."""
_MARGIN_M = 0.45
_STEP_M = 1.0


@record
class Wheel(Record):
    """What a driver asks of the vehicle, and the kernel's own state."""

    driver: int
    pace: float
    path_x: Annotated[list[float], WAYPOINTS]
    path_y: Annotated[list[float], WAYPOINTS]
    path_count: int
    path_next: int
    halts: bool
    """It brakes for the last point."""
    heading: float
    speed: float
    """Wanted, in m/s; negative in reverse."""
    side: float
    """Which way it last swerved, so that it keeps to that side of an obstacle."""
    backing_until: float
    back_turn: float
    patient_until: float
    blocked_by: int
    """The vehicle that holds it up, or NOBODY."""


class Road(NamedTuple):
    """What the driving kernels need to know of the world."""

    walls: Walls
    bodies: Rows[Body]
    obstacles: NDArray[np.int64]
    """Vehicles first, then comrades on foot."""
    vehicles: int
    total: int


@kernel
def survey_road(
    own: int, reach: float, bodies: Rows[Body], grid: SpatialGrid, walls: Walls, obstacles: NDArray[np.int64]
) -> Road:
    body, count, index = bodies[own], 0, grid.vehicles[0]
    while index != NOBODY and count < MAX_OBSTACLES:
        other = bodies[index]
        if index != own and other.solid and length(other.x - body.x, other.y - body.y) < 2 * reach:
            obstacles[count] = index
            count += 1
        index = other.next_near
    vehicles = count
    x, y = body.x + 0.4 * reach * math.cos(body.facing), body.y + 0.4 * reach * math.sin(body.facing)
    left, top, right, bottom = near_range(grid, x - 0.7 * reach, y - 0.7 * reach, x + 0.7 * reach, y + 0.7 * reach)
    for line in range(top, bottom):
        for column in range(left, right):
            index = grid.near[line, column]
            while index != NOBODY and count < MAX_OBSTACLES:
                if not is_hostile(body, bodies[index].team):
                    obstacles[count] = index
                    count += 1
                index = bodies[index].next_near
    return Road(walls, bodies, obstacles, vehicles, count)


@kernel
def _room_at(road: Road, x: float, y: float, wanted: float, seconds: float) -> tuple[float, int]:
    """The gap, up to `wanted`, to walls and to where vehicles will be by then; and which vehicle, if one is nearest."""
    gap, nearest = clearance(road.walls, x, y, wanted, False)[0], NOBODY
    for place in range(road.vehicles):
        other = road.bodies[road.obstacles[place]]
        # Half way as well, since the other may brake.
        for share in (0.4, 1.0):
            at_x, at_y = x - other.vx * seconds * share, y - other.vy * seconds * share
            near = abs(at_x - other.x) + abs(at_y - other.y) < 2 * (wanted + other.half_length)
            if near and distance_to_body(other, at_x, at_y) < gap:
                gap, nearest = distance_to_body(other, at_x, at_y), road.obstacles[place]
    return gap, nearest


@kernel
def _meets_comrade(road: Road, x: float, y: float, wanted: float, seconds: float) -> bool:
    for place in range(road.vehicles, road.total):
        other = road.bodies[road.obstacles[place]]
        for share in (0.0, 1.0):
            dx, dy = other.x + other.vx * seconds * share - x, other.y + other.vy * seconds * share - y
            if dx * dx + dy * dy < wanted * wanted:
                return True
    return False


@kernel
def passed(wheel: Wheel, point: int, x: float, y: float, facing: float) -> bool:
    dx, dy = wheel.path_x[point] - x, wheel.path_y[point] - y
    return length(dx, dy) < (2.0 if dx * math.cos(facing) + dy * math.sin(facing) > 0 else 4.0)


@kernel
def try_line(
    road: Road, body: Body, model: Handling, wheel: Wheel, heading: float, gear: float, horizon: float
) -> tuple[float, float, int]:
    """Simulate a drive: turn to `heading`, or with NaN follow the path; forward for gear 1, back for -1.

    Returns the metres that are free of walls and vehicles, those free of comrades too, and the vehicle met.
    """
    # The hull is taken as three discs in a row. One that starts too near something may stay that near.
    end, wanted = body.half_length - 0.7 * body.half_width, body.half_width + _MARGIN_M
    x, y, facing, point = body.x, body.y, body.facing, wheel.path_next
    ux, uy = math.cos(facing), math.sin(facing)
    least = (
        _room_at(road, x - end * ux, y - end * uy, wanted, 0.0)[0] - 0.03,
        _room_at(road, x, y, wanted, 0.0)[0] - 0.03,
        _room_at(road, x + end * ux, y + end * uy, wanted, 0.0)[0] - 0.03,
    )
    speed, tracked = length(body.vx, body.vy), model.pivot_deg_s > 0
    sharpest = _STEP_M / (model.turning_m * (0.7 if tracked and speed < 6 else 1.1))
    gone, clear = 0.0, horizon
    for _ in range(int(horizon / _STEP_M) + 12):
        aim = heading
        if math.isnan(heading):
            if point < wheel.path_count - 1 and passed(wheel, point, x, y, facing):
                point += 1
            aim = math.atan2(wheel.path_y[point] - y, wheel.path_x[point] - x)
        off = wrap_angle(aim - facing)
        if tracked and gear > 0 and abs(off) > PIVOT_FROM and gone >= 0.05 * speed * speed - 0.3:
            facing += math.copysign(0.25, off)
            step = 0.0
        else:
            facing += clamp(off, -sharpest, sharpest)
            step = _STEP_M
        ux, uy = math.cos(facing), math.sin(facing)
        x, y, seconds = x + gear * step * ux, y + gear * step * uy, min((gone + step) / max(speed, 4.0), 1.5)
        for disc in range(3):
            gap, met = _room_at(road, x + (disc - 1) * end * ux, y + (disc - 1) * end * uy, wanted, seconds)
            if gap < least[disc]:
                return gone, min(gone, clear), met
        if clear == horizon and _meets_comrade(road, x + gear * end * ux, y + gear * end * uy, wanted + 0.6, seconds):
            clear = gone
        gone += step
        if gone >= horizon:
            break
    return horizon, clear, NOBODY
