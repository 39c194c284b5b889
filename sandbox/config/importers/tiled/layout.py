"""A Tiled map's layers as a flat list, unpacked and placed in metres."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from sandbox.config.errors import InputError
from sandbox.config.importers.art import WHITE, Colour, colour_of, tinted
from sandbox.config.importers.grid import Box, filled_bounds
from sandbox.config.importers.origin import Origin
from sandbox.config.importers.shapes import Affine
from sandbox.config.importers.tiled.files import LinkedFiles
from sandbox.config.importers.tiled.placement import PlacedTile, shape_of
from sandbox.config.importers.tiled.spec import TiledLayer, TiledObject
from sandbox.config.importers.tiled.tiles import unpacked_gids
from sandbox.config.messages import shown
from sandbox.config.spec import Point


@dataclass
class FlatLayer:
    """A layer, with what it inherits from the groups around it."""

    layer: TiledLayer
    groups: tuple[TiledLayer, ...]
    """The outermost first."""
    pixels: Affine
    """From its pixels to metres."""
    tint: Colour
    """With its opacity."""
    visible: bool
    corner: tuple[int, int] = (0, 0)
    """The column and row of the first of `gids`."""
    gids: NDArray[np.uint32] = field(default_factory=lambda: np.zeros((0, 0), np.uint32))
    fault: InputError | None = None
    """Why its tiles could not be unpacked."""
    objects: list[tuple[TiledObject, PlacedTile | None]] = field(default_factory=list)

    def grid(self, cell: Point) -> Affine:
        """Return the transform from the columns and rows of `gids` to metres."""
        return self.pixels.scaled(*cell).moved(*self.corner)


def origin_of(part: TiledLayer | TiledObject) -> Origin:
    label = f"object {part.id}" if isinstance(part, TiledObject) else "layer"
    return Origin(label + f" {shown(part.name)}" * bool(part.name), part.line)


class TiledLayout:
    """The layers of a map from the bottom up, and its size in metres."""

    def __init__(self, files: LinkedFiles, metres: float) -> None:
        self._files, tiled = files, files.map
        self.cell: Point = tiled.tilewidth, tiled.tileheight
        self.size: Point = tiled.width * metres, tiled.height * metres
        self.shift: Point = 0, 0
        """Where Tiled's origin is."""
        whole = Affine(ux=metres / tiled.tilewidth, vy=metres / tiled.tileheight)
        self.layers = list(self._flattened(tiled.layers, (), whole, WHITE, visible=True))
        files.budget.spend("shapes", sum(len(flat.layer.objects) for flat in self.layers))
        for flat in self.layers:
            flat.objects = [self._with_inherited(own) for own in flat.layer.objects]

    def _flattened(
        self,
        layers: tuple[TiledLayer, ...],
        groups: tuple[TiledLayer, ...],
        pixels: Affine,
        tint: Colour,
        visible: bool,
    ) -> Iterator[FlatLayer]:
        for layer in layers:
            self._files.budget.spend("layers")
            own_tint = tinted(tint, colour_of(layer.tintcolor), layer.opacity)
            inherited = pixels.moved(layer.offsetx, layer.offsety), own_tint, visible and layer.visible
            if layer.type == "group":
                yield from self._flattened(layer.layers, (*groups, layer), *inherited)
            else:
                yield FlatLayer(layer, groups, *inherited)

    def _with_inherited(self, own: TiledObject) -> tuple[TiledObject, PlacedTile | None]:
        with origin_of(own).named_in_errors():
            thing, tile = self._files.with_inherited(own)
            # A template's are counted again for each object that takes them.
            weight = len(thing.polygon or thing.polyline or ()) + sum(held.weight() for held in thing.properties)
            self._files.budget.spend("points and properties", weight)
            self._files.budget.spend("collision shapes", tile.tile.weight() if tile else 0)
        return thing, tile

    def unpack(self, first: list[FlatLayer]) -> None:
        """Unpack the tiles, and fit an infinite map around them. Those of `first` count first against the limit."""
        for flat in sorted(self.layers, key=lambda flat: all(flat is not other for other in first)):
            try:
                with origin_of(flat.layer).named_in_errors():
                    flat.corner, flat.gids = unpacked_gids(flat.layer, self._files.budget)
            except InputError as error:
                if self._files.map.infinite:
                    raise
                flat.fault = error
        if self._files.map.infinite:
            boxes = [(0, 0, *self.size), *(box for flat in self.layers for box in self._bounds(flat))]
            (left, top), (right, bottom) = np.min(boxes, 0)[:2].tolist(), np.max(boxes, 0)[2:].tolist()
            self.size, self.shift = (right - left, bottom - top), (abs(left), abs(top))
            for flat in self.layers:
                flat.pixels = Affine(*self.shift).of(flat.pixels)

    def _bounds(self, flat: FlatLayer) -> Iterator[Box]:
        if flat.gids.any():
            yield flat.grid(self.cell).box(filled_bounds(flat.gids))
        yield from (shape_of(thing, flat.pixels, tile).bounds() for thing, tile in flat.objects)
