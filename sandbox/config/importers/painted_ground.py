"""Where a level's author has painted ground, which tells the playable area from the void around it."""

import math
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from sandbox.config.importers.grid import filled_bounds, merged_boxes
from sandbox.config.importers.shapes import Affine
from sandbox.config.limits import MAX_AREAS
from sandbox.config.scenario.map_spec import RectangleSpec
from sandbox.config.spec import Point

_LEAST_SHARE = 0.25
"""Of the box around all that is painted. Tiles that cover less are decoration, and not a floor."""


class PaintedGround:
    """The cells of a level's layers that hold a tile."""

    def __init__(self) -> None:
        self._layers: list[tuple[NDArray[np.bool_], Affine, bool]] = []

    def add(self, cells: NDArray[np.bool_], grid: Affine, blocks: bool) -> None:
        """`grid` takes columns and rows to metres."""
        if cells.any():
            self._layers.append((cells, grid, blocks))

    def boxes(self, size: Point) -> list[RectangleSpec]:
        """Return the painted ground to the nearest metre, or nothing if that would say nothing of where to play."""
        if all(blocks for _, _, blocks in self._layers):
            return []
        xs, ys = (np.arange(math.floor(side)) + 0.5 for side in size)
        ground, walls = np.zeros((2, len(ys), len(xs)), bool)
        for cells, grid, blocks in self._layers:
            columns, rows = np.floor((xs - grid.x) / grid.ux), np.floor((ys - grid.y) / grid.vy)
            across, down = (columns >= 0) & (columns < cells.shape[1]), (rows >= 0) & (rows < cells.shape[0])
            under = cells[np.ix_(rows[down].astype(int), columns[across].astype(int))]
            (walls if blocks else ground)[np.ix_(down, across)] |= under
        painted = ground | walls
        if painted.all() or not ground.any():
            return []
        left, top, right, bottom = filled_bounds(painted)
        boxes = list(islice(merged_boxes(ground), MAX_AREAS + 1))
        if ground.sum() < _LEAST_SHARE * (right - left) * (bottom - top) or len(boxes) > MAX_AREAS:
            return []
        return [RectangleSpec.model_validate({"from": box[:2], "to": box[2:]}) for box in boxes]
