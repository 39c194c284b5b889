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


def filled_bounds(cells: NDArray[Any]) -> Box:
    """Return the box around the cells that are not zero, of which there must be one."""
    columns, rows = (np.flatnonzero(cells.any(axis=axis)).tolist() for axis in (0, 1))
    return columns[0], rows[0], columns[-1] + 1, rows[-1] + 1


def box_wall(box: Box) -> dict[str, Any]:
    """The keys of a wall that fills the box."""
    left, top, right, bottom = box
    middle = (top + bottom) / 2
    return {"from": (left, middle), "to": (right, middle), "thickness": bottom - top}


def joined_boxes(boxes: list[Box]) -> list[Box]:
    """Join the boxes that meet or overlap end to end, first along rows and then along columns."""
    for _ in range(2):
        joined: list[Box] = []
        for left, top, right, bottom in sorted(boxes, key=lambda box: (box[1], box[3], box[0])):
            if joined and joined[-1][1::2] == (top, bottom) and left <= joined[-1][2] + 1e-4:
                joined[-1] = joined[-1][0], top, max(right, joined[-1][2]), bottom
            else:
                joined.append((left, top, right, bottom))
        boxes = [(top, left, bottom, right) for left, top, right, bottom in joined]
    return boxes
