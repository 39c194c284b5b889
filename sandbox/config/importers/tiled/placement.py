"""Where Tiled puts a tile's image, its collision shapes and an object, as its reference and its renderer have it."""

from typing import NamedTuple

from sandbox.config.importers.shapes import Affine, Form, ObjectShape
from sandbox.config.importers.tiled.spec import TiledObject, TiledTile, TiledTileset
from sandbox.config.spec import Point

FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29


class PlacedTile(NamedTuple):
    """What a global tile id stands for."""

    tileset: TiledTileset
    tile: TiledTile
    flips: int = 0

    def own_size(self, otherwise: Point) -> Point:
        """Return its size in the tileset, which is not known if the tileset's file is missing."""
        tile, tileset = self.tile, self.tileset
        width = tile.width or tile.imagewidth or tileset.tilewidth or otherwise[0]
        return width, tile.height or tile.imageheight or tileset.tileheight or otherwise[1]

    def in_cell(self, cell: Point) -> Affine:
        """Return the frame of its image, in pixels from the top left of a cell of this size."""
        size = cell if self.tileset.tilerendersize == "grid" else self.own_size(cell)
        return Affine(y=cell[1]).of(self._drawn(size))

    def as_object(self, thing: TiledObject, layer: Affine) -> Affine:
        """Return the frame of its image where it is placed as an object."""
        width, height = self.own_size((0, 0))
        width, height = thing.width or width, thing.height or height
        across, down = _anchor(self.tileset.objectalignment)
        corner = layer.moved(thing.x, thing.y).turned(thing.rotation).moved(-across * width, (1 - down) * height)
        return corner.of(self._drawn((width, height)))

    def collision_shapes(self, image: Affine) -> list[tuple[str, ObjectShape]]:
        """Return the shapes from Tiled's collision editor with their classes, given the frame of the image."""
        if not (group := self.tile.collision):
            return []
        width, height = self.own_size((1, 1))
        pixels = image.scaled(1 / width, 1 / height)
        shapes = ((thing.class_, shape_of(thing, pixels)) for thing in group.objects)
        return [(class_, shape) for class_, shape in shapes if shape.form != "text" and not shape.is_point()]

    def _drawn(self, size: Point) -> Affine:
        """The frame of the image when it is drawn at `size`, from the bottom left corner."""
        (width, height), (own_width, own_height) = size, self.own_size((size[0] or 1, size[1] or 1))
        across, down = width / own_width, height / own_height
        if self.tileset.fillmode == "preserve-aspect-fit":
            across = down = min(across, down)
        offset = self.tileset.tileoffset
        centre = Affine(width / 2 + offset.x * across, offset.y * down - height / 2)
        turn = Affine(ux=-1 if self.flips & FLIPPED_ACROSS else 1, vy=-1 if self.flips & FLIPPED_DOWN else 1)
        if self.flips & FLIPPED_DIAGONALLY:
            # With its sides swapped, it still stands on the bottom left corner.
            centre, turn = centre.moved(*((height - width) / 2,) * 2), turn.of(Affine(0, 0, 0, 1, 1, 0))
        return centre.of(turn).scaled(own_width * across, own_height * down).moved(-0.5, -0.5)


def shape_of(thing: TiledObject, layer: Affine, tile: PlacedTile | None = None) -> ObjectShape:
    """Return an object's geometry. `layer` takes its layer's pixels to metres."""
    if tile:
        return ObjectShape(tile._replace(flips=0).as_object(thing, layer), facing=thing.rotation)
    own = layer.moved(thing.x, thing.y).turned(thing.rotation)
    vertices = [own.place(vertex.x, vertex.y) for vertex in thing.polygon or thing.polyline or ()]
    forms: tuple[Form, ...] = ("polygon", "polyline", "ellipse", "text")
    form: Form = next((form for form in forms if getattr(thing, form)), "box")
    size = (0, 0) if thing.point else (thing.width, thing.height)
    return ObjectShape(own.scaled(*size), form, vertices, thing.rotation)


def _anchor(alignment: str) -> Point:
    """The part of a tile object, across and down, that its x and y give."""
    alignment = "bottomleft" if alignment == "unspecified" else alignment
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
