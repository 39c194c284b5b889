"""Picks the bodies that need the collision solver. Few touch anything in a tick, and only those get a proxy."""

import math

from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY, SOLDIER_RADIUS, TICK_S
from sandbox.core.jit import kernel
from sandbox.core.math import length
from sandbox.core.tables import Record, Rows, record
from sandbox.world.bodies import Body
from sandbox.world.placement import distance_to_body
from sandbox.world.spatial_grid import SpatialGrid, near_range
from sandbox.world.walls import Walls, clearance, min_clearance

MAX_PROXIES = 4 * MAX_BODIES
# Allows for the solver's overlap corrections, which cannot be predicted.
_MARGIN_M = 0.1
# `Body.wall_clearance` is measured this often and this far, and shrinks with every step in between.
_CLEARANCE_EVERY_TICKS, _CLEARANCE_RANGE_M = 12, 8.0


@record
class Proxy(Record):
    """A body in pymunk's space that represents one row of the body table for as long as that may collide."""

    owner: int
    """The handle of that body, or NOBODY."""
    reusable: bool
    """It has had no owner for a step, so no overlap correction is left in it."""
    vehicle: bool
    half_length: float
    half_width: float
    mass: float
    moment: float


@kernel
def inertia(body: Body) -> float:
    """The moment of inertia of a body, taken as a solid box."""
    return body.mass * (body.half_length**2 + body.half_width**2) / 3


@kernel
def _mark_neighbours(index: int, bodies: Rows[Body], grid: SpatialGrid) -> None:
    """Set `touching` on this body and each soldier that it may hit. Of any two, the faster searches far enough."""
    body = bodies[index]
    outline = length(body.half_length, body.half_width) if body.vehicle else body.half_width
    touch = SOLDIER_RADIUS + _MARGIN_M + abs(body.spin) * outline * TICK_S
    reach = outline + touch + 2 * (abs(body.vx) + abs(body.vy)) * TICK_S
    left, top, right, bottom = near_range(grid, body.x - reach, body.y - reach, body.x + reach, body.y + reach)
    for row in range(top, bottom):
        for column in range(left, right):
            following = grid.near[row, column]
            while following != NOBODY:
                other = bodies[following]
                if following != index and other.solid:
                    x, y = other.x + (other.vx - body.vx) * TICK_S, other.y + (other.vy - body.vy) * TICK_S
                    if distance_to_body(body, x, y) < touch:
                        body.touching = other.touching = True
                following = other.next_near


@kernel
def mark_touching(tick: int, bodies: Rows[Body], grid: SpatialGrid, walls: Walls) -> None:
    """Set `touching` on every solid vehicle, and on each soldier whose next step may end against something."""
    room = SOLDIER_RADIUS + _MARGIN_M
    for index in range(len(bodies)):
        body = bodies[index]
        if body.solid:
            _mark_neighbours(index, bodies, grid)
            if (tick + index) % _CLEARANCE_EVERY_TICKS == 0:
                body.wall_clearance = min_clearance(walls, body.x, body.y, _CLEARANCE_RANGE_M)
            dx, dy = body.vx * TICK_S, body.vy * TICK_S
            body.touching |= body.vehicle
            if not body.touching and body.wall_clearance < room + abs(dx) + abs(dy):
                body.touching = clearance(walls, body.x + dx, body.y + dy, room, True)[0] < room


@kernel
def _fits(proxy: Proxy, body: Body) -> bool:
    return (
        proxy.vehicle == body.vehicle
        and proxy.mass == body.mass
        and proxy.half_length == body.half_length
        and proxy.half_width == body.half_width
    )


@kernel
def release_proxies(proxies: Rows[Proxy], count: int, bodies: Rows[Body]) -> None:
    """Free the proxies whose bodies no longer touch anything, or have changed their size or mass."""
    for proxy_index in range(count):
        proxy = proxies[proxy_index]
        proxy.reusable = proxy.owner == NOBODY
        if not proxy.reusable and not (bodies[proxy.owner].touching and _fits(proxy, bodies[proxy.owner])):
            proxy.owner = NOBODY


@kernel
def assign_proxy(proxies: Rows[Proxy], count: int, index: int, body: Body) -> int:
    """Set `body.proxy` to its current proxy, or else a free one, or else a new one. Returns the new proxy count."""
    if body.proxy < count and proxies[body.proxy].owner == index:
        return count
    proxy_index = 0
    while proxy_index < count and not (proxies[proxy_index].reusable and _fits(proxies[proxy_index], body)):
        proxy_index += 1
    proxy, body.proxy = proxies[proxy_index], proxy_index
    proxy.owner, proxy.reusable, proxy.vehicle, proxy.mass = index, False, body.vehicle, body.mass
    proxy.half_length, proxy.half_width = body.half_length, body.half_width
    proxy.moment = inertia(body) if body.vehicle else math.inf
    return max(count, proxy_index + 1)
