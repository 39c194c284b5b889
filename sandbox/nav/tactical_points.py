"""Finds vantage points and random spots. Each is a short walk away, through no door."""

import math
import random

from sandbox.config.names import SOLDIER_RADIUS
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel
from sandbox.nav.navigator import Navigator
from sandbox.nav.sweep import CLEAR, SLIM_RADIUS, sweep
from sandbox.world.rays import line_of_sight
from sandbox.world.walls import Walls, clearance

_ROOM_M = SOLDIER_RADIUS + 0.15
_SPOT_TRIES = 12


@entry_kernel
def can_stand(walls: Walls, x: float, y: float, to_x: float, to_y: float) -> bool:
    """Whether a soldier can walk straight to a spot, and has room there. It may start pressed against a wall."""
    return (
        clearance(walls, to_x, to_y, _ROOM_M, True)[0] >= _ROOM_M
        and sweep(walls, x, y, to_x, to_y, SLIM_RADIUS) == CLEAR
    )


@entry_kernel
def _nearest_vantage(
    walls: Walls, x: float, y: float, hidden_x: float, hidden_y: float, reach: float, side: int
) -> tuple[bool, float, float]:
    bearing = math.atan2(hidden_y - y, hidden_x - x)
    for ring in range(1, 9):
        for degrees in (60, 40, 80, 25, 100, 12):
            angle = bearing + side * math.radians(degrees)
            spot_x, spot_y = x + reach * ring / 8 * math.cos(angle), y + reach * ring / 8 * math.sin(angle)
            if line_of_sight(walls, spot_x, spot_y, hidden_x, hidden_y) and can_stand(walls, x, y, spot_x, spot_y):
                return True, spot_x, spot_y
    return False, x, y


def find_vantage_point(nav: Navigator, at: Point, hidden: Point, reach_m: float, side: int) -> Point | None:
    """A spot within `reach_m` that sees `hidden`: to the right of the line to it for side 1, to the left for -1."""
    found, x, y = _nearest_vantage(nav.world.walls, *at, *hidden, reach_m, side)
    return (x, y) if found else None


def random_spot_near(nav: Navigator, centre: Point, radius_m: float, rng: random.Random) -> Point:
    """A random spot of open ground within `radius_m`, on the centre's side of every wall and door."""
    x, y = nav.nearest_open(centre)
    for attempt in range(_SPOT_TRIES):
        # In a small room most of the circle is beyond the walls, so later tries stay nearer.
        out, angle = radius_m * math.sqrt(rng.random()) * (1 - attempt / _SPOT_TRIES), rng.uniform(0, math.tau)
        spot = x + out * math.cos(angle), y + out * math.sin(angle)
        if can_stand(nav.world.walls, x, y, *spot):
            return spot
    return x, y
