"""The visibility graph on which routes are searched. It depends only on the walls and a body's radius.

The map is cut into square tiles, and nodes are linked only within a tile, which keeps the graph small.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.tables import Array2D
from sandbox.nav.nodes import Points, border_nodes, corner_nodes
from sandbox.nav.sweep import BLOCKED, CLEAR, sweep
from sandbox.world.walls import Walls

Ints = NDArray[np.int32]

_TILE_M = 16.0
# A tile's links grow with the square of its nodes, so a maze gets smaller tiles.
_MAX_LINKS_PER_NODE = 60


class VisibilityGraph(NamedTuple):
    """Nodes, and a link for each pair of them in a tile: see `sweep` for a link's values.

    Tile t holds the nodes `members[starts[t]:starts[t + 1]]`. A node on a border is a member of both its tiles.
    """

    radius: float
    tile_m: float
    n_columns: int
    n_rows: int
    points: Points
    starts: Ints
    members: Ints
    memberships: Array2D[np.int32]
    """[node, 2]: its indices in `members`; the second is -1 off a border."""
    tiles: Ints
    """By index in `members`: the tile."""
    link_starts: NDArray[np.int64]
    """By index in `members`: where its links to that tile's members start in `links`."""
    links: Ints
    regions: Ints
    """By node: a number shared by all that can be reached without passing a door."""
    passages: Array2D[np.int32]
    """A row for each link through doors: one region, another, and the link."""


@kernel
def _find_root(groups: Ints, member: int) -> int:
    while groups[member] != member:
        groups[member] = groups[groups[member]]
        member = groups[member]
    return member


@kernel
def union(groups: Ints, one: int, other: int) -> None:
    """Merge two sets of a union-find forest."""
    one, other = _find_root(groups, one), _find_root(groups, other)
    groups[max(one, other)] = min(one, other)


@kernel
def flatten_groups(groups: Ints) -> None:
    """After all unions, make each entry hold the root of its set."""
    for member in range(len(groups)):
        groups[member] = groups[groups[member]]


@entry_kernel
def _link_nodes(graph: VisibilityGraph, walls: Walls) -> None:
    """Fill in the links, and join the nodes that reach each other without a door into regions."""
    for member in range(len(graph.members)):
        first, node = graph.starts[graph.tiles[member]], graph.members[member]
        for earlier in range(first, member):
            other, points = graph.members[earlier], graph.points
            link = sweep(walls, points[node, 0], points[node, 1], points[other, 0], points[other, 1], graph.radius)
            graph.links[graph.link_starts[member] + earlier - first] = graph.links[
                graph.link_starts[earlier] + member - first
            ] = link
            if link == CLEAR:
                union(graph.regions, node, other)
    flatten_groups(graph.regions)


def build_graph(walls: Walls, size: Point, radius: float, tile_m: float = _TILE_M) -> VisibilityGraph:
    """Build the graph for bodies of this radius."""
    corners = _collect(corner_nodes, 6 * len(walls.rows), walls, radius, tile_m)
    corners = corners[((corners > 0) & (corners < size)).all(axis=1)]
    # Walls that meet share corners.
    corners = corners[np.sort(np.unique(corners.view(np.complex128), return_index=True)[1])]
    links = (np.bincount(_tiles_of(corners, tile_m, size)) ** 2).sum()
    if tile_m > 2 and links > _MAX_LINKS_PER_NODE * max(len(corners), size[0] * size[1] / tile_m**2):
        return build_graph(walls, size, radius, tile_m / 2)
    borders = _borders(size, tile_m)
    on_borders = _collect(border_nodes, 3 * len(borders), walls, radius, borders)
    graph = _sort_into_tiles(np.concatenate([on_borders, corners]), size, tile_m, radius)
    _link_nodes(graph, walls)
    return _with_passages(graph)


def _collect(find: Callable[..., int], guess: int, *arguments: object) -> Points:
    """Run a kernel that finds nodes, and run it again with a larger array if `guess` was too small."""
    found = np.empty((guess, 2))
    count = find(found, *arguments)
    return found[:count] if count <= guess else _collect(find, count, *arguments)


def _tiles_of(points: Points, tile_m: float, size: Point) -> NDArray[np.int64]:
    column, row = (points // tile_m).astype(np.int64).T
    return row * math.ceil(size[0] / tile_m) + column


def _borders(size: Point, tile_m: float) -> Points:
    x, y = (axis.ravel() for axis in np.meshgrid(np.arange(0, size[0], tile_m), np.arange(0, size[1], tile_m)))
    zero, one = np.zeros_like(x), np.ones_like(x)
    tops = np.column_stack([x, y, one, zero, np.minimum(size[0] - x, tile_m)])
    lefts = np.column_stack([x, y, zero, one, np.minimum(size[1] - y, tile_m)])
    return np.concatenate([tops[y > 0], lefts[x > 0]])


def _sort_into_tiles(points: Points, size: Point, tile_m: float, radius: float) -> VisibilityGraph:
    """Sort the nodes into tiles, with nothing linked yet."""
    n_columns, n_rows = (math.ceil(side / tile_m) for side in size)
    on_border = (points % tile_m == 0).any(axis=1)
    on_borders = points[on_border]
    points = np.concatenate([on_borders, points[~on_border]])
    home = _tiles_of(points, tile_m, size)
    across = home[: len(on_borders)] - np.where(on_borders[:, 0] % tile_m == 0, 1, n_columns)
    tiles = np.concatenate([home, across])
    order = np.argsort(tiles, kind="stable")
    tiles = tiles[order]
    starts = np.searchsorted(tiles, np.arange(n_columns * n_rows + 1))
    memberships = np.full(2 * len(points), -1)
    memberships[order] = np.arange(len(order))
    widths = np.diff(starts)[tiles]
    return VisibilityGraph(
        radius, tile_m, n_columns, n_rows, points, _ints(starts), _ints(order % max(len(points), 1)),
        _ints(memberships.reshape(2, -1).T), _ints(tiles), widths.cumsum() - widths,
        np.full(widths.sum(), BLOCKED, np.int32), _ints(np.arange(len(points))), np.empty((0, 3), np.int32),
    )  # fmt: skip


def _with_passages(graph: VisibilityGraph) -> VisibilityGraph:
    """Number the regions from 0, and list the links that lead through doors from one to another."""
    regions = _ints(np.unique(graph.regions, return_inverse=True)[1])
    through = (graph.links > CLEAR).nonzero()[0]
    member = np.searchsorted(graph.link_starts, through, side="right") - 1
    other_member = graph.starts[graph.tiles[member]] + through - graph.link_starts[member]
    one, other = regions[graph.members[member]], regions[graph.members[other_member]]
    passages = np.column_stack([one, other, graph.links[through]])[one < other]
    return graph._replace(regions=regions, passages=_ints(np.unique(passages, axis=0)))


def _ints(values: NDArray[np.integer]) -> Ints:
    return np.ascontiguousarray(values, np.int32)
