"""A game, once its file is read."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from sandbox.config.behaviours import Behaviours
from sandbox.config.game_file.spec import (
    ArmourEntry,
    ClassEntry,
    GameEntry,
    PromiseSpec,
    TeamEntry,
    ThrowableEntry,
    VehicleEntry,
    WeaponEntry,
)
from sandbox.config.names import NOBODY, SUITS
from sandbox.config.tunables.registry import Registry
from sandbox.config.tunables.sections import SECTIONS
from sandbox.config.tunables.tunable import Value
from sandbox.core.events.base import EVENT_KINDS, Event

KINDS = ("teams", "classes", "weapons", "throwables", "armour", "vehicles")
"""The kinds of entry, by their key in a game file."""


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """The teams, classes and equipment that a fight is made of. It never changes, so fights can share one.

    Tables store a name as its index in `names`. Every entry is complete, with what it takes from its `like`.
    """

    name: str
    teams: dict[str, TeamEntry]
    classes: dict[str, ClassEntry]
    weapons: dict[str, WeaponEntry]
    throwables: dict[str, ThrowableEntry]
    armour: dict[str, ArmourEntry]
    vehicles: dict[str, VehicleEntry]
    garage: tuple[str, ...]
    """The vehicles that a terminal offers."""
    arms: dict[str, str]
    """The weapon of each kind, for a team that has none of its own."""
    voice: dict[str, str]
    """What each voice code says."""
    values: dict[str, Value]
    """The tunables that the file sets, by their full keys."""
    unused: frozenset[str]
    promises: dict[str, list[PromiseSpec]]
    source: dict[str, Any]
    """The file's own text as plain data, which reads back as the same game."""
    path: Path | None = None
    behaviours: Behaviours = field(kw_only=True)
    """The user's code that its fights run. It is no part of the game's file, and games are compared without it."""
    _registry: list[Registry] = field(default_factory=list, init=False)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self._identity == other._identity)

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return f"<game {self.name}>"

    @cached_property
    def _identity(self) -> str:
        # As text, because the order of entries matters and dicts compare without it.
        return repr(self.source)

    @cached_property
    def names(self) -> dict[str, tuple[str, ...]]:
        """The names of each of `KINDS`. `recruits` are the classes that have a share in a mix."""
        leaders = {team.leader for team in self.teams.values()}
        mixed = {key.rpartition(".")[2] for key in self.values if ".mix." in f".{key}"}
        recruits = tuple(name for name in self.classes if name in mixed or name not in leaders)
        return {kind: tuple(getattr(self, kind)) for kind in KINDS} | {"recruits": recruits}

    @cached_property
    def roles(self) -> dict[str, str]:
        """By class."""
        return {name: entry.role for name, entry in self.classes.items()}

    @property
    def tunables(self) -> Registry:
        """Built again when a mode has declared more of them."""
        if not self._registry or self._registry[0].shipped_sections != len(SECTIONS):
            self._registry[:] = [Registry(self.names, self.roles, self.values, self.unused, self.behaviours)]
        return self._registry[0]

    @property
    def events(self) -> Mapping[str, type[Event]]:
        """The kinds of event that its fights can have, in any version of its behaviours so far."""
        versions = self.behaviours.folder.versions.values() if self.behaviours.folder else ()
        return ChainMap(EVENT_KINDS, self.behaviours.newest.events, *(version.events for version in versions))

    def with_behaviours(self, behaviours: Behaviours) -> "Game":
        return self if behaviours is self.behaviours else replace(self, behaviours=behaviours)

    def index(self, kind: str, name: str | None) -> int:
        return NOBODY if name is None else self.names[kind].index(name)

    def team_name(self, index: int) -> str | None:
        return None if index == NOBODY else self.names["teams"][index]

    def label(self, kind: str, name: str) -> str:
        """Return what the window calls an entry. A `weapons` name may also be a throwable's, as in events."""
        entries: Mapping[str, GameEntry] = getattr(self, kind)
        entry = entries.get(name) or (self.throwables.get(name) if kind == "weapons" else None)
        return entry.label if entry else default_label(name)

    @cached_property
    def profiles(self) -> list[tuple[str, str]]:
        """Each team with each class. A soldier's `profile` is its index here."""
        return [(team, class_name) for team in self.teams for class_name in self.classes]

    @cached_property
    def allies(self) -> dict[str, frozenset[str]]:
        """For each team, itself and the teams that it does not fight. It is enough for one of two to name the other."""
        return {
            name: frozenset({name, *team.allies, *(other for other, its in self.teams.items() if name in its.allies)})
            for name, team in self.teams.items()
        }

    def are_hostile(self, team: str | None, other: str | None) -> bool:
        return team != other and other not in self.allies.get(team or "", ())

    def ally_bits(self, team: str | None) -> int:
        """Return `allies` as `Body.allies` holds them."""
        return sum(2 << self.index("teams", ally) for ally in self.allies[team]) if team else 1

    def enemies_of(self, team: str) -> list[str]:
        return [other for other in self.teams if other not in self.allies[team]]

    @cached_property
    def rivals(self) -> tuple[str, str]:
        """The first two teams that fight each other, for a fight that names no teams."""
        return next((team, enemy) for team in self.teams for enemy in self.enemies_of(team))

    def classes_of(self, team: str) -> tuple[str, ...]:
        """Return the classes that a team fields, with its usual one first."""
        entry = self.teams[team]
        return tuple(dict.fromkeys([*entry.mix, *filter(None, [entry.leader])] if entry.mix else self.classes))

    def class_in_role(self, role: str, team: str) -> str:
        """Return the team's first class that has this role, or else its usual class."""
        return min(self.classes_of(team), key=lambda name: self.roles[name] != role)

    def weapon_for(self, team: str, arm: str, suit: str = SUITS[0]) -> str:
        """Return the weapon that a value of `loadout.primary` means for this team."""
        arm = f"{suit}_suit" if arm == "suit" else arm
        return self.teams[team].arms.get(arm) or self.arms.get(arm, arm)

    @cached_property
    def kits(self) -> list[tuple[str, str]]:
        """What a terminal can offer, as (class, suit)."""
        return [(name, suit) for name, role in self.roles.items() for suit in SUITS[: None if role == "exosuit" else 1]]


def default_label(name: str) -> str:
    """`bolt_driver` gives "Bolt driver"."""
    return (name[:1].upper() + name[1:]).replace("_", " ")
