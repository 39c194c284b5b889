"""The world's data, and the basic changes to it that all of its rules share."""

import math
from collections import Counter, deque
from typing import Any, TypeVar

import numpy as np

from sandbox.config.errors import InputError
from sandbox.config.limits import MAX_BODIES, MAX_BULLETS, MAX_GRENADES, MAX_NOISES, limit_log
from sandbox.config.names import NOBODY, SOLDIER_RADIUS, TICKS_PER_SECOND
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import Point
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import Hack
from sandbox.core.rng import stream_seed
from sandbox.core.tables import Table
from sandbox.world.bodies import MOUNTED, PRIMARY, TOOL, Body, Command, Use
from sandbox.world.bullets import Bullet
from sandbox.world.fixtures import DoorState, admitted_teams, build_fixtures, teams_of
from sandbox.world.grenades import ThrownGrenade
from sandbox.world.guns import TriggerPull
from sandbox.world.noises import Noise
from sandbox.world.physics import Physics
from sandbox.world.placement import find_free_spot
from sandbox.world.smoke import SmokeCloud
from sandbox.world.spatial_grid import empty_sight_grid, empty_spatial_grid
from sandbox.world.things import Actor, Console, Door, Fixture, Job, Mover, SpawnRoom, Terminal, Thing, Vehicle
from sandbox.world.walls import Geometry

F = TypeVar("F", bound=Fixture)

SOUNDS = "sounds at once"
TOOL_USES = (Use.HACK, Use.MEND)
"""The uses for which a soldier holds its tool in place of a weapon."""
# Bullets and grenades refer to their shooter's row, so a freed row is not reused until they have all landed.
_ROW_REUSE_DELAY_S = 60.0


