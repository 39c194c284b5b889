"""The parts of LDtk's JSON that matter to a fight or to its picture."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel
from typing_extensions import TypedDict

_FAR = 10**9
Pixels = Annotated[float, Field(ge=-_FAR, le=_FAR)]
Count = Annotated[int, Field(ge=0, le=_FAR)]
Side = Annotated[int, Field(ge=1, le=_FAR)]
T = TypeVar("T")
Many = Annotated[list[T], Field(fail_fast=True)]


class LdtkPart(BaseModel):
    """The base of these models. Keys that a model does not name are ignored, and null counts as not given."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True, alias_generator=to_camel)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class LdtkTile(TypedDict, total=False):
    """One placed tile. A level has so many that they stay dictionaries."""

    px: tuple[Pixels, Pixels]
    src: tuple[Count, Count]
    f: Annotated[int, Field(ge=0, le=3)]
    """Bit 0 flips it across, and bit 1 down."""
    a: Annotated[float, Field(ge=0, le=1)]


class LdtkRectangle(LdtkPart):
    """A part of a tileset's image."""

    tileset_uid: int = -1
    x: Count = 0
    y: Count = 0
    w: Count = 0
    h: Count = 0


class LdtkField(LdtkPart):
    """A custom field of a level or an entity."""

    name: str = Field(alias="__identifier")
    value: Any = Field(default=None, alias="__value")


class LdtkEntity(LdtkPart):
    """A placed entity. `px` is the place of its pivot."""

    identifier: str = Field(alias="__identifier")
    iid: str = ""
    def_uid: int = -1
    px: tuple[Pixels, Pixels]
    pivot: tuple[Pixels, Pixels] = Field(default=(0, 0), alias="__pivot")
    width: Pixels = 0
    height: Pixels = 0
    tags: Many[str] = Field(default=[], alias="__tags")
    tile: LdtkRectangle | None = Field(default=None, alias="__tile")
    field_instances: Many[LdtkField] = []


class LdtkLayer(LdtkPart):
    """One layer of one level."""

    identifier: str = Field(alias="__identifier")
    type: str = Field(alias="__type")
    columns: Count = Field(alias="__cWid")
    rows: Count = Field(alias="__cHei")
    grid_size: Side = Field(alias="__gridSize")
    opacity: float = Field(default=1, alias="__opacity")
    offset_x: Pixels = Field(default=0, alias="__pxTotalOffsetX")
    offset_y: Pixels = Field(default=0, alias="__pxTotalOffsetY")
    tileset_uid: int | None = Field(default=None, alias="__tilesetDefUid")
    layer_def_uid: int = -1
    visible: bool = True
    int_grid_csv: Many[Count] | None = None
    auto_layer_tiles: Many[LdtkTile] = []
    grid_tiles: Many[LdtkTile] = []
    entity_instances: Many[LdtkEntity] = []


class LdtkBackground(LdtkPart):
    """Which part of a level's background image is shown, and where."""

    crop_rect: tuple[Pixels, Pixels, Pixels, Pixels]
    scale: tuple[Pixels, Pixels]
    top_left_px: tuple[Pixels, Pixels]


class LdtkLevel(LdtkPart):
    """A whole level, whose layers are listed from the top one down."""

    px_wid: Side
    px_hei: Side
    bg_colour: str = Field(default="", alias="__bgColor")
    bg_rel_path: str = ""
    background: LdtkBackground | None = Field(default=None, alias="__bgPos")
    field_instances: Many[LdtkField] = []
    layer_instances: Many[LdtkLayer]


class LdtkLevelEntry(LdtkPart):
    """A level as its project lists it. The rest is read only for the level that is played."""

    identifier: str
    iid: str = ""
    external_rel_path: str = ""


class LdtkWorld(LdtkPart):
    """One of the worlds of a project that has several."""

    identifier: str = ""
    levels: Many[LdtkLevelEntry] = []


class LdtkValue(LdtkPart):
    """What one number in an IntGrid layer stands for."""

    value: int
    identifier: str = ""
    color: str = ""
    group_uid: int = 0


class LdtkValueGroup(LdtkPart):
    """A named group of IntGrid values."""

    uid: int
    identifier: str = ""


class LdtkLayerDefinition(LdtkPart):
    """What all levels share of one layer."""

    uid: int
    identifier: str = ""
    int_grid_values: Many[LdtkValue] = []
    int_grid_values_groups: Many[LdtkValueGroup] = []


class LdtkEntityDefinition(LdtkPart):
    """What all entities of one kind share."""

    uid: int
    identifier: str = ""
    tile_render_mode: str = "FitInside"
    tile_opacity: float = 1


class LdtkTileset(LdtkPart):
    """A tileset. LDtk's own icons have no `rel_path`."""

    uid: int
    rel_path: str = ""
    tile_grid_size: Side


class LdtkDefinitions(LdtkPart):
    """The definitions of a project."""

    layers: Many[LdtkLayerDefinition] = []
    entities: Many[LdtkEntityDefinition] = []
    tilesets: Many[LdtkTileset] = []


class LdtkProject(LdtkPart):
    """The top level of a project file."""

    defs: LdtkDefinitions
    levels: Many[LdtkLevelEntry] = []
    worlds: Many[LdtkWorld] = []
