"""The working tables of a search, and its heap of open nodes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.core.jit import kernel
from sandbox.nav.mesh import Mesh
from sandbox.nav.nodes import Points
from sandbox.nav.path_costs import Floats

# A node's marks while a search runs. Those that the start reaches have the goal as their parent.
COST, RANK, PARENT, PLACE, SEARCH = range(5)
CLOSED = -1


class Scratch(NamedTuple):
    marks: Floats
    """A row for each node, then one for the goal."""
    heap: NDArray[np.int64]
    searches: Floats
    """[0] counts them, which spares wiping the marks."""
    tolls: Floats
    """By group: the least that locked doors cost from there to the goal; infinite if there is no way."""
    path: Points
    """A row for each point: x, y, and the link that leads to it if a locked door is on that."""


def new_scratch(mesh: Mesh) -> Scratch:
    count = len(mesh.points) + 1
    return Scratch(
        np.zeros((count, 5)),
        np.zeros(count, np.int64),
        np.zeros(1),
        np.zeros(mesh.regions.max(initial=0) + 1),
        np.zeros((count + 1, 3)),
    )


@kernel
def offer(scratch: Scratch, size: int, node: int, parent: int, cost: float, rank: float) -> int:
    """Put a node on the heap, or move it up. Returns the heap's size."""
    marks, heap = scratch.marks, scratch.heap
    place = int(marks[node, PLACE])
    if marks[node, SEARCH] != scratch.searches[0]:
        place, size = size, size + 1
    marks[node, COST], marks[node, RANK], marks[node, PARENT] = cost, rank, parent
    marks[node, SEARCH] = scratch.searches[0]
    while place > 0 and marks[heap[(place - 1) >> 1], RANK] > rank:
        heap[place] = heap[(place - 1) >> 1]
        marks[heap[place], PLACE], place = place, (place - 1) >> 1
    heap[place], marks[node, PLACE] = node, place
    return size


@kernel
def take(scratch: Scratch, size: int) -> int:
    """Close the best node. `size` is the heap's size without it."""
    marks, heap = scratch.marks, scratch.heap
    best, last, place = heap[0], heap[size], 0
    while 2 * place + 1 < size:
        child = 2 * place + 1
        if child + 1 < size and marks[heap[child + 1], RANK] < marks[heap[child], RANK]:
            child += 1
        if marks[heap[child], RANK] >= marks[last, RANK]:
            break
        heap[place] = heap[child]
        marks[heap[place], PLACE], place = place, child
    heap[place], marks[last, PLACE] = last, place
    marks[best, PLACE] = CLOSED
    return best
