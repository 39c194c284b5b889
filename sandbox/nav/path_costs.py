"""What a path costs besides its length: locked doors, and traffic jams. Costs are in metres."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.tables import Array2D
from sandbox.nav.sweep import BLOCKED, doors_of
from sandbox.nav.visibility_graph import Ints, VisibilityGraph, flatten_groups, union
from sandbox.world.rays import MISS, enter_circle

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


class Access(NamedTuple):
    """Which parts of a visibility graph one team can reach, given the doors that are locked to it."""

    locked: Flags
    """By door."""
    groups: Ints
    """By region: a number shared by all the regions that unlocked doors connect."""
    barriers: Array2D[np.int32]
    """A row for each link through locked doors: one group, another, and the count of locks."""


class Jam(NamedTuple):
    """A circle where bodies block the way. Keeping out of it is worth a detour of `cost` metres."""

    x: float
    y: float
    radius: float
    cost: float


NO_JAM = Jam(0.0, 0.0, 0.0, 0.0)


@kernel
def locks_on(link: int, locked: Flags) -> int:
    """The number of locked doors on a link."""
    first, second = doors_of(link)
    return int(first != NOBODY and locked[first]) + int(second != NOBODY and locked[second])


@entry_kernel
def _group_regions(groups: Ints, passages: Array2D[np.int32], locked: Flags) -> None:
    """Join the regions that unlocked doors join, and turn each passage's link into its count of locks."""
    for row in range(len(passages)):
        passages[row, 2] = locks_on(passages[row, 2], locked)
        if passages[row, 2] == 0:
            union(groups, passages[row, 0], passages[row, 1])
    flatten_groups(groups)


def find_access(graph: VisibilityGraph, locked: Flags) -> Access:
    groups, passages = np.arange(graph.regions.max(initial=0) + 1, dtype=np.int32), graph.passages.copy()
    _group_regions(groups, passages, locked)
    passages[:, :2] = groups[passages[:, :2]]
    return Access(locked, groups, passages[passages[:, 0] != passages[:, 1]])


@kernel
def link_cost(link: int, locked: Flags, locked_cost: float) -> float:
    """The extra cost of the locked doors on a link; infinite if a wall blocks it."""
    if link == BLOCKED:
        return math.inf
    locks = locks_on(link, locked)
    return locks * locked_cost if locks else 0.0


@kernel
def jam_cost(jam: Jam, x: float, y: float, to_x: float, to_y: float) -> float:
    """The extra cost of a leg that enters the jam. From inside it, only going deeper counts."""
    x, y, dx, dy = x - jam.x, y - jam.y, to_x - x, to_y - y
    return jam.cost if jam.cost and x * dx + y * dy < 0 and enter_circle(x, y, dx, dy, jam.radius) != MISS else 0.0


@kernel
def propagate_lock_costs(access: Access, lock_costs: Floats, locked_cost: float) -> None:
    """Given `lock_costs` for the groups beside the goal, fill in the least cost for every other group."""
    changed = locked_cost < math.inf
    while changed:
        changed = False
        for row in range(len(access.barriers)):
            one, other, cost = access.barriers[row, 0], access.barriers[row, 1], access.barriers[row, 2] * locked_cost
            if min(lock_costs[one], lock_costs[other]) + cost < max(lock_costs[one], lock_costs[other]):
                through = min(lock_costs[one], lock_costs[other]) + cost
                lock_costs[one], lock_costs[other], changed = (
                    min(lock_costs[one], through),
                    min(lock_costs[other], through),
                    True,
                )
