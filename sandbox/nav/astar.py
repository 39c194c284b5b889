"""Weighted A* over a visibility graph. The weight gives up a little path length for a far smaller search."""

import math

from sandbox.core.jit import kernel
from sandbox.core.math import clamp, length, lerp
from sandbox.nav.open_list import CLOSED, COST, HEAP_INDEX, PARENT, SEARCH_ID, SearchBuffers, pop, push
from sandbox.nav.path_costs import Access, Flags, Jam, jam_cost, link_cost, propagate_lock_costs
from sandbox.nav.sweep import BLOCKED, CLEAR, sweep
from sandbox.nav.visibility_graph import VisibilityGraph
from sandbox.world.walls import Walls, bucket_of

# The heuristic's weight, the most nodes to expand with it, and the weight for a second try after that.
WEIGHT, MAX_EXPANSIONS, RETRY_WEIGHT = 1.15, 1200, 2.5
TOO_LONG = -1
# What a metre costs in a lane, and far outside it.
_LANE_RATES = (0.9, 1.5)


@kernel
def _tile_at(graph: VisibilityGraph, x: float, y: float) -> int:
    return bucket_of(y, graph.tile_m, graph.n_rows) * graph.n_columns + bucket_of(x, graph.tile_m, graph.n_columns)


@kernel
def _link_cost_to(
    graph: VisibilityGraph, walls: Walls, locked: Flags, locked_cost: float, x: float, y: float, node: int
) -> float:
    return link_cost(
        sweep(walls, x, y, graph.points[node, 0], graph.points[node, 1], graph.radius), locked, locked_cost
    )


@kernel
def _lane_rate(x: float, y: float, goal_x: float, goal_y: float, lane: float) -> float:
    """The cost of a metre at (x, y), relative to the start. It is lowest in the lane, a curve to the goal."""
    span = length(goal_x, goal_y)
    fraction, aside = (x * goal_x + y * goal_y) / span**2, (y * goal_x - x * goal_y) / span
    widest = clamp(0.3 * span, 5.0, 40.0)
    return lerp(_LANE_RATES, abs(aside / widest - lane * clamp(3 * min(fraction, 1 - fraction), 0.0, 1.0)))


@kernel
def _trace_path(
    graph: VisibilityGraph, buffers: SearchBuffers, x: float, y: float, goal_x: float, goal_y: float
) -> int:
    """Follow the parents back from the goal, write the path, and return its number of points."""
    nodes, path, goal = buffers.nodes, buffers.path, len(graph.points)
    count, node = 2, int(nodes[goal, PARENT])
    while node != goal:
        count, node = count + 1, int(nodes[node, PARENT])
    path[0, 0], path[0, 1], path[count - 1, 0], path[count - 1, 1] = x, y, goal_x, goal_y
    for index in range(count - 2, 0, -1):
        node = int(nodes[node, PARENT])
        path[index, 0], path[index, 1] = graph.points[node, 0], graph.points[node, 1]
    return count


@kernel
def search(
    graph: VisibilityGraph, walls: Walls, access: Access, buffers: SearchBuffers, locked_cost: float, jam: Jam,
    x: float, y: float, goal_x: float, goal_y: float, lane: float, weight: float,
) -> int:  # fmt: skip
    """Write a path from start to goal into `buffers.path`, and return its number of points, or 0 if there is none.

    If `weight` is WEIGHT, it gives up after MAX_EXPANSIONS nodes and returns TOO_LONG. A `lane` from -1 to 1 makes the
    path curve to the left or right where that costs little; 0 asks for the shortest.
    """
    nodes, points, goal = buffers.nodes, graph.points, len(graph.points)
    span, lock_costs, locked = length(goal_x - x, goal_y - y), buffers.lock_costs, access.locked
    straight_cost = link_cost(sweep(walls, x, y, goal_x, goal_y, graph.radius), locked, locked_cost)
    straight_cost += jam_cost(jam, x, y, goal_x, goal_y)
    buffers.search_id[0] += 1
    size = push(buffers, 0, goal, goal, span + straight_cost, span + straight_cost)
    tile, goal_tile = _tile_at(graph, x, y), _tile_at(graph, goal_x, goal_y)
    if straight_cost > 0:
        for group in range(len(lock_costs)):
            lock_costs[group] = math.inf
        for member in range(graph.starts[goal_tile], graph.starts[goal_tile + 1]):
            node = graph.members[member]
            group = access.groups[graph.regions[node]]
            if lock_costs[group] > 0:
                lock_costs[group] = min(
                    lock_costs[group], _link_cost_to(graph, walls, locked, locked_cost, goal_x, goal_y, node)
                )
        propagate_lock_costs(access, lock_costs, locked_cost)
        for member in range(graph.starts[tile], graph.starts[tile + 1]):
            node = graph.members[member]
            at_x, at_y = points[node, 0], points[node, 1]
            cost = length(at_x - x, at_y - y) + _link_cost_to(graph, walls, locked, locked_cost, x, y, node)
            cost += jam_cost(jam, x, y, at_x, at_y)
            priority = (
                cost + weight * length(goal_x - at_x, goal_y - at_y) + lock_costs[access.groups[graph.regions[node]]]
            )
            if priority < math.inf:
                size = push(buffers, size, node, goal, cost, priority)
    for _ in range(MAX_EXPANSIONS if weight == WEIGHT else goal + 1):
        size -= 1
        here = pop(buffers, size)
        if here == goal:
            return 0 if nodes[goal, COST] == math.inf else _trace_path(graph, buffers, x, y, goal_x, goal_y)
        at_x, at_y, so_far = points[here, 0], points[here, 1], nodes[here, COST]
        rate = _lane_rate(at_x - x, at_y - y, goal_x - x, goal_y - y, lane) if lane else 1.0
        for side in range(1 + (graph.memberships[here, 1] >= 0)):
            member = graph.memberships[here, side]
            tile = graph.tiles[member]
            first = graph.starts[tile]
            for column in range(graph.starts[tile + 1] - first):
                link, other = graph.links[graph.link_starts[member] + column], graph.members[first + column]
                if link == BLOCKED:
                    continue
                seen = nodes[other, SEARCH_ID] == buffers.search_id[0]
                if seen and nodes[other, HEAP_INDEX] == CLOSED:
                    continue
                to_x, to_y = points[other, 0], points[other, 1]
                cost = so_far + rate * length(to_x - at_x, to_y - at_y) + jam_cost(jam, at_x, at_y, to_x, to_y)
                if link != CLEAR:
                    cost += link_cost(link, locked, locked_cost)
                if cost < (nodes[other, COST] if seen else math.inf):
                    to_go = (
                        weight * length(goal_x - to_x, goal_y - to_y) + lock_costs[access.groups[graph.regions[other]]]
                    )
                    size = push(buffers, size, other, here, cost, cost + to_go)
            if tile == goal_tile:
                cost = so_far + rate * length(goal_x - at_x, goal_y - at_y) + jam_cost(jam, at_x, at_y, goal_x, goal_y)
                cost += _link_cost_to(graph, walls, locked, locked_cost, goal_x, goal_y, here)
                if cost < nodes[goal, COST]:
                    size = push(buffers, size, goal, here, cost, cost)
    return TOO_LONG
