"""Geometry of points, for code outside kernels. Angles are in radians."""

import math
from typing import Any

from sandbox.config.spec import Point

_FARTHEST_M = 1e6


def checked_point(point: Any) -> Point:
    """Return a place that came from a user's code as two floats. A kernel would not survive anything else."""
    try:
        x, y = point
        if -_FARTHEST_M < x < _FARTHEST_M and -_FARTHEST_M < y < _FARTHEST_M:
            return float(x), float(y)
    except (TypeError, ValueError):
        pass
    raise ValueError(f"a place is two numbers of metres, as in (10, 20), not {point!r}")


def bearing(start: Point, end: Point) -> float:
    """The direction from `start` to `end`."""
    return math.atan2(end[1] - start[1], end[0] - start[0])


def relative_bearing(start: Point, facing: float, end: Point) -> float:
    """How far one who stands at `start` must turn to face `end`, from -pi to pi."""
    return math.remainder(bearing(start, end) - facing, math.tau)


def point_at_angle(start: Point, angle: float, metres: float) -> Point:
    """The point that lies `metres` from `start` in the direction `angle`."""
    return start[0] + metres * math.cos(angle), start[1] + metres * math.sin(angle)


def lerp_point(start: Point, end: Point, fraction: float) -> Point:
    """The point that lies this fraction of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def clamp_to_map(point: Point, size: Point, margin: float = 1.0) -> Point:
    """The nearest point that is at least `margin` from the map's edges, or as far as a small map allows."""
    margin = min(margin, size[0] / 2, size[1] / 2)
    return min(max(point[0], margin), size[0] - margin), min(max(point[1], margin), size[1] - margin)


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    """How far a point is from the straight line between two others."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    return math.dist(point, lerp_point(start, end, min(max(share, 0), 1)))


def away_from(start: Point, threat: Point, metres: float, veer: float = 0.0) -> Point:
    """The place this far from `start`, straight away from the threat or `veer` radians off that line."""
    return point_at_angle(start, bearing(threat, start) + veer, metres)
