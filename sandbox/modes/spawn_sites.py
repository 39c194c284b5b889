"""Where a side can respawn: its spawn rooms, and its parked mobile spawns."""

import math
from random import Random

from sandbox.bots.orders import Order
from sandbox.config.game.crews import VehicleSupply
from sandbox.config.game.soldiers import Respawn
from sandbox.world.things import Actor, SpawnRoom, Vehicle
from sandbox.world.vehicles import is_active_spawn
from sandbox.world.world import World

SpawnSite = SpawnRoom | Vehicle


def spawn_sites(world: World, team: str) -> list[SpawnSite]:
    rooms: list[SpawnSite] = [room for room in world.spawns if room.owner == team or room.owner is room.site is None]
    return rooms + [vehicle for vehicle in world.vehicles if vehicle.team == team and is_active_spawn(world, vehicle)]


def pick_site(world: World, actor: Actor, order: Order | None, sites: list[SpawnSite], rng: Random) -> SpawnSite | None:
    """Favour sites near its order's goal, or else near where it died. A driver wants one near a vehicle terminal."""
    if actor.role == "crewman":
        reach = actor.tuning[VehicleSupply].fetch_m
        pads = [terminal for terminal in world.terminals if terminal.pad and terminal.serves(actor.team)]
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


def spawn_radius(site: SpawnSite) -> float:
    return site.radius if isinstance(site, SpawnRoom) else 2 * site.body.half_length


def extra_wait(world: World, site: SpawnSite | None) -> float:
    rules = world.tuning[Respawn]
    if isinstance(site, Vehicle):
        return rules.mobile_spawn_s
    return rules.tower_s if site and site.site and site.site.tower else 0
