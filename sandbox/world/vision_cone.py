"""The vision cone. Everything that asks how wide it is, or whether a point lies in it, asks here."""

import math
from typing import NamedTuple

from sandbox.config.game.senses import Vision
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body
from sandbox.world.rays import is_smoked, line_of_sight
from sandbox.world.walls import Walls


class Cone(NamedTuple):
    """A soldier's field of view at this moment."""

    ux: float
    uy: float
    least_cosine: float
    reach: float
    steepest: float


@kernel
def _width_deg(body: Body, vision: Vision) -> float:
    return min(vision.fov_deg + body.extra_fov_deg, 360.0)


@kernel
def cone_of(body: Body, vision: Vision) -> Cone:
    half, steepest = math.radians(_width_deg(body, vision)) / 2, math.radians(vision.vertical_fov_deg) / 2
    return Cone(math.cos(body.facing), math.sin(body.facing), math.cos(half) - 1e-9, vision.range_m, steepest)


@kernel
def in_cone(cone: Cone, dx: float, dy: float) -> bool:
    distance = length(dx, dy)
    return distance <= cone.reach and dx * cone.ux + dy * cone.uy >= cone.least_cosine * distance


@kernel
def sees_point(cone: Cone, body: Body, x: float, y: float, walls: Walls) -> bool:
    """Whether a point is in the cone with no wall or smoke before it."""
    dx, dy = x - body.x, y - body.y
    return (
        in_cone(cone, dx, dy)
        and line_of_sight(walls, body.x, body.y, x, y)
        and not is_smoked(walls, body.x, body.y, dx, dy)
    )


@entry_kernel
def field_of_view_deg(bodies: Rows[Body], visions: Rows[Vision], handle: int) -> float:
    return _width_deg(bodies[handle], visions[bodies[handle].profile])


@entry_kernel
def can_see_point(bodies: Rows[Body], visions: Rows[Vision], walls: Walls, handle: int, x: float, y: float) -> bool:
    body = bodies[handle]
    return sees_point(cone_of(body, visions[body.profile]), body, x, y, walls)
