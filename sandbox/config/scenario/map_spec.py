"""A map as plain data, whatever format it was read from."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, FailFast, Field, SerializeAsAny, field_validator, model_validator

from sandbox.config.errors import FieldError
from sandbox.config.game_file.game import Game
from sandbox.config.limits import LEAST_MAP_SIDE_M, MAX_AREAS, MAX_BODIES, MAX_MAP_SIDE_M, MAX_OBJECTS, MAX_WALLS
from sandbox.config.messages import counted, shown, suggest
from sandbox.config.scenario.game_names import Team, VehicleModel
from sandbox.config.scenario.map_link import ArtLink, MapLink
from sandbox.config.spec import Name, Point, Spec, at_most
from sandbox.core.declarations import refuse_from_users

_OVERHANG_M = 50
"""How far past the map's edge a wall or an area may run."""


class WallSpec(Spec):
    """A rectangular wall along the line between two points. A `low` wall hides only those who crouch."""

    from_: Point = Field(alias="from")
    to: Point
    thickness: float = Field(default=0.5, gt=0, le=MAX_MAP_SIDE_M)
    low: bool = False


class RectangleSpec(Spec):
    """A rectangle, by opposite corners."""

    from_: Point = Field(alias="from")
    to: Point


class AreaSpec(RectangleSpec):
    """A rectangle of ground. A floor is indoors."""

    surface: Literal["floor", "paving", "road", "dirt"] = "floor"
    label: Name | None = None


OBJECT_KINDS: dict[str, type["ObjectSpec"]] = {}
DRAWN_LIVE = ("door", "terminal", "console", "spawn", "vehicle")
"""The kinds that change during a fight, so that a level's own art for them is not drawn."""


class ObjectSpec(Spec):
    """The base of everything in a map's `objects`. A subclass, here or in a mode, registers its default `kind`."""

    kind: str
    name: Name | None = None
    owner: Team | None = None
    site: str | None = None
    """The name of the console whose capture also changes this object's owner, or `none`."""

    @classmethod
    def __pydantic_init_subclass__(cls, **keywords: Any) -> None:
        if isinstance(kind := cls.model_fields["kind"].default, str):
            refuse_from_users(cls, "a kind of map object; name an area with `label`")
            OBJECT_KINDS[kind] = cls

    def places(self) -> dict[str, Point]:
        """Return the object's points, which must be on the map, by their key in a file."""
        return {key.rstrip("_"): at for key in ("at", "from_", "to", "pad") if (at := getattr(self, key, None))}


class PlacedSpec(ObjectSpec):
    """An object that stands at one point."""

    at: Point


class DoorSpec(ObjectSpec):
    """A door across a gap in a wall. A door with an owner opens only for that team."""

    kind: str = "door"
    from_: Point = Field(alias="from")
    to: Point


class TerminalSpec(PlacedSpec):
    """A terminal, where soldiers resupply or get vehicles."""

    kind: str = "terminal"
    pad: Point | None = None
    """With a pad it is a vehicle terminal, and vehicles appear there."""
    facing: float = 0


class ConsoleSpec(PlacedSpec):
    """The control console of a base or a tower, which a team hacks to capture the site."""

    kind: str = "console"
    tower: bool = False


class SpawnSpec(PlacedSpec):
    """A circle in which soldiers spawn."""

    kind: str = "spawn"
    radius: float = Field(default=4, gt=0, le=MAX_MAP_SIDE_M)


class VehicleSpec(PlacedSpec):
    """A vehicle that is on the map from the start."""

    kind: str = "vehicle"
    model: VehicleModel
    facing: float = 0
    health: float | None = Field(default=None, gt=0)


class RockSpec(PlacedSpec):
    """A round obstacle."""

    kind: str = "rock"
    radius: float = Field(default=1.5, gt=0, le=MAX_MAP_SIDE_M)
    low: bool = False


class TreeSpec(PlacedSpec):
    """A tree."""

    kind: str = "tree"
    radius: float = Field(default=0.5, gt=0, le=MAX_MAP_SIDE_M)
    """The radius of the trunk, which is the only part that blocks."""


