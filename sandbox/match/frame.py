"""What a fight looks like at one tick, as plain data. The window draws only this, so a replay needs no match."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.fixtures import Capturing, Hacking
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.weapons import Weapon
from sandbox.config.game_file.game import Game
from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY, TICK_S
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Rows
from sandbox.modes.marks import Label, Line, Mark, Ring
from sandbox.world.bodies import Body
from sandbox.world.bullets import Bullet
from sandbox.world.grenades import ThrownGrenade
from sandbox.world.things import Actor, Console, Door, Fixture, SpawnRoom, Terminal
from sandbox.world.walls import Walls
from sandbox.world.world import World

if TYPE_CHECKING:
    from sandbox.match.match import Match


def _columns(**names_by_type: str) -> np.dtype[Any]:
    return np.dtype([(name, kind) for kind, names in names_by_type.items() for name in names.split()], align=True)


BODY = _columns(
    float32="x y z facing last_x last_y last_facing health full_health armour full_armour job_progress",
    int16="life riding crew profile weapon",
    int8="team seat job",
    bool="present alive vehicle crouched human",
)
"""As in `Body`, by handle. `weapon` is the one in hand, `job` a `Use`; a row that is not `present` is unused."""
BULLET = _columns(float32="x y z ux uy flown step", int16="struck weapon", int8="team", bool="spent")
"""`step` is the metres that it flies in a tick."""
GRENADE = _columns(float32="x y age", int8="team")
CLOUD = _columns(float32="x y radius sight_m")
FIXTURE = _columns(float32="hack_progress", int8="owner hacked_by", bool="open")
"""In the order of `Stage.props`. `hack_progress` runs from 0 to 1, when a site falls or a hack wears off."""
SIGHT = _columns(float32="wall_height_m cover_m")


class Prop(NamedTuple):
    """What never changes about a fixture. `kind` is door, terminal, garage, console, tower or spawn."""

    name: str
    kind: str
    at: Point
    radius: float = 0.0
    pad: Point | None = None
    facing: float = 0.0
    wall: int = NOBODY


@dataclass(frozen=True)
class Stage:
    """What all frames of a fight share. A fresh `World` on the same map gives the same one."""

    game: Game
    map: MapSpec
    walls: Walls
    """A copy, in which the view opens and closes doors and puts the frame's smoke."""
    props: tuple[Prop, ...]

    @classmethod
    def of(cls, world: World) -> "Stage":
        walls = world.walls._replace(rows=world.geometry.table.array.copy(), smoke=world.walls.smoke * 0)
        return cls(world.game, world.map, walls, tuple(_prop(world, fixture) for fixture in world.fixtures))


def _prop(world: World, fixture: Fixture) -> Prop:
    name, at = fixture.name, fixture.at
    if isinstance(fixture, Door):
        return Prop(name, "door", at, fixture.wall.half_length, wall=world.door_states[fixture.wall.door].wall)
    if isinstance(fixture, Terminal):
        return Prop(name, "garage" if fixture.pad else "terminal", at, pad=fixture.pad, facing=fixture.facing)
    if isinstance(fixture, SpawnRoom):
        return Prop(name, "spawn", at, fixture.radius)
    return Prop(name, "tower" if isinstance(fixture, Console) and fixture.tower else "console", at)


class Player(NamedTuple):
    """What only the HUD needs. The tuples are by slot."""

    handle: int
    slot: int
    weapons: tuple[int, ...]
    loaded: tuple[int, ...]
    spare: tuple[int, ...]
    grenades: int
    reloaded: float | None
    """From 0 to 1 during a reload."""
    kills: int
    deaths: int
    respawn_in: float | None
    throwable: int = 0


@dataclass(frozen=True, slots=True)
class Frame:
    """All that can be seen of a fight in one tick. The window draws it, and a replay stores it."""

    tick: int
    time: float
    bodies: NDArray[Any]
    names: tuple[str, ...]
    """By handle; empty for an unused row."""
    bullets: NDArray[Any]
    grenades: NDArray[Any]
    fixtures: NDArray[Any]
    sight: NDArray[Any]
    """One row: the rules that decide what hides a soldier."""
    smoke: NDArray[Any]
    player: Player | None
    status: tuple[str, ...]
    marks: dict[str, list[Mark]]
    """By overlay; those of "" are always drawn."""


def take_frame(match: "Match", overlays: tuple[str, ...] = ()) -> Frame:
    """`overlays` are those of the mode whose marks are wanted."""
    world, rules = match.world, match.tuning[Rules]
    bullets, grenades = np.zeros(len(world.bullets), BULLET), np.zeros(len(world.grenades), GRENADE)
    _copy_shots(world.bullets.rows, world.grenades.rows, match.tuning.table(Weapon), bullets, grenades)
    return Frame(
        match.tick, match.time, _bodies(world), tuple(world.names), bullets, grenades, _fixtures(world),
        np.array([(rules.wall_height_m, rules.cover_m)], SIGHT),
        np.array([tuple(cloud) for cloud in world.walls.smoke[: len(world.smoke)] if cloud[2]], CLOUD),
        _player(match, match.player) if match.player else None,
        tuple(match.mode.status()),
        {"": [*match.mode.marks(""), *_debug_marks(match)], **{name: match.mode.marks(name) for name in overlays}},
    )  # fmt: skip


