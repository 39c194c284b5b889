"""Figures that belong to a whole recording and not to a window: turns, rhythm, reaction and shooting."""

import math
from typing import Any

import numpy as np

from sandbox.lab.movement.features import Feature
from sandbox.lab.movement.telemetry import AUTO, OTHER, ROCKET, SHOT, Floats, count_between, table_of, timeline
from sandbox.lab.movement.tracks import CALM_S, STEP_S, Tracks, wrapped

FIGURES = (
    Feature("peak_10_30", "Peak of a calm turn of 10° to 30°", "°/s"),
    Feature("peak_30_60", "Peak of a calm turn of 30° to 60°", "°/s"),
    Feature("peak_60_120", "Peak of a calm turn of 60° to 120°", "°/s"),
    Feature("peak_over_120", "Peak of a larger calm turn", "°/s"),
    Feature("peaks_in_one_band", "Large calm turns in one 10% band", "%"),
    Feature("strafe_interval", "Time between strafe reversals", " s"),
    Feature("strafe_spread", "Its spread, over its mean", ""),
    Feature("wound_to_turn", "From a first wound to a 15° turn", " s"),
    Feature("fired_moving", "Shots fired on the move", "%"),
    Feature("burst_shots", "Shots in a burst", " shots"),
    Feature("burst_pause", "Pause between bursts", " s"),
    Feature("hit_share", "Shots that hit", "%"),
)
TURN_SIZES = {
    "peak_10_30": (10, 30),
    "peak_30_60": (30, 60),
    "peak_60_120": (60, 120),
    "peak_over_120": (120, math.inf),
}
_MEANS = ("fired_moving", "hit_share", "strafe_interval", "burst_shots")
_LONGEST_STRAFE_S = 2.0
_FLIGHT_S, _CLOCK_SLIP_S = 0.3, 0.01
_BURST_GAP_S, _LONGEST_PAUSE_S = 0.25, 1.5
_QUIET_S, _RESTING_S, _RESTING_DEG, _ASIDE_DEG, _REACTS_WITHIN_S, _TURNED_DEG = 3.0, 0.25, 5, 30, 1.5, 15


def observe(tracks: Tracks) -> dict[str, Floats]:
    """Return the cases behind each figure, such as the peak of every calm turn. Those of many fights can be joined."""
    turns, intervals = tracks.turns, _strafe_intervals(tracks)
    peaks, sizes = turns.peak_deg_s[turns.calm], turns.size_deg[turns.calm]
    lengths, pauses = _bursts(tracks.guns)
    return {key: peaks[(sizes >= least) & (sizes < most)] for key, (least, most) in TURN_SIZES.items()} | {
        "peaks_in_one_band": peaks[sizes > 60],
        "strafe_interval": intervals,
        "strafe_spread": intervals,
        "wound_to_turn": reaction_times(tracks),
        "fired_moving": _fired_moving(tracks),
        "burst_shots": lengths,
        "burst_pause": pauses,
        "hit_share": _hits(tracks),
    }


def figure_of(key: str, cases: Floats) -> float:
    """Sum up a figure's cases. It is NaN if there are none."""
    if not len(cases):
        return math.nan
    if key == "peaks_in_one_band":
        ordered = np.sort(cases)
        return float((np.searchsorted(ordered, ordered * 1.1, "right") - np.arange(len(cases))).max() / len(cases))
    if key == "strafe_spread":
        return float(cases.std() / cases.mean())
    return float(cases.mean() if key in _MEANS else np.median(cases))


def _strafe_intervals(tracks: Tracks) -> Floats:
    """The times from one reversal to the next, in or near a fight."""
    steps = tracks.reversals
    t, intervals = tracks.t[steps], np.diff(steps) * STEP_S
    fighting = tracks.action_between(tracks.player[steps], t - CALM_S, t + CALM_S)
    return intervals[
        (np.diff(tracks.stretch[steps]) == 0) & (intervals <= _LONGEST_STRAFE_S) & fighting[1:] & fighting[:-1]
    ]


