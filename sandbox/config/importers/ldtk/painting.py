"""Gathers the art of an LDtk level, as LDtk draws it."""

from pathlib import Path

import numpy as np

from sandbox.config.importers.art import WHITE, ArtCollector, Colour, Cutting, colour_of, linked_path, tinted
from sandbox.config.importers.ldtk.layout import PlacedLayer
from sandbox.config.importers.ldtk.spec import LdtkDefinitions, LdtkEntity, LdtkLevel
from sandbox.config.importers.names import is_start
from sandbox.config.importers.shapes import Affine
from sandbox.config.scenario.map_spec import DRAWN_LIVE

_FLIPS = [Affine(), Affine(1, 0, -1, 0, 0, 1), Affine(0, 1, 1, 0, 0, -1), Affine(1, 1, -1, 0, 0, -1)]
"""By a tile's flip bits."""


def paint_level(
    art: ArtCollector,
    folder: Path,
    level: LdtkLevel,
    defined: LdtkDefinitions,
    layers: list[PlacedLayer],
    pixels: Affine,
) -> None:
    painter = _LevelPainter(art, folder, defined)
    if colour := colour_of(level.bg_colour):
        art.add_one(Cutting(tint=colour), pixels.scaled(level.px_wid, level.px_hei))
    if back := level.background:
        frame = pixels.moved(*back.top_left_px).scaled(*back.scale).scaled(*back.crop_rect[2:])
        art.add_one(painter.cutting(level.bg_rel_path, back.crop_rect, WHITE), frame)
    for placed in layers:
        if placed.layer.visible:
            painter.paint(placed)


class _LevelPainter:
    def __init__(self, art: ArtCollector, folder: Path, defined: LdtkDefinitions) -> None:
        self._art, self._folder = art, folder
        self._tilesets = {one.uid: one for one in defined.tilesets}
        self._entities = {one.uid: one for one in defined.entities}

    def paint(self, placed: PlacedLayer) -> None:
        if placed.layer.tileset_uid is None:
            self._paint_values(placed)
        self._paint_tiles(placed)
        for entity in placed.layer.entity_instances:
            if entity.identifier.lower() not in DRAWN_LIVE and not is_start(entity.identifier):
                self._paint_entity(placed, entity)

    def cutting(self, name: str, rectangle: tuple[float, float, float, float], tint: Colour) -> Cutting | None:
        if not (size := self._art.image_size(self._folder, name)):
            return None
        left, top, width, height = map(round, rectangle)
        right, bottom = min(left + width, size[0]), min(top + height, size[1])
        inside = 0 <= left < right and 0 <= top < bottom
        return Cutting(linked_path(self._folder, name), (left, top, right, bottom), tint) if inside else None

    def _paint_values(self, placed: PlacedLayer) -> None:
        """An IntGrid layer with no tileset shows its values' colours."""
        colours = {one.value: colour_of(one.color) for one in placed.definition.int_grid_values}
        rows, columns = placed.values.nonzero()
        if len(rows) and self._art.has_room_for(len(rows)):
            used, which = np.unique(placed.values[rows, columns], return_inverse=True)
            found = map(colours.get, used.tolist())
            cuttings = [Cutting(tint=tinted(one, opacity=placed.layer.opacity)) if one else None for one in found]
            frames = np.tile(np.array(placed.grid, float), (len(rows), 1))
            frames[:, :2] += np.column_stack([columns, rows]) * placed.grid.ux
            self._art.add(cuttings, which, frames)

    def _paint_tiles(self, placed: PlacedLayer) -> None:
        uid, tiles = placed.layer.tileset_uid, placed.tiles
        if (
            uid is None
            or not (tileset := self._tilesets.get(uid))
            or not tiles
            or not self._art.has_room_for(len(tiles))
        ):
            return
        side, looks = tileset.tile_grid_size, dict[tuple[tuple[int, int], float], int]()
        which = [looks.setdefault((tile.get("src", (0, 0)), tile.get("a", 1)), len(looks)) for tile in tiles]
        cuttings = [
            self.cutting(tileset.rel_path, (*corner, side, side), tinted(WHITE, opacity=alpha * placed.layer.opacity))
            for corner, alpha in looks
        ]
        flipped = np.array([placed.pixels.scaled(side, side).of(flip) for flip in _FLIPS], float)
        frames = flipped[[tile.get("f", 0) for tile in tiles]]
        frames[:, :2] += placed.tile_corners * placed.pixels.ux
        self._art.add(cuttings, which, frames)

    def _paint_entity(self, placed: PlacedLayer, entity: LdtkEntity) -> None:
        tile, definition = entity.tile, self._entities.get(entity.def_uid)
        if not (tile and tile.w and tile.h and definition and (tileset := self._tilesets.get(tile.tileset_uid))):
            return
        size = None
        if definition.tile_render_mode.startswith("FullSize"):
            size = float(tile.w), float(tile.h)
        elif definition.tile_render_mode == "FitInside":
            scale = min(entity.width / tile.w, entity.height / tile.h)
            size = tile.w * scale, tile.h * scale
        tint = tinted(WHITE, opacity=definition.tile_opacity * placed.layer.opacity)
        cutting = self.cutting(tileset.rel_path, (tile.x, tile.y, tile.w, tile.h), tint)
        self._art.add_one(cutting, placed.frame_of(entity, size))
