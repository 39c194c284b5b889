"""What an agent senses, as numbers from -1 to 1. It has a bot's cone, with no delay for recognition and no memory."""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.senses import Vision
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY
from sandbox.match.match import Match
from sandbox.nav.cover import is_hidden
from sandbox.world.points import relative_bearing
from sandbox.world.rays import cast_high
from sandbox.world.things import Actor, Mover, Vehicle

OWN, RAYS, ENEMIES, COMRADES, EACH = 14, 16, 4, 2, 6
SIZE = OWN + RAYS + (ENEMIES + COMRADES) * EACH
_RAY_M, _FAR_M, _FAST_M_S, _HURT_S, _MOST_GRENADES = 30.0, 100.0, 10.0, 1.0, 4


def observe(match: Match, actor: Actor) -> NDArray[np.float32]:
    """A soldier that is not alive senses nothing."""
    seen, world = np.zeros(SIZE, np.float32), match.world
    if not actor.body.alive:
        return seen
    body, reach_m = actor.body, actor.tuning[Vision].range_m
    seen[:OWN] = _own(match, actor)
    for ray in range(RAYS):
        angle = body.facing + ray * math.tau / RAYS
        seen[OWN + ray] = cast_high(world.walls, body.x, body.y, _RAY_M * math.cos(angle), _RAY_M * math.sin(angle))
    on_foot = (other for other in world.actors if not other.vehicle and other is not actor)
    others: list[Actor | Vehicle] = [*on_foot, *(vehicle for vehicle in world.vehicles if vehicle.body.crew)]
    others = sorted((other for other in others if other.body.alive), key=lambda other: math.dist(actor.at, other.at))
    near = (other for other in others if other.team not in actor.allies and math.dist(actor.at, other.at) <= reach_m)
    enemies = [other for other in near if _sees(match, actor, other)][:ENEMIES]
    comrades = [other for other in others if other.team == actor.team and other is not actor.vehicle][:COMRADES]
    for first, movers in ((0, enemies), (ENEMIES, comrades)):
        for place, mover in enumerate(movers, first):
            seen[OWN + RAYS + place * EACH :][:EACH] = _other(actor, mover)
    return seen.clip(-1, 1)


def _own(match: Match, actor: Actor) -> tuple[float, ...]:
    body, (width, height) = actor.body, match.world.map.size
    held = body.weapons[body.slot]
    loaded = 0.0 if held == NOBODY else body.loaded[body.slot] / max(match.tuning.each(Weapon)[held].magazine, 1)
    return (
        1.0, body.x / width, body.y / height, math.cos(body.facing), math.sin(body.facing), *_velocity(actor, actor),
        body.health / body.full_health, body.armour / (body.full_armour or 1), loaded, body.reloading,
        body.grenades / _MOST_GRENADES, body.crouched, match.world.time - body.hurt_at < _HURT_S,
    )  # fmt: skip


def _sees(match: Match, actor: Actor, other: Mover) -> bool:
    ducked = other.body.crouched and is_hidden(match.world.walls, *other.at, *actor.at, match.tuning[Rules].cover_m)
    return not ducked and match.bot_manager.senses.can_see(actor, other.at)


def _other(actor: Actor, other: Mover) -> tuple[float, ...]:
    off = relative_bearing(actor.at, actor.body.facing, other.at)
    return 1.0, math.dist(actor.at, other.at) / _FAR_M, off / math.pi, *_velocity(actor, other), other.body.vehicle


def _velocity(actor: Actor, mover: Mover) -> tuple[float, float]:
    """Along the actor's facing, and to its right."""
    cos, sin, body = math.cos(actor.body.facing), math.sin(actor.body.facing), mover.body
    return (body.vx * cos + body.vy * sin) / _FAST_M_S, (body.vy * cos - body.vx * sin) / _FAST_M_S
