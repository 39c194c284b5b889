"""Builds a map's fixtures: its doors, terminals, consoles and spawn rooms."""

import math
from itertools import count

from sandbox.config.game_file.game import Game
from sandbox.config.limits import MAX_BODIES
from sandbox.config.scenario.map_spec import ConsoleSpec, DoorSpec, MapSpec, ObjectSpec, SpawnSpec, TerminalSpec
from sandbox.core.tables import Record, record
from sandbox.world.point_index import PointIndex
from sandbox.world.things import Console, Door, Fixture, SpawnRoom, Terminal
from sandbox.world.walls import Geometry

SITE_M = 120.0
"""A fixture that names no site belongs to the nearest console within this distance, if both have the same owner."""


@record
class DoorState(Record):
    """A door as kernels see it."""

    wall: int
    """Its index in the table of walls."""
    admits: int
    """A bit for each team."""
    close_at: float
    opener: int
    """The handle of the body that last kept it open."""
    moved: bool
    """Whether it opens or closes in this tick."""


def admitted_teams(door: Door) -> int:
    """A bit mask of the teams for which the door opens."""
    return sum(1 << index for index, team in enumerate(door.allies) if door.serves(team))


def build_fixtures(map_spec: MapSpec, geometry: Geometry, game: Game) -> list[Fixture]:
    """Create the fixtures, and link each to its site: the console with which it changes owner."""
    handles, door_walls = count(MAX_BODIES), iter(geometry.door_walls)
    built: list[tuple[Fixture, ObjectSpec]] = []
    for number, spec in enumerate(map_spec.objects, 1):
        name = spec.name or f"{spec.kind}-{number}"
        fixture: Fixture
        if isinstance(spec, DoorSpec):
            wall = next(door_walls)
            fixture = Door(name, next(handles), (wall.x, wall.y), spec.owner, wall)
        elif isinstance(spec, TerminalSpec):
            fixture = Terminal(name, next(handles), spec.at, spec.owner, spec.pad, spec.facing)
        elif isinstance(spec, ConsoleSpec):
            fixture = Console(name, next(handles), spec.at, spec.owner, spec.tower)
        elif isinstance(spec, SpawnSpec):
            fixture = SpawnRoom(name, next(handles), spec.at, spec.owner, spec.radius)
        else:
            continue
        fixture.allies = game.allies
        built.append((fixture, spec))
    consoles = {fixture.name: fixture for fixture, _ in built if isinstance(fixture, Console)}
    places = PointIndex((console.at, console) for console in consoles.values())
    for fixture, spec in built:
        fixture.site = _nearest_site(fixture, places) if spec.site is None else consoles.get(spec.site)
    return [fixture for fixture, _ in built]


def _nearest_site(fixture: Fixture, consoles: PointIndex[Console]) -> Console | None:
    if isinstance(fixture, Door) and fixture.owner is None:
        return None
    console = consoles.nearest(fixture.at)
    if console and console.owner == fixture.owner and math.dist(console.at, fixture.at) <= SITE_M:
        return console
    return None


def teams_of(fixture: Fixture, game: Game) -> tuple[int, int]:
    """The index of the fixture's owner, and that of the team which has hacked it."""
    return game.index("teams", fixture.owner), game.index("teams", fixture.hacked_by)
