"""Small vector and angle functions that kernels share. Angles are in radians."""

import math

from sandbox.core.jit import entry_kernel, kernel


@kernel
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@kernel
def length(x: float, y: float) -> float:
    """The length of a vector."""
    # Several times faster than hypot, whose care for overflow no map needs.
    return math.sqrt(x * x + y * y)


@kernel
def normalized(x: float, y: float) -> tuple[float, float]:
    """The vector scaled to length 1, or (0, 0) if it has no direction."""
    size = length(x, y)
    return (x / size, y / size) if size > 1e-9 else (0.0, 0.0)


@kernel
def clamp_length(x: float, y: float, limit: float) -> tuple[float, float]:
    """The vector, shortened to the length `limit` if it is longer."""
    size = length(x, y)
    return (x * limit / size, y * limit / size) if size > limit else (x, y)


@entry_kernel
def wrap_angle(angle: float) -> float:
    """The same direction as an angle between -pi and pi."""
    return angle - math.tau * math.floor(angle / math.tau + 0.5)


@kernel
def lerp(ends: tuple[float, float], fraction: float) -> float:
    """Interpolate between two values; `fraction` is clamped to the range from 0 to 1."""
    return ends[0] + (ends[1] - ends[0]) * clamp(fraction, 0.0, 1.0)
