"""Grenades in flight. They pass over low cover, bounce off walls, and slow down until the fuse ends."""

import math

from sandbox.config.game.soldiers import Grenade
from sandbox.config.names import TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.tables import Record, Rows, record
from sandbox.world.rays import MISS, cast, cast_high
from sandbox.world.walls import Walls, distance_to_wall


@record
class ThrownGrenade(Record):
    """A grenade that has been thrown. It is `spent` in the tick in which it explodes, and gone in the next."""

    x: float
    y: float
    vx: float
    vy: float
    age: float
    thrower: int
    team: int
    kind: int
    """Its place in the game's throwables."""
    spent: bool


def throw_speed(distance: float, grenade: Grenade) -> float:
    """The speed at which drag leaves a grenade `distance` away when it bursts."""
    return min(distance, grenade.range_m) * grenade.drag / (1 - math.exp(-grenade.drag * grenade.fuse_s))


@kernel
def resting_place(grenade: ThrownGrenade, rules: Grenade, walls: Walls) -> tuple[float, float]:
    """Where an onlooker would expect it to burst: where it is rolling to, or at the wall before that."""
    seconds = (1 - math.exp(-rules.drag * max(rules.fuse_s - grenade.age, 0.0))) / rules.drag
    dx, dy = grenade.vx * seconds, grenade.vy * seconds
    share = min(0.95 * cast_high(walls, grenade.x, grenade.y, dx, dy), 1.0)
    return grenade.x + dx * share, grenade.y + dy * share


@entry_kernel
def move_grenades(grenades: Rows[ThrownGrenade], walls: Walls, settings: Rows[Grenade]) -> tuple[int, int]:
    """Move every grenade. Returns how many there are, and how many of those explode now."""
    kept = bursting = 0
    for index in range(len(grenades)):
        if grenades[index].spent:
            continue
        grenades[kept] = grenades[index]  # type: ignore[index]
        grenade = grenades[kept]
        rules = settings[grenade.kind]
        kept += 1
        slowing = math.exp(-rules.drag * TICK_S)
        dx, dy = grenade.vx * (1 - slowing) / rules.drag, grenade.vy * (1 - slowing) / rules.drag
        fraction, wall = cast(walls, grenade.x, grenade.y, dx, dy, -MISS)
        if fraction == MISS:
            grenade.x, grenade.y = grenade.x + dx, grenade.y + dy
        else:
            grenade.x, grenade.y = grenade.x + dx * fraction * 0.9, grenade.y + dy * fraction * 0.9
            _, away_x, away_y = distance_to_wall(walls.rows[wall], grenade.x, grenade.y)
            into = min(grenade.vx * away_x + grenade.vy * away_y, 0.0)
            grenade.vx = (grenade.vx - 2 * into * away_x) * rules.bounce
            grenade.vy = (grenade.vy - 2 * into * away_y) * rules.bounce
        grenade.vx, grenade.vy, grenade.age = grenade.vx * slowing, grenade.vy * slowing, grenade.age + TICK_S
        grenade.spent = grenade.age >= rules.fuse_s
        bursting += grenade.spent
    return kept, bursting