def _as_its_kind(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    kind = value.get("kind")
    if kind is None:
        raise FieldError(f"kind is missing; use one of {', '.join(OBJECT_KINDS)}")
    if not isinstance(kind, str) or kind not in OBJECT_KINDS:
        raise FieldError(f"{shown(kind)} is not known; {suggest(kind, OBJECT_KINDS)}", "kind")
    return OBJECT_KINDS[kind].model_validate(value)


_AnyObject = Annotated[SerializeAsAny[ObjectSpec], BeforeValidator(_as_its_kind)]
K = TypeVar("K", bound=ObjectSpec)


class MapSpec(Spec):
    """A whole map. Lengths are in metres, with x running right and y down."""

    size: Point
    walls: Annotated[list[WallSpec], FailFast(), at_most(MAX_WALLS, "walls")] = []
    areas: Annotated[list[AreaSpec], FailFast(), at_most(MAX_AREAS, "areas")] = []
    objects: Annotated[list[_AnyObject], FailFast(), at_most(MAX_OBJECTS, "objects")] = []
    playable: Annotated[list[RectangleSpec], FailFast(), at_most(MAX_AREAS, "rectangles")] = []
    """Where automatic spawns may go."""
    art: ArtLink | None = None
    _link: MapLink | None = None

    @property
    def link(self) -> MapLink | None:
        """How it was read from its file, if that took more than the file's name. An edited map has none."""
        return self._link

    def nearest_point(self, at: Point) -> Point:
        """Return the nearest place on the map, to the centimetre."""
        x, y = (min(max(round(along, 2), 0), side) for along, side in zip(at, self.size, strict=True))
        return x, y

    def read_through(self, link: MapLink) -> "MapSpec":
        """Return a copy that has this `link`."""
        copy = self.model_copy()
        copy._link = link
        return copy

    def all(self, kind: type[K]) -> list[K]:
        """Return the objects of one kind."""
        return [thing for thing in self.objects if isinstance(thing, kind)]

    def spawn_owners(self, game: Game) -> list[Team]:
        """The teams that own a spawn, in the game's order."""
        owners = {spawn.owner for spawn in self.all(SpawnSpec)}
        return [team for team in game.teams if team in owners]

    def check_inside(self, point: Point, *where: str | int, margin: float = 1e-6) -> None:
        """Raise `FieldError` at `where` if `point` is off the map."""
        (x, y), (width, height) = point, self.size
        if not (-margin <= x <= width + margin and -margin <= y <= height + margin):
            raise FieldError(f"[{x:g}, {y:g}] is outside the map, which is {width:g} by {height:g} m", *where)

    def check_room_for(self, soldiers: int, *where: str | int) -> None:
        """Raise `FieldError` at `where` if a fight cannot hold these soldiers and the map's vehicles."""
        if soldiers + (vehicles := len(self.all(VehicleSpec))) > MAX_BODIES:
            both = f"{vehicles:,} vehicles" + f" and {counted(soldiers, 'soldier')}" * bool(soldiers)
            raise FieldError(f"{both} are more than the limit of {MAX_BODIES:,} soldiers and vehicles", *where)

    @field_validator("size")
    @classmethod
    def _within_the_limit(cls, size: Point) -> Point:
        if not all(LEAST_MAP_SIDE_M <= side <= MAX_MAP_SIDE_M for side in size):
            limit = f"{LEAST_MAP_SIDE_M} up to the limit of {MAX_MAP_SIDE_M:,} m"
            raise FieldError(f"the map is {size[0]:g} by {size[1]:g} m; a side may be {limit}")
        return size

    @model_validator(mode="after")
    def _check_consistency(self) -> "MapSpec":
        for key in ("walls", "areas"):
            for place, box in enumerate(getattr(self, key)):
                self.check_inside(box.from_, key, place, "from", margin=_OVERHANG_M)
                self.check_inside(box.to, key, place, "to", margin=_OVERHANG_M)
        self.check_room_for(0, "objects")
        names: set[str] = set()
        consoles = {console.name for console in self.all(ConsoleSpec) if console.name}
        for place, thing in enumerate(self.objects):
            for key, point in thing.places().items():
                self.check_inside(point, "objects", place, key)
            if isinstance(thing, DoorSpec) and thing.from_ == thing.to:
                raise FieldError("a door needs a width, but `from` and `to` are the same", "objects", place, "to")
            if thing.name in names:
                raise FieldError(f"another object is already named {shown(thing.name)}", "objects", place, "name")
            if thing.name:
                names.add(thing.name)
            if thing.site not in (None, "none") and thing.site not in consoles:
                cause = f"no console is named {shown(thing.site)}; {suggest(thing.site, sorted(consoles))}"
                raise FieldError(cause, "objects", place, "site")
        return self
