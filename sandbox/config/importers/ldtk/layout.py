"""One layer of an LDtk level, placed in metres."""

import numpy as np
from numpy.typing import NDArray

from sandbox.config.errors import InputError
from sandbox.config.importers.budget import ImportBudget
from sandbox.config.importers.ldtk.spec import LdtkEntity, LdtkLayer, LdtkLayerDefinition
from sandbox.config.importers.origin import Origin
from sandbox.config.importers.shapes import Affine
from sandbox.config.messages import shown


class PlacedLayer:
    """A layer with its definition, its IntGrid values as a grid, and its transforms to metres."""

    def __init__(self, layer: LdtkLayer, definition: LdtkLayerDefinition, level: Affine, budget: ImportBudget) -> None:
        self.layer, self.definition, self.origin = layer, definition, Origin(f"layer {shown(layer.identifier)}")
        self.pixels = level.moved(layer.offset_x, layer.offset_y)
        self.grid = self.pixels.scaled(layer.grid_size, layer.grid_size)
        self.tiles = layer.auto_layer_tiles + layer.grid_tiles
        """From the bottom one up."""
        self.tile_corners = np.array([tile.get("px", (0, 0)) for tile in self.tiles], float).reshape(-1, 2)
        with self.origin.named_in_errors():
            budget.spend_on_layer(layer.columns, layer.rows)
            self.values = self._values() if layer.type == "IntGrid" else np.zeros((0, 0), int)

    def _values(self) -> NDArray[np.int64]:
        layer, count = self.layer, self.layer.columns * self.layer.rows
        if layer.int_grid_csv is None:
            raise InputError("has no intGridCsv, which LDtk has written since 0.8; save the project in a newer LDtk")
        if len(layer.int_grid_csv) != count:
            size = f"{layer.columns} by {layer.rows}"
            raise InputError(f"holds {len(layer.int_grid_csv):,} values, but its size of {size} gives {count:,}")
        return np.array(layer.int_grid_csv, np.int64).reshape(layer.rows, layer.columns)

    def tile_cells(self) -> NDArray[np.bool_]:
        """Return which cells hold a tile."""
        cells = np.zeros((self.layer.rows, self.layer.columns), bool)
        columns, rows = np.round(self.tile_corners / self.layer.grid_size).astype(int).T
        inside = (columns >= 0) & (columns < self.layer.columns) & (rows >= 0) & (rows < self.layer.rows)
        cells[rows[inside], columns[inside]] = True
        return cells

    def frame_of(self, entity: LdtkEntity, size: tuple[float, float] | None = None) -> Affine:
        """Return the frame of an entity's box, or of a box of another size about the same pivot."""
        box = self.pixels.moved(*entity.px).scaled(*size or (entity.width, entity.height))
        return box.moved(-entity.pivot[0], -entity.pivot[1])
