"""Walks a Tiled map's layers and gathers what they hold into a `MapSpec`."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from sandbox.config.errors import InputError
from sandbox.config.importers.grid import Box, box_wall, merged_boxes
from sandbox.config.importers.tiled.budget import ImportBudget
from sandbox.config.importers.tiled.files import LinkedFiles
from sandbox.config.importers.tiled.objects import ROLES, SURFACES, ObjectTranslator
from sandbox.config.importers.tiled.shapes import ObjectShape, PixelTransform
from sandbox.config.importers.tiled.spec import TiledLayer, TiledObject, TiledPart
from sandbox.config.importers.tiled.tiles import filled_cells
from sandbox.config.limits import MAX_MAP_SIDE_M
from sandbox.config.messages import listed, shown
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import Point
from sandbox.config.validation import validate


def read_tiled(path: Path) -> MapSpec:
    try:
        reader = _MapReader(path)
        spec = reader.read()
    except InputError as error:
        raise InputError(error.cause, error.file or path, error.line) from None
    for warning in reader.warnings:
        logging.getLogger("botfeel").warning("%s: %s", path, warning)
    return spec


class _Scale(TiledPart):
    metres_per_tile: Annotated[float, Field(ge=0.01, le=MAX_MAP_SIDE_M)] = 1


class _FlatLayer(NamedTuple):
    """A layer, with the offset and role that it inherits from the groups around it."""

    layer: TiledLayer
    transform: PixelTransform
    role: str


class _MapReader:
    def __init__(self, path: Path) -> None:
        self.budget = ImportBudget()
        self.files = LinkedFiles(path, self.budget)
        self.map = self.files.map
        self.warnings: list[str] = []
        self.lists: dict[str, list[dict[str, Any]]] = {"walls": [], "areas": [], "objects": []}
        self.origins: dict[str, list[TiledLayer | TiledObject]] = {key: [] for key in self.lists}

    def read(self) -> MapSpec:
        if self.map.orientation != "orthogonal":
            cause = f"the map is {shown(self.map.orientation)}; in Tiled's Map Properties, make it Orthogonal"
            raise InputError(cause, line=self.map.line)
        metres = self.metres_per_tile()
        whole = PixelTransform(metres / self.map.tilewidth, metres / self.map.tileheight)
        leaves = list(self.leaves(self.map.layers, whole, ""))
        size = self.map.width * metres, self.map.height * metres
        self.budget.spend("shapes", sum(len(leaf.layer.objects) for leaf in leaves))
        # Layers that are only art are unpacked just to find how far an infinite map reaches.
        grids = [(leaf, self.grid(leaf.layer)) for leaf in leaves if leaf.role or self.map.infinite]
        drawn = [(leaf, *self.with_inherited(own)) for leaf in leaves for own in leaf.layer.objects]
        shift = 0.0, 0.0
        if self.map.infinite:
            corners = [corner for leaf, grid in grids for corner in self.filled_corners(leaf.transform, *grid)]
            corners += [
                corner for leaf, thing, tiles in drawn for corner in ObjectShape(thing, tiles, leaf.transform).bounds()
            ]
            size, shift = self.fit_to(size, corners)

        def transform(leaf: _FlatLayer) -> PixelTransform:
            return leaf.transform.moved(shift[0] / leaf.transform.metres_x, shift[1] / leaf.transform.metres_y)

        for leaf, grid in grids:
            if leaf.role:
                self.add_tiles(leaf, transform(leaf), *grid)
        self.add_objects([(ObjectShape(thing, tileset, transform(leaf)), leaf.role) for leaf, thing, tileset in drawn])
        self.add_warnings(leaves)
        return self.checked(size)

    def metres_per_tile(self) -> float:
        for held in self.map.properties:
            if re.fullmatch(r"met(re|er)s?[_ -]?per[_ -]?tile", held.name.strip().lower()):
                try:
                    return validate(_Scale, {"metres_per_tile": held.value}).metres_per_tile
                except InputError as error:
                    raise InputError(error.cause, line=held.line) from None
        return 1

    def leaves(self, layers: tuple[TiledLayer, ...], transform: PixelTransform, role: str) -> Iterator[_FlatLayer]:
        for layer in layers:
            self.budget.spend("layers")
            own_role = ROLES.get(layer.class_.strip().lower()) or ROLES.get(layer.name.strip().lower(), role)
            leaf = _FlatLayer(layer, transform.moved(layer.offsetx, layer.offsety), own_role)
            yield from self.leaves(layer.layers, *leaf[1:]) if layer.type == "group" else (leaf,)

    def grid(self, layer: TiledLayer) -> tuple[int, int, Any]:
        with _errors_name(layer):
            return filled_cells(layer, self.budget)

    def with_inherited(self, own: TiledObject) -> tuple[TiledObject, Any]:
        with _errors_name(own):
            thing, tileset = self.files.with_inherited(own)
            # A template's are counted again for each object that takes them.
            weight = len(thing.polygon or thing.polyline or ()) + sum(held.weight() for held in thing.properties)
            self.budget.spend("points and properties", weight)
        return thing, tileset

    def in_metres(self, transform: PixelTransform, left: int, top: int, box: Box) -> Box:
        width, height = self.map.tilewidth, self.map.tileheight
        start = transform.place((left + box[0]) * width, (top + box[1]) * height)
        return (*start, *transform.place((left + box[2]) * width, (top + box[3]) * height))

    def filled_corners(self, transform: PixelTransform, left: int, top: int, cells: Any) -> list[Point]:
        columns, rows = (cells.any(axis=axis).nonzero()[0].tolist() for axis in (0, 1))
        if not columns:
            return []
        box = self.in_metres(transform, left, top, (columns[0], rows[0], columns[-1] + 1, rows[-1] + 1))
        return [box[:2], box[2:]]

    def fit_to(self, size: Point, corners: list[Point]) -> tuple[Point, Point]:
        """The size that holds all the corners, and the shift that brings them on to the map."""
        xs, ys = zip((0, 0), size, *corners, strict=True)
        if min(xs) < 0 or min(ys) < 0:
            self.warnings.append(
                f"it reaches past Tiled's origin, which is at [{abs(min(xs)):g}, {abs(min(ys)):g}] in the fight"
            )
        return (max(xs) - min(xs), max(ys) - min(ys)), (-min(xs), -min(ys))

    def add_tiles(self, leaf: _FlatLayer, transform: PixelTransform, left: int, top: int, cells: Any) -> None:
        with _errors_name(leaf.layer):
            for merged in merged_boxes(cells):
                box = self.in_metres(transform, left, top, merged)
                if leaf.role in SURFACES:
                    self.add("areas", {"from": box[:2], "to": box[2:], "surface": leaf.role}, leaf.layer)
                else:
                    self.add("walls", box_wall(box) | {"low": leaf.role == "cover"}, leaf.layer)

    def add_objects(self, shapes: list[tuple[ObjectShape, str]]) -> None:
        translator = ObjectTranslator({shape.thing.id: shape for shape, _ in shapes}, self.warnings.append)
        for shape, role in shapes:
            with _errors_name(shape.thing):
                for key, entry in translator.entries(shape, shape.thing.class_.strip().lower(), role):
                    self.add(key, entry, shape.thing)

    def add(self, key: str, entry: dict[str, Any], origin: TiledLayer | TiledObject) -> None:
        self.budget.spend(key)
        self.lists[key].append(entry)
        self.origins[key].append(origin)

    def add_warnings(self, leaves: list[_FlatLayer]) -> None:
        for layer, _, _ in leaves:
            self.files.note_missing_art(layer.image, self.files.path.parent)
            if layer.type == "imagelayer" and not layer.image:
                self.warnings.append(f"image layer {shown(layer.name)} has no image; give it one, or delete the layer")
        if any(layer.encoding == "xml" for layer, _, _ in leaves):
            self.warnings.append(
                "its XML tile encoding is deprecated; in Tiled's Map Properties, set Tile Layer Format to CSV"
            )
        if missing := list(self.files.missing_art):
            self.warnings.append(f"art is missing, which the fight does not draw: {listed([*map(shown, missing)])}")
        if not self.lists["walls"]:
            self.warnings.append("it has no walls; name a layer `walls` to make its tiles and shapes block")

    def checked(self, size: Point) -> MapSpec:
        try:
            return validate(MapSpec, {"size": size, **self.lists})
        except InputError as error:
            if not (found := re.match(r"(walls|areas|objects)\[(\d+)\][.:] ?", error.cause)):
                raise
            with _errors_name(self.origins[found[1]][int(found[2]) - 1]):
                raise InputError(error.cause[found.end() :]) from None


@contextmanager
def _errors_name(part: TiledLayer | TiledObject) -> Iterator[None]:
    """Start the message of any `InputError` with the layer or object, as Tiled shows it."""
    try:
        yield
    except InputError as error:
        if error.file:
            raise
        name = f"object {part.id}" if isinstance(part, TiledObject) else "layer"
        name += f" {shown(part.name)}" if part.name else ""
        raise InputError(f"{name}: {error.cause}", line=part.line) from None
