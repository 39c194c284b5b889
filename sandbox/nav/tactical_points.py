"""Finds tactical positions: cover, vantage points and random spots. Each is a short walk away, through no door."""

import math
import random

from sandbox.config.game.soldiers import Rules
from sandbox.config.names import SOLDIER_RADIUS
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel, kernel, with_fixed_types
from sandbox.core.math import length, normalized
from sandbox.nav.navigator import Navigator
from sandbox.nav.sweep import CLEAR, SLIM_RADIUS, sweep
from sandbox.nav.visibility_graph import VisibilityGraph
from sandbox.world.rays import MISS, cast, cast_low, line_of_sight
from sandbox.world.walls import Walls, bucket_of, clearance

_ROOM_M = SOLDIER_RADIUS + 0.15
_PAST_CORNER_M, _NEXT_CORNER_M = 1.0, 6.0
_RAYS = _SPOT_TRIES = 12


@kernel
def _can_stand(walls: Walls, x: float, y: float, to_x: float, to_y: float) -> bool:
    """Whether a soldier can walk straight to a spot, and has room there. It may start pressed against a wall."""
    return (
        clearance(walls, to_x, to_y, _ROOM_M, True)[0] >= _ROOM_M
        and sweep(walls, x, y, to_x, to_y, SLIM_RADIUS) == CLEAR
    )


@kernel
def _is_hidden(walls: Walls, x: float, y: float, threat_x: float, threat_y: float, cover_m: float) -> bool:
    """Whether walls hide a soldier's middle and both shoulders from a threat. Low walls count within `cover_m`."""
    ux, uy = normalized(threat_x - x, threat_y - y)
    low_until = cover_m / max(length(threat_x - x, threat_y - y), 1e-6)
    for side in range(-1, 2):
        from_x, from_y = x - uy * side * SOLDIER_RADIUS, y + ux * side * SOLDIER_RADIUS
        if cast(walls, from_x, from_y, threat_x - from_x, threat_y - from_y, low_until, MISS)[0] == MISS:
            return False
    return True


@kernel
def _tiles_around(graph: VisibilityGraph, x: float, y: float, reach: float) -> tuple[int, int, int, int]:
    """The tiles within `reach` of a point: the first column and row, and one past the last of each."""
    return (
        bucket_of(x - reach, graph.tile_m, graph.n_columns),
        bucket_of(y - reach, graph.tile_m, graph.n_rows),
        bucket_of(x + reach, graph.tile_m, graph.n_columns) + 1,
        bucket_of(y + reach, graph.tile_m, graph.n_rows) + 1,
    )


@kernel
def _walk_to(graph: VisibilityGraph, walls: Walls, x: float, y: float, to_x: float, to_y: float) -> float:
    """The walking distance to a point, with at most one bend near it; infinite if it takes more."""
    if sweep(walls, x, y, to_x, to_y, SLIM_RADIUS) == CLEAR:
        return length(to_x - x, to_y - y)
    left, top, right, bottom = _tiles_around(graph, to_x, to_y, _NEXT_CORNER_M)
    for row in range(top, bottom):
        for member in range(graph.starts[row * graph.n_columns + left], graph.starts[row * graph.n_columns + right]):
            by_x, by_y = graph.points[graph.members[member], 0], graph.points[graph.members[member], 1]
            last_leg = length(to_x - by_x, to_y - by_y)
            if (
                last_leg < _NEXT_CORNER_M
                and sweep(walls, by_x, by_y, to_x, to_y, SLIM_RADIUS) == CLEAR
                and sweep(walls, x, y, by_x, by_y, SLIM_RADIUS) == CLEAR
            ):
                return length(by_x - x, by_y - y) + last_leg
    return math.inf


