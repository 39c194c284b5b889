"""Ray casts against the walls.

A ray runs from (x, y) to (x + dx, y + dy). A result is the fraction of the ray at which it hits, or MISS.
"""

import math

from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.world.bodies import Body
from sandbox.world.walls import BUCKET_M, Wall, Walls, bucket_of

MISS = 2.0
"""It is greater than any fraction, so the least of several results is the first hit."""
SMOKE = -2
"""What `sight_blocker` gives in place of a wall, when smoke hides the target."""
# Closes the hairline between two walls that only touch.
_SEAL = 1e-4


@kernel
def enter_circle(x: float, y: float, dx: float, dy: float, radius: float) -> float:
    """Where a ray enters a circle about the origin."""
    outside = x * x + y * y - radius * radius
    if outside <= 0:
        return 0.0
    toward, span = x * dx + y * dy, dx * dx + dy * dy
    inside = toward * toward - span * outside
    if toward >= 0 or inside < 0:
        return MISS
    fraction = (-toward - math.sqrt(inside)) / span
    return fraction if fraction <= 1 else MISS


@kernel
def _slab_interval(start: float, step: float, half: float) -> tuple[float, float]:
    """The fractions between which one coordinate of a ray lies within `half` of zero."""
    if abs(step) < 1e-12:
        return (0.0, 1.0) if abs(start) <= half else (MISS, -MISS)
    one, other = (-half - start) / step, (half - start) / step
    return min(one, other), max(one, other)


@entry_kernel
def enter_box(
    x: float, y: float, dx: float, dy: float, ux: float, uy: float, half_length: float, half_width: float
) -> float:
    """Where a ray enters a box about the origin that lies along the unit vector (ux, uy)."""
    in_along, out_along = _slab_interval(x * ux + y * uy, dx * ux + dy * uy, half_length)
    in_across, out_across = _slab_interval(y * ux - x * uy, dy * ux - dx * uy, half_width)
    fraction = max(in_along, in_across, 0.0)
    return fraction if fraction <= min(out_along, out_across, 1.0) else MISS


@kernel
def enter_wall(wall: Wall, x: float, y: float, dx: float, dy: float) -> float:
    if wall.round:
        return enter_circle(x - wall.x, y - wall.y, dx, dy, wall.half_width)
    return enter_box(
        x - wall.x, y - wall.y, dx, dy, wall.ux, wall.uy, wall.half_length + _SEAL, wall.half_width + _SEAL
    )


@kernel
def is_beside(wall: Wall, x: float, y: float, dx: float, dy: float, margin: float) -> bool:
    """Whether a wall lies wholly to one side of an infinite line. `margin` is metres times the length of (dx, dy)."""
    along, across = dx * wall.ux + dy * wall.uy, dy * wall.ux - dx * wall.uy
    reach = wall.half_length * abs(across) + wall.half_width * abs(along)
    return abs((wall.x - x) * dy - (wall.y - y) * dx) > reach + margin


@kernel
def cast(walls: Walls, x: float, y: float, dx: float, dy: float, low_until: float) -> tuple[float, int]:
    """Where a ray first hits a wall, and that wall's index.

    A low wall counts only before the fraction `low_until`. The ray is followed strip by strip,
    along rows of buckets or along columns, whichever it crosses fewer of.
    """
    along, across, run, rise, buckets, strips, base = x, y, dx, dy, walls.n_columns, walls.n_rows, 0
    if abs(dy) > abs(dx):
        along, across, run, rise, buckets, strips, base = y, x, dy, dx, strips, buckets, strips * buckets
    strip, last = bucket_of(across, BUCKET_M, strips), bucket_of(across + rise, BUCKET_M, strips)
    entered, margin, per_metre = bucket_of(along, BUCKET_M, buckets), 4 * _SEAL * abs(run), 1 / rise if rise else 0.0
    nearest, found = MISS, NOBODY
    while True:
        until = 1.0 if strip == last else ((strip + (rise > 0)) * BUCKET_M - across) * per_metre
        left, first = bucket_of(along + run * min(until, nearest), BUCKET_M, buckets), base + strip * buckets
        for item in range(walls.starts[first + min(entered, left)], walls.starts[first + max(entered, left) + 1]):
            wall = walls.rows[walls.items[item]]
            if not (is_beside(wall, x, y, dx, dy, margin) | wall.open):
                fraction = enter_wall(wall, x, y, dx, dy)
                if fraction < nearest and (not wall.low or fraction < low_until):
                    nearest, found = fraction, walls.items[item]
        if strip == last or nearest < until:
            return nearest, found
        strip, entered = strip + (1 if rise > 0 else -1), left


