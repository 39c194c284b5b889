"""The map's fixtures, and whose they are: hacks wear off, and held consoles change hands."""

import math
from itertools import count
from typing import TYPE_CHECKING

from sandbox.config.game.fixtures import Capturing, Hacking
from sandbox.config.names import team_index
from sandbox.config.scenario.map_spec import ConsoleSpec, DoorSpec, ObjectSpec, SpawnSpec, TerminalSpec
from sandbox.core.events.common import Capture
from sandbox.world.bodies import MAX_BODIES
from sandbox.world.doors import admitted_teams
from sandbox.world.things import Actor, Console, Door, Fixture, SpawnRoom, Terminal

if TYPE_CHECKING:
    from sandbox.world.world import World

SITE_M = 120.0
"""A fixture that names no site belongs to the nearest console within this, if they have one owner."""


def build_fixtures(world: "World") -> list[Fixture]:
    handles, door_walls = count(MAX_BODIES), iter(world.geometry.door_walls)
    built: list[tuple[Fixture, ObjectSpec]] = []
    for number, spec in enumerate(world.map.objects, 1):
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
        built.append((fixture, spec))
    consoles = {fixture.name: fixture for fixture, _ in built if isinstance(fixture, Console)}
    for fixture, spec in built:
        fixture.site = _nearest_site(fixture, consoles) if spec.site is None else consoles.get(spec.site)
    return [fixture for fixture, _ in built]


def _nearest_site(fixture: Fixture, consoles: dict[str, Console]) -> Console | None:
    if isinstance(fixture, Door) and fixture.owner is None:
        return None
    console = min(consoles.values(), key=lambda c: math.dist(c.at, fixture.at), default=None)
    if console and console.owner == fixture.owner and math.dist(console.at, fixture.at) <= SITE_M:
        return console
    return None


def holders_of(fixture: Fixture) -> tuple[int, int]:
    return team_index(fixture.owner), team_index(fixture.hacked_by)


def set_hacked(world: "World", fixture: Fixture, hacker: Actor | None) -> None:
    """Mark a fixture as hacked or, with no hacker or one of its owner's, as secure."""
    secure = hacker is None or hacker.team == fixture.owner
    fixture.hacked_by, fixture.hacked_at = None if secure or not hacker else hacker.team, world.time
    world.holders[fixture.handle - MAX_BODIES] = holders_of(fixture)
    world.hacks.pop(fixture.handle, None)
    if hacker and not secure:
        world.hacks[fixture.handle] = hacker
    if isinstance(fixture, Door):
        world.latches[fixture.wall.door].admits = admitted_teams(fixture)
        world.lock_changes += 1


def run_hacks(world: "World") -> None:
    for handle, hacker in list(world.hacks.items()):
        fixture = world.fixtures[handle - MAX_BODIES]
        age = world.time - fixture.hacked_at
        if not isinstance(fixture, Console):
            if age >= world.tuning[Hacking].lasts_s:
                set_hacked(world, fixture, None)
        elif fixture.hacked_by and (fixture.tower or age >= world.tuning[Capturing].hold_s):
            hand_over(world, fixture, fixture.hacked_by)
            world.emit(Capture(fixture.name), hacker, fixture.at)


def hand_over(world: "World", console: Console, team: str) -> None:
    for fixture in world.fixtures:
        if fixture is console or (fixture.site is console and not isinstance(fixture, Console)):
            fixture.owner = team
            set_hacked(world, fixture, None)
