"""The walls of a map. Collision, sight, bullets, pathfinding and drawing all use this one geometry."""

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.limits import MAX_CLOUDS
from sandbox.config.names import NOBODY
from sandbox.config.scenario.map_spec import DoorSpec, MapSpec, RockSpec, TreeSpec, WallSpec
from sandbox.config.spec import Point
from sandbox.core.jit import allocating, entry_kernel, kernel
from sandbox.core.math import length, normalized
from sandbox.core.tables import Array2D, Int32, Record, Rows, Table, record

BUCKET_M = 4.0
DOOR_THICKNESS = 0.3
_EDGE_THICKNESS = 8.0

WALL, DOOR, ROCK, TREE, EDGE = range(5)


@record
class Wall(Record):
    """A box about (x, y) that lies along (ux, uy) or, if `round`, a circle of radius `half_width`."""

    x: float
    y: float
    ux: float
    uy: float
    half_length: float
    half_width: float
    kind: Int32
    door: Int32
    """Its index in `World.doors`, or NOBODY."""
    round: bool
    low: bool
    open: bool


class Walls(NamedTuple):
    """The walls in a grid of square buckets, as kernels take them.

    `rows` is the table of walls, and bucket b holds the walls with the indices `items[starts[b]:starts[b + 1]]`. Every
    bucket is stored twice, row by row and then column by column, so that a run of buckets either way is one slice.
    """

    rows: Rows[Wall]
    starts: NDArray[np.int32]
    items: NDArray[np.int32]
    n_columns: int
    n_rows: int
    smoke: Array2D[np.float64]
    """A row for each cloud: x, y, radius, and how far sight carries into it. The first with no radius ends the list."""


@kernel
def distance_to_wall(wall: Wall, x: float, y: float) -> tuple[float, float, float]:
    """The distance from a point to a wall's surface, negative inside, and the unit vector away from the wall."""
    dx, dy = x - wall.x, y - wall.y
    if wall.round:
        away_x, away_y = normalized(dx, dy)
        return length(dx, dy) - wall.half_width, away_x, away_y
    along, across = dx * wall.ux + dy * wall.uy, dy * wall.ux - dx * wall.uy
    past_end, past_side = abs(along) - wall.half_length, abs(across) - wall.half_width
    if past_end > 0 and past_side > 0:
        gap = length(past_end, past_side)
        out_along, out_across = past_end / gap, past_side / gap
    elif past_end > past_side:
        gap, out_along, out_across = past_end, 1.0, 0.0
    else:
        gap, out_along, out_across = past_side, 0.0, 1.0
    out_along, out_across = math.copysign(out_along, along), math.copysign(out_across, across)
    return gap, out_along * wall.ux - out_across * wall.uy, out_along * wall.uy + out_across * wall.ux


@kernel
def bucket_of(metres: float, size: float, count: int) -> int:
    """The grid cell that holds a coordinate, clamped to the grid."""
    return min(max(int(metres / size), 0), count - 1)


@entry_kernel
def clearance(walls: Walls, x: float, y: float, reach: float, doors: bool) -> tuple[float, float, float]:
    """`distance_to_wall` the nearest wall, or (reach, 0, 0) if none is nearer. `doors` counts closed doors too."""
    nearest = (reach, 0.0, 0.0)
    first, last = bucket_of(x - reach, BUCKET_M, walls.n_columns), bucket_of(x + reach, BUCKET_M, walls.n_columns)
    for row in range(bucket_of(y - reach, BUCKET_M, walls.n_rows), bucket_of(y + reach, BUCKET_M, walls.n_rows) + 1):
        for item in range(walls.starts[row * walls.n_columns + first], walls.starts[row * walls.n_columns + last + 1]):
            wall = walls.rows[walls.items[item]]
            if not wall.open and (doors or wall.kind != DOOR):
                found = distance_to_wall(wall, x, y)
                if found[0] < nearest[0]:
                    nearest = found
    return nearest


@kernel
def min_clearance(walls: Walls, x: float, y: float, reach: float) -> float:
    """A cheap lower bound, of at most `reach`, on the distance to the nearest wall or door, open or not."""
    room = reach
    first, last = bucket_of(x - reach, BUCKET_M, walls.n_columns), bucket_of(x + reach, BUCKET_M, walls.n_columns)
    for row in range(bucket_of(y - reach, BUCKET_M, walls.n_rows), bucket_of(y + reach, BUCKET_M, walls.n_rows) + 1):
        for item in range(walls.starts[row * walls.n_columns + first], walls.starts[row * walls.n_columns + last + 1]):
            wall = walls.rows[walls.items[item]]
            dx, dy = x - wall.x, y - wall.y
            along, across = abs(dx * wall.ux + dy * wall.uy), abs(dy * wall.ux - dx * wall.uy)
            room = min(room, max(along - wall.half_length, across - wall.half_width))
    return room - 0.001


