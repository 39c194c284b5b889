"""The graph that routes are searched on, for one width of body. It depends on the walls alone, and never changes."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.spec import Point
from sandbox.core.jit import kernel
from sandbox.nav.nodes import Points, border_nodes, corner_nodes
from sandbox.nav.sweep import BLOCKED, CLEAR, sweep
from sandbox.world.walls import Walls

Ints = NDArray[np.int32]

_TILE_M = 16.0
# A tile's links grow with the square of its nodes, so a maze gets smaller tiles.
_MAX_LINKS_A_NODE = 60


class Mesh(NamedTuple):
    """Tile t holds the nodes `members[starts[t]:starts[t + 1]]`. A node on a border is a member of both its tiles."""

    radius: float
    tile_m: float
    columns: int
    lines: int
    points: Points
    starts: Ints
    members: Ints
    seats: Ints
    """[node, 2]: its places in `members`; the second is -1 off a border."""
    tiles: Ints
    """By place in `members`: the tile."""
    rows: NDArray[np.int64]
    """By place in `members`: where its links to that tile's members start in `links`."""
    links: Ints
    regions: Ints
    """By node: a number shared by all that can be reached without passing a door."""
    passages: Ints
    """A row for each way through doors: one region, another, and the link."""


@kernel
def _root(groups: Ints, member: int) -> int:
    while groups[member] != member:
        groups[member] = groups[groups[member]]
        member = groups[member]
    return member


@kernel
def join(groups: Ints, one: int, other: int) -> None:
    one, other = _root(groups, one), _root(groups, other)
    groups[max(one, other)] = min(one, other)


@kernel
def flatten(groups: Ints) -> None:
    """After joining, make each entry name its group."""
    for member in range(len(groups)):
        groups[member] = groups[groups[member]]


@kernel
def _link(mesh: Mesh, walls: Walls) -> None:
    for seat in range(len(mesh.members)):
        first, node = mesh.starts[mesh.tiles[seat]], mesh.members[seat]
        for earlier in range(first, seat):
            other, points = mesh.members[earlier], mesh.points
            link = sweep(walls, points[node, 0], points[node, 1], points[other, 0], points[other, 1], mesh.radius)
            mesh.links[mesh.rows[seat] + earlier - first] = mesh.links[mesh.rows[earlier] + seat - first] = link
            if link == CLEAR:
                join(mesh.regions, node, other)
    flatten(mesh.regions)


def build_mesh(walls: Walls, size: Point, radius: float, tile_m: float = _TILE_M) -> Mesh:
    corners = _collect(corner_nodes, 6 * len(walls.rows), walls, radius, tile_m)
    corners = corners[((corners > 0) & (corners < size)).all(axis=1)]
    # Walls that meet share corners.
    corners = corners[np.sort(np.unique(corners.view(np.complex128), return_index=True)[1])]
    links = (np.bincount(_tiles_of(corners, tile_m, size)) ** 2).sum()
    if tile_m > 2 and links > _MAX_LINKS_A_NODE * max(len(corners), size[0] * size[1] / tile_m**2):
        return build_mesh(walls, size, radius, tile_m / 2)
    borders = _borders(size, tile_m)
    gates = _collect(border_nodes, 3 * len(borders), walls, radius, borders)
    mesh = _seat(np.concatenate([gates, corners]), size, tile_m, radius)
    _link(mesh, walls)
    return _with_passages(mesh)


def _collect(find: Callable[..., int], guess: int, *arguments: object) -> Points:
    found = np.empty((guess, 2))
    count = find(found, *arguments)
    return found[:count] if count <= guess else _collect(find, count, *arguments)


def _tiles_of(points: Points, tile_m: float, size: Point) -> NDArray[np.int64]:
    column, line = (points // tile_m).astype(np.int64).T
    return line * math.ceil(size[0] / tile_m) + column


def _borders(size: Point, tile_m: float) -> Points:
    x, y = (axis.ravel() for axis in np.meshgrid(np.arange(0, size[0], tile_m), np.arange(0, size[1], tile_m)))
    zero, one = np.zeros_like(x), np.ones_like(x)
    tops = np.column_stack([x, y, one, zero, np.minimum(size[0] - x, tile_m)])
    lefts = np.column_stack([x, y, zero, one, np.minimum(size[1] - y, tile_m)])
    return np.concatenate([tops[y > 0], lefts[x > 0]])


def _seat(points: Points, size: Point, tile_m: float, radius: float) -> Mesh:
    """Sort the nodes into tiles, with nothing linked yet."""
    columns, lines = (math.ceil(side / tile_m) for side in size)
    on_border = (points % tile_m == 0).any(axis=1)
    gates = points[on_border]
    points = np.concatenate([gates, points[~on_border]])
    home = _tiles_of(points, tile_m, size)
    across = home[: len(gates)] - np.where(gates[:, 0] % tile_m == 0, 1, columns)
    tiles = np.concatenate([home, across])
    order = np.argsort(tiles, kind="stable")
    tiles = tiles[order]
    starts = np.searchsorted(tiles, np.arange(columns * lines + 1))
    seats = np.full(2 * len(points), -1)
    seats[order] = np.arange(len(order))
    widths = np.diff(starts)[tiles]
    return Mesh(
        radius, tile_m, columns, lines, points, _ints(starts), _ints(order % max(len(points), 1)),
        _ints(seats.reshape(2, -1).T), _ints(tiles), widths.cumsum() - widths,
        np.full(widths.sum(), BLOCKED, np.int32), _ints(np.arange(len(points))), np.empty((0, 3), np.int32),
    )  # fmt: skip


def _with_passages(mesh: Mesh) -> Mesh:
    regions = _ints(np.unique(mesh.regions, return_inverse=True)[1])
    through = (mesh.links > CLEAR).nonzero()[0]
    seat = np.searchsorted(mesh.rows, through, side="right") - 1
    other_seat = mesh.starts[mesh.tiles[seat]] + through - mesh.rows[seat]
    one, other = regions[mesh.members[seat]], regions[mesh.members[other_seat]]
    passages = np.column_stack([one, other, mesh.links[through]])[one < other]
    return mesh._replace(regions=regions, passages=_ints(np.unique(passages, axis=0)))


def _ints(values: NDArray[np.integer]) -> Ints:
    return np.ascontiguousarray(values, np.int32)
