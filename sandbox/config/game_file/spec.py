"""The schema of a game file. An entry's `set` is checked later, once the game's names are known."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from sandbox.config.errors import FieldError
from sandbox.config.limits import MAX_SECONDS
from sandbox.config.messages import shown
from sandbox.config.names import ClassRole
from sandbox.config.spec import Name, Spec, Whole, at_most

Emblem = Literal["square", "circle", "diamond", "triangle", "hexagon", "shield", "pentagon", "cross"]
EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)
GunSound = Literal["crack", "thump", "zap"]
HULL_LENGTHS_M = {
    "harasser": 3.8, "lightning": 4.4, "prowler": 6.0, "vanguard": 6.2, "magrider": 5.8, "sunderer": 7.4, "ams": 6.4,
    "mosquito": 4.6, "reaver": 5.4,
}  # fmt: skip
"""The vehicles that there are drawings of, and how long each is drawn."""
Hull = Literal["harasser", "lightning", "prowler", "vanguard", "magrider", "sunderer", "ams", "mosquito", "reaver"]


def _hex_colour(given: Any) -> str:
    if given is None:
        raise FieldError('is empty; put a colour in quotes, as in "#3070ff", because # begins a comment')
    if not isinstance(given, str) or not (found := re.fullmatch(r"#?((?:[0-9a-fA-F]{3}){1,2})", given.strip())):
        raise FieldError(f'wants a colour such as "#3070ff", not {shown(given)}')
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1].lower())


def _as_list(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def _fit_for_a_key(name: str) -> str:
    if len(name) > 32 or not re.fullmatch(r"\w([\w -]*\w)?", name) or name.lower() in ("none", "null"):
        rule = "has up to 32 letters, digits, spaces, _ and -, and is not `none`"
        raise FieldError(f"a name that keys are made of {rule}; put {shown(name)} in a `label`")
    return name


EntryName = Annotated[str, AfterValidator(_fit_for_a_key)]
Names = Annotated[list[str], BeforeValidator(_as_list), at_most(100, "names")]


class GameEntry(Spec):
    """What every team, class, weapon, throwable, armour and vehicle has."""

    like: str | None = None
    label: Name = ""
    """What the window calls it."""
    set: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _may_be_empty(cls, given: Any) -> Any:
        return {} if given is None else given


class TeamEntry(GameEntry):
    """A side."""

    colour: Annotated[str, BeforeValidator(_hex_colour)] = ""
    emblem: Emblem = "square"
    sound: GunSound = "crack"
    allies: Names = []
    mix: dict[str, Any] = {}
    leader: str | None = None
    """The class of which a team of ten or more bots has one."""
    arms: dict[str, str] = {}

    @property
    def rgb(self) -> tuple[int, int, int]:
        red, green, blue = bytes.fromhex(self.colour[1:])
        return red, green, blue


class ClassEntry(GameEntry):
    """A kind of soldier."""

    role: ClassRole = "rifleman"
    look: ClassRole = "rifleman"


class CatalogueEntry(GameEntry):
    """An entry that has tunables of its own."""

    unused: Names = []
    """The fields that mean nothing for it, and so get no slider."""


class WeaponEntry(CatalogueEntry):
    """A gun or a blade."""

    look: Literal["pistol", "rifle", "heavy", "launcher", "blade", "crossbow", "staff", "knife"] = "rifle"
    turret: Literal["chaingun", "light_cannon", "heavy_cannon", "rail_gun", "rocket_pod"] = "chaingun"
    """Its look on a vehicle."""
    sound: Literal["pistol", "rifle", "heavy", "shotgun", "sniper", "rocket", "cannon", "blade", "bow", "spell"] = (
        "rifle"
    )


class ThrowableEntry(CatalogueEntry):
    """A kind of grenade."""


class ArmourEntry(CatalogueEntry):
    """A suit of armour."""

    powered: bool = False
    """It takes all the damage until it is used up, and keeps its wearer out of a vehicle's crew."""


class Seat(Spec):
    """One seat of a vehicle."""

    role: Literal["driver", "gunner", "passenger"]
    weapon: str | None = None
    ahead_m: float = Field(default=0, ge=-5, le=5)
    """Where its gun is drawn, from the middle of the hull."""


class VehicleEntry(CatalogueEntry):
    """A model of vehicle."""

    kind: Literal["buggy", "light_tank", "tank", "transport", "mobile_spawn", "aircraft"] = "buggy"
    teams: Names = []
    """Those whose bots pull it from a terminal; with none, all do."""
    look: Hull = "harasser"
    sound: Literal["wheels", "tracks", "hover", "jet"] = "wheels"
    length_m: float = Field(default=4, ge=2, le=10)
    width_m: float = Field(default=2, ge=1, le=5)
    seats: Annotated[list[Seat], at_most(20, "seats")] = [Seat(role="driver")]
    """Once the game is read, these include the `passengers`."""
    passengers: Whole = Field(default=0, ge=0, le=30)

    @property
    def flies(self) -> bool:
        return self.kind == "aircraft"

    @property
    def spawns(self) -> bool:
        return self.kind == "mobile_spawn"


class PromiseSpec(Spec):
    """One figure that `botfeel feel` measures, in a scenario or else between a player and a bot in an empty field."""

    metric: str
    min: float | None = None
    max: float | None = None
    what: Name = ""
    seeds: Whole = Field(default=30, ge=1, le=1000)
    seconds: float | None = Field(default=None, gt=0, le=MAX_SECONDS)
    set: dict[str, Any] = {}
    scenario: str | None = None
    you: str | None = None
    bot: str | None = None
    range_m: float = Field(default=20, ge=1, le=500)
    player: Literal["novice", "regular", "expert", "still", "invulnerable"] = "regular"
    from_behind: bool = False
    holds: bool = False
    """Whether the bot is ordered to hold its ground."""

    @model_validator(mode="after")
    def _can_be_judged(self) -> "PromiseSpec":
        if self.min is None and self.max is None:
            raise FieldError("needs a `min`, a `max` or both")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise FieldError(f"is above the max of {self.max:g}", "min")
        if self.scenario and (idle := self.model_fields_set & {"you", "bot", "range_m", "from_behind", "holds"}):
            raise FieldError("has no meaning beside a `scenario`, which places its own actors", min(idle))
        return self


def _one_or_more(given: Any) -> Any:
    return [given] if isinstance(given, dict) else given


class GameSpec(Spec):
    """A whole game file."""

    name: Name = ""
    about: str = ""
    standalone: bool = False
    """Whether it has only its own entries, and none of the default game's."""
    teams: dict[EntryName, TeamEntry] = {}
    classes: dict[EntryName, ClassEntry] = {}
    weapons: dict[EntryName, WeaponEntry] = {}
    throwables: dict[EntryName, ThrowableEntry] = {}
    armour: dict[EntryName, ArmourEntry] = {}
    vehicles: dict[EntryName, VehicleEntry] = {}
    mix: dict[str, Any] = {}
    arms: dict[str, str] = {}
    voice: dict[str, Name] = {}
    set: dict[str, Any] = {}
    promises: dict[
        Name, Annotated[list[PromiseSpec], Field(min_length=1), at_most(20, "checks"), BeforeValidator(_one_or_more)]
    ] = {}
