"""Reads a Tiled map's layers into a map, or into art."""

from functools import partial
from pathlib import Path

from sandbox.config.errors import InputError
from sandbox.config.importers.art import ArtCollector
from sandbox.config.importers.budget import ImportBudget
from sandbox.config.importers.builder import MapBuilder, ObjectLayer
from sandbox.config.importers.names import IGNORE, LevelNames, Meaning
from sandbox.config.importers.objects import LevelObject
from sandbox.config.importers.settings import settings_of
from sandbox.config.importers.tiled.files import LinkedFiles
from sandbox.config.importers.tiled.layout import FlatLayer, TiledLayout, origin_of
from sandbox.config.importers.tiled.painting import paint_map
from sandbox.config.importers.tiled.placement import PlacedTile, shape_of
from sandbox.config.importers.tiled.properties import PropertyReader, switched_on
from sandbox.config.importers.tiled.spec import TiledObject
from sandbox.config.importers.tiled.tile_walls import add_tile_layer
from sandbox.config.messages import listed, shown
from sandbox.config.scenario.map_link import MapLink
from sandbox.config.spec import Point


class TiledReader:
    """One Tiled map, opened with the files that it links to."""

    def __init__(self, path: Path, metres_per_tile: float | None) -> None:
        self.address, self.budget = path, ImportBudget()
        self._files, self._properties = LinkedFiles(path, self.budget), PropertyReader(path)
        tiled = self._files.map
        if tiled.orientation != "orthogonal":
            cause = f"the map is {shown(tiled.orientation)}; in Tiled's Map Properties, make it Orthogonal"
            raise InputError(cause, line=tiled.line)
        self.settings = settings_of(((held.name, held.value, held.line) for held in tiled.properties), metres_per_tile)
        self._layout = layout = TiledLayout(self._files, self.settings.metres_per_tile)
        usual = LevelNames(MapLink(file=path.name))
        layout.unpack(first=[flat for flat in layout.layers if _meaning(usual, flat).role])
        self.size: Point = layout.size
        self.warnings = self._advice()

    def build(self, builder: MapBuilder) -> None:
        object_layers = []
        builder.names.note(*self._files.tile_classes())
        for flat in self._layout.layers:
            meaning = _meaning(builder.names, flat)
            if flat.fault and meaning.role != IGNORE:
                if meaning.role:
                    raise flat.fault
                self.warnings.append(f"{flat.fault.cause}; that layer is left out")
            add_tile_layer(builder, self._files, flat, meaning, self._layout.cell)
            things = [self._level_object(flat, *placed) for placed in flat.objects]
            object_layers.append(ObjectLayer(flat.layer.name, meaning, things))
        builder.add_objects(object_layers, self.size)

    def paint(self, art: ArtCollector) -> None:
        paint_map(art, self._files, self._layout)

    def _level_object(self, flat: FlatLayer, thing: TiledObject, tile: PlacedTile | None) -> LevelObject:
        # An object's own properties come after those that it inherits, and replace them in any case of letters.
        held = {held.name.strip().lower(): held for held in thing.properties}.values()
        return LevelObject(
            str(thing.id),
            thing.name,
            thing.class_,
            shape_of(thing, flat.pixels, tile),
            origin_of(thing),
            {one.name: partial(self._properties.value, one) for one in held},
            switched_on(held),
            tuple(tile.collision_shapes(tile.as_object(thing, flat.pixels))) if tile else (),
        )

    def _advice(self) -> list[str]:
        layers, (x, y) = [flat.layer for flat in self._layout.layers], self._layout.shift
        found = [f"it reaches past Tiled's origin, which is at [{x:g}, {y:g}] in the fight"] if x or y else []
        found += [
            f"image layer {shown(layer.name)} has no image; give it one, or delete the layer"
            for layer in layers
            if layer.type == "imagelayer" and not layer.image
        ]
        if any(layer.encoding == "xml" for layer in layers):
            found.append("its XML tile encoding is deprecated; in Tiled's Map Properties, set Tile Layer Format to CSV")
        if missing := [*map(shown, self._files.missing_tilesets)]:
            found.append(f"a tileset is missing, with its tiles' art, classes and collision shapes: {listed(missing)}")
        return found


def _meaning(names: LevelNames, flat: FlatLayer) -> Meaning:
    meaning = Meaning()
    for layer in (*flat.groups, flat.layer):
        meaning = names.layer_meaning(layer.class_, layer.name, *switched_on(layer.properties)).within(meaning)
    return meaning