def _fired_moving(tracks: Tracks) -> Floats:
    """1 or 0 for each shot. Only automatic fire counts, if that is most of it."""
    shots = tracks.guns
    if len(shots) and (automatic := shots["kind"] == AUTO).mean() > 0.5:
        shots = shots[automatic]
    steps = tracks.step_at(shots["player"], shots["t"])
    return tracks.moving[steps[steps >= 0]].astype(float)


def _hits(tracks: Tracks) -> Floats:
    """1 or 0 for each bullet, by whether its shooter hit someone before firing again. With no hits logged, none."""
    shots, wounds = tracks.guns[tracks.guns["kind"] != ROCKET], tracks.telemetry.wounds
    wounds = wounds[(wounds["by"] >= 0) & (wounds["kind"] < ROCKET)]
    if not len(wounds) or not len(shots):
        return np.zeros(0)
    dealt = np.sort(table_of(SHOT, player=wounds["by"], t=wounds["t"]))
    waits = np.append(np.where(np.diff(shots["player"]) == 0, np.diff(shots["t"]), math.inf), math.inf)
    start = shots["t"] - _CLOCK_SLIP_S
    return (count_between(dealt, shots["player"], start, start + np.minimum(waits, _FLIGHT_S)) > 0).astype(float)


def _bursts(shots: Any) -> tuple[Floats, Floats]:
    """The length of each burst of automatic fire, and the pauses between those of one exchange."""
    shots = shots[shots["kind"] == AUTO]
    waits = np.where(np.diff(shots["player"]) == 0, np.diff(shots["t"]), math.inf)
    ends = np.flatnonzero(np.append(waits, math.inf)[: len(shots)] > _BURST_GAP_S)
    return np.diff(ends, prepend=-1).astype(float), waits[(waits > _BURST_GAP_S) & (waits <= _LONGEST_PAUSE_S)]


def reaction_times(tracks: Tracks, resting_only: bool = True) -> Floats:
    """The time from each first wound to having turned 15°, on the recording's own samples.

    A wound is first after 3 s with no shot or wound. It counts if it came from a gun that was not already ahead
    and, with `resting_only`, if the view was not already turning.
    """
    samples, wounds = tracks.telemetry.samples, tracks.wounds
    who, when = wounds["player"], wounds["t"]
    busy = sum(count_between(events, who, when - _QUIET_S, when) for events in (wounds, tracks.guns))
    keys, times = timeline(samples["player"], samples["t"]), []

    def latest(player: int, t: float) -> int:
        """The player's last sample up to this time, or -1 if there is none just before it."""
        index = int(np.searchsorted(keys, timeline(player, t), "right")) - 1
        return index if index >= 0 and samples["player"][index] == player and t - samples["t"][index] < 0.2 else -1

    for player, t, by, _ in np.unique(wounds[(busy == 0) & (wounds["by"] != who) & (wounds["kind"] != OTHER)]).tolist():
        earlier, now, attacker = latest(player, t - _RESTING_S), latest(player, t), latest(by, t)
        if min(earlier, now) < 0:
            continue
        hit, after = samples[now], samples[now + 1 : np.searchsorted(keys, timeline(player, t + _REACTS_WITHIN_S))]
        if resting_only and abs(wrapped(hit["yaw"] - samples["yaw"][earlier])) > _RESTING_DEG:
            continue
        bearing = math.degrees(math.atan2(samples["y"][attacker] - hit["y"], samples["x"][attacker] - hit["x"]))
        if attacker >= 0 and abs(wrapped(bearing - hit["yaw"])) < _ASIDE_DEG:
            continue
        if (
            turned := (np.abs(wrapped(after["yaw"] - hit["yaw"])) >= _TURNED_DEG) & (after["life"] == hit["life"])
        ).any():
            times.append(after["t"][turned.argmax()] - t)
    return np.array(times, float)
