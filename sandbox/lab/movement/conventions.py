"""The units and axes of another game's telemetry, and the checks that catch a wrong assumption about them."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sandbox.config.errors import InputError
from sandbox.config.messages import shown
from sandbox.lab.movement.telemetry import Floats
from sandbox.lab.movement.tracks import Tracks

UNITS = {
    "--length-unit": {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048},
    "--time-unit": {"s": 1.0, "ms": 1e-3, "us": 1e-6, "ns": 1e-9},
    "--angle-unit": {"deg": 1.0, "rad": 180 / math.pi},
}
"""By flag: each unit in metres, seconds or degrees."""
_SPELLINGS = {
    **dict.fromkeys(("metres", "meters"), "m"),
    **dict.fromkeys(("sec", "secs", "seconds"), "s"),
    **dict.fromkeys(("°", "degrees"), "deg"),
    "radians": "rad",
    "milliseconds": "ms",
}
_DIRECTIONS = {"+x": 0, "+y": 90, "-x": 180, "-y": 270}
_AXES = ("xy", "xz")


@dataclass(frozen=True)
class Conventions:
    """The command line's flags, as typed. None means that a flag was not given."""

    length_unit: str | None = None
    time_unit: str | None = None
    angle_unit: str | None = None
    axes: str | None = None
    """The two columns that lie on the ground."""
    yaw: str | None = None
    """The directions of a yaw of 0 and of a quarter turn, as in `+y,+x`."""
    run_speed: float | None = None

    def __post_init__(self) -> None:
        for flag in UNITS:
            self.scale(flag)
        if self.axes not in (None, *_AXES):
            raise InputError(f"--axes wants {' or '.join(_AXES)}, not {shown(self.axes)}")
        if self.run_speed is not None and not 0 < self.run_speed < math.inf:
            raise InputError(f"--run-speed wants a speed above 0, not {self.run_speed:g}")
        self.yaw_axes()

    def scale(self, flag: str, in_heading: str | None = None, file: Path | None = None) -> float:
        """What to multiply a column by. The flag beats a unit in the column's heading."""
        given, units = getattr(self, flag[2:].replace("-", "_")), UNITS[flag]
        unit = (given or in_heading or next(iter(units))).strip().lower()
        if (unit := _SPELLINGS.get(unit, unit)) in units:
            return units[unit]
        above, _, below = unit.partition("/")
        try:
            size = float(above) / float(below or 1)
        except (ValueError, ZeroDivisionError):
            size = 0
        if 1e-12 < size < 1e6:
            return size
        wanted = f"one of {', '.join(units)}, or the size of one unit in {next(iter(units))}, such as 1/64"
        if given:
            raise InputError(f"{flag} wants {wanted}, not {shown(given)}")
        raise InputError(f"a heading has the unit {shown(in_heading)}: give {flag} with {wanted}", file)

    def yaw_axes(self) -> tuple[int, int]:
        """Return `zero` and `way`, such that `zero + way * yaw` is in degrees from +x toward +y."""
        text = (self.yaw or "+x,+y").lower().replace("z", "y")
        ends = [_DIRECTIONS.get(end.strip().rjust(2, "+")) for end in text.split(",")]
        if len(ends) != 2 or ends[0] is None or ends[1] is None or (ends[1] - ends[0]) % 180 != 90:
            raise InputError(f"--yaw wants the directions of 0° and of 90°, as in +y,+x, not {shown(self.yaw)}")
        return ends[0], 1 if (ends[1] - ends[0]) % 360 == 90 else -1


def running_speed(speeds: Floats) -> float:
    """Estimate it as the commonest of the fast speeds, since players spend long stretches at exactly that speed."""
    top = float(np.percentile(speeds[speeds > 0], 95)) if (speeds > 0).any() else 0
    if not top:
        return 1.0
    fast = np.sort(speeds[(speeds > 0.6 * top) & (speeds <= 1.05 * top)])
    if not len(fast):
        return top
    ends = np.searchsorted(fast, fast * 1.04)
    best = int((ends - np.arange(len(fast))).argmax())
    return float(np.median(fast[best : ends[best]]))


def check_yaw(tracks: Tracks, conventions: Conventions, file: Path) -> None:
    """Runners mostly look where they go. Refuse if they do so only under another convention for yaw."""
    running = tracks.speed > 0.7
    if conventions.yaw or running.sum() < 200:
        return
    course, yaw = np.radians(tracks.course[running]), np.radians(tracks.yaw[running])
    agreement = {
        f"{zero},{quarter}": float(np.cos(course - math.radians(start) - way * yaw).mean())
        for zero, start in _DIRECTIONS.items()
        for quarter, end in _DIRECTIONS.items()
        for way in (1, -1)
        if (start + 90 * way) % 360 == end
    }
    best, usual = max(agreement, key=agreement.__getitem__), agreement["+x,+y"]
    if agreement[best] > max(usual, 0) + 0.25:
        flag = best.replace("y", (conventions.axes or "xy")[1])
        raise InputError(
            f"players seem not to look where they run. If yaw 0 points along {flag[:2]} and 90° along {flag[3:]}, "
            f"give --yaw={flag}; if yaw does run from +x toward +y, give --yaw=+x,+y",
            file,
        )
