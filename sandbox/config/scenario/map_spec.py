"""A map as plain data, whatever format it was read from."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, FailFast, Field, SerializeAsAny, field_validator, model_validator

from sandbox.config.errors import Misfit
from sandbox.config.game.vehicles import MODELS
from sandbox.config.limits import LEAST_MAP_SIDE_M, MAX_AREAS, MAX_MAP_SIDE_M, MAX_OBJECTS, MAX_WALLS
from sandbox.config.names import TEAMS
from sandbox.config.spec import Name, Point, Spec, Team, at_most
from sandbox.config.wording import shown, suggest

_OVERHANG_M = 50
"""How far past the map's edge a wall or an area may run."""


class WallSpec(Spec):
    """A box along a line, cut square at its ends."""

    from_: Point = Field(alias="from")
    to: Point
    thickness: float = Field(default=0.5, gt=0, le=MAX_MAP_SIDE_M)
    low: bool = False


class AreaSpec(Spec):
    """A rectangle of ground, by opposite corners. A floor is indoors."""

    from_: Point = Field(alias="from")
    to: Point
    surface: Literal["floor", "paving", "road", "dirt"] = "floor"
    label: Name | None = None


OBJECT_KINDS: dict[str, type["ObjectSpec"]] = {}


class ObjectSpec(Spec):
    """A subclass, here or in a mode, adds the kind of object that its `kind` defaults to."""

    kind: str
    name: Name | None = None
    owner: Team | None = None
    site: str | None = None
    """The console that it changes hands with, or `none`."""

    @classmethod
    def __pydantic_init_subclass__(cls, **keywords: Any) -> None:
        if isinstance(kind := cls.model_fields["kind"].default, str):
            OBJECT_KINDS[kind] = cls

    def places(self) -> dict[str, Point]:
        """The points that must be on the map, by key."""
        return {key.rstrip("_"): at for key in ("at", "from_", "to", "pad") if (at := getattr(self, key, None))}


class PlacedSpec(ObjectSpec):
    at: Point


class DoorSpec(ObjectSpec):
    kind: str = "door"
    from_: Point = Field(alias="from")
    to: Point


class TerminalSpec(PlacedSpec):
    kind: str = "terminal"
    pad: Point | None = None
    """With a pad it is a vehicle terminal, and vehicles appear there."""
    facing: float = 0


class ConsoleSpec(PlacedSpec):
    kind: str = "console"
    tower: bool = False


class SpawnSpec(PlacedSpec):
    kind: str = "spawn"
    radius: float = Field(default=4, gt=0, le=MAX_MAP_SIDE_M)


class VehicleSpec(PlacedSpec):
    kind: str = "vehicle"
    model: str
    facing: float = 0
    health: float | None = Field(default=None, gt=0)

    @field_validator("model")
    @classmethod
    def _known(cls, model: str) -> str:
        if model not in MODELS:
            raise Misfit(f"{shown(model)} is not known; {suggest(model, MODELS)}")
        return model


class RockSpec(PlacedSpec):
    kind: str = "rock"
    radius: float = Field(default=1.5, gt=0, le=MAX_MAP_SIDE_M)
    low: bool = False


class TreeSpec(PlacedSpec):
    kind: str = "tree"
    radius: float = Field(default=0.5, gt=0, le=MAX_MAP_SIDE_M)
    """Of the trunk, which is all that blocks."""


def _as_its_kind(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    kind = value.get("kind")
    if kind is None:
        raise Misfit(f"kind is missing; use one of {', '.join(OBJECT_KINDS)}")
    if not isinstance(kind, str) or kind not in OBJECT_KINDS:
        raise Misfit(f"{shown(kind)} is not known; {suggest(kind, OBJECT_KINDS)}", "kind")
    return OBJECT_KINDS[kind].model_validate(value)


_AnyObject = Annotated[SerializeAsAny[ObjectSpec], BeforeValidator(_as_its_kind)]
K = TypeVar("K", bound=ObjectSpec)


class MapSpec(Spec):
    size: Point
    walls: Annotated[list[WallSpec], FailFast(), at_most(MAX_WALLS, "walls")] = []
    areas: Annotated[list[AreaSpec], FailFast(), at_most(MAX_AREAS, "areas")] = []
    objects: Annotated[list[_AnyObject], FailFast(), at_most(MAX_OBJECTS, "objects")] = []

    def all(self, kind: type[K]) -> list[K]:
        return [thing for thing in self.objects if isinstance(thing, kind)]

    def spawn_owners(self) -> list[Team]:
        """The teams that own a spawn, in the order TR, NC, VS."""
        return sorted({spawn.owner for spawn in self.all(SpawnSpec) if spawn.owner}, key=TEAMS.index)

    def check_inside(self, point: Point, *where: str | int, margin: float = 1e-6) -> None:
        """Raise `Misfit` at `where` if `point` is off the map."""
        (x, y), (width, height) = point, self.size
        if not (-margin <= x <= width + margin and -margin <= y <= height + margin):
            raise Misfit(f"[{x:g}, {y:g}] is outside the map, which is {width:g} by {height:g} m", *where)

    @field_validator("size")
    @classmethod
    def _within_the_limit(cls, size: Point) -> Point:
        if not all(LEAST_MAP_SIDE_M <= side <= MAX_MAP_SIDE_M for side in size):
            limit = f"{LEAST_MAP_SIDE_M} up to the limit of {MAX_MAP_SIDE_M:,} m"
            raise Misfit(f"the map is {size[0]:g} by {size[1]:g} m; a side may be {limit}")
        return size

    @model_validator(mode="after")
    def _hangs_together(self) -> "MapSpec":
        for key in ("walls", "areas"):
            for place, box in enumerate(getattr(self, key)):
                self.check_inside(box.from_, key, place, "from", margin=_OVERHANG_M)
                self.check_inside(box.to, key, place, "to", margin=_OVERHANG_M)
        names: set[str] = set()
        consoles = {console.name for console in self.all(ConsoleSpec) if console.name}
        for place, thing in enumerate(self.objects):
            for key, point in thing.places().items():
                self.check_inside(point, "objects", place, key)
            if isinstance(thing, DoorSpec) and thing.from_ == thing.to:
                raise Misfit("a door needs a width, but `from` and `to` are the same", "objects", place, "to")
            if thing.name in names:
                raise Misfit(f"another object is already named {shown(thing.name)}", "objects", place, "name")
            if thing.name:
                names.add(thing.name)
            if thing.site not in (None, "none") and thing.site not in consoles:
                cause = f"no console is named {shown(thing.site)}; {suggest(thing.site, sorted(consoles))}"
                raise Misfit(cause, "objects", place, "site")
        return self
