"""The light game's plain data."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from sandbox.config.spec import Point
from sandbox.world.things import Actor

FULL_MANA = 100.0
NEVER = -math.inf


@dataclass(eq=False)
class Light:
    """One team's light, with the shrine where it appears and the radius of the base around that."""

    owner: str
    shrine: Point
    base_m: float
    lies_at: Point | None = None
    """None while it is carried, or yet to appear."""
    bearer: Actor | None = None
    since: float = 0.0
    """When it last appeared, fell, scored or changed hands."""
    scored: bool = False
    """Whether the wait for it is a respawn, and not the warm-up."""
    on_goal_since: float | None = None

    @property
    def dropped(self) -> bool:
        return self.lies_at is not None and self.lies_at != self.shrine


@dataclass(eq=False)
class Supply:
    """A pickup of mana or ammunition."""

    name: str
    kind: str
    at: Point
    taken_at: float = NEVER


@dataclass(eq=False)
class Defence:
    """A fire or a whirlwind. A whirlwind circles its `anchor`."""

    kind: str
    by: Actor
    team: str
    anchor: Point
    at: Point
    dropped_at: float


class Detour(NamedTuple):
    """A side trip that a bot weighed, for the overlay."""

    t: float
    to: Point
    goal: Point | None
    verdict: str
    taken: bool


@dataclass(eq=False)
class LightSoldier:
    """What the light game adds to a soldier. Enemies may read only its `calling`: knight, mage or rogue."""

    actor: Actor = field(repr=False)
    calling: str
    mana: float
    fixed_role: str | None = None
    """The base role that the scenario gave it."""
    life: int = 0
    """The life that it was last equipped for."""
    base_role: str = ""
    """Its role when it is not fetching, bearing or under orders."""
    role: str = ""
    begged_at: float = NEVER
    begging: bool = False
    robbed_at: float = NEVER
    powered_at: float = NEVER
    cast_at: float = NEVER
    said: tuple[float, str] = (NEVER, "")
    last_detour: Detour | None = None