@allocating
@entry_kernel
def _touched_buckets(rows: Rows[Wall], n_columns: int, n_rows: int) -> tuple[list[int], list[int]]:
    """Each pair of a bucket and a wall that may overlap it, as two lists."""
    buckets, owners = [], []
    for index in range(len(rows)):
        wall = rows[index]
        reach_x = abs(wall.ux) * wall.half_length + abs(wall.uy) * wall.half_width + 0.01
        reach_y = abs(wall.uy) * wall.half_length + abs(wall.ux) * wall.half_width + 0.01
        left, right = (
            bucket_of(wall.x - reach_x, BUCKET_M, n_columns),
            bucket_of(wall.x + reach_x, BUCKET_M, n_columns),
        )
        top, bottom = (
            bucket_of(wall.y - reach_y, BUCKET_M, n_rows),
            bucket_of(wall.y + reach_y, BUCKET_M, n_rows),
        )
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                if distance_to_wall(wall, (column + 0.5) * BUCKET_M, (row + 0.5) * BUCKET_M)[0] < 0.71 * BUCKET_M:
                    buckets.append(row * n_columns + column)
                    owners.append(index)
    return buckets, owners


class Geometry:
    """A map's walls: `table[i]` for Python, `walls` for kernels."""

    def __init__(self, spec: MapSpec) -> None:
        self.size = width, height = spec.size
        self.table = Table(Wall, len(spec.walls) + len(spec.objects) + 4)
        for wall, (before, after) in zip(spec.walls, _corner_fills(spec.walls), strict=True):
            self._add_box(wall.from_, wall.to, wall.thickness, WALL, before, after).low = wall.low
        self.door_walls = [self._add_box(d.from_, d.to, DOOR_THICKNESS, DOOR) for d in spec.all(DoorSpec)]
        for index, door in enumerate(self.door_walls):
            door.door = index
        for rock in spec.all(RockSpec):
            self._add_circle(rock.at, rock.radius, ROCK).low = rock.low
        for tree in spec.all(TreeSpec):
            self._add_circle(tree.at, tree.radius, TREE)
        out = _EDGE_THICKNESS / 2
        corners = [(-out, -out), (width + out, -out), (width + out, height + out), (-out, height + out)]
        for index in range(4):
            self._add_box(corners[index - 1], corners[index], _EDGE_THICKNESS, EDGE)
        self._bucket()

    def _bucket(self) -> None:
        n_columns, n_rows = (math.ceil(side / BUCKET_M) for side in self.size)
        buckets, owners = map(np.array, _touched_buckets(self.table.rows, n_columns, n_rows))
        buckets = np.concatenate([buckets, n_columns * n_rows + buckets % n_columns * n_rows + buckets // n_columns])
        owners = np.tile(owners, 2)
        order = np.argsort(buckets, kind="stable")
        starts = np.searchsorted(buckets[order], np.arange(2 * n_columns * n_rows + 1))
        index = starts.astype(np.int32), owners[order].astype(np.int32), n_columns, n_rows
        self.walls = Walls(self.table.rows, *index, np.zeros((MAX_CLOUDS, 4)))

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self.walls = self.walls._replace(rows=self.table.rows)

    def _add_box(
        self, start: Point, end: Point, thickness: float, kind: int, before: float = 0, after: float = 0
    ) -> Wall:
        wall = self.table.add()
        wall.ux, wall.uy = _direction(start, end)
        wall.x = (start[0] + end[0] + wall.ux * (after - before)) / 2
        wall.y = (start[1] + end[1] + wall.uy * (after - before)) / 2
        wall.half_length = ((math.dist(start, end) or thickness) + before + after) / 2
        wall.half_width, wall.kind, wall.door = thickness / 2, kind, NOBODY
        return wall

    def _add_circle(self, at: Point, radius: float, kind: int) -> Wall:
        wall = self._add_box(at, at, 2 * radius, kind)
        wall.round = True
        return wall


def _direction(start: Point, end: Point) -> Point:
    span = math.dist(start, end)
    return ((end[0] - start[0]) / span, (end[1] - start[1]) / span) if span else (1.0, 0.0)


def _corner_fills(walls: list[WallSpec]) -> list[tuple[float, float]]:
    """How far to lengthen each end, so that two walls which meet at an angle leave no notch."""
    meeting: dict[tuple[Point, bool], list[WallSpec]] = defaultdict(list)
    for wall in walls:
        meeting[wall.from_, wall.low].append(wall)
        meeting[wall.to, wall.low].append(wall)

    def fill(wall: WallSpec, end: Point) -> float:
        ux, uy = _direction(wall.from_, wall.to)
        others = ((other, _direction(other.from_, other.to)) for other in meeting[end, wall.low][:8])
        return max(abs(ux * oy - uy * ox) * other.thickness / 2 for other, (ox, oy) in others)

    return [(fill(wall, wall.from_), fill(wall, wall.to)) for wall in walls]
