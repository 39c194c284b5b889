"""Bodies in buckets, so that a search looks only nearby."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.tables import Array2D, Rows
from sandbox.world.bodies import Body
from sandbox.world.walls import bucket_of

NEAR_M = 4.0
FAR_M = 32.0
X, Y, Z, HANDLE = range(4)


class SpatialGrid(NamedTuple):
    """For those who look a few metres. Each bucket is a linked list through the bodies."""

    near: Array2D[np.int32]
    """[line, column]: the first soldier on foot, then `next_near`."""
    vehicles: NDArray[np.int32]
    """[0]: the first vehicle, then `next_near`. They are few and large, so they share one list."""


class SightGrid(NamedTuple):
    """For eyes: soldiers on foot and crewed vehicles, packed by team, line and column."""

    rows: Array2D[np.float64]
    """X, Y, Z and HANDLE. Bucket b holds `rows[starts[b]:starts[b + 1]]`."""
    starts: NDArray[np.int32]
    columns: int
    lines: int


def empty_spatial_grid(size: Point) -> SpatialGrid:
    near = [math.ceil(side / NEAR_M) for side in reversed(size)]
    return SpatialGrid(np.full(near, NOBODY, np.int32), np.full(1, NOBODY, np.int32))


def empty_sight_grid(size: Point, teams: int) -> SightGrid:
    columns, lines = (math.ceil(side / FAR_M) for side in size)
    return SightGrid(np.zeros((MAX_BODIES, 4)), np.zeros(teams * lines * columns + 1, np.int32), columns, lines)


@kernel
def near_range(grid: SpatialGrid, left: float, top: float, right: float, bottom: float) -> tuple[int, int, int, int]:
    """The `near` buckets over a box: first column, first line, and one past the last of each."""
    lines, columns = grid.near.shape
    return (
        bucket_of(left, NEAR_M, columns),
        bucket_of(top, NEAR_M, lines),
        bucket_of(right, NEAR_M, columns) + 1,
        bucket_of(bottom, NEAR_M, lines) + 1,
    )


@kernel
def _far_bucket(sight_grid: SightGrid, body: Body) -> int:
    lines, columns = sight_grid.lines, sight_grid.columns
    return (body.team * lines + bucket_of(body.y, FAR_M, lines)) * columns + bucket_of(body.x, FAR_M, columns)


@kernel
def _can_be_seen(body: Body) -> bool:
    return body.alive and body.riding == NOBODY and (not body.vehicle or body.crew > 0)


@entry_kernel
def fill_grids(grid: SpatialGrid, sight_grid: SightGrid, bodies: Rows[Body]) -> None:
    """Riders first go where their vehicles went."""
    (lines, columns), starts = grid.near.shape, sight_grid.starts
    grid.vehicles[0], starts[:] = NOBODY, 0
    for index in range(len(bodies)):
        body = bodies[index]
        grid.near[body.near_cell >> 16, body.near_cell & 0xFFFF] = NOBODY
        if body.alive and body.riding != NOBODY:
            seat = bodies[body.riding]
            body.x, body.y, body.z, body.vx, body.vy = seat.x, seat.y, seat.z, seat.vx, seat.vy
            body.wall_clearance = 0.0
        if _can_be_seen(body):
            starts[_far_bucket(sight_grid, body)] += 1
    for bucket in range(1, len(starts)):
        starts[bucket] += starts[bucket - 1]
    for index in range(len(bodies)):
        body = bodies[index]
        if not body.alive or body.riding != NOBODY:
            continue
        if body.vehicle:
            body.next_near, grid.vehicles[0] = grid.vehicles[0], index
        else:
            line, column = bucket_of(body.y, NEAR_M, lines), bucket_of(body.x, NEAR_M, columns)
            body.near_cell = line << 16 | column
            body.next_near, grid.near[line, column] = grid.near[line, column], index
        if _can_be_seen(body):
            bucket = _far_bucket(sight_grid, body)
            starts[bucket] -= 1
            figure = sight_grid.rows[starts[bucket]]
            figure[X], figure[Y], figure[Z], figure[HANDLE] = body.x, body.y, body.z, index
