"""Bullets in flight. Each tick's travel is tested as a ray, so that a fast bullet cannot pass through a thin wall."""

import math

from sandbox.config.game.soldiers import Rules
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.tables import Record, Rows, record
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.rays import MISS, cast, enter_box, enter_circle, low_cover, part_below
from sandbox.world.spatial_grid import SpatialGrid, near_range
from sandbox.world.walls import Walls

GROUND_Z = -0.5
"""Where a falling bullet lands, below the height that it was fired from."""
# How far above or below a body's altitude a bullet still strikes it.
_BODY_HEIGHT = 3.0


@record
class Bullet(Record):
    """A bullet, pellet, rocket or shell. It flies along the unit vector (ux, uy), and rises by `climb` a metre."""

    x: float
    y: float
    z: float
    ux: float
    uy: float
    climb: float
    flown: float
    """Metres so far."""
    shooter: int
    team: int
    vehicle: int
    """The shooter's vehicle, which it passes through."""
    weapon: int
    n: int
    """Its number in the burst, from 1."""
    struck: int
    """The body that stopped it, or NOBODY."""
    low: bool
    """Fired from a crouch, so cover just ahead stops it."""
    spent: bool
    """It ended this tick, at (x, y), and is gone the next."""


@kernel
def _first_wall(bullet: Bullet, step: float, walls: Walls, rules: Rules) -> float:
    """The fraction of this tick's `step` at which the bullet meets a wall, or MISS."""
    start, end = part_below(rules.wall_height_m, bullet.z, bullet.climb * step)
    if start >= end:
        return MISS
    dx, dy, part = bullet.ux * step, bullet.uy * step, end - start
    low_until = (rules.cover_m - bullet.flown) / step if bullet.low else -MISS
    fraction = cast(walls, bullet.x + dx * start, bullet.y + dy * start, dx * part, dy * part, low_until)[0]
    return MISS if fraction == MISS else start + fraction * part


@kernel
def _level_with(bullet: Bullet, body: Body, distance: float) -> bool:
    return abs(bullet.z + bullet.climb * distance - body.z) < _BODY_HEIGHT


@kernel
def _behind_cover(bullet: Bullet, body: Body, walls: Walls, rules: Rules) -> bool:
    """Judged on the line back to the shooter, as sight is, so that whoever was seen can be hit."""
    if not body.crouched or bullet.z - bullet.climb * bullet.flown >= rules.wall_height_m:
        return False
    dx, dy = bullet.x - bullet.ux * bullet.flown - body.x, bullet.y - bullet.uy * bullet.flown - body.y
    return low_cover(walls, body.x, body.y, dx, dy, rules.cover_m) != NOBODY


@kernel
def _first_soldier(
    bullet: Bullet, step: float, until: float, bodies: Rows[Body], grid: SpatialGrid, walls: Walls, rules: Rules
) -> tuple[float, int]:
    """The first soldier hit before the fraction `until` of the step, and where. It also counts near misses."""
    dx, dy, reach = bullet.ux * step, bullet.uy * step, rules.near_miss_m
    end_x, end_y = bullet.x + dx * min(until, 1.0), bullet.y + dy * min(until, 1.0)
    left, top, right, bottom = near_range(
        grid,
        min(bullet.x, end_x) - reach,
        min(bullet.y, end_y) - reach,
        max(bullet.x, end_x) + reach,
        max(bullet.y, end_y) + reach,
    )
    nearest, struck = until, NOBODY
    for row in range(top, bottom):
        for column in range(left, right):
            index = grid.near[row, column]
            while index != NOBODY:
                body = bodies[index]
                if index != bullet.shooter and (is_hostile(body, bullet.team) or rules.friendly_fire):
                    x, y = bullet.x - body.x, bullet.y - body.y
                    abreast = -(x * bullet.ux + y * bullet.uy)
                    if _level_with(bullet, body, abreast):
                        if 0 <= abreast < step * min(until, 1.0) and abs(x * bullet.uy - y * bullet.ux) < reach:
                            body.near_misses += is_hostile(body, bullet.team)
                        size = body.half_width * (rules.crouch_size if body.crouched else 1)
                        fraction = enter_circle(x, y, dx, dy, size)
                        if fraction < nearest and not _behind_cover(bullet, body, walls, rules):
                            nearest, struck = fraction, index
                index = body.next_near
    return nearest, struck


@kernel
def _first_vehicle(bullet: Bullet, step: float, bodies: Rows[Body], grid: SpatialGrid) -> tuple[float, int]:
    nearest, struck, index = MISS, NOBODY, grid.vehicles[0]
    while index != NOBODY:
        body = bodies[index]
        x, y, reach = bullet.x - body.x, bullet.y - body.y, step + 2 * body.half_length
        if index != bullet.vehicle and x * x + y * y < reach * reach:
            ux, uy = math.cos(body.facing), math.sin(body.facing)
            fraction = enter_box(x, y, bullet.ux * step, bullet.uy * step, ux, uy, body.half_length, body.half_width)
            if fraction < nearest and _level_with(bullet, body, -(x * bullet.ux + y * bullet.uy)):
                nearest, struck = fraction, index
        index = body.next_near
    return nearest, struck


@entry_kernel
def move_bullets(
    bullets: Rows[Bullet],
    impacts: Rows[Bullet],
    bodies: Rows[Body],
    grid: SpatialGrid,
    walls: Walls,
    weapons: Rows[Weapon],
    all_rules: Rows[Rules],
) -> tuple[int, int]:
    """Move every bullet, and copy those that hit a body or explode to `impacts`. Returns the size of both tables."""
    rules, kept, landed = all_rules[0], 0, 0
    for index in range(len(bullets)):
        if bullets[index].spent:
            continue
        bullets[kept] = bullets[index]  # type: ignore[index]
        bullet, weapon = bullets[kept], weapons[bullets[kept].weapon]
        kept += 1
        step = max(min(weapon.speed_m_s * TICK_S, weapon.range_m - bullet.flown), 1e-6)
        wall = _first_wall(bullet, step, walls, rules)
        if bullet.climb < 0 and bullet.z + bullet.climb * step < GROUND_Z:
            wall = min(wall, max((GROUND_Z - bullet.z) / (bullet.climb * step), 0.0))
        fraction, struck = _first_vehicle(bullet, step, bodies, grid)
        if wall <= fraction:
            fraction, struck = wall, NOBODY
        fraction, soldier = _first_soldier(bullet, step, fraction, bodies, grid, walls, rules)
        bullet.struck = struck if soldier == NOBODY else soldier
        # It stops just short, so that its blast is on this side of the wall.
        travel = step if fraction == MISS else max(step * fraction - 0.02, 0.0)
        bullet.x, bullet.y = bullet.x + bullet.ux * travel, bullet.y + bullet.uy * travel
        bullet.z, bullet.flown = bullet.z + bullet.climb * travel, bullet.flown + travel
        bullet.spent = fraction != MISS or bullet.flown >= weapon.range_m - 1e-6
        if bullet.spent and (bullet.struck != NOBODY or weapon.splash_m > 0):
            impacts[landed] = bullet  # type: ignore[index]
            landed += 1
    return kept, landed