def _debug_marks(match: "Match") -> Iterator[Mark]:
    for name, (x, y), text, radius_m, colour, _ in match.bot_manager.memory.marks_at(match.world.time):
        yield Ring((x, y), radius_m, colour)
        if actor := match.world.named.get(name):
            yield Line(actor.at, (x, y), colour, dashed=True, subject=name)
        if text:
            yield Label((x, y - radius_m - 1), text, colour)


@entry_kernel
def _copy_shots(
    bullets: Rows[Bullet],
    grenades: Rows[ThrownGrenade],
    weapons: Rows[Weapon],
    flying: Annotated[NDArray[Any], BULLET],
    rolling: Annotated[NDArray[Any], GRENADE],
) -> None:
    for index in range(len(bullets)):
        bullet, copy = bullets[index], flying[index]
        copy.x, copy.y, copy.z, copy.ux, copy.uy = bullet.x, bullet.y, bullet.z, bullet.ux, bullet.uy
        copy.flown, copy.step = bullet.flown, weapons[bullet.weapon].speed_m_s * TICK_S
        copy.struck, copy.team, copy.weapon, copy.spent = bullet.struck, bullet.team, bullet.weapon, bullet.spent
    for index in range(len(grenades)):
        grenade, twin = grenades[index], rolling[index]
        twin.x, twin.y, twin.age, twin.team = grenade.x, grenade.y, grenade.age, grenade.team


@entry_kernel
def _copy_bodies(rows: Rows[Body], copies: Annotated[NDArray[Any], BODY]) -> None:
    for index in range(len(rows)):
        body, copy = rows[index], copies[index]
        copy.x, copy.y, copy.z, copy.facing = body.x, body.y, body.z, body.facing
        copy.last_x, copy.last_y, copy.last_facing = body.last_x, body.last_y, body.last_facing
        copy.health, copy.full_health = body.health, body.full_health
        copy.armour, copy.full_armour = body.armour, body.full_armour
        copy.life, copy.riding, copy.crew, copy.team = body.life, body.riding, body.crew, body.team
        copy.profile, copy.weapon = body.profile, body.weapons[body.slot]
        copy.alive, copy.vehicle, copy.crouched, copy.human = body.alive, body.vehicle, body.crouched, body.human


def _bodies(world: World) -> NDArray[Any]:
    bodies = np.zeros(len(world.bodies), BODY)
    _copy_bodies(world.bodies.rows, bodies)
    bodies["present"] = True
    # An actor with values of its own has a row beyond the game's profiles, but looks like any other of its class.
    for row, who in enumerate(world.tuning.rows[len(world.game.profiles) :], len(world.game.profiles)):
        bodies["profile"][~bodies["vehicle"] & (bodies["profile"] == row)] = world.game.profiles.index(who[:2])
    for handle in world.unused_rows:
        bodies["present"][handle] = False
    seats, jobs, progress = bodies["seat"], bodies["job"], bodies["job_progress"]
    for vehicle in world.vehicles:
        for rider in filter(None, vehicle.crew):
            seats[rider.handle] = rider.seat
    for handle, job in world.jobs.items():
        jobs[handle], progress[handle] = job.use, job.progress
    return bodies


def _fixtures(world: World) -> NDArray[Any]:
    states = np.zeros(len(world.fixtures), FIXTURE)
    states["owner"], states["hacked_by"] = world.fixture_teams.T
    states["open"][world.door_fixture_indices] = world.geometry.table.array["open"][world.door_states.array["wall"]]
    for handle in world.hacks:
        fixture = world.fixtures[handle - MAX_BODIES]
        lasts = world.tuning[Capturing].hold_s if isinstance(fixture, Console) else world.tuning[Hacking].lasts_s
        states["hack_progress"][handle - MAX_BODIES] = min((world.time - fixture.hacked_at) / max(lasts, TICK_S), 1)
    return states


def _player(match: "Match", actor: Actor) -> Player:
    body, reloaded = actor.body, None
    if body.reloading:
        reloaded = 1 - (body.ready_at - match.world.time) / match.tuning.each(Weapon)[body.weapons[body.slot]].reload_s
    back_at = match.mode.respawn_at(actor)
    respawn_in = None if back_at is None else max(back_at - match.world.time, 0)
    slots = tuple(body.weapons), tuple(body.loaded), tuple(body.spare)
    tally = actor.kills, actor.deaths
    return Player(actor.handle, body.slot, *slots, body.grenades, reloaded, *tally, respawn_in, body.throwable)
