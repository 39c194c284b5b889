"""What a way costs besides its length: locked doors, and a jam."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.names import NOBODY
from sandbox.core.jit import kernel
from sandbox.nav.mesh import Ints, Mesh, flatten, join
from sandbox.nav.sweep import BLOCKED, doors_of
from sandbox.world.rays import MISS, enter_circle

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


class Access(NamedTuple):
    """Where one team can go."""

    locked: Flags
    """By door."""
    groups: Ints
    """By region: a number shared by those that its doors join."""
    barriers: Ints
    """A row for each way through locked doors: one group, another, and the count of locks."""


class Jam(NamedTuple):
    """A circle that is worth a detour of `toll` metres to keep out of."""

    x: float
    y: float
    radius: float
    toll: float


NO_JAM = Jam(0.0, 0.0, 0.0, 0.0)


@kernel
def locks_on(link: int, locked: Flags) -> int:
    first, second = doors_of(link)
    return int(first != NOBODY and locked[first]) + int(second != NOBODY and locked[second])


@kernel
def _group(groups: Ints, passages: Ints, locked: Flags) -> None:
    """Join the regions that unlocked doors join, and turn each passage's link into its count of locks."""
    for row in range(len(passages)):
        passages[row, 2] = locks_on(passages[row, 2] + 0, locked)
        if passages[row, 2] == 0:
            join(groups, passages[row, 0], passages[row, 1])
    flatten(groups)


def find_access(mesh: Mesh, locked: Flags) -> Access:
    groups, passages = np.arange(mesh.regions.max(initial=0) + 1, dtype=np.int32), mesh.passages.copy()
    _group(groups, passages, locked)
    passages[:, :2] = groups[passages[:, :2]]
    return Access(locked, groups, passages[passages[:, 0] != passages[:, 1]])


@kernel
def link_toll(link: int, locked: Flags, locked_cost: float) -> float:
    if link == BLOCKED:
        return math.inf
    locks = locks_on(link, locked)
    return locks * locked_cost if locks else 0.0


@kernel
def jam_toll(jam: Jam, x: float, y: float, to_x: float, to_y: float) -> float:
    """From inside the circle, only going deeper counts."""
    x, y, dx, dy = x - jam.x, y - jam.y, to_x - x, to_y - y
    return jam.toll if jam.toll and x * dx + y * dy < 0 and enter_circle(x, y, dx, dy, jam.radius) != MISS else 0.0


@kernel
def spread_tolls(access: Access, tolls: Floats, locked_cost: float) -> None:
    """From the groups beside the goal, work out the least that locked doors cost from each of the others."""
    changed = locked_cost < math.inf
    while changed:
        changed = False
        for row in range(len(access.barriers)):
            one, other, toll = access.barriers[row, 0], access.barriers[row, 1], access.barriers[row, 2] * locked_cost
            if min(tolls[one], tolls[other]) + toll < max(tolls[one], tolls[other]):
                through = min(tolls[one], tolls[other]) + toll
                tolls[one], tolls[other], changed = min(tolls[one], through), min(tolls[other], through), True
