"""Blocked cells as walls that cover exactly the same ground."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""


def merged_boxes(cells: NDArray[np.bool_]) -> Iterator[Box]:
    """Cover the true cells with boxes, by extending each run in a row down for as long as it repeats.

    The boxes come lazily, so that a caller can stop at a limit.
    """
    padded = np.pad(cells, 1)
    # Both are indexed by the column at which a run starts.
    rights, tops = np.zeros((2, padded.shape[1]), np.int64)
    for line in (padded[1:] != padded[:-1]).any(axis=1).nonzero()[0].tolist():
        edges = np.diff(padded[line + 1]).nonzero()[0]
        now = np.zeros_like(rights)
        now[edges[::2]] = edges[1::2]
        changed = (now != rights).nonzero()[0]
        for left in changed[rights[changed] > 0].tolist():
            yield left, int(tops[left]), int(rights[left]), line
        rights, tops[changed] = now, line


def box_wall(box: Box) -> dict[str, Any]:
    """The keys of a wall that fills the box."""
    left, top, right, bottom = box
    middle = (top + bottom) / 2
    return {"from": (left, middle), "to": (right, middle), "thickness": bottom - top}
