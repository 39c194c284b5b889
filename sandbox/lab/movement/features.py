"""Cuts tracks into windows of 4 s, and works out the 17 features of each."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sandbox.lab.movement.telemetry import Flags, Floats, Ints
from sandbox.lab.movement.tracks import CALM_S, RATE_HZ, TURNING_DEG_S, Tracks, wrapped

WINDOW_S = 4
WINDOW_STEPS = WINDOW_S * RATE_HZ
KINDS = ("combat", "travel", "hold")
_TRAVEL_SPEED = 0.3
_QUARTER_SECOND = 2
_STILL_DEG_S = 0.4


class Feature(NamedTuple):
    """Something measured of movement. A `unit` of % marks a share, which is stored from 0 to 1."""

    key: str
    label: str
    unit: str

    def shown(self, value: float | None) -> str:
        if value is None or np.isnan(value):
            return "-"
        if self.unit == "%":
            return f"{value:.0%}"
        return f"{value:.2f}{self.unit}" if self.unit in ("", " s") else f"{value:.0f}{self.unit}"


FEATURES = (
    Feature("speed_mean", "Mean speed, of running", "%"),
    Feature("speed_sd", "Spread of speed", "%"),
    Feature("still", "Standing still", "%"),
    Feature("steady", "Steady speed", "%"),
    Feature("bend", "Bend of the path", "°/s"),
    Feature("straight", "Dead straight", "%"),
    Feature("off_facing", "Course off the facing", "°"),
    Feature("backward", "Moving backward", "%"),
    Feature("on_keys", "In a key's direction", "%"),
    Feature("reversals", "Strafe reversals", "/min"),
    Feature("yaw_median", "Median turning speed", "°/s"),
    Feature("yaw_peak", "Peak turning speed", "°/s"),
    Feature("view_still", "View still", "%"),
    Feature("view_creeping", "View creeping", "%"),
    Feature("even_turning", "Turning at an even rate", "%"),
    Feature("large_turns", "Turns of 30° or more", "/min"),
    Feature("small_turns", "Turns of 2° to 15°", "/min"),
)


@dataclass(frozen=True)
class Windows:
    """Each array has a row for each window."""

    first: Ints
    """Its first step in the tracks."""
    kind: Ints
    """An index into `KINDS`, or -1 for a window that is next to a fight but has no shot or wound of its own."""
    values: Floats
    """A column for each of `FEATURES`. It is NaN where there is nothing to measure, such as a still one's course."""

    def of_kind(self, kind: str) -> Floats:
        return self.values[self.kind == KINDS.index(kind)]


def cut_windows(tracks: Tracks) -> Windows:
    first = np.flatnonzero((tracks.place % WINDOW_STEPS == 0) & (tracks.remaining >= WINDOW_STEPS))
    steps = first[:, None] + np.arange(WINDOW_STEPS)
    features = _feet(tracks, steps) | _view(tracks, steps)
    player, start = tracks.player[first], tracks.t[first]
    kind = np.select(
        [
            tracks.action_between(player, start, start + WINDOW_S),
            tracks.action_between(player, start - CALM_S, start + WINDOW_S + CALM_S),
            features["speed_mean"] >= _TRAVEL_SPEED,
        ],
        [0, -1, 1],
        2,
    )
    return Windows(first, kind, np.column_stack([features[feature.key] for feature in FEATURES]))


def _feet(tracks: Tracks, steps: Ints) -> dict[str, Floats]:
    speed, moving, course = tracks.speed[steps], tracks.moving[steps], tracks.course[steps]
    off = np.abs(tracks.off_facing[steps])
    earlier, later = np.s_[:, :-_QUARTER_SECOND], np.s_[:, _QUARTER_SECOND:]
    kept_moving, bend = moving[earlier] & moving[later], np.abs(wrapped(course[later] - course[earlier]))
    return {
        "speed_mean": speed.mean(1),
        "speed_sd": speed.std(1),
        "still": (speed < 0.1).mean(1),
        "steady": _mean(np.abs(speed[later] - speed[earlier]) < 0.05, kept_moving),
        "bend": _mean(bend * RATE_HZ / _QUARTER_SECOND, kept_moving),
        "straight": _mean(bend < 3, kept_moving),
        "off_facing": _median(off, moving),
        "backward": _mean(off > 112.5, moving),
        "on_keys": _mean(np.abs((off + 22.5) % 45 - 22.5) < 7.5, moving),
        "reversals": _per_minute(tracks.reversals, steps),
    }


def _view(tracks: Tracks, steps: Ints) -> dict[str, Floats]:
    rate, turns = tracks.yaw_rate[steps], tracks.turns
    pace = np.abs(rate)
    return {
        "yaw_median": np.median(pace, 1),
        "yaw_peak": pace.max(1),
        "view_still": (pace < _STILL_DEG_S).mean(1),
        "view_creeping": ((pace >= _STILL_DEG_S) & (pace <= TURNING_DEG_S)).mean(1),
        "even_turning": _mean(np.abs(np.diff(rate)) < 0.05 * pace[:, 1:], pace[:, 1:] > 40),
        "large_turns": _per_minute(turns.first[turns.size_deg >= 30], steps),
        "small_turns": _per_minute(turns.first[(turns.size_deg >= 2) & (turns.size_deg <= 15)], steps),
    }


def _mean(values: Floats | Flags, counted: Flags) -> Floats:
    count = counted.sum(1)
    return np.where(count > 0, (values * counted).sum(1) / np.maximum(count, 1), np.nan)


def _median(values: Floats, counted: Flags) -> Floats:
    ordered, count, rows = np.sort(np.where(counted, values, np.nan)), counted.sum(1), np.arange(len(values))
    return (ordered[rows, (count - 1) // 2] + ordered[rows, count // 2]) / 2


def _per_minute(happenings: Ints, steps: Ints) -> Floats:
    inside = np.searchsorted(happenings, steps[:, -1], "right") - np.searchsorted(happenings, steps[:, 0])
    return inside * 60 / WINDOW_S
