"""A* over a mesh. It leans toward the goal, which gives up a little length for a far smaller search.

Numba compiles a kernel again for each width of integer, so `+ 0` widens what comes from a 32-bit table.
"""

import math

from sandbox.core.jit import kernel
from sandbox.core.math import blend, clamp, length
from sandbox.nav.frontier import CLOSED, COST, PARENT, PLACE, SEARCH, Scratch, offer, take
from sandbox.nav.mesh import Mesh
from sandbox.nav.path_costs import Access, Flags, Jam, jam_toll, link_toll, spread_tolls
from sandbox.nav.sweep import BLOCKED, CLEAR, sweep
from sandbox.world.walls import Walls, bucket_of

# How far it leans at first, the nodes that it may open so, and how far it leans when it then starts over.
GREED, PATIENCE, HASTE = 1.15, 1200, 2.5
TOO_LONG = -1
# What a metre costs in a lane, and far outside it.
_LANE_RATES = (0.9, 1.5)


@kernel
def _tile_at(mesh: Mesh, x: float, y: float) -> int:
    return bucket_of(y, mesh.tile_m, mesh.lines) * mesh.columns + bucket_of(x, mesh.tile_m, mesh.columns)


@kernel
def _toll_to(mesh: Mesh, walls: Walls, locked: Flags, locked_cost: float, x: float, y: float, node: int) -> float:
    return link_toll(sweep(walls, x, y, mesh.points[node, 0], mesh.points[node, 1], mesh.radius), locked, locked_cost)


@kernel
def _lane_rate(x: float, y: float, goal_x: float, goal_y: float, lane: float) -> float:
    """A lane bows out from the straight line between the origin and the goal, and back."""
    span = length(goal_x, goal_y)
    share, aside = (x * goal_x + y * goal_y) / span**2, (y * goal_x - x * goal_y) / span
    widest = clamp(0.3 * span, 5.0, 40.0)
    return blend(_LANE_RATES, abs(aside / widest - lane * clamp(3 * min(share, 1 - share), 0.0, 1.0)))


@kernel
def _trace(mesh: Mesh, scratch: Scratch, x: float, y: float, goal_x: float, goal_y: float) -> int:
    marks, path, goal = scratch.marks, scratch.path, len(mesh.points)
    count, node = 2, int(marks[goal, PARENT])
    while node != goal:
        count, node = count + 1, int(marks[node, PARENT])
    path[0, 0], path[0, 1], path[count - 1, 0], path[count - 1, 1] = x, y, goal_x, goal_y
    for place in range(count - 2, 0, -1):
        node = int(marks[node, PARENT])
        path[place, 0], path[place, 1] = mesh.points[node, 0], mesh.points[node, 1]
    return count


@kernel
def search(
    mesh: Mesh, walls: Walls, access: Access, scratch: Scratch, locked_cost: float, jam: Jam,
    x: float, y: float, goal_x: float, goal_y: float, lane: float, greed: float,
) -> int:  # fmt: skip
    """Write a way from start to goal into `scratch.path`, and return how many points it has: 0 if there is none.

    With the first `greed` it may return TOO_LONG instead.

    A `lane` from -1 to 1 makes the way bow out to the left or right where that costs little; 0 asks for the shortest.
    """
    marks, points, goal = scratch.marks, mesh.points, len(mesh.points)
    span, tolls, locked = length(goal_x - x, goal_y - y), scratch.tolls, access.locked
    direct = link_toll(sweep(walls, x, y, goal_x, goal_y, mesh.radius), locked, locked_cost)
    direct += jam_toll(jam, x, y, goal_x, goal_y)
    scratch.searches[0] += 1
    # Nothing is a literal here, for each literal would compile `offer` again.
    size = offer(scratch, goal - goal, goal, goal, span + direct, span + direct)
    tile, goal_tile = _tile_at(mesh, x, y), _tile_at(mesh, goal_x, goal_y)
    if direct > 0:
        for group in range(len(tolls)):
            tolls[group] = math.inf
        for seat in range(mesh.starts[goal_tile], mesh.starts[goal_tile + 1]):
            node = mesh.members[seat] + 0
            group = access.groups[mesh.regions[node]]
            if tolls[group] > 0:
                tolls[group] = min(tolls[group], _toll_to(mesh, walls, locked, locked_cost, goal_x, goal_y, node))
        spread_tolls(access, tolls, locked_cost)
        for seat in range(mesh.starts[tile], mesh.starts[tile + 1]):
            node = mesh.members[seat] + 0
            at_x, at_y = points[node, 0], points[node, 1]
            cost = length(at_x - x, at_y - y) + _toll_to(mesh, walls, locked, locked_cost, x, y, node)
            cost += jam_toll(jam, x, y, at_x, at_y)
            rank = cost + greed * length(goal_x - at_x, goal_y - at_y) + tolls[access.groups[mesh.regions[node]]]
            if rank < math.inf:
                size = offer(scratch, size, node, goal, cost, rank)
    for _ in range(PATIENCE if greed == GREED else goal + 1):
        size -= 1
        here = take(scratch, size)
        if here == goal:
            return 0 if marks[goal, COST] == math.inf else _trace(mesh, scratch, x, y, goal_x, goal_y)
        at_x, at_y, so_far = points[here, 0], points[here, 1], marks[here, COST]
        rate = _lane_rate(at_x - x, at_y - y, goal_x - x, goal_y - y, lane) if lane else 1.0
        for side in range(1 + (mesh.seats[here, 1] >= 0)):
            seat = mesh.seats[here, side]
            tile = mesh.tiles[seat]
            first = mesh.starts[tile]
            for column in range(mesh.starts[tile + 1] - first):
                link, other = mesh.links[mesh.rows[seat] + column] + 0, mesh.members[first + column] + 0
                if link == BLOCKED:
                    continue
                seen = marks[other, SEARCH] == scratch.searches[0]
                if seen and marks[other, PLACE] == CLOSED:
                    continue
                to_x, to_y = points[other, 0], points[other, 1]
                cost = so_far + rate * length(to_x - at_x, to_y - at_y) + jam_toll(jam, at_x, at_y, to_x, to_y)
                if link != CLEAR:
                    cost += link_toll(link, locked, locked_cost)
                if cost < (marks[other, COST] if seen else math.inf):
                    to_go = greed * length(goal_x - to_x, goal_y - to_y) + tolls[access.groups[mesh.regions[other]]]
                    size = offer(scratch, size, other, here, cost, cost + to_go)
            if tile == goal_tile:
                cost = so_far + rate * length(goal_x - at_x, goal_y - at_y) + jam_toll(jam, at_x, at_y, goal_x, goal_y)
                cost += _toll_to(mesh, walls, locked, locked_cost, goal_x, goal_y, here)
                if cost < marks[goal, COST]:
                    size = offer(scratch, size, goal, here, cost, cost)
    return TOO_LONG
