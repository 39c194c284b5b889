"""Getting out of the path of a comrade, or of a vehicle of its own side."""

import math

from sandbox.bots.intents import Locomotion
from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY, SOLDIER_RADIUS
from sandbox.core.jit import kernel
from sandbox.core.math import length, normalized
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body, Command, is_hostile
from sandbox.world.rays import MISS, cast_low
from sandbox.world.spatial_grid import SpatialGrid
from sandbox.world.walls import Walls

HUMAN_RANK = 2.0 * MAX_BODIES
"""Above every bot's. Vehicles have it too."""
_WARNING_M, _WARNING_S = 3.0, 1.2
_DODGE_S = 0.3


@kernel
def way_out(
    body: Body, walls: Walls, way_x: float, way_y: float, aside: float, room: float, keeps_right: bool
) -> tuple[float, float]:
    """Off the line of someone who goes this way, until `room` from it; ahead of them where walls forbid that.

    `aside` is how far to the right of that line the bot stands.
    """
    for attempt in range(2):
        side = (-1.0 if keeps_right else math.copysign(1.0, aside)) * (1 - 2 * attempt)
        needed = side * (room + SOLDIER_RADIUS) - aside
        near_side = attempt == 0 or aside * side > -room / 2
        if near_side and cast_low(walls, body.x, body.y, -way_y * needed, way_x * needed) == MISS:
            return normalized(0.4 * way_x - way_y * side, 0.4 * way_y + way_x * side)
    return way_x, way_y


@kernel
def dodge_vehicles(
    now: float,
    body: Body,
    locomotion: Locomotion,
    bodies: Rows[Body],
    commands: Rows[Command],
    grid: SpatialGrid,
    walls: Walls,
) -> None:
    following = grid.vehicles[0]
    while following != NOBODY:
        vehicle = bodies[following]
        following = vehicle.next_near
        if vehicle.driver == NOBODY or is_hostile(body, vehicle.team) or not vehicle.solid:
            continue
        speed, dx, dy = length(vehicle.vx, vehicle.vy), body.x - vehicle.x, body.y - vehicle.y
        reach = vehicle.half_length + _WARNING_M + _WARNING_S * speed
        if length(dx, dy) > reach:
            continue
        way_x, way_y = normalized(vehicle.vx, vehicle.vy)
        if speed < 1:
            throttle = -commands[vehicle.driver].move_y
            way_x, way_y = normalized(throttle * math.cos(vehicle.facing), throttle * math.sin(vehicle.facing))
        aside, room = dy * way_x - dx * way_y, vehicle.half_width + 2 * SOLDIER_RADIUS
        if dx * way_x + dy * way_y > 0 and abs(aside) < room and cast_low(walls, body.x, body.y, -dx, -dy) == MISS:
            locomotion.way_x, locomotion.way_y = way_out(
                body, walls, way_x, way_y, aside, room, now < locomotion.keeps_right_until
            )
            locomotion.right_of_way, locomotion.right_of_way_until, locomotion.yielding_until = (
                HUMAN_RANK,
                now + _DODGE_S,
                now + _DODGE_S,
            )
