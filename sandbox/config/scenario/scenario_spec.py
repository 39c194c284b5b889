"""A scenario as plain data, with its map already read."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, FailFast, Field, WrapValidator, field_validator, model_validator

from sandbox.config.errors import Misfit
from sandbox.config.limits import MAX_BOTS, MAX_EXPECTATIONS, MAX_SECONDS, MAX_SEED, MAX_STEPS
from sandbox.config.names import VOICE_CODES
from sandbox.config.scenario.checks import check_scenario
from sandbox.config.scenario.expectation_spec import Expectation as Expectation
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import ClassName, Extensible, Name, Point, Spec, Team, Whole, at_most
from sandbox.config.tunables.value_text import read_values
from sandbox.config.wording import shown, suggest

MODE_NAMES = ["skirmish"]
"""Each mode adds its name when it is imported."""
MODE_CHECKS: dict[str, Callable[["Scenario"], None]] = {}
"""By mode: what else a scenario of it must satisfy."""


class OrderSpec(Spec):
    """Exactly one of these."""

    goto: Point | None = None
    attack: Point | None = None
    defend: Point | None = None
    patrol: list[Point] | None = Field(default=None, min_length=1, fail_fast=True)
    follow: str | None = None

    @model_validator(mode="after")
    def _just_one(self) -> "OrderSpec":
        if len(given := [key for key, value in self if value is not None]) != 1:
            known = ", ".join(type(self).model_fields)
            raise Misfit(f"an order is one of {known}, not {' and '.join(given) or 'nothing'}")
        return self


class _Place(Spec):
    at: Point


# pydantic would report a fault once for each side of a union; these two pick the side first.
def _one_order(value: Any, handler: Any) -> Any:
    if isinstance(value, dict):
        return OrderSpec.model_validate(value)
    if value is not None and value != "hold" and not isinstance(value, OrderSpec):
        raise Misfit(f"wants hold, or an order such as {{goto: [10, 20]}}, not {shown(value)}")
    return handler(value)


def _place_or_name(value: Any, handler: Any) -> Any:
    return handler(value) if value is None or isinstance(value, str) else _Place(at=value).at


def _by_dotted_key(tree: Any) -> Any:
    return read_values(tree) if isinstance(tree, dict) else tree


Order = Annotated[Literal["hold"] | OrderSpec | None, WrapValidator(_one_order)]
StandInName = Literal["novice", "regular", "expert", "none"]
Settings = Annotated[dict[str, Any], BeforeValidator(_by_dotted_key)]
"""Tunables' checked values, by dotted key."""


class ActorSpec(Extensible):
    name: Name
    team: Team
    class_: ClassName = Field(default="basic", alias="class")
    suit: Literal["anti_infantry", "anti_vehicle", "anti_air"] = "anti_infantry"
    """What it starts in, as a MAX."""
    control: Literal["bot", "player", "dummy"] = "bot"
    stand_in: StandInName | None = None
    """Who plays this player or dummy."""
    at: Point | None = None
    """With none, it starts at a spawn of its team."""
    facing: float = 0
    order: Order = None
    health: float | None = Field(default=None, gt=0)
    ammunition: Whole | None = Field(default=None, ge=0, le=1_000_000)
    """Shots in each weapon at the start, spares included."""
    crouched: bool = False
    invulnerable: bool = False
    respawn: bool = False
    joined: bool = True
    """False keeps it out until the script has it `join`."""

    @model_validator(mode="after")
    def _stands_in_for_a_player(self) -> "ActorSpec":
        if self.stand_in and self.control == "bot":
            raise Misfit(
                "a stand-in plays a player: add `control: player`, or `control: dummy` for a further one", "stand_in"
            )
        return self


class Step(Extensible):
    """What the script does at one moment."""

    t: float = Field(ge=0, le=MAX_SECONDS)
    actor: str | None = None
    set: Settings = {}
    move_to: Point | None = None
    face: float | None = None
    crouch: bool | None = None
    fire_at: Annotated[Point | str | None, WrapValidator(_place_or_name)] = None
    """A place, or an actor or vehicle to track."""
    shots: Whole = Field(default=1, ge=1)
    throw_at: Point | None = None
    slot: Whole | None = Field(default=None, ge=1, le=3)
    use: str | None = None
    """A door, terminal, console, vehicle or soldier within reach."""
    place: Point | None = None
    kill: str | None = None
    say: str | None = None
    order: Order = None
    join: bool = False
    leave: bool = False

    @field_validator("say")
    @classmethod
    def _known_code(cls, code: str | None) -> str | None:
        if code is not None and code not in VOICE_CODES:
            raise Misfit(f"{shown(code)} is not a voice code; use one of {', '.join(VOICE_CODES)}")
        return code

    @model_validator(mode="after")
    def _does_something(self) -> "Step":
        fields = type(self).model_fields
        deeds = [key for key in fields if key not in ("t", "actor") and getattr(self, key) != fields[key].default]
        if "shots" in deeds and self.fire_at is None:
            raise Misfit("needs a `fire_at` to shoot at", "shots")
        if self.join and self.leave:
            raise Misfit("a step cannot both join and leave", "leave")
        if not deeds and not self.model_extra:
            raise Misfit("this step does nothing; give it something such as move_to or set")
        if self.actor is None and (personal := [deed for deed in deeds if deed not in ("set", "kill")]):
            raise Misfit("needs an `actor` to do it", personal[0])
        return self


class Scenario(Extensible):
    map: MapSpec
    name: str = "scenario"
    about: str = ""
    mode: str = "skirmish"
    seed: Whole = Field(default=1, ge=0, le=MAX_SEED)
    seconds: float = Field(default=60, gt=0, le=MAX_SECONDS)
    stand_in: StandInName | None = None
    """Who plays the `player`, whatever its own `stand_in`."""
    set: Settings = {}
    teams: dict[Team, Annotated[Whole, Field(ge=0)]] = {}
    actors: Annotated[list[ActorSpec], FailFast(), at_most(MAX_BOTS, "actors")] = []
    script: Annotated[list[Step], FailFast(), at_most(MAX_STEPS, "steps")] = []
    expect: Annotated[list[Expectation], FailFast(), at_most(MAX_EXPECTATIONS, "expectations")] = []

    def check_actor(self, name: str, *where: str | int) -> None:
        """Raise `Misfit` at `where` unless one of `actors` has this name."""
        if not any(actor.name == name for actor in self.actors):
            known = [actor.name for actor in self.actors]
            raise Misfit(f"no actor is named {shown(name)}; {suggest(name, known)}", *where)

    @field_validator("mode")
    @classmethod
    def _known_mode(cls, mode: str) -> str:
        if mode not in MODE_NAMES:
            raise Misfit(f"{shown(mode)} is not known; {suggest(mode, MODE_NAMES)}")
        return mode

    @model_validator(mode="after")
    def _hangs_together(self) -> "Scenario":
        check_scenario(self)
        if self.mode in MODE_CHECKS:
            MODE_CHECKS[self.mode](self)
        return self