class WorldState:
    """Everything that exists in a fight. `World` adds the tick, which runs the rules in this package's other modules.

    Each soldier and vehicle has a row in `bodies` and `commands`, and the row's index is its handle. The handles of the
    fixtures start at `MAX_BODIES`.
    """

    def __init__(self, spec: MapSpec, tuning: Tuning, seed: int) -> None:
        self.map, self.tuning, self.game, self.seed = spec, tuning, tuning.game, seed
        self.tick, self.time = 0, 0.0
        self.began_tick = 0
        """The tick of the saved moment that the fight began with, if any."""
        self.events: list[Event] = []
        """The events that the match has not yet taken."""
        self.geometry = Geometry(spec)
        self.walls = self.geometry.walls
        self.bodies, self.commands = Table(Body, MAX_BODIES), Table(Command, MAX_BODIES)
        self.bullets, self.impacts = Table(Bullet, MAX_BULLETS), Table(Bullet, MAX_BULLETS)
        self.grenades, self.noises = Table(ThrownGrenade, MAX_GRENADES), Table(Noise, MAX_NOISES)
        self.smoke: list[SmokeCloud] = []
        self.triggers = Table(TriggerPull, MAX_BODIES)
        self.spatial_grid = empty_spatial_grid(spec.size)
        self.sight_grid = empty_sight_grid(spec.size, len(self.game.teams))
        self.physics = Physics(self.geometry, self.bodies)
        self.movers: dict[int, Actor | Vehicle] = {}
        """Soldiers and vehicles, by handle. A removed one stays here until its row is used again."""
        self.names: list[str] = []
        """By handle; empty for a row that is not in use."""
        self.actors: list[Actor] = []
        self.vehicles: list[Vehicle] = []
        self.vehicle_tuning_version = tuning.version
        self.jobs: dict[int, Job] = {}
        """The work in progress, by the handle of the soldier who does it."""
        self.finished_uses: dict[int, tuple[int, int, int]] = {}
        """By handle: a use that is finished but still commanded. It does not repeat until the command changes."""
        self.hacks: dict[int, Actor] = {}
        """The hacker, by the handle of each fixture that is hacked."""
        self.lock_changes = 0
        """Counts changes to whom doors admit, so that routes can tell when they are stale."""
        self._freed_rows: deque[tuple[float, int]] = deque()
        self._names_given: Counter[str] = Counter()
        self._limits_met: dict[str, bool] = {}
        self._add_fixtures()

    def _add_fixtures(self) -> None:
        self.fixtures = build_fixtures(self.map, self.geometry, self.game)
        self.fixture_teams = np.array([teams_of(fixture, self.game) for fixture in self.fixtures], np.int8).reshape(
            -1, 2
        )
        """By fixture: the index of its owner's team, and of its hacker's."""
        self.named: dict[str, Thing] = {fixture.name: fixture for fixture in self.fixtures}
        self.doors, self.terminals = self._fixtures(Door), self._fixtures(Terminal)
        self.door_fixture_indices = np.array([door.handle - MAX_BODIES for door in self.doors], int)
        """By door: its index in `fixtures`."""
        self.consoles, self.spawns = self._fixtures(Console), self._fixtures(SpawnRoom)
        self.door_states = Table(DoorState, len(self.doors))
        for door, wall in zip(self.doors, (self.geometry.table.array["door"] >= 0).nonzero()[0], strict=True):
            door_state = self.door_states.add()
            door_state.wall, door_state.admits = int(wall), admitted_teams(door)

    def _fixtures(self, kind: type[F]) -> list[F]:
        return [fixture for fixture in self.fixtures if isinstance(fixture, kind)]

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self.walls = self.geometry.walls

    @property
    def elapsed(self) -> float:
        """The time that the user sees. It is less than `time` in a fight that began with a saved moment."""
        return (self.tick - self.began_tick) / TICKS_PER_SECOND

    def actor(self, handle: int) -> Actor:
        actor = self.movers[handle]
        assert isinstance(actor, Actor)
        return actor

    def thing(self, handle: int) -> Thing | None:
        """The soldier, vehicle or fixture that has this handle."""
        if 0 <= handle - MAX_BODIES < len(self.fixtures):
            return self.fixtures[handle - MAX_BODIES]
        return self.movers.get(handle)

    def emit(self, event: Event, by: Mover | None = None, at: Point | None = None) -> None:
        """Record an event, and fill in its time, actor and position."""
        event.t = self.time
        if by is not None:
            event.actor, event.team, event.x, event.y = by.name, by.team, by.body.x, by.body.y
        if at is not None:
            event.x, event.y = at
        self.events.append(event)

    def report_limit(self, most: int, things: str, outcome: str = "the oldest give way to new ones") -> None:
        """Say that the fight has met a limit, the first time that it does."""
        if things not in self._limits_met:
            self._limits_met[things] = True
            limit_log.warning("at %.1f s the fight met the limit of %s %s: %s", self.time, f"{most:,}", things, outcome)

    def make_room(self, table: Table[Any], rows: int, things: str) -> None:
        """Let the oldest rows go, if that is what it takes to add this many."""
        if (excess := len(table) + rows - table.capacity) > 0:
            table.drop_first(excess)
            self.report_limit(table.capacity, things)

    def make_noise(self, kind: int, at: Point, reach: float, source: Mover) -> None:
        """Make a sound that bots within `reach` metres can hear."""
        if self.noises.full:
            # Thousands of blasts can come in one tick, and moving the table up for each would take too long.
            self.make_room(self.noises, MAX_BODIES, SOUNDS)
        noise = self.noises.add()
        noise.x, noise.y = at
        noise.kind, noise.reach, noise.tick = kind, reach, self.tick
        noise.source, noise.team = source.handle, source.body.team

    def find_free_spot(self, near: Point, radius: float = SOLDIER_RADIUS + 0.1) -> Point | None:
        """The nearest spot where a body of this radius touches no wall and no other body."""
        found, x, y = find_free_spot(self.walls, self.bodies.rows, *near, radius, *self.map.size)
        return (x, y) if found else None

    def unique_name(self, stem: str) -> str:
        """A name such as `lightning-2` that nothing has had yet."""
        while True:
            self._names_given[stem] += 1
            if (name := f"{stem}-{self._names_given[stem]}") not in self.named:
                return name

    def admits_body(self) -> bool:
        """Whether another soldier or vehicle can be added. If not, the user is told why."""
        if self.bodies.full and not self._has_reusable_row:
            self.report_limit(MAX_BODIES, "soldiers and vehicles", "no more join it until there is room")
            return False
        return True

    @property
    def _has_reusable_row(self) -> bool:
        return bool(self._freed_rows) and self._freed_rows[0][0] <= self.time

    @property
    def unused_rows(self) -> list[int]:
        return [handle for _, handle in self._freed_rows]

    def claim_row(self, name: str) -> int:
        """Take a cleared row of the body table, and return its handle."""
        if self._has_reusable_row:
            handle = self._freed_rows.popleft()[1]
        elif self.bodies.full:
            raise InputError(f"the fight has more than the limit of {MAX_BODIES:,} soldiers and vehicles")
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
        """Add a new soldier or vehicle to the lists and look-ups."""
        self.movers[mover.handle] = self.named[mover.name] = mover
        self.names[mover.handle] = mover.name
        self._roster(mover).append(mover)

    def _roster(self, mover: Mover) -> list[Any]:
        return self.actors if isinstance(mover, Actor) else self.vehicles

    def place(self, mover: Actor | Vehicle, at: Point, facing: float | None = None) -> None:
        """Teleport a body, and stop it. Only spawning, leaving a seat and a scenario's script do this."""
        body = mover.body
        body.x, body.y = body.last_x, body.last_y = at
        body.z = body.vx = body.vy = body.spin = body.wall_clearance = 0
        if isinstance(mover, Actor):
            self.vacate(mover)
        if facing is not None:
            body.facing = body.last_facing = self.commands[mover.handle].aim = facing
        body.solid = body.alive

    def vacate(self, actor: Actor) -> None:
        """Free the soldier's seat, if it has one. The caller decides where the soldier goes."""
        if vehicle := actor.vehicle:
            vehicle.crew[actor.seat] = actor.vehicle = None
            vehicle.body.crew -= 1
            if actor.seat == 0:
                vehicle.body.driver = NOBODY
            body = actor.body
            body.riding, body.weapons[MOUNTED], body.slot, body.reloading = NOBODY, NOBODY, PRIMARY, False

    def end_job(self, actor: Actor, done: bool) -> None:
        """Stop the soldier's hack, repair or visit to a terminal, if it has one, and put its tool away."""
        job = self.jobs.pop(actor.handle, None)
        if job is None:
            return
        if job.use in TOOL_USES and actor.command.switch in (0, TOOL + 1):
            actor.command.switch = job.slot_before + 1
        if job.use == Use.HACK:
            self.emit(Hack(job.on.name, "done" if done else "abort"), actor)

    def withdraw(self, mover: Actor | Vehicle) -> None:
        """Take a body out of the fight, without a death."""
        if isinstance(mover, Actor):
            self.vacate(mover)
            self.end_job(mover, done=False)
        mover.body.alive = mover.body.solid = False
        self.commands.clear_row(mover.handle)

    def remove(self, mover: Actor | Vehicle) -> None:
        """Remove a soldier or vehicle for good, and let its row be reused."""
        self.withdraw(mover)
        self._roster(mover).remove(mover)
        del self.named[mover.name]
        self.names[mover.handle] = ""
        self._freed_rows.append((self.time + _ROW_REUSE_DELAY_S, mover.handle))
