"""The world, and the order of its tick."""

import math

from sandbox.config.game.voice import Voices
from sandbox.config.names import SOLDIER_RADIUS, TICKS_PER_SECOND, VOICE_CODES
from sandbox.config.scenario.map_spec import MapSpec, VehicleSpec
from sandbox.config.spec import Point
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.common import Spawn, Voice
from sandbox.world import doors, gunfire, ownership, roadkill, uses, vehicles
from sandbox.world.loadouts import equip
from sandbox.world.noises import VOICE, expire_noises
from sandbox.world.smoke import update_smoke
from sandbox.world.spatial_grid import fill_grids
from sandbox.world.state import WorldState
from sandbox.world.things import Actor

_SOLDIER_KG = 90.0


class World(WorldState):
    """The physical side of a fight. Write each soldier's `command`, call `step`, and read the `events`.

    It knows nothing of bots or game modes: a player, a bot and a script all control a soldier in the same way.
    """

    def __init__(self, spec: MapSpec, tuning: Tuning, seed: int) -> None:
        super().__init__(spec, tuning, seed)
        for vehicle in spec.all(VehicleSpec):
            vehicles.park(self, vehicle, vehicle.name or self.unique_name(vehicle.model))

    def add_actor(self, name: str, team: str, class_name: str, control: str) -> Actor:
        """Create a soldier who is not yet in the fight; `spawn` brings it in."""
        handle, profile = self.claim_row(name), self.tuning.profile(team, class_name, name)
        body, command = self.bodies[handle], self.commands[handle]
        actor = Actor(name, handle, body, team, class_name, control, command, profile, self.game)
        body.team, body.human, body.mass = self.game.index("teams", team), control != "bot", _SOLDIER_KG
        body.half_length = body.half_width = SOLDIER_RADIUS
        equip(actor, self.tuning)
        self.register(actor)
        return actor

    def spawn(self, actor: Actor, at: Point, facing: float, area: str | None = None) -> None:
        """Bring a soldier to life, with full health and a fresh loadout. `facing` is in radians."""
        body = actor.body
        equip(actor, self.tuning)
        body.alive, body.health, body.life, body.crouched = True, body.full_health, body.life + 1, False
        body.team = self.game.index("teams", actor.team)
        body.ready_at, body.burst, body.hurt_at = self.time, 0, -math.inf
        actor.died_at, actor.streak = None, 0
        self.commands.clear_row(actor.handle)
        self.place(actor, at, facing)
        control = actor.control if body.human else None
        self.emit(Spawn(actor.class_name, area, actor.suit if body.heavy else None, control), actor)

    def step(self) -> None:
        """Advance by one tick."""
        self.tick += 1
        self.time = self.tick / TICKS_PER_SECOND
        self.noises.resize(expire_noises(self.noises.rows, self.tick))
        roadkill.run_over(self)
        self.physics.step(self.commands.rows, self.spatial_grid, self.tuning)
        fill_grids(self.spatial_grid, self.sight_grid, self.bodies.rows)
        doors.move_doors(self)
        uses.run_uses(self)
        self._speak()
        gunfire.pull_triggers(self)
        gunfire.move_projectiles(self)
        if self.smoke:
            update_smoke(self.smoke, self.walls, self.time)
        ownership.run_hacks(self)
        vehicles.run_vehicles(self)

    def _speak(self) -> None:
        for handle in self.commands.array["say"].nonzero()[0].tolist():
            actor = self.actor(handle)
            if actor.body.alive:
                self.emit(Voice(VOICE_CODES[actor.command.say - 1]), actor)
                self.make_noise(VOICE, actor.at, self.tuning[Voices].range_m, actor.vehicle or actor)
            actor.command.say = 0
