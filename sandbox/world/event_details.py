"""Measurements for the `shot` and `death` events. They never affect the fight."""

import math

from sandbox.config.game.senses import Vision
from sandbox.core.jit import entry_kernel
from sandbox.core.math import length, wrap_angle
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.points import relative_bearing
from sandbox.world.rays import line_of_sight
from sandbox.world.state import WorldState
from sandbox.world.things import Actor, Mover
from sandbox.world.vision_cone import field_of_view_deg
from sandbox.world.walls import Walls

_AIMED_AT = math.radians(10)


@entry_kernel
def distance_to_aimed_enemy(walls: Walls, bodies: Rows[Body], shooter: int, otherwise: float) -> float:
    """The distance to the visible enemy nearest the line of fire, as a player's cursor may fall short or long."""
    me, least, distance = bodies[shooter], _AIMED_AT, otherwise
    for index in range(len(bodies)):
        body = bodies[index]
        if body.alive and is_hostile(me, body.team) and (body.crew > 0 or not body.vehicle):
            off = abs(wrap_angle(math.atan2(body.y - me.y, body.x - me.x) - me.facing))
            if off < least and line_of_sight(walls, me.x, me.y, body.x, body.y):
                least, distance = off, length(body.x - me.x, body.y - me.y)
    return distance


def outside_cone(world: WorldState, victim: Actor, killer: Mover) -> bool:
    """Whether the killer stands outside the victim's field of view."""
    width_deg = field_of_view_deg(world.bodies.rows, world.tuning.table(Vision), victim.handle)
    return abs(relative_bearing(victim.at, victim.body.facing, killer.at)) > math.radians(width_deg) / 2
