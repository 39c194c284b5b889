"""The parts of Tiled's files that matter to a fight, under the names that its JSON gives them."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, ConfigDict, FailFast, Field

_FAR = 10**9
Pixels = Annotated[float, Field(ge=-_FAR, le=_FAR)]
Count = Annotated[int, Field(ge=0, le=_FAR)]
Index = Annotated[int, Field(ge=-_FAR, le=_FAR)]
Alignment = Literal[
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"
]
# Tiled 1.9 wrote `class` where earlier and later releases write `type`.
_CLASS = AliasChoices("class", "type")


class TiledPart(BaseModel):
    """The base of these models. Keys that a model does not name are ignored."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)
    line: int | None = None
    """The line in the file, which is known only for XML."""


class TiledProperty(TiledPart):
    """A custom property of a map, a tile or an object."""

    name: str = ""
    type: str = "string"
    propertytype: str = ""
    """The name of its enum or class in the Tiled project."""
    value: Any = None

    def weight(self) -> int:
        """Return roughly how many values it holds, to charge to the `ImportBudget`."""
        if isinstance(self.value, str):
            return 1 + self.value.count(",") + len(self.value) // 100
        return 1 + len(self.value) if isinstance(self.value, list) else 1


Properties = Annotated[tuple[TiledProperty, ...], FailFast()]


class TiledVertex(TiledPart):
    """A corner of a polygon or polyline, relative to its object."""

    x: Pixels
    y: Pixels


Vertices = Annotated[list[TiledVertex], Field(fail_fast=True, min_length=1)]


class TiledObject(TiledPart):
    """A shape or a placed tile in an object layer."""

    id: int = 0
    name: str = ""
    class_: str = Field(default="", validation_alias=_CLASS)
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Annotated[int, Field(ge=0, lt=2**32)] = 0
    visible: bool = True
    opacity: float = 1
    ellipse: bool = False
    point: bool = False
    capsule: bool = False
    text: Any = None
    polygon: Vertices | None = None
    polyline: Vertices | None = None
    template: str = ""
    properties: Properties = ()


class TiledChunk(TiledPart):
    """A rectangle of tile data. An infinite map's layers have many."""

    x: Index = 0
    y: Index = 0
    width: Count = 0
    height: Count = 0
    data: Any = None


class TiledLayer(TiledChunk):
    """A layer of tiles, objects, an image, or further layers."""

    type: Literal["tilelayer", "objectgroup", "imagelayer", "group"]
    name: str = ""
    class_: str = Field(default="", alias="class")
    offsetx: Pixels = 0
    offsety: Pixels = 0
    encoding: Literal["csv", "base64", "xml"] = "csv"
    compression: Literal["", "zlib", "gzip", "zstd"] = ""
    visible: bool = True
    opacity: float = 1
    tintcolor: str = ""
    draworder: str = "topdown"
    image: str = ""
    transparentcolor: str = ""
    repeatx: bool = False
    repeaty: bool = False
    properties: Properties = ()
    chunks: Annotated[tuple[TiledChunk, ...], FailFast()] = ()
    objects: Annotated[tuple[TiledObject, ...], FailFast()] = ()
    layers: Annotated[tuple["TiledLayer", ...], FailFast()] = ()


class TiledCollision(TiledPart):
    """The shapes that were drawn on a tile in Tiled's collision editor."""

    objects: Annotated[tuple[TiledObject, ...], FailFast()] = ()


class TiledTile(TiledPart):
    """What a tileset says of one tile. In a collection of images, `x` to `height` are a part of its own image."""

    id: int
    class_: str = Field(default="", validation_alias=_CLASS)
    image: str = ""
    imagewidth: Count = 0
    imageheight: Count = 0
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    collision: TiledCollision | None = Field(default=None, alias="objectgroup")
    properties: Properties = ()

    def weight(self) -> int:
        """Return the size of its collision shapes, to charge to the `ImportBudget`."""
        shapes = self.collision.objects if self.collision else ()
        return sum(len(thing.polygon or thing.polyline or "1") for thing in shapes)


class TiledOffset(TiledPart):
    """How far from its place each tile of a tileset is drawn."""

    x: Pixels = 0
    y: Pixels = 0


class TiledTileset(TiledPart):
    """A tileset, or a link to one in the file `source`."""

    firstgid: int = 1
    source: str = ""
    image: str = ""
    transparentcolor: str = ""
    tilewidth: Pixels = 0
    tileheight: Pixels = 0
    margin: Pixels = 0
    spacing: Pixels = 0
    tileoffset: TiledOffset = Field(default_factory=TiledOffset)
    tilerendersize: str = "tile"
    fillmode: str = "stretch"
    objectalignment: Alignment = "unspecified"
    tiles: Annotated[tuple[TiledTile, ...], FailFast()] = ()


class TiledTemplate(TiledPart):
    """A file that holds defaults for objects."""

    object: TiledObject
    tileset: TiledTileset | None = None


class TiledPropertyType(TiledPart):
    """An enum or a class that a project defines."""

    name: str = ""
    type: str = "enum"
    values: Annotated[tuple[str, ...], FailFast()] = ()
    flags: bool = Field(default=False, alias="valuesAsFlags")


class TiledProject(TiledPart):
    """The top level of a `.tiled-project` file."""

    types: Annotated[tuple[TiledPropertyType, ...], FailFast()] = Field(default=(), alias="propertyTypes")


class TiledMap(TiledPart):
    """The top level of a map file."""

    orientation: str
    width: Count
    height: Count
    tilewidth: Annotated[Count, Field(ge=1)]
    tileheight: Annotated[Count, Field(ge=1)]
    infinite: bool = False
    renderorder: str = "right-down"
    backgroundcolor: str = ""
    properties: Properties = ()
    tilesets: Annotated[tuple[TiledTileset, ...], FailFast()] = ()
    layers: Annotated[tuple[TiledLayer, ...], FailFast()] = ()
