"""Gathers the art of a Tiled map, as Tiled draws it."""

import math

import numpy as np

from sandbox.config.importers.art import ArtCollector, Colour, Cutting, colour_of, linked_path, tinted
from sandbox.config.importers.shapes import Affine
from sandbox.config.importers.tiled.files import LinkedFiles
from sandbox.config.importers.tiled.layout import FlatLayer, TiledLayout
from sandbox.config.importers.tiled.placement import PlacedTile
from sandbox.config.scenario.map_spec import DRAWN_LIVE


def paint_map(art: ArtCollector, files: LinkedFiles, layout: TiledLayout) -> None:
    for name in files.missing_images():
        art.note_missing(name)
    if colour := colour_of(files.map.backgroundcolor):
        art.add_one(Cutting(tint=colour), Affine().scaled(*layout.size))
    for flat in layout.layers:
        if flat.visible:
            _paint_tiles(art, files, layout, flat)
            _paint_objects(art, files, flat)
            _paint_image(art, files, layout, flat)


def _paint_tiles(art: ArtCollector, files: LinkedFiles, layout: TiledLayout, flat: FlatLayer) -> None:
    order = files.map.renderorder
    ordered = flat.gids[:: -1 if "up" in order else 1, :: -1 if "left" in order else 1]
    if not ordered.any() or not art.has_room_for(int(np.count_nonzero(ordered))):
        return
    rows, columns = ordered.nonzero()
    used, which = np.unique(ordered[rows, columns], return_inverse=True)
    rows = len(ordered) - 1 - rows if "up" in order else rows
    columns = ordered.shape[1] - 1 - columns if "left" in order else columns
    tiles, grid = [files.tile(gid) for gid in used.tolist()], flat.grid(layout.cell)
    first_cell = flat.pixels._replace(x=grid.x, y=grid.y)
    frames = np.array([first_cell.of(tile.in_cell(layout.cell)) for tile in tiles], float)[which]
    frames[:, 0] += columns * grid.ux
    frames[:, 1] += rows * grid.vy
    art.add([_cutting(art, files, tile, flat.tint) for tile in tiles], which, frames)


def _paint_objects(art: ArtCollector, files: LinkedFiles, flat: FlatLayer) -> None:
    by_depth = flat.layer.draworder != "index"
    for thing, tile in sorted(flat.objects, key=lambda pair: pair[0].y * by_depth):
        if tile and thing.visible and thing.class_.strip().lower() not in DRAWN_LIVE:
            tint = tinted(flat.tint, opacity=thing.opacity)
            art.add_one(_cutting(art, files, tile, tint), tile.as_object(thing, flat.pixels))


def _paint_image(art: ArtCollector, files: LinkedFiles, layout: TiledLayout, flat: FlatLayer) -> None:
    layer, folder = flat.layer, files.path.parent
    if not (size := art.image_size(folder, layer.image)):
        return
    frame = flat.pixels.scaled(*size)
    across = _repeats(frame.x, frame.ux, layout.size[0]) if layer.repeatx else range(1)
    down = _repeats(frame.y, frame.vy, layout.size[1]) if layer.repeaty else range(1)
    if art.has_room_for(count := len(across) * len(down)):
        cutting = Cutting(linked_path(folder, layer.image), (0, 0, *size), flat.tint, colour_of(layer.transparentcolor))
        art.add([cutting], np.zeros(count), [frame.moved(x, y) for y in down for x in across])


def _repeats(start: float, step: float, side: float) -> range:
    return range(math.floor(-start / step), math.ceil((side - start) / step))


def _cutting(art: ArtCollector, files: LinkedFiles, placed: PlacedTile, tint: Colour) -> Cutting | None:
    tileset, tile = placed.tileset, placed.tile
    folder, name = files.folder_of(tileset), tile.image or tileset.image
    if not (size := art.image_size(folder, name)):
        return None
    if tile.image:
        left, top, width, height = map(int, (tile.x, tile.y, tile.width or size[0], tile.height or size[1]))
    else:
        width, height, margin, spacing = map(
            int, (tileset.tilewidth, tileset.tileheight, tileset.margin, tileset.spacing)
        )
        # Tiled too counts the columns in the image as it now is, whatever the tileset says.
        columns = max((size[0] - margin + spacing) // max(width + spacing, 1), 1)
        left, top = margin + tile.id % columns * (width + spacing), margin + tile.id // columns * (height + spacing)
    if not (0 <= left < left + width <= size[0] and 0 <= top < top + height <= size[1]):
        return None
    box = left, top, left + width, top + height
    return Cutting(linked_path(folder, name), box, tint, colour_of(tileset.transparentcolor))
