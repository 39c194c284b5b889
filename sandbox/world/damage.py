"""What bullets and blasts do to soldiers and vehicles."""

import math
from typing import NamedTuple

import numpy as np

from sandbox.config.game.soldiers import Armour, Blast, Grenade, Rules
from sandbox.config.game.vehicles import Driving
from sandbox.config.game.weapons import Weapon
from sandbox.config.limits import MAX_CLOUDS
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.events.common import Death, Explosion, Hit, Smoke, Wreck
from sandbox.core.jit import entry_kernel
from sandbox.core.math import length
from sandbox.core.tables import Array2D, Rows
from sandbox.world.bodies import Body
from sandbox.world.bullets import Bullet
from sandbox.world.event_details import outside_cone
from sandbox.world.grenades import ThrownGrenade
from sandbox.world.noises import BLAST, DEATH
from sandbox.world.placement import distance_to_body
from sandbox.world.rays import MISS, cast
from sandbox.world.smoke import SmokeCloud
from sandbox.world.state import WorldState
from sandbox.world.things import Actor, Vehicle
from sandbox.world.walls import Walls

_LONGEST_HALF_VEHICLE = 5.0


class Damage(NamedTuple):
    """One source of damage, such as a bullet or a blast, with the amount that it does to each kind of target."""

    by: Actor | None
    weapon: str
    n: int
    """The shot's number in its burst."""
    origin: Point
    to_soldier: float
    to_max: float
    to_vehicle: float
    small_arms: bool = False


def resolve_impact(world: WorldState, bullet: Bullet) -> None:
    """Apply the damage of a bullet that has hit a body or exploded."""
    weapon, shooter = world.tuning.each(Weapon)[bullet.weapon], world.movers[bullet.shooter]
    assert isinstance(shooter, Actor)
    origin = bullet.x - bullet.ux * bullet.flown, bullet.y - bullet.uy * bullet.flown
    small_arms = weapon.role == "infantry"
    blow = Damage(
        shooter, world.game.names["weapons"][bullet.weapon], bullet.n, origin,
        weapon.damage, weapon.max_damage, weapon.vehicle_damage, small_arms,
    )  # fmt: skip
    if bullet.struck != NOBODY:
        rules, scale = world.tuning[Rules], 1.0
        if small_arms and bullet.flown > rules.falloff_m:
            spent = (bullet.flown - rules.falloff_m) / max(weapon.range_m - rules.falloff_m, 1e-6)
            scale += (rules.falloff_to - 1) * min(spent, 1)
        apply_damage(world, world.movers[bullet.struck], blow, scale)
    if weapon.splash_m > 0:
        explode(world, (bullet.x, bullet.y), bullet.z, weapon.splash_m, blow, except_for=bullet.struck)


def explode_grenade(world: WorldState, grenade: ThrownGrenade) -> None:
    rules, thrower = world.tuning.each(Grenade)[grenade.kind], world.actor(grenade.thrower)
    name, at = world.game.names["throwables"][grenade.kind], (grenade.x, grenade.y)
    if rules.smoke_s:
        if len(world.smoke) == MAX_CLOUDS:
            del world.smoke[0]
            world.report_limit(MAX_CLOUDS, "clouds of smoke")
        world.smoke.append(SmokeCloud(at, rules.radius_m, rules.smoke_sight_m, world.time, world.time + rules.smoke_s))
        world.emit(Smoke(rules.radius_m, rules.smoke_s, name), thrower, at)
    if rules.damage or not rules.smoke_s:
        explode(world, at, 0, rules.radius_m, Damage(thrower, name, 1, at, rules.damage, rules.damage, rules.damage))


@entry_kernel
def _caught_in_blast(
    bodies: Rows[Body], walls: Walls, x: float, y: float, z: float, radius: float, caught: Array2D[np.float64]
) -> int:
    """Fill `caught` with the handle and distance of each body that the blast reaches, and return their count."""
    count = 0
    for index in range(len(bodies)):
        body = bodies[index]
        dx, dy = body.x - x, body.y - y
        if max(abs(dx), abs(dy)) < radius + _LONGEST_HALF_VEHICLE and body.alive and body.riding == NOBODY:
            gap = length(max(distance_to_body(body, x, y), 0.0), body.z - z)
            low_until = MISS if body.crouched else -MISS
            if gap < radius and (body.z > 0 or cast(walls, x, y, dx, dy, low_until)[0] == MISS):
                caught[count, 0], caught[count, 1] = index, gap
                count += 1
    return count


