"""Everything in the world that has a name. Each has a `handle`, by which a command points at it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from sandbox.config.game_file.game import Game
from sandbox.config.game_file.spec import VehicleEntry
from sandbox.config.scenario.map_spec import VehicleSpec
from sandbox.config.spec import Point
from sandbox.config.tuning.tuning import Profile
from sandbox.world.bodies import Body, Command, Use
from sandbox.world.walls import Wall


@dataclass(eq=False, slots=True)
class Mover:
    """A soldier or a vehicle."""

    name: str
    handle: int
    """Also its row in the body table."""
    body: Body = field(repr=False)
    team: str | None

    @property
    def at(self) -> Point:
        return self.body.x, self.body.y


@dataclass(eq=False, slots=True)
class Actor(Mover):
    """A soldier, alive or waiting to respawn, whoever controls it."""

    team: str
    class_name: str
    control: str
    command: Command = field(repr=False)
    tuning: Profile = field(repr=False)
    game: Game = field(repr=False)
    allies: frozenset[str] = field(default=frozenset(), repr=False)
    """Its own team, and those that it does not fight."""
    suit: str = "anti_infantry"
    vehicle: "Vehicle | None" = field(default=None, repr=False)
    seat: int = 0
    died_at: float | None = None
    run_over_at: float = -math.inf
    kills: int = 0
    deaths: int = 0
    streak: int = 0
    """Kills in this life; it stands until the next spawn."""

    @property
    def role(self) -> str:
        """Its class's role, which decides what behaviours it has."""
        return self.game.roles[self.class_name]


@dataclass(eq=False, slots=True)
class Vehicle(Mover):
    """A ground vehicle or an aircraft, whole or wrecked."""

    model: str
    chassis: VehicleEntry = field(repr=False)
    crew: list[Actor | None] = field(repr=False)
    """By seat; the first is the driver's."""
    parked: VehicleSpec | None = None
    """Where the map parks it, and where it returns after it is destroyed."""
    wrecked_at: float | None = None
    used_at: float = 0.0
    kills: int = 0
    allies: frozenset[str] = field(default=frozenset(), repr=False)
    """Its team, and those that its team does not fight."""


@dataclass(eq=False)
class Fixture:
    """Something fixed to the map that a team can own."""

    name: str
    handle: int
    at: Point
    owner: str | None
    site: "Console | None" = field(default=None, repr=False, kw_only=True)
    hacked_by: str | None = field(default=None, kw_only=True)
    hacked_at: float = field(default=0.0, kw_only=True)
    allies: Mapping[str, frozenset[str]] = field(default_factory=dict, repr=False, kw_only=True)
    """The game's, by team."""

    def serves(self, team: str) -> bool:
        """Whether it is open to all, or is held or hacked by this team or an ally."""
        return self.owner is None or self.owner in self.allies[team] or self.hacked_by in self.allies[team]


@dataclass(eq=False)
class Door(Fixture):
    """It opens for the teams that it serves."""

    wall: Wall = field(repr=False)


@dataclass(eq=False)
class Terminal(Fixture):
    """It gives ammunition and kits and, if it has a pad, vehicles."""

    pad: Point | None
    facing: float


@dataclass(eq=False)
class Console(Fixture):
    """Hacking it captures its site."""

    tower: bool


@dataclass(eq=False)
class SpawnRoom(Fixture):
    """Where its owner's soldiers come into the fight."""

    radius: float


Thing = Actor | Vehicle | Fixture


@dataclass
class Job:
    """Work in hand: a hack, a repair or a visit to a terminal."""

    use: Use
    on: Thing
    choice: int = 0
    progress: float = 0.0
    """From 0 to 1."""
    started_at: float = 0.0
    slot_before: int = 0
