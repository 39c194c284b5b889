"""What the open world adds to tunables, maps, actors, scripts and events."""

import math
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from sandbox.config.errors import FieldError
from sandbox.config.limits import MAX_MAP_SIDE_M
from sandbox.config.messages import shown
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.map_spec import PlacedSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point, Spec, Whole
from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Curve, Pair, count_pair, curve, number
from sandbox.core.events.base import Event

MAX_LEVEL = 1000


class Engaging(Section, key="engage", per_bot=True):
    """Open world: whether a bot starts a fight."""

    odds: Curve = curve(
        ((-5, 0.25), (-4, 0.25), (-3, 0.5), (-2, 0.75), (-1, 1), (1, 1), (2, 0.75), (3, 0.5), (4, 0.25), (5, 0)),
        (-10, 10, "levels"), 0, 1, "", "Chance to start a fight, by how many levels the enemy is above it.",
    )  # fmt: skip
    hold_s: float = number(120, 1, 3600, "s", "A decision about one enemy stands this long.")
    defend_s: float = number(30, 1, 600, "s", "It fights back for this long after it was last attacked.")
    near_miss_m: float = number(1, 0, 5, "m", "A shot that passes this near, from an enemy it knows of, is an attack.")


class OpenWorldRules(Section, key="open_world"):
    """Open world: levels and duels."""

    levels: Pair = count_pair((5, 15), 1, MAX_LEVEL, "", "The levels of the bots that make up the teams.")
    duel_s: float = number(90, 1, 3600, "s", "A duel that nobody has won is called off after this.")


class ZoneSpec(PlacedSpec):
    """A circle in which bots always fight."""

    kind: str = "zone"
    rule: Literal["capital", "battleground", "arena"]
    radius: float = Field(default=30, gt=0, le=2 * MAX_MAP_SIDE_M)


def zone_at(zones: list[ZoneSpec], place: Point) -> ZoneSpec | None:
    return next((zone for zone in zones if math.dist(zone.at, place) <= zone.radius), None)


@ActorSpec.extend
class CharacterSpec(Spec):
    """The open world's fields of an actor."""

    level: Whole = Field(default=1, ge=0, le=MAX_LEVEL)
    master: str | None = None
    flagged: bool = False
    """Open to a fight: its party may start one."""

    def cross_check(self, scenario: Scenario) -> None:
        if self.master is not None:
            scenario.check_actor(self.master, "master")


@Step.extend
class PartyStep(Spec):
    """The open world's fields of a script step. Each needs an `actor`."""

    flagged: bool | None = None
    level: Whole | None = Field(default=None, ge=0, le=MAX_LEVEL)
    invite: str | None = None
    dismiss: str | None = None
    challenge: str | None = None


@dataclass(slots=True)
class Engage(Event):
    """Open world: a bot decides whether to fight. `gap` is how many levels the target is above it."""

    event = "engage"
    target: str
    fight: bool
    why: str
    gap: int


@dataclass(slots=True)
class Flag(Event):
    """Open world: an actor opens itself, and so its party, to a fight, or closes again."""

    event = "flag"
    flagged: bool


@dataclass(slots=True)
class Party(Event):
    """Open world: the target joins or leaves the actor's party."""

    event = "party"
    target: str
    joined: bool


@dataclass(slots=True)
class Challenge(Event):
    """Open world: a duel's `phase` is start or end."""

    event = "challenge"
    target: str
    phase: str


def check_parties(scenario: Scenario) -> None:
    actors = {actor.name: actor for actor in scenario.actors}
    for place, actor in enumerate(scenario.actors):
        if actor.extension(CharacterSpec).master == actor.name:
            raise FieldError("an actor cannot be its own master", "actors", place, "master")
    for place, step in enumerate(scenario.script):
        for key, value in step.extension(PartyStep) if step.model_extra else ():
            if value is not None and step.actor is None:
                raise FieldError("needs an `actor` to do it", "script", place, key)
            if isinstance(value, str):
                scenario.check_actor(value, "script", place, key)
                if cause := _why_invalid(key, actors.get(step.actor or ""), actors[value]):
                    raise FieldError(cause, "script", place, key)


def _why_invalid(key: str, actor: ActorSpec | None, other: ActorSpec) -> str | None:
    if actor is None:
        return None
    if key == "challenge" and other.team == actor.team:
        return f"{shown(other.name)} is on the same team; a duel is between enemies"
    if key == "invite" and (other is actor or other.control != "bot" or other.team != actor.team):
        return f"only another bot of the same team can join a party, not {shown(other.name)}"
    return None