def explode(world: WorldState, at: Point, z: float, radius: float, blow: Damage, except_for: int = NOBODY) -> None:
    """Damage every body within `radius` that no wall shields, except the one with the handle `except_for`."""
    rules, caught, blow = world.tuning[Blast], np.empty((len(world.bodies), 2)), blow._replace(origin=at)
    world.emit(Explosion(radius, blow.weapon), blow.by, at)
    if blow.by:
        world.make_noise(BLAST, at, rules.heard_m, blow.by)
    count = _caught_in_blast(world.bodies.rows, world.walls, *at, z, radius, caught)
    for handle, gap in caught[:count].tolist():
        if handle != except_for:
            apply_damage(
                world, world.movers[int(handle)], blow, 1 + (rules.edge_damage - 1) * gap / radius, splash=True
            )


def apply_damage(
    world: WorldState, target: Actor | Vehicle, blow: Damage, scale: float = 1.0, splash: bool = False
) -> None:
    """Damage a target through its armour, emit the `hit` event, and destroy the target if its health runs out."""
    body, by = target.body, blow.by
    if not body.alive or (by and target.team in by.allies and not world.tuning[Rules].friendly_fire):
        return
    damage = scale * (blow.to_vehicle if body.vehicle else blow.to_max if body.heavy else blow.to_soldier)
    if not splash and (hit := _hit_by_same_shot(world, target, blow)):
        hit.damage += damage
    else:
        distance = math.dist(blow.origin, target.at)
        world.emit(Hit(target.name, damage, blow.weapon, blow.n, distance, splash), by, target.at)
    source = NOBODY if by is None else (by.vehicle or by).handle
    if by and by.team != target.team and target.team not in by.allies:
        by.body.hits += 1
    for victim in [target, *filter(None, target.crew)] if isinstance(target, Vehicle) else [target]:
        victim.body.hurt_at, victim.body.hurt_by, victim.body.hurt_by_blast = world.time, source, splash
        victim.body.hurt_from_x, victim.body.hurt_from_y = blow.origin
    if body.invulnerable:
        return
    if not body.vehicle:
        damage = _through_armour(body, damage, world.tuning.each(Armour)[body.armour_kind], blow.small_arms, splash)
    body.health -= damage
    if body.health <= 0:
        destroy(world, target, by, blow.weapon)


def _hit_by_same_shot(world: WorldState, target: Actor | Vehicle, blow: Damage) -> Hit | None:
    """Pellets that land together make one `hit`, so that hits over shots is a hit rate."""
    for event in reversed(world.events):
        if isinstance(event, Death):
            continue
        if not (isinstance(event, Hit) and blow.by and event.actor == blow.by.name and event.t == world.time):
            break
        if (event.target, event.weapon, event.n, event.splash) == (target.name, blow.weapon, blow.n, False):
            return event
    return None


def _through_armour(body: Body, damage: float, armour: Armour, small_arms: bool, splash: bool) -> float:
    """Take the armour's part of the damage off the armour, and return what is left for the health."""
    if body.heavy:
        damage = max(damage - armour.direct, 0) if small_arms else damage
        absorbed = min(damage, body.armour)
    else:
        absorbed = min(damage, armour.splash if splash else armour.direct, body.armour)
    body.armour -= absorbed
    return damage - absorbed


def destroy(world: WorldState, target: Actor | Vehicle, by: Actor | None, weapon: str | None = None) -> None:
    """Kill a soldier or wreck a vehicle, and credit the kill to `by`."""
    if not target.body.alive:
        return
    if isinstance(target, Vehicle):
        _wreck(world, target, by, weapon)
        return
    world.vacate(target)
    target.body.health, target.died_at = 0, world.time
    target.deaths += 1
    world.withdraw(target)
    if by and target.team not in by.allies:
        by.kills, by.streak = by.kills + 1, by.streak + 1
        if by.vehicle:
            by.vehicle.kills += 1
    world.emit(Death(by.name, weapon, outside_cone(world, target, by)) if by else Death(None, weapon), target)
    world.make_noise(DEATH, target.at, 0, target)


def _wreck(world: WorldState, vehicle: Vehicle, by: Actor | None, weapon: str | None) -> None:
    crew, rules = list(filter(None, vehicle.crew)), world.tuning[Driving]
    world.emit(Wreck(vehicle.name, vehicle.model, len(crew)), by, vehicle.at)
    vehicle.body.health, vehicle.wrecked_at = 0, world.time
    world.withdraw(vehicle)
    for rider in crew:
        if rider.body.invulnerable:
            world.vacate(rider)
            world.place(rider, world.find_free_spot(vehicle.at) or vehicle.at)
        else:
            destroy(world, rider, by, weapon)
    blow = Damage(by, "wreck", 1, vehicle.at, rules.wreck_damage, rules.wreck_damage, rules.wreck_damage)
    explode(world, vehicle.at, vehicle.body.z, rules.wreck_m, blow)
