"""Turns a tile layer into walls and areas, by each tile's size, offset, flips and collision shapes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sandbox.config.importers.builder import MapBuilder
from sandbox.config.importers.grid import Box, joined_boxes
from sandbox.config.importers.names import BLOCKING, IGNORE, SURFACES, Meaning
from sandbox.config.importers.objects import Entry, blocking_entries
from sandbox.config.importers.shapes import ObjectShape
from sandbox.config.importers.tiled.files import LinkedFiles
from sandbox.config.importers.tiled.layout import FlatLayer, origin_of
from sandbox.config.importers.tiled.properties import switched_on
from sandbox.config.spec import Point


def add_tile_layer(builder: MapBuilder, files: LinkedFiles, flat: FlatLayer, outer: Meaning, cell: Point) -> None:
    """`outer` is what the layer's names mean, and `cell` is the size of the map's grid in pixels."""
    grid, origin, gids = flat.grid(cell), origin_of(flat.layer), flat.gids
    # Most tiles fill their cell, and are merged as cells. The rest are shapes, in metres from their cell's corner.
    whole: dict[str, list[int]] = defaultdict(list)
    boxes: dict[str, list[Box]] = defaultdict(list)
    first_cell = grid._replace(x=0, y=0)
    has_art_only, cells = False, _CellIndex(gids)
    with origin.named_in_errors():
        used = np.unique(gids[gids > 0]).tolist()
        builder.budget.spend("different tiles", len(used))
    for gid in used:
        placed = files.tile(gid)
        meaning = builder.names.meaning(placed.tile.class_, *switched_on(placed.tile.properties)).within(outer)
        if meaning.role in SURFACES:
            whole[meaning.role].append(gid)
        if meaning.role == IGNORE or not (meaning.role in BLOCKING or placed.tile.collision):
            has_art_only |= not meaning.role
            continue
        image = flat.pixels._replace(x=0, y=0).of(placed.in_cell(cell))
        with origin.named_in_errors():
            builder.budget.spend("collision shapes", placed.tile.weight())
        shapes = list(builder.blocking_shapes(own := placed.collision_shapes(image), meaning))
        if not own and meaning.role in BLOCKING:
            shapes = [(meaning.role, ObjectShape(image))]
        has_art_only |= not shapes and not meaning.role
        for role, shape in shapes:
            if shape.is_upright_box() and shape.bounds() == first_cell.box():
                whole[role].append(gid)
                continue
            rows, columns = cells.holding(gid)
            with origin.named_in_errors():
                builder.budget.spend("collision shapes", len(rows))
            corners = [grid.place(x, y) for x, y in zip(columns.tolist(), rows.tolist(), strict=True)]
            if shape.is_upright_box():
                box = shape.bounds()
                boxes[role] += [(*_shifted(box[:2], at), *_shifted(box[2:], at)) for at in corners]
            else:
                builder.add(_repeated(list(blocking_entries(shape, {"low": role == "cover"}, True)), corners), origin)
    for role, role_gids in whole.items():
        builder.add_cells(np.isin(gids, role_gids), grid, role, origin)
    for role, role_boxes in boxes.items():
        builder.add_boxes(joined_boxes(role_boxes), role, origin)
    builder.painted.add(gids > 0, grid, blocks=outer.role in BLOCKING)
    if has_art_only:
        builder.names.leave_out("some tiles of" if builder.has_entries_from(origin) else "layers", flat.layer.name)


class _CellIndex:
    """Finds the cells of one tile after another, without searching the whole layer for each."""

    def __init__(self, gids: NDArray[np.uint32]) -> None:
        self._gids = gids

    @cached_property
    def _sorted(self) -> tuple[NDArray[np.uint32], NDArray[np.intp]]:
        filled = np.flatnonzero(self._gids)
        places = filled[np.argsort(self._gids.flat[filled], stable=True)]
        return self._gids.flat[places], places

    def holding(self, gid: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Return their rows and columns."""
        gids, places = self._sorted
        first, last = gids.searchsorted(np.uint32(gid)), gids.searchsorted(np.uint32(gid), "right")
        return np.divmod(places[first:last], self._gids.shape[1])


def _shifted(point: tuple[float, ...], by: Point) -> Point:
    return round(point[0] + by[0], 5), round(point[1] + by[1], 5)


def _repeated(entries: list[Entry], corners: list[Point]) -> Iterator[Entry]:
    for corner in corners:
        for key, entry in entries:
            yield key, entry | {end: _shifted(entry[end], corner) for end in ("from", "to", "at") if end in entry}
