"""The light game's events."""

from dataclasses import dataclass

from sandbox.core.events.base import Event


@dataclass(slots=True)
class RoleTaken(Event):
    """A bot takes a role in the light game: fetch, bearer, escort, fortress, rush or ordered."""

    event = "role"
    role: str


@dataclass(slots=True)
class LightEvent(Event):
    """The `phase` of the light of the team `owner` is spawn, pickup, steal, drop or score."""

    event = "light"
    owner: str
    phase: str


@dataclass(slots=True)
class TeamCall(Event):
    """A `call` to the team in the light game: beg, unsafe, cover_me, my_turn, take_over, follow or dismiss."""

    event = "team_call"
    call: str
    target: str | None = None


@dataclass(slots=True)
class Cast(Event):
    """A `spell` is power_up, on a `target`, or a fire or whirlwind dropped here."""

    event = "cast"
    spell: str
    target: str | None = None


@dataclass(slots=True)
class Supplied(Event):
    """A soldier picks up a `supply`: mana or ammo."""

    event = "supply"
    object: str
    supply: str


@dataclass(slots=True)
class Rob(Event):
    """A Rogue takes mana from an enemy."""

    event = "rob"
    target: str
    mana: float
