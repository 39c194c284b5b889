"""Small sums that kernels share. Angles are radians."""

import math

from sandbox.core.jit import kernel


@kernel
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@kernel
def length(x: float, y: float) -> float:
    # Several times faster than hypot, whose care for overflow no map needs.
    return math.sqrt(x * x + y * y)


@kernel
def unit(x: float, y: float) -> tuple[float, float]:
    """The direction of a vector; (0, 0) if it has none."""
    size = length(x, y)
    return (x / size, y / size) if size > 1e-9 else (0.0, 0.0)


@kernel
def limited(x: float, y: float, most: float) -> tuple[float, float]:
    size = length(x, y)
    return (x * most / size, y * most / size) if size > most else (x, y)


@kernel
def wrap(angle: float) -> float:
    """The same direction, between -pi and pi."""
    return angle - math.tau * math.floor(angle / math.tau + 0.5)


@kernel
def blend(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * clamp(share, 0.0, 1.0)
