"""What a warning is about."""

import math
from typing import NamedTuple

from sandbox.config.game.senses import Vision
from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.senses.contacts import AIRCRAFT, HEAVY, TROOP, VEHICLE
from sandbox.senses.sight import is_enemy
from sandbox.world.bodies import Body
from sandbox.world.rays import sight_blocker
from sandbox.world.things import Actor
from sandbox.world.world import World

WARNING_FOR = {TROOP: "VWT", HEAVY: "VWT", VEHICLE: "VWV", AIRCRAFT: "VWA"}
WARNINGS = ("VWT", "VWV", "VWA")


class Threat(NamedTuple):
    """A sighting that a team has on record."""

    target: int
    kind: int
    at: Point


def kind_of(body: Body) -> int:
    return (AIRCRAFT if body.flies else VEHICLE) if body.vehicle else (HEAVY if body.heavy else TROOP)


def threat_in_sight(world: World, caller: Actor, code: str) -> Threat | None:
    """What a player must mean: the nearest such enemy in its line of sight, one ahead before one behind."""
    me, rows, rules = caller.body, world.bodies.rows, world.tuning.table(Rules)[0]
    found: list[tuple[bool, float, int]] = []
    for mover in world.actors if code == "VWT" else world.vehicles:
        body, distance = mover.body, math.dist(mover.at, caller.at)
        if distance > caller.tuning[Vision].range_m or WARNING_FOR[kind_of(body)] != code:
            continue
        mine, theirs = rows[caller.handle], rows[mover.handle]
        if is_enemy(mine, theirs) and sight_blocker(world.walls, rules, mine, theirs) == NOBODY:
            behind = (body.x - me.x) * math.cos(me.facing) + (body.y - me.y) * math.sin(me.facing) < 0
            found.append((behind, distance, mover.handle))
    if not found:
        return None
    enemy = world.movers[min(found)[2]]
    return Threat(enemy.handle, kind_of(enemy.body), enemy.at)
