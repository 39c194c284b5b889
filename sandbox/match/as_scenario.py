"""How a fight stands, as a scenario that begins there."""

import math
from typing import Any

from sandbox.bots.orders import order_as_written
from sandbox.config.scenario.map_spec import MapSpec, ObjectSpec, VehicleSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.validation import validate
from sandbox.match.match import Match
from sandbox.modes.roster import Member
from sandbox.world.things import Fixture, Vehicle
from sandbox.world.world import World


def as_scenario(match: Match, name: str | None = None) -> Scenario:
    """Who is where, how hurt and with what orders; who owns what; the tuning; and the rest of the script.

    Memories, seats, bullets in flight, hacks under way and scores start afresh. A saved moment adds those.
    """
    scenario, now = match.scenario, match.time
    members = [m for m in match.mode.roster.members.values() if m.spec or m.respawns or m.actor.body.alive]
    fields = scenario.given() | {
        "name": name or scenario.name,
        "about": f"{scenario.name}, as it stood after {now:.2f} s with seed {scenario.seed}.",
        "map": _map_now(match.world),
        "set": dict(match.tuning.changes),
        "teams": {},
        "actors": [_actor(match, member) for member in members],
        "script": [
            step.model_copy(update={"t": math.floor(max(step.t - now, 0) * 1e4 + 1e-5) / 1e4})
            for step in scenario.script
            # A step is taken in the tick that begins at or after its time.
            if not match.tick or step.t > now - now / match.tick + 1e-9
        ],
        "expect": [],
        "moment": None,
    }
    return validate(Scenario, fields, name)


def _degrees(facing: float) -> float:
    return round(math.degrees(facing) % 360, 1)


def _actor(match: Match, member: Member) -> dict[str, Any]:
    actor, body = member.actor, member.actor.body
    fields = member.spec.given() if member.spec else {}
    fields |= {"name": actor.name, "team": actor.team, "class_": actor.class_name, "control": actor.control}
    fields |= {"respawn": member.respawns, "invulnerable": body.invulnerable}
    fields["joined"] = member.joined and (body.alive or member.respawns)
    if body.heavy:
        fields["suit"] = actor.suit
    if body.alive:
        fields |= {"at": match.world.map.nearest_point(actor.at), "facing": _degrees(body.facing)}
        fields["crouched"] = body.crouched
        fields["health"] = math.ceil(body.health) if body.health < body.full_health else None
    if bot := match.bot_manager.bots.get(actor.handle):
        # A commander's order would become the designer's, which no commander may change.
        fields["order"] = order_as_written(bot.order, match.world.map) if bot.order and not bot.order.giver else None
    return fields | match.mode.actor_fields(actor)


def _map_now(world: World) -> MapSpec:
    parked = {id(vehicle.parked): vehicle for vehicle in world.vehicles if vehicle.parked}
    objects: list[ObjectSpec] = []
    for number, spec in enumerate(world.map.objects, 1):
        thing = parked.get(id(spec)) or world.named.get(spec.name or f"{spec.kind}-{number}")
        if isinstance(thing, Vehicle) and thing.body.alive:
            spec = spec.model_copy(update=_vehicle(thing, world))
        elif isinstance(thing, Fixture) and thing.owner != spec.owner:
            spec = spec.model_copy(update={"owner": thing.owner})
        objects.append(spec)
    objects += [
        VehicleSpec(name=vehicle.name, model=vehicle.model, **_vehicle(vehicle, world))
        for vehicle in world.vehicles
        if vehicle.body.alive and not vehicle.parked
    ]
    return world.map.model_copy(update={"objects": objects})


def _vehicle(vehicle: Vehicle, world: World) -> dict[str, Any]:
    body = vehicle.body
    health = math.ceil(body.health) if body.health < body.full_health else None
    at = world.map.nearest_point(vehicle.at)
    return {"at": at, "facing": _degrees(body.facing), "health": health, "owner": vehicle.team}