@entry_kernel
def _nearest_cover(
    graph: VisibilityGraph,
    walls: Walls,
    x: float,
    y: float,
    threat_x: float,
    threat_y: float,
    reach: float,
    cover_m: float,
) -> tuple[bool, float, float]:
    """Try the foot of the walls in each direction, then a step or two round each corner. Returns (found, x, y)."""
    if _is_hidden(walls, x, y, threat_x, threat_y, cover_m):
        return True, x, y
    best, best_x, best_y = reach, x, y
    for turn in range(_RAYS):
        angle = math.atan2(threat_y - y, threat_x - x) + turn * math.tau / _RAYS
        ux, uy = math.cos(angle), math.sin(angle)
        walk = cast_low(walls, x, y, ux * reach, uy * reach) * reach - 2 * SOLDIER_RADIUS
        spot_x, spot_y = x + ux * walk, y + uy * walk
        if (
            0 < walk < best
            and _can_stand(walls, x, y, spot_x, spot_y)
            and _is_hidden(walls, spot_x, spot_y, threat_x, threat_y, cover_m)
        ):
            best, best_x, best_y = walk, spot_x, spot_y
    left, top, right, bottom = _tiles_around(graph, x, y, reach)
    for row in range(top, bottom):
        for member in range(graph.starts[row * graph.n_columns + left], graph.starts[row * graph.n_columns + right]):
            node = graph.members[member]
            at_x, at_y = graph.points[node, 0], graph.points[node, 1]
            if length(at_x - x, at_y - y) + _PAST_CORNER_M >= best:
                continue
            gap, away_x, away_y = clearance(walls, at_x, at_y, 2.0, False)
            walk = _walk_to(graph, walls, x, y, at_x, at_y) if gap < 2 else math.inf
            for turn in range(16):
                angle, out = (turn & 7) * math.pi / 4, _PAST_CORNER_M * (1 + 1.5 * (turn >> 3))
                spot_x = at_x + 0.2 * away_x + out * (away_x * math.cos(angle) - away_y * math.sin(angle))
                spot_y = at_y + 0.2 * away_y + out * (away_y * math.cos(angle) + away_x * math.sin(angle))
                if (
                    walk + out < best
                    and _is_hidden(walls, spot_x, spot_y, threat_x, threat_y, cover_m)
                    and _can_stand(walls, at_x, at_y, spot_x, spot_y)
                ):
                    best, best_x, best_y = walk + out, spot_x, spot_y
    return best < reach, best_x, best_y


def find_cover(nav: Navigator, at: Point, threat: Point, reach_m: float, low_ok: bool = True) -> Point | None:
    """The nearest spot within a walk of `reach_m` that the threat cannot see. `low_ok` allows cover for crouching."""
    cover_m = nav.world.tuning[Rules].cover_m if low_ok else -1.0
    graph, _ = nav.prepare(SOLDIER_RADIUS)
    found, x, y = _nearest_cover(graph, nav.world.walls, *at, *threat, reach_m, cover_m)
    return (x, y) if found else None


@entry_kernel
def _nearest_vantage(
    walls: Walls, x: float, y: float, hidden_x: float, hidden_y: float, reach: float, side: int
) -> tuple[bool, float, float]:
    bearing = math.atan2(hidden_y - y, hidden_x - x)
    for ring in range(1, 9):
        for degrees in (60, 40, 80, 25, 100, 12):
            angle = bearing + side * math.radians(degrees)
            spot_x, spot_y = x + reach * ring / 8 * math.cos(angle), y + reach * ring / 8 * math.sin(angle)
            if line_of_sight(walls, spot_x, spot_y, hidden_x, hidden_y) and _can_stand(walls, x, y, spot_x, spot_y):
                return True, spot_x, spot_y
    return False, x, y


def find_vantage_point(nav: Navigator, at: Point, hidden: Point, reach_m: float, side: int) -> Point | None:
    """A spot within `reach_m` that sees `hidden`: to the right of the line to it for side 1, to the left for -1."""
    found, x, y = _nearest_vantage(nav.world.walls, *at, *hidden, reach_m, side)
    return (x, y) if found else None


_can_walk_to = with_fixed_types(_can_stand)


def random_spot_near(nav: Navigator, centre: Point, radius_m: float, rng: random.Random) -> Point:
    """A random spot of open ground within `radius_m`, on the centre's side of every wall and door."""
    x, y = nav.nearest_open(centre)
    for attempt in range(_SPOT_TRIES):
        # In a small room most of the circle is beyond the walls, so later tries stay nearer.
        out, angle = radius_m * math.sqrt(rng.random()) * (1 - attempt / _SPOT_TRIES), rng.uniform(0, math.tau)
        spot = x + out * math.cos(angle), y + out * math.sin(angle)
        if _can_walk_to(nav.world.walls, x, y, *spot):
            return spot
    return x, y
