"""Finds cover: a spot that a threat cannot see, a short walk away and through no door."""

import math
from typing import NamedTuple

import numpy as np

from sandbox.config.names import SOLDIER_RADIUS
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length, normalized
from sandbox.core.tables import Array2D
from sandbox.nav.navigator import Navigator
from sandbox.nav.sweep import CLEAR, SLIM_RADIUS, sweep
from sandbox.nav.tactical_points import can_stand
from sandbox.nav.visibility_graph import VisibilityGraph
from sandbox.world.line_of_fire import has_room_to_fire
from sandbox.world.rays import MISS, cast, cast_low
from sandbox.world.walls import Walls, bucket_of, clearance

_PAST_CORNER_M, _NEXT_CORNER_M = 1.0, 6.0
_RAYS = 12
_PEEK_STEP_M, _PEEK_STEPS = 0.6, 4
# A bot stops a little short of its goal, so the line must be clear from this much nearer the wall too.
_PEEK_SLACK_M = 0.3
_NOBODY_THERE = np.zeros((0, 2))


class Cover(NamedTuple):
    """A place to hide, and a place to fire from. Behind low cover they are the same."""

    hide: Point
    peek: Point


class CoverQuery(NamedTuple):
    """What a spot must be to count as cover. Every number is a float."""

    threat_x: float
    threat_y: float
    reach_m: float
    low_cover_m: float
    """How near low cover must be to count; negative if it does not."""
    to_fire_from: bool = False
    post_x: float = 0.0
    post_y: float = 0.0
    leash_m: float = math.inf
    """It must be within this of the post."""
    space_m: float = 0.0
    """It must be this far from each place that is taken."""


@entry_kernel
def is_hidden(walls: Walls, x: float, y: float, threat_x: float, threat_y: float, cover_m: float) -> bool:
    """Whether walls hide a soldier's middle and both shoulders from a threat. Low walls count within `cover_m`."""
    ux, uy = normalized(threat_x - x, threat_y - y)
    low_until = cover_m / max(length(threat_x - x, threat_y - y), 1e-6)
    for side in range(-1, 2):
        from_x, from_y = x - uy * side * SOLDIER_RADIUS, y + ux * side * SOLDIER_RADIUS
        if cast(walls, from_x, from_y, threat_x - from_x, threat_y - from_y, low_until)[0] == MISS:
            return False
    return True


@kernel
def _peek_from(walls: Walls, x: float, y: float, threat_x: float, threat_y: float) -> tuple[bool, float, float]:
    """Where a soldier who hides here has a shot at the threat: standing up, or a step or two aside."""
    if has_room_to_fire(walls, x, y, threat_x, threat_y, 1.0):
        return True, x, y
    ux, uy = normalized(threat_x - x, threat_y - y)
    for step in range(2, 2 * _PEEK_STEPS + 2):
        side, out = 1.0 if step & 1 else -1.0, (step >> 1) * _PEEK_STEP_M
        if has_room_to_fire(walls, x - uy * side * out, y + ux * side * out, threat_x, threat_y, 1.0):
            peek_x, peek_y = x - uy * side * (out + _PEEK_SLACK_M), y + ux * side * (out + _PEEK_SLACK_M)
            if has_room_to_fire(walls, peek_x, peek_y, threat_x, threat_y, 1.0) and can_stand(
                walls, x, y, peek_x, peek_y
            ):
                return True, peek_x, peek_y
    return False, x, y


@kernel
def _suits(walls: Walls, x: float, y: float, query: CoverQuery, taken: Array2D[np.float64]) -> bool:
    if length(x - query.post_x, y - query.post_y) > query.leash_m:
        return False
    for index in range(len(taken)):
        if length(x - taken[index, 0], y - taken[index, 1]) < query.space_m:
            return False
    # One who stops a little short of the spot must still be near enough to low cover.
    return is_hidden(walls, x, y, query.threat_x, query.threat_y, query.low_cover_m - _PEEK_SLACK_M) and (
        not query.to_fire_from or _peek_from(walls, x, y, query.threat_x, query.threat_y)[0]
    )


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
    graph: VisibilityGraph, walls: Walls, x: float, y: float, query: CoverQuery, taken: Array2D[np.float64]
) -> tuple[bool, float, float, float, float]:
    """Try here, the foot of the walls in each direction and along them, then a step or two round each corner."""
    reach = query.reach_m
    best, best_x, best_y = -1.0 if _suits(walls, x, y, query, taken) else reach, x, y
    for turn in range(_RAYS if best > 0 else 0):
        angle = math.atan2(query.threat_y - y, query.threat_x - x) + turn * math.tau / _RAYS
        ux, uy = math.cos(angle), math.sin(angle)
        walk = cast_low(walls, x, y, ux * reach, uy * reach) * reach - 2 * SOLDIER_RADIUS
        if not 0 < walk < best:
            continue
        foot_x, foot_y = x + ux * walk, y + uy * walk
        _, away_x, away_y = clearance(walls, foot_x, foot_y, 2.0, True)
        for along in (0.0, 2.0, -2.0, 4.0, -4.0):
            spot_x, spot_y = foot_x - away_y * along, foot_y + away_x * along
            walk = length(spot_x - x, spot_y - y)
            if walk < best and can_stand(walls, x, y, spot_x, spot_y) and _suits(walls, spot_x, spot_y, query, taken):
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
                    and _suits(walls, spot_x, spot_y, query, taken)
                    and can_stand(walls, at_x, at_y, spot_x, spot_y)
                ):
                    best, best_x, best_y = walk + out, spot_x, spot_y
    _, peek_x, peek_y = _peek_from(walls, best_x, best_y, query.threat_x, query.threat_y)
    return best < reach, best_x, best_y, peek_x, peek_y


def find_cover(
    nav: Navigator, at: Point, query: CoverQuery, taken: Array2D[np.float64] = _NOBODY_THERE
) -> Cover | None:
    """The nearest cover that meets the query. `taken` has a row of x and y for each place that is."""
    found, x, y, peek_x, peek_y = _nearest_cover(nav.prepare(SOLDIER_RADIUS)[0], nav.world.walls, *at, query, taken)
    return Cover((x, y), (peek_x, peek_y)) if found else None
