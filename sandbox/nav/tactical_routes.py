"""Short routes that keep out of danger. A grid is laid round the start and the goal, and `pathfinding` searches it.

A search takes about a millisecond, so it is kept for routes on which danger makes a difference, and is rationed.
"""

import math
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.core.node import GridNode
from pathfinding.finder.a_star import AStarFinder

from sandbox.config.names import SOLDIER_RADIUS
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Array2D, Array3D
from sandbox.nav.navigator import Navigator, Route
from sandbox.nav.path_costs import Flags, link_cost
from sandbox.nav.sweep import SLIM_RADIUS, sweep
from sandbox.world.rays import line_of_sight
from sandbox.world.walls import Walls, clearance

LONGEST_M = 40.0
_SHORTEST_M = 4.0
_MARGIN_M, _LEAST_CELL_M, _MOST_CELLS = 7.0, 1.0, 26
# Another way must cost this share of the shortest one, or less.
_WORTH_IT = 0.85
_STEPS = ((1, 0), (0, 1), (1, 1), (-1, 1))


class Hazards(NamedTuple):
    """What makes ground costly to cross."""

    enemies: Array2D[np.float64]
    """A row of x, y and cost for each. The cost is added wherever that enemy can see."""
    grounds: Array2D[np.float64]
    """A row of x, y, radius and cost for each killing ground."""


@kernel
def _weight(walls: Walls, hazards: Hazards, x: float, y: float) -> float:
    weight = 1.0
    for row in range(len(hazards.enemies)):
        weight += hazards.enemies[row, 2] * line_of_sight(walls, x, y, hazards.enemies[row, 0], hazards.enemies[row, 1])
    for row in range(len(hazards.grounds)):
        ground = hazards.grounds[row]
        weight += ground[3] * (length(ground[0] - x, ground[1] - y) < ground[2])
    return weight


@entry_kernel
def _leg_cost(walls: Walls, locked: Flags, hazards: Hazards, x: float, y: float, to_x: float, to_y: float) -> float:
    """Infinite if a soldier cannot walk straight along it."""
    metres = length(to_x - x, to_y - y)
    samples, cost = int(metres) + 1, link_cost(sweep(walls, x, y, to_x, to_y, SLIM_RADIUS), locked, math.inf)
    for sample in range(samples if cost == 0 else 0):
        share = (sample + 0.5) / samples
        cost += _weight(walls, hazards, x + (to_x - x) * share, y + (to_y - y) * share) * metres / samples
    return cost


@entry_kernel
def _survey(
    walls: Walls, locked: Flags, hazards: Hazards, left: float, top: float, cell_m: float, points: Array3D[np.float64],
    weights: Array2D[np.float64], links: Array2D[np.int64],
) -> None:  # fmt: skip
    """Give each cell a point to stand on, a weight, and a bit for each of `_STEPS` and its opposite that is open."""
    lines, columns = weights.shape
    room = SOLDIER_RADIUS + 0.1
    for line in range(lines):
        for column in range(columns):
            x, y = left + (column + 0.5) * cell_m, top + (line + 0.5) * cell_m
            gap, away_x, away_y = clearance(walls, x, y, room, False)
            x, y = x + away_x * min(room - gap, cell_m), y + away_y * min(room - gap, cell_m)
            points[line, column, 0], points[line, column, 1] = x, y
            weights[line, column] = _weight(walls, hazards, x, y)
            for bit in range(4):
                other_column, other_line = column - _STEPS[bit][0], line - _STEPS[bit][1]
                if 0 <= other_column < columns and other_line >= 0:
                    other = points[other_line, other_column]
                    if link_cost(sweep(walls, x, y, other[0], other[1], SLIM_RADIUS), locked, math.inf) == 0:
                        links[other_line, other_column] |= 1 << bit
                        links[line, column] |= 16 << bit


_MOVES = [*_STEPS, *((-dx, -dy) for dx, dy in _STEPS)]
_OPEN_MOVES = [[move for bit, move in enumerate(_MOVES) if bits >> bit & 1] for bits in range(256)]


