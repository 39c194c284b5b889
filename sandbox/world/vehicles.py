"""Adds, replaces and removes vehicles, and lets soldiers take and leave their seats."""

import math

from sandbox.config.game.vehicles import Driving, Handling
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.map_spec import VehicleSpec
from sandbox.config.spec import Point
from sandbox.core.events.common import Board, Exit
from sandbox.world.bodies import MOUNTED, STILL_M_S
from sandbox.world.loadouts import give_weapon
from sandbox.world.noises import ENGINE
from sandbox.world.state import WorldState
from sandbox.world.things import Actor, Vehicle

_UPDATE_EVERY_TICKS, _ENGINE_EVERY_TICKS = TICKS_PER_SECOND // 6, TICKS_PER_SECOND // 2
_HOME_M = 10.0


def add_vehicle(world: WorldState, name: str, model: str, team: str | None, at: Point, facing: float) -> Vehicle:
    """Create a vehicle. `facing` is in degrees."""
    handle, chassis = world.claim_row(name), world.game.vehicles[model]
    vehicle = Vehicle(name, handle, world.bodies[handle], team, model, chassis, [None] * len(chassis.seats))
    body = vehicle.body
    body.vehicle, body.flies, body.profile = True, chassis.flies, world.game.index("vehicles", model)
    body.half_length, body.half_width = chassis.length_m / 2, chassis.width_m / 2
    world.register(vehicle)
    _spawn_vehicle(world, vehicle, team, at, facing)
    return vehicle


def park(world: WorldState, spec: VehicleSpec, name: str) -> Vehicle:
    """Create a vehicle that the map places, and that returns to its spot after it is destroyed."""
    vehicle = add_vehicle(world, name, spec.model, spec.owner, spec.at, spec.facing)
    vehicle.parked = spec
    vehicle.body.health = min(spec.health or math.inf, vehicle.body.full_health)
    return vehicle


def _spawn_vehicle(world: WorldState, vehicle: Vehicle, team: str | None, at: Point, facing: float) -> None:
    body, model = vehicle.body, world.tuning.each(Handling)[vehicle.body.profile]
    body.health = body.full_health = model.health
    body.mass, body.alive, body.life = 1000 * model.tonnes, True, body.life + 1
    vehicle.wrecked_at, vehicle.kills, vehicle.used_at = None, 0, world.time
    set_team(world, vehicle, team)
    world.place(vehicle, at, math.radians(facing))


def set_team(world: WorldState, vehicle: Vehicle, team: str | None) -> None:
    vehicle.team, vehicle.body.team = team, world.game.index("teams", team)
    vehicle.allies, vehicle.body.allies = world.game.allies.get(team or "", frozenset()), world.game.ally_bits(team)


def is_still(vehicle: Vehicle) -> bool:
    """Whether it stands on the ground, so that a soldier can walk up to it."""
    body = vehicle.body
    return body.alive and body.z == 0 and math.hypot(body.vx, body.vy) < STILL_M_S


def is_active_spawn(world: WorldState, vehicle: Vehicle) -> bool:
    """Whether it is a mobile spawn that is parked in the field, where its side has no spawn room."""
    if not vehicle.chassis.spawns or vehicle.team is None or vehicle.crew[0] or not is_still(vehicle):
        return False
    return is_in_the_field(world, vehicle.at, vehicle.team)


def is_in_the_field(world: WorldState, at: Point, team: str | None) -> bool:
    """Whether a place is far enough from a side's spawn rooms for a mobile spawn to work there."""
    apart_m = world.tuning[Driving].spawn_apart_m
    return all(math.dist(room.at, at) > apart_m for room in world.spawns if room.owner == team)


def is_at_home(vehicle: Vehicle) -> bool:
    """Whether it stands near the spot where the map parks it."""
    return vehicle.parked is not None and math.dist(vehicle.parked.at, vehicle.at) < _HOME_M


def run_vehicles(world: WorldState) -> None:
    """Apply changed tunables, make engine noise, and replace wrecked and abandoned vehicles."""
    if world.tick % _UPDATE_EVERY_TICKS and world.vehicle_tuning_version == world.tuning.version:
        return
    world.vehicle_tuning_version = world.tuning.version
    rules, models = world.tuning[Driving], world.tuning.each(Handling)
    for vehicle in list(world.vehicles):
        body = vehicle.body
        if vehicle.wrecked_at is not None:
            if world.time - vehicle.wrecked_at >= rules.return_s:
                _replace(world, vehicle)
            continue
        model = models[body.profile]
        if body.full_health != model.health:
            body.health, body.full_health = body.health * model.health / body.full_health, model.health
        if body.mass != 1000 * model.tonnes:
            body.mass = 1000 * model.tonnes
            world.physics.empty()
        if world.tick % _ENGINE_EVERY_TICKS:
            continue
        if body.crew and math.hypot(body.vx, body.vy) > 1:
            world.make_noise(ENGINE, vehicle.at, rules.heard_m, vehicle)
        if body.crew or is_at_home(vehicle) or is_active_spawn(world, vehicle):
            vehicle.used_at = world.time
        elif world.time - vehicle.used_at >= rules.abandoned_s:
            _replace(world, vehicle)


def _replace(world: WorldState, vehicle: Vehicle) -> None:
    """Put a map's vehicle back at its spot as new, and remove any other."""
    spec = vehicle.parked
    if spec is None:
        world.remove(vehicle)
    elif at := world.find_free_spot(spec.at, vehicle.body.half_length):
        site = next((console for console in world.consoles if console.name == spec.site), None)
        _spawn_vehicle(world, vehicle, site.owner if site else spec.owner, at, spec.facing)


def free_seat(vehicle: Vehicle, actor: Actor) -> int | None:
    """The first seat that this soldier could take. An exosuit fits only in a passenger's."""
    return next((seat for seat in range(len(vehicle.crew)) if can_take_seat(vehicle, actor, seat)), None)


def can_take_seat(vehicle: Vehicle, actor: Actor, seat: int) -> bool:
    """Whether the seat is free and this soldier may take it."""
    return (
        0 <= seat < len(vehicle.crew)
        and vehicle.crew[seat] is None
        and vehicle.team in (None, actor.team)
        and (not actor.body.heavy or vehicle.chassis.seats[seat].role == "passenger")
    )


def board(world: WorldState, actor: Actor, vehicle: Vehicle, seat: int) -> None:
    world.vacate(actor)
    body, place = actor.body, vehicle.chassis.seats[seat]
    vehicle.crew[seat], actor.vehicle, actor.seat = actor, vehicle, seat
    set_team(world, vehicle, actor.team)
    vehicle.body.crew += 1
    if seat == 0:
        vehicle.body.driver = actor.handle
    body.riding, body.crouched, body.slot, body.reloading = vehicle.handle, False, MOUNTED, False
    if place.weapon:
        give_weapon(actor, MOUNTED, place.weapon, world.tuning)
    body.solid = False
    world.emit(Board(vehicle.name, place.role), actor)


def step_out(world: WorldState, actor: Actor) -> bool:
    """Leave the seat, if the vehicle is on the ground and there is room beside it."""
    vehicle = actor.vehicle
    at = world.find_free_spot(vehicle.at) if vehicle and vehicle.body.z == 0 else None
    if vehicle is None or at is None:
        return False
    role = vehicle.chassis.seats[actor.seat].role
    world.vacate(actor)
    world.place(actor, at)
    world.emit(Exit(vehicle.name, role), actor)
    return True
