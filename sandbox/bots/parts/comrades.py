"""`bot.comrades`."""

from sandbox.comms.earshot import comrades_near
from sandbox.comms.locks import hacker_at
from sandbox.config.game.soldiers import Rules
from sandbox.config.spec import Point
from sandbox.world.things import Actor, Mover, Thing, Vehicle
from sandbox.world.vehicles import is_active_spawn
from sandbox.world.world import World


class Comrades:
    """A bot's own side. It always knows where they are, as a player does from the map."""

    __slots__ = ("_actor", "_world")

    def __init__(self, actor: Actor, world: World) -> None:
        self._actor, self._world = actor, world

    def near(self, reach_m: float) -> list[Actor]:
        """The living comrades within this distance, not counting itself."""
        me = self._actor
        return [self._world.actor(h) for h in comrades_near(self._world, me.team, me.at, reach_m) if h != me.handle]

    def would_be_hurt(self, at: Point, radius_m: float) -> bool:
        """Whether its own blast there would hurt a comrade, which takes friendly fire."""
        world = self._world
        return world.tuning[Rules].friendly_fire and bool(comrades_near(world, self._actor.team, at, radius_m))

    def named(self, name: str) -> Mover | None:
        """A living comrade, or a vehicle that is not the enemy's."""
        found = self._world.named.get(name)
        return (
            found if isinstance(found, Mover) and found.body.alive and found.team in (self._actor.team, None) else None
        )

    def vehicles(self) -> list[Vehicle]:
        """Its side's vehicles that are not wrecked."""
        return [vehicle for vehicle in self._world.vehicles if vehicle.team == self._actor.team and vehicle.body.alive]

    def is_spawn(self, vehicle: Vehicle) -> bool:
        """Whether its side spawns at this vehicle."""
        return vehicle.team == self._actor.team and is_active_spawn(self._world, vehicle)

    def hacking(self, thing: Thing) -> tuple[Actor, float] | None:
        """Another soldier of its side who is hacking this, and its progress from 0 to 1."""
        hacker = hacker_at(self._world, self._actor.team, thing)
        return (hacker, self._world.jobs[hacker.handle].progress) if hacker and hacker is not self._actor else None
