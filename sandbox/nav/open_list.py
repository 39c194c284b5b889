"""The working memory of an A* search, and its open list, which is a binary heap."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.core.jit import kernel
from sandbox.core.tables import Array2D
from sandbox.nav.nodes import Points
from sandbox.nav.path_costs import Floats
from sandbox.nav.visibility_graph import VisibilityGraph

# The columns of `SearchBuffers.nodes`. A node that is linked straight to the start has the goal as its parent.
COST, PRIORITY, PARENT, HEAP_INDEX, SEARCH_ID = range(5)
CLOSED = -1
"""The HEAP_INDEX of a node that has left the open list."""


class SearchBuffers(NamedTuple):
    """Arrays that every search on one graph reuses, so that a search allocates nothing."""

    nodes: Array2D[np.float64]
    """A row for each node, then one for the goal."""
    heap: NDArray[np.int64]
    search_id: Floats
    """[0] numbers the current search. A node with another SEARCH_ID is unvisited, so `nodes` never needs clearing."""
    lock_costs: Floats
    """By group: the least that locked doors cost from there to the goal; infinite if there is no path."""
    path: Points
    """A row for each point: x, y, and the link that leads to it if a locked door is on that."""


def new_buffers(graph: VisibilityGraph) -> SearchBuffers:
    count = len(graph.points) + 1
    return SearchBuffers(
        np.zeros((count, 5)),
        np.zeros(count, np.int64),
        np.zeros(1),
        np.zeros(graph.regions.max(initial=0) + 1),
        np.zeros((count + 1, 3)),
    )


@kernel
def push(buffers: SearchBuffers, size: int, node: int, parent: int, cost: float, priority: float) -> int:
    """Add a node to the open list, or lower its priority if it is there. Returns the list's new size."""
    nodes, heap = buffers.nodes, buffers.heap
    index = int(nodes[node, HEAP_INDEX])
    if nodes[node, SEARCH_ID] != buffers.search_id[0]:
        index, size = size, size + 1
    nodes[node, COST], nodes[node, PRIORITY], nodes[node, PARENT] = cost, priority, parent
    nodes[node, SEARCH_ID] = buffers.search_id[0]
    while index > 0 and nodes[heap[(index - 1) >> 1], PRIORITY] > priority:
        heap[index] = heap[(index - 1) >> 1]
        nodes[heap[index], HEAP_INDEX], index = index, (index - 1) >> 1
    heap[index], nodes[node, HEAP_INDEX] = node, index
    return size


@kernel
def pop(buffers: SearchBuffers, size: int) -> int:
    """Close and return the node with the lowest priority. `size` is the open list's size without it."""
    nodes, heap = buffers.nodes, buffers.heap
    best, last, index = heap[0], heap[size], 0
    while 2 * index + 1 < size:
        child = 2 * index + 1
        if child + 1 < size and nodes[heap[child + 1], PRIORITY] < nodes[heap[child], PRIORITY]:
            child += 1
        if nodes[heap[child], PRIORITY] >= nodes[last, PRIORITY]:
            break
        heap[index] = heap[child]
        nodes[heap[index], HEAP_INDEX], index = index, child
    heap[index], nodes[last, HEAP_INDEX] = last, index
    nodes[best, HEAP_INDEX] = CLOSED
    return best