class _Line(dict[int, GridNode]):
    """One line of a grid. A node is made when a search first reaches it, since most are never reached."""

    def __init__(self, line: int, weights: list[float]) -> None:
        self._line, self._weights = line, weights

    def __missing__(self, column: int) -> GridNode:
        node = self[column] = GridNode(x=column, y=self._line, weight=self._weights[column])
        return node


class _WalledGrid(Grid):
    """Walls are thinner than cells, so they cut the links between cells and do not fill them."""

    min_weight = 1.0

    def __init__(self, weights: Array2D[np.float64], links: Array2D[np.int64]) -> None:
        super().__init__()
        self.nodes = [_Line(line, row) for line, row in enumerate(weights.tolist())]
        self.min_weight, self._links = float(weights.min()), links.tolist()

    def neighbors(self, node: GridNode, **_: Any) -> list[GridNode]:
        return [self.nodes[node.y + dy][node.x + dx] for dx, dy in _OPEN_MOVES[self._links[node.y][node.x]]]


def is_worth_weighing(nav: Navigator, shortest: Route) -> bool:
    """Whether a route is of a length for a tactical search, and the ration allows one. If so, it is counted."""
    return not shortest.locked and _SHORTEST_M < shortest.length < LONGEST_M and nav.admits_tactical_search()


def safer_route(nav: Navigator, team: str, start: Point, shortest: Route, hazards: Hazards) -> Route | None:
    """A route to the same place that is clearly less dangerous, if there is one."""
    ground, known = (nav.world.walls, nav.locked_doors(team), hazards), np.array([start, *shortest.points])

    def cost_of(points: list[Point]) -> float:
        return sum(_leg_cost(*ground, *one, *other) for one, other in pairwise([start, *points]))

    to_beat = _WORTH_IT * cost_of(shortest.points)
    if to_beat <= shortest.length:
        return None
    corner = np.maximum(known.min(axis=0) - _MARGIN_M, 0)
    size = np.minimum(known.max(axis=0) + _MARGIN_M, nav.world.map.size) - corner
    cell_m = max(_LEAST_CELL_M, float(size.max()) / _MOST_CELLS)
    shape = max(int(size[1] / cell_m), 1), max(int(size[0] / cell_m), 1)
    points, weights, links = np.empty((*shape, 2)), np.empty(shape), np.zeros(shape, np.int64)
    _survey(*ground, corner[0], corner[1], cell_m, points, weights, links)
    if weights.min() * math.dist(start, shortest.points[-1]) >= to_beat:
        return None

    def node_near(point: Point) -> GridNode | None:
        nearest = abs(points.view(complex).ravel() - complex(*point)).argsort(kind="stable")[:4].tolist()
        cells = (divmod(index, shape[1]) for index in nearest)
        return next((grid.node(x, y) for y, x in cells if _leg_cost(*ground, *point, *points[y, x]) < math.inf), None)

    grid, goal = _WalledGrid(weights, links), shortest.points[-1]
    first, last = node_near(start), node_near(goal)
    finder = AStarFinder(diagonal_movement=DiagonalMovement.always)
    if first is None or last is None or not (nodes := finder.find_path(first, last, grid)[0]):
        return None
    path = _straightened([start, *(tuple(points[node.y, node.x].tolist()) for node in nodes), goal], ground)
    if cost_of(path) >= to_beat:
        return None
    return Route(path, sum(map(math.dist, [start, *path], path)), [])


def _straightened(path: list[Any], ground: tuple[Walls, Flags, Hazards]) -> list[Point]:
    """Leave out the start, and each point that can be skipped at no extra cost."""
    kept, anchor, cost = [], path[0], _leg_cost(*ground, *path[0], *path[1])
    for point, following in pairwise(path[1:]):
        step, straight = _leg_cost(*ground, *point, *following), _leg_cost(*ground, *anchor, *following)
        if straight <= 1.03 * (cost + step):
            cost = straight
        else:
            kept.append(anchor := point)
            cost = step
    return [*kept, path[-1]]