@entry_kernel
def cast_high(walls: Walls, x: float, y: float, dx: float, dy: float) -> float:
    """Cast a ray that passes over low cover."""
    return cast(walls, x, y, dx, dy, -MISS)[0]


@entry_kernel
def cast_low(walls: Walls, x: float, y: float, dx: float, dy: float) -> float:
    """Cast a ray that low cover stops."""
    return cast(walls, x, y, dx, dy, MISS)[0]


@kernel
def low_cover(walls: Walls, x: float, y: float, dx: float, dy: float, reach: float) -> int:
    """The low wall that shields a soldier who crouches at (x, y) from the point (dx, dy) away, or NOBODY.

    It is measured from the soldier, so the wall's thickness plays no part. Sight and bullets both ask here.
    """
    share = min(reach / max(length(dx, dy), 1e-6), 1.0)
    wall = cast(walls, x, y, dx * share, dy * share, MISS)[1]
    return wall if wall != NOBODY and walls.rows[wall].low else NOBODY


@entry_kernel
def line_of_sight(walls: Walls, x: float, y: float, to_x: float, to_y: float) -> bool:
    """Whether no wall blocks the line of sight between two soldiers who stand upright at these points."""
    return cast_high(walls, x, y, to_x - x, to_y - y) == MISS


@kernel
def part_below(height: float, z: float, dz: float) -> tuple[float, float]:
    """The fractions between which a ray that rises from `z` by `dz` is under `height`; start >= end if it never is."""
    if z < height and z + dz < height:
        return 0.0, 1.0
    if z >= height and z + dz >= height:
        return 1.0, 0.0
    crossing = (height - z) / dz
    return (0.0, crossing) if dz > 0 else (crossing, 1.0)


@kernel
def is_smoked(walls: Walls, x: float, y: float, dx: float, dy: float) -> bool:
    """Whether a line of sight runs through more smoke than anyone can see through."""
    dimmed = 0.0
    for cloud in range(len(walls.smoke)):
        radius = walls.smoke[cloud, 2]
        if radius <= 0:
            break
        span, to_x, to_y = max(length(dx, dy), 1e-9), walls.smoke[cloud, 0] - x, walls.smoke[cloud, 1] - y
        abreast, aside = (to_x * dx + to_y * dy) / span, (to_x * dy - to_y * dx) / span
        if abs(aside) < radius:
            half = math.sqrt(radius * radius - aside * aside)
            dimmed += max(min(abreast + half, span) - max(abreast - half, 0.0), 0.0) / walls.smoke[cloud, 3]
    return dimmed > 1


@entry_kernel
def sight_blocker(walls: Walls, rules: Rules, eye: Body, target: Body) -> int:
    """The wall that hides `target` from `eye`, or SMOKE, or NOBODY. Facing plays no part."""
    start, end = part_below(rules.wall_height_m, eye.z, target.z - eye.z)
    if start >= end:
        return NOBODY
    dx, dy = target.x - eye.x, target.y - eye.y
    x, y = eye.x + dx * start, eye.y + dy * start
    if is_smoked(walls, x, y, dx * (end - start), dy * (end - start)):
        return SMOKE
    wall = cast(walls, x, y, dx * (end - start), dy * (end - start), -MISS)[1]
    # Low cover is no help against one who is above the walls.
    if wall == NOBODY and eye.crouched and end == 1:
        wall = low_cover(walls, eye.x, eye.y, dx, dy, rules.cover_m)
    if wall == NOBODY and target.crouched and start == 0:
        wall = low_cover(walls, target.x, target.y, -dx, -dy, rules.cover_m)
    return wall
