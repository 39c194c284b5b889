"""Where a side can respawn: its spawn rooms, and its parked mobile spawns."""

import math
from random import Random

from sandbox.bots.orders import Order
from sandbox.config.game.crews import VehicleSupply
from sandbox.config.game.soldiers import Respawn
from sandbox.world.things import Actor, SpawnRoom, Vehicle
from sandbox.world.vehicles import is_active_spawn
from sandbox.world.world import World

Site = SpawnRoom | Vehicle


def spawn_sites(world: World, team: str) -> list[Site]:
    rooms: list[Site] = [room for room in world.spawns if room.owner == team or room.owner is room.site is None]
    return rooms + [vehicle for vehicle in world.vehicles if vehicle.team == team and is_active_spawn(world, vehicle)]


def pick_site(world: World, actor: Actor, order: Order | None, sites: list[Site], rng: Random) -> Site | None:
    """The nearer to its orders, or to its death, the likelier. A driver wants to be near a vehicle terminal."""
    if actor.class_name == "driver":
        reach, pads = (
            actor.tuning[VehicleSupply].fetch_m,
            [t for t in world.terminals if t.pad and t.serves(actor.team)],
        )
        sites = [site for site in sites if any(math.dist(site.at, pad.at) < reach for pad in pads)] or sites
    if actor.died_at is not None:
        sites = [site for site in sites if math.dist(site.at, actor.at) > world.tuning[Respawn].camped_m] or sites
    if not sites:
        return None
    if order and order.kind in ("attack", "defend", "goto"):
        goal = order.at
    elif actor.died_at is not None:
        goal = actor.at
    else:
        return rng.choice(sites)
    return min(rng.choices(sites, k=len(sites)), key=lambda site: math.dist(site.at, goal))


def spawn_radius(site: Site) -> float:
    return site.radius if isinstance(site, SpawnRoom) else 2 * site.body.half_length


def extra_wait(world: World, site: Site | None) -> float:
    rules = world.tuning[Respawn]
    if isinstance(site, Vehicle):
        return rules.mobile_spawn_s
    return rules.tower_s if site and site.site and site.site.tower else 0
