"""The world's state, and its tick."""

import math
from collections import Counter, deque
from typing import Any, TypeVar

import numpy as np

from sandbox.config.errors import InputError
from sandbox.config.game.voice import Voices
from sandbox.config.names import NOBODY, SOLDIER_RADIUS, TICKS_PER_SECOND, VOICE_CODES, team_index
from sandbox.config.scenario.map_spec import MapSpec, VehicleSpec
from sandbox.config.spec import Point
from sandbox.config.tunables.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import Spawn, Voice
from sandbox.core.rng import stream_seed
from sandbox.core.tables import Table
from sandbox.world import doors, gunfire, guns, ownership, vehicles, work
from sandbox.world.bodies import MAX_BODIES, Body, Command
from sandbox.world.bullets import MAX_BULLETS, Bullet
from sandbox.world.grenades import MAX_GRENADES, Thrown
from sandbox.world.loadouts import equip
from sandbox.world.noises import CALL, MAX_NOISES, Noise, fade_noises
from sandbox.world.physics import Physics
from sandbox.world.room import find_room
from sandbox.world.spatial_grid import empty_sight_grid, empty_spatial_grid, fill_grids
from sandbox.world.things import (
    Actor,
    Console,
    Door,
    Fixture,
    Job,
    Mover,
    SpawnRoom,
    Terminal,
    Thing,
    Vehicle,
)
from sandbox.world.walls import Geometry

F = TypeVar("F", bound=Fixture)

_SOLDIER_KG = 90.0
# Bullets and grenades point at their shooter's row, so it rests until they have all landed.
_ROW_REST_S = 60.0


