"""Reads an LDtk level's IntGrid layers, tiles and entities into a map, or into art."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from sandbox.config.importers.art import ArtCollector
from sandbox.config.importers.budget import ImportBudget
from sandbox.config.importers.builder import MapBuilder, ObjectLayer
from sandbox.config.importers.ldtk.files import open_level
from sandbox.config.importers.ldtk.layout import PlacedLayer
from sandbox.config.importers.ldtk.painting import paint_level
from sandbox.config.importers.ldtk.spec import LdtkEntity, LdtkLayerDefinition
from sandbox.config.importers.names import BLOCKING, IGNORE, Meaning, Source
from sandbox.config.importers.objects import LevelObject, Reference
from sandbox.config.importers.origin import Origin
from sandbox.config.importers.settings import settings_of
from sandbox.config.importers.shapes import Affine, ObjectShape
from sandbox.config.messages import listed, shown
from sandbox.config.spec import Point


class LdtkReader:
    """One level of an LDtk project."""

    def __init__(self, path: Path, wanted: str, metres_per_tile: float | None) -> None:
        name, level, self._definitions, others = open_level(path, wanted)
        self._level, self._folder = level, path.parent
        self.address, self.budget = Path(f"{path}#{name}"), ImportBudget()
        self.settings = settings_of(((f.name, f.value, None) for f in level.field_instances), metres_per_tile)
        layers = level.layer_instances[::-1]
        self.budget.spend("layers", len(layers))
        self.budget.spend("shapes", sum(len(layer.entity_instances) for layer in layers))
        # Layers may differ in their grids. A tile is a cell of the grid that the IntGrid layers mostly have.
        sizes = Counter(layer.grid_size for layer in [one for one in layers if one.type == "IntGrid"] or layers)
        metres = self.settings.metres_per_tile / (sizes.most_common(1)[0][0] if sizes else 16)
        self._pixels = Affine(ux=metres, vy=metres)
        self.size: Point = self._pixels.place(level.px_wid, level.px_hei)
        defined = {one.uid: one for one in self._definitions.layers}
        self._layers = [
            PlacedLayer(layer, defined.get(layer.layer_def_uid, LdtkLayerDefinition(uid=0)), self._pixels, self.budget)
            for layer in layers
        ]
        self.warnings = []
        if others and not wanted:
            picking = f"to play another, write {path.name}#{others[0]}. The others are {listed(others, 12)}"
            self.warnings.append(f"this is its first level, {name}; {picking}")

    def build(self, builder: MapBuilder) -> None:
        builder.names.note(*(one.identifier for one in self._definitions.entities))
        object_layers = []
        for placed in self._layers:
            layer = placed.layer
            meaning = builder.names.layer_meaning(layer.identifier)
            tiles = placed.tile_cells()
            if layer.type == "IntGrid":
                _add_values(builder, placed, meaning)
            elif meaning.role not in ("", IGNORE) and not self._only_dresses_walls(placed, meaning):
                builder.add_cells(tiles, placed.grid, meaning.role, placed.origin)
            elif meaning.role != IGNORE and tiles.any():
                builder.names.leave_out("layers", layer.identifier)
            builder.painted.add(tiles, placed.grid, blocks=meaning.role in BLOCKING)
            things = [_level_object(placed, entity) for entity in layer.entity_instances]
            object_layers.append(ObjectLayer(layer.identifier, meaning, things))
        builder.add_objects(object_layers, self.size)

    def paint(self, art: ArtCollector) -> None:
        paint_level(art, self._folder, self._level, self._definitions, self._layers, self._pixels)

    def _only_dresses_walls(self, placed: PlacedLayer, meaning: Meaning) -> bool:
        """Rules draw an auto-layer from an IntGrid layer, with shadows and faces that spill past the true walls."""
        return placed.layer.type == "AutoLayer" and meaning.role in BLOCKING and meaning.source != Source.SCENARIO


def _add_values(builder: MapBuilder, placed: PlacedLayer, outer: Meaning) -> None:
    groups = {group.uid: group.identifier for group in placed.definition.int_grid_values_groups}
    labels, meanings = {}, {}
    for one in placed.definition.int_grid_values:
        labels[one.value] = one.identifier
        meanings[one.value] = builder.names.layer_meaning(one.identifier, groups.get(one.group_uid, ""), str(one.value))
    # Beside a value named `walls`, one named `water` is no wall. With no such value, even `dirt` is the layer's.
    mixed = any(own.role == "wall" and own.source != Source.SCENARIO for own in meanings.values())
    roles: dict[str, list[int]] = {}
    used = np.unique(placed.values[placed.values > 0]).tolist()
    builder.budget.spend("different tiles", len(used))
    for value in used:
        own = meanings.get(value) or builder.names.meaning(str(value))
        if outer.source == Source.SCENARIO or not outer.role:
            role = own.within(outer).role
        elif own.source == Source.SCENARIO or own.role in ("cover", "floor") or (mixed and labels.get(value)):
            role = own.role
        else:
            role = outer.role
        roles.setdefault(role, []).append(value)
    for role, values in roles.items():
        cells = np.isin(placed.values, values)
        builder.painted.add(cells, placed.grid, blocks=role in BLOCKING)
        if role not in ("", IGNORE):
            builder.add_cells(cells, placed.grid, role, placed.origin)
    for value in roles.get("", ()):
        builder.names.leave_out(
            f"in layer {shown(placed.layer.identifier)}, the values", labels.get(value) or str(value)
        )


def _level_object(placed: PlacedLayer, entity: LdtkEntity) -> LevelObject:
    fields = {field.name: field.value for field in entity.field_instances if field.value is not None}
    name = next((fields.pop(key) for key in list(fields) if key.lower() == "name" and isinstance(fields[key], str)), "")
    x, y = entity.px
    return LevelObject(
        entity.iid,
        name,
        entity.identifier,
        ObjectShape(placed.frame_of(entity)),
        Origin(f"entity {shown(entity.identifier)} at pixel [{x:g}, {y:g}]"),
        {key: partial(_value, placed, value) for key, value in fields.items()},
        (*entity.tags, *(key for key, value in fields.items() if value is True)),
    )


def _value(placed: PlacedLayer, value: Any) -> Any:
    """A Point field names a cell, and an EntityRef field another entity."""
    if isinstance(value, list):
        return [None if isinstance(item, list) else _value(placed, item) for item in value]
    if isinstance(value, dict) and "entityIid" in value:
        return Reference(str(value["entityIid"]))
    if isinstance(value, dict) and all(
        isinstance(value.get(key), int) and abs(value[key]) < 1e9 for key in ("cx", "cy")
    ):
        return placed.grid.place(value["cx"] + 0.5, value["cy"] + 0.5)
    return value