class World:
    def __init__(self, spec: MapSpec, tuning: Tuning, seed: int) -> None:
        self.map, self.tuning, self.seed = spec, tuning, seed
        self.tick, self.time = 0, 0.0
        self.events: list[Event] = []
        """Those not yet taken by the match."""
        self.geometry = Geometry(spec)
        self.walls = self.geometry.walls
        self.bodies, self.commands = Table(Body, MAX_BODIES), Table(Command, MAX_BODIES)
        self.bullets, self.impacts = Table(Bullet, MAX_BULLETS), Table(Bullet, MAX_BULLETS)
        self.grenades, self.noises = Table(Thrown, MAX_GRENADES), Table(Noise, MAX_NOISES)
        self.triggers = Table(guns.Trigger, MAX_BODIES)
        self.spatial_grid, self.sight_grid = empty_spatial_grid(spec.size), empty_sight_grid(spec.size)
        self.physics = Physics(self.geometry, self.bodies)
        self.movers: dict[int, Actor | Vehicle] = {}
        """By handle. A removed one stays here until its row is used again."""
        self.names: list[str] = []
        """By handle; empty for a row that is not in use."""
        self.actors: list[Actor] = []
        self.vehicles: list[Vehicle] = []
        self.vehicles_tuned = tuning.version
        self.jobs: dict[int, Job] = {}
        self.use_spent: dict[int, tuple[int, int, int]] = {}
        """Uses that are done but still held; each waits for its key to be let go."""
        self.hacks: dict[int, Actor] = {}
        """The hacker, by the handle of each fixture that stands hacked."""
        self.lock_changes = 0
        """Counts changes to whom doors admit, so that routes can tell when they are stale."""
        self._resting_rows: deque[tuple[float, int]] = deque()
        self._names_given: Counter[str] = Counter()
        self._furnish()

    def _furnish(self) -> None:
        self.fixtures = ownership.build_fixtures(self)
        self.holders = np.array([ownership.holders_of(fixture) for fixture in self.fixtures], np.int8).reshape(-1, 2)
        """By fixture: its owner's and its hacker's `team_index`."""
        self.named: dict[str, Thing] = {fixture.name: fixture for fixture in self.fixtures}
        self.doors, self.terminals = self._fixtures(Door), self._fixtures(Terminal)
        self.door_places = np.array([door.handle - MAX_BODIES for door in self.doors], int)
        """Among the fixtures."""
        self.consoles, self.spawns = self._fixtures(Console), self._fixtures(SpawnRoom)
        self.latches = Table(doors.Latch, len(self.doors))
        for door, wall in zip(self.doors, (self.geometry.table.array["door"] >= 0).nonzero()[0], strict=True):
            latch = self.latches.add()
            latch.wall, latch.admits = int(wall), doors.admitted_teams(door)
        for spec in self.map.all(VehicleSpec):
            vehicles.park(self, spec, spec.name or self.fresh_name(spec.model))

    def _fixtures(self, kind: type[F]) -> list[F]:
        return [fixture for fixture in self.fixtures if isinstance(fixture, kind)]

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self.walls = self.geometry.walls

    def actor(self, handle: int) -> Actor:
        actor = self.movers[handle]
        assert isinstance(actor, Actor)
        return actor

    def thing(self, handle: int) -> Thing | None:
        if 0 <= handle - MAX_BODIES < len(self.fixtures):
            return self.fixtures[handle - MAX_BODIES]
        return self.movers.get(handle)

    def emit(self, event: Event, by: Mover | None = None, at: Point | None = None) -> None:
        event.t = self.time
        if by is not None:
            event.actor, event.team, event.x, event.y = by.name, by.team, by.body.x, by.body.y
        if at is not None:
            event.x, event.y = at
        self.events.append(event)

    def make_noise(self, kind: int, at: Point, reach: float, source: Mover) -> None:
        if not self.noises.full:
            noise = self.noises.add()
            noise.x, noise.y = at
            noise.kind, noise.reach, noise.tick = kind, reach, self.tick
            noise.source, noise.team = source.handle, source.body.team

    def find_room(self, near: Point, radius: float = SOLDIER_RADIUS + 0.1) -> Point | None:
        found, x, y = find_room(self.walls, self.bodies.rows, *near, radius, *self.map.size)
        return (x, y) if found else None

    def fresh_name(self, stem: str) -> str:
        while True:
            self._names_given[stem] += 1
            if (name := f"{stem}-{self._names_given[stem]}") not in self.named:
                return name

    @property
    def has_room_for_more(self) -> bool:
        return not self.bodies.full or self._has_rested_row

    @property
    def _has_rested_row(self) -> bool:
        return bool(self._resting_rows) and self._resting_rows[0][0] <= self.time

    @property
    def unused_rows(self) -> list[int]:
        return [handle for _, handle in self._resting_rows]

    def claim_row(self, name: str) -> int:
        if self._has_rested_row:
            handle = self._resting_rows.popleft()[1]
        elif self.bodies.full:
            raise InputError(f"a fight holds at most {MAX_BODIES} soldiers and vehicles")
        else:
            handle = len(self.bodies)
            self.bodies.add()
            self.commands.add()
            self.names.append("")
        body = self.bodies[handle]
        kept = body.life, body.near_cell
        self.bodies.clear_row(handle)
        body.life, body.near_cell = kept
        body.riding = body.driver = body.hurt_by = NOBODY
        body.rng, body.hurt_at = stream_seed(self.seed, "body", name), -math.inf
        return handle

    def register(self, mover: Actor | Vehicle) -> None:
        self.movers[mover.handle] = self.named[mover.name] = mover
        self.names[mover.handle] = mover.name
        self._roster(mover).append(mover)

    def _roster(self, mover: Mover) -> list[Any]:
        return self.actors if isinstance(mover, Actor) else self.vehicles

    def add_actor(self, name: str, team: str, class_name: str, control: str) -> Actor:
        """A soldier who is not yet in the fight; `spawn` brings it in."""
        handle, feel = self.claim_row(name), self.tuning.profile(team, class_name)
        actor = Actor(name, handle, self.bodies[handle], team, class_name, control, self.commands[handle], feel)
        body = actor.body
        body.team, body.human, body.mass = team_index(team), control != "bot", _SOLDIER_KG
        body.half_length = body.half_width = SOLDIER_RADIUS
        equip(actor, self.tuning)
        self.register(actor)
        return actor

    def spawn(self, actor: Actor, at: Point, facing: float, area: str | None = None) -> None:
        body = actor.body
        equip(actor, self.tuning)
        body.alive, body.health, body.life, body.crouched = True, body.full_health, body.life + 1, False
        body.team, body.ready_at, body.burst, body.hurt_at = team_index(actor.team), self.time, 0, -math.inf
        actor.died_at, actor.streak = None, 0
        self.commands.clear_row(actor.handle)
        self.place(actor, at, facing)
        control = actor.control if body.human else None
        self.emit(Spawn(actor.class_name, area, actor.suit if body.heavy else None, control), actor)

    def place(self, mover: Actor | Vehicle, at: Point, facing: float | None = None) -> None:
        """Set a body down. Only spawns, seats and stage directions do this."""
        body = mover.body
        body.x, body.y = body.last_x, body.last_y = at
        body.z = body.vx = body.vy = body.spin = body.room = 0
        if isinstance(mover, Actor):
            vehicles.vacate(mover)
        if facing is not None:
            body.facing = body.last_facing = self.commands[mover.handle].aim = facing
        body.solid = body.alive

    def withdraw(self, mover: Actor | Vehicle) -> None:
        """Take a body out of the fight, without a death."""
        if isinstance(mover, Actor):
            vehicles.vacate(mover)
            work.end_job(self, mover, done=False)
        mover.body.alive = mover.body.solid = False
        self.commands.clear_row(mover.handle)

    def remove(self, mover: Actor | Vehicle) -> None:
        """Take it out for good, and let its row be used again."""
        self.withdraw(mover)
        self._roster(mover).remove(mover)
        del self.named[mover.name]
        self.names[mover.handle] = ""
        self._resting_rows.append((self.time + _ROW_REST_S, mover.handle))

    def step(self) -> None:
        self.tick += 1
        self.time = self.tick / TICKS_PER_SECOND
        self.noises.resize(fade_noises(self.noises.rows, self.tick))
        self.physics.step(self.commands.rows, self.spatial_grid, self.tuning)
        fill_grids(self.spatial_grid, self.sight_grid, self.bodies.rows)
        doors.move_doors(self)
        work.run_work(self)
        self._speak()
        gunfire.pull_triggers(self)
        gunfire.fly_shots(self)
        ownership.run_hacks(self)
        vehicles.run_vehicles(self)

    def _speak(self) -> None:
        for handle in self.commands.array["say"].nonzero()[0].tolist():
            actor = self.actor(handle)
            if actor.body.alive:
                self.emit(Voice(VOICE_CODES[actor.command.say - 1]), actor)
                self.make_noise(CALL, actor.at, self.tuning[Voices].range_m, actor.vehicle or actor)
            actor.command.say = 0
