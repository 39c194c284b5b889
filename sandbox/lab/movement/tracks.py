"""Resamples telemetry to 8 Hz, and finds the turns and strafe reversals in it."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from sandbox.lab.movement.telemetry import OTHER, Flags, Floats, Ints, Telemetry, count_between, timeline

RATE_HZ = 8
STEP_S = 1 / RATE_HZ
MOVING = 0.25
"""A player is moving above this share of its running speed."""
TURNING_DEG_S = 20
CALM_S = 2.0
"""A moment is calm with no shot or wound this near."""
LONGEST_GAP_S = 0.26
"""A longer gap between samples ends a stretch. A shorter one is bridged by a straight line."""
_TELEPORT = 4.5
"""A step this many times faster than running is a teleport. Explosions throw Quake's players at four times."""
_REVERSAL_STEPS, _REVERSAL_DEG = 4, 45


def wrapped(degrees: Any) -> Floats:
    """The same angles, from -180 to 180."""
    return (degrees + 180) % 360 - 180


class Turns(NamedTuple):
    """Stretches in which the view moves one way. `first` is the step at which each begins."""

    first: Ints
    size_deg: Floats
    peak_deg_s: Floats
    calm: Flags


class Tracks:
    """Everyone's unbroken stretches of play at 8 Hz, end to end. Each array has an entry for each step of 1/8 s."""

    def __init__(self, telemetry: Telemetry) -> None:
        self.telemetry = telemetry
        samples, shots = telemetry.of_measured(telemetry.samples), telemetry.of_measured(telemetry.shots)
        self.guns, self.wounds = shots[shots["kind"] != OTHER], telemetry.of_measured(telemetry.wounds)
        first, last = stretches_of(samples)
        steps = np.floor((samples["t"][last] - samples["t"][first]) * RATE_HZ + 0.01).astype(int)
        self.stretch = np.repeat(np.arange(len(first)), steps)
        self.place = np.arange(len(self.stretch)) - (np.cumsum(steps) - steps)[self.stretch]
        """The step's number within its stretch."""
        self.remaining = steps[self.stretch] - self.place
        """The steps from this one to the end of its stretch."""
        self.player = samples["player"][first][self.stretch]
        self.t = samples["t"][first][self.stretch] + self.place * STEP_S

        keys, lowest, highest = timeline(samples["player"], samples["t"]), first[self.stretch], last[self.stretch] - 1

        def at(t: Floats) -> tuple[Floats, Floats, Floats, Floats]:
            index = np.clip(np.searchsorted(keys, timeline(self.player, t), "right") - 1, lowest, highest)
            old, new = samples[index], samples[index + 1]
            share = np.clip((t - old["t"]) / (new["t"] - old["t"]), 0, 1)
            x, y = (old[axis] + share * (new[axis] - old[axis]) for axis in "xy")
            return x, y, np.round(old["yaw"] + share * wrapped(new["yaw"] - old["yaw"]), 1), old["run"]

        self.x, self.y, self.yaw, run = at(self.t)
        x, y, yaw, _ = at(self.t + STEP_S)
        self.speed = np.hypot(x - self.x, y - self.y) * RATE_HZ / run
        """As a share of running speed."""
        self.course = np.degrees(np.arctan2(y - self.y, x - self.x))
        self.off_facing = wrapped(self.course - self.yaw)
        self.yaw_rate = np.round(wrapped(yaw - self.yaw), 1) * RATE_HZ
        self.moving = self.speed > MOVING

    def __len__(self) -> int:
        return len(self.t)

    def action_between(self, player: Ints, start: Floats, end: Floats) -> Flags:
        """For each span of time, whether that player fired or was hit in it."""
        return count_between(self.guns, player, start, end) + count_between(self.wounds, player, start, end) > 0

    def step_at(self, player: Ints, t: Floats) -> Ints:
        """The step that holds each moment, or -1 where none does."""
        if not len(self):
            return np.full(len(t), -1)
        step = np.searchsorted(timeline(self.player, self.t), timeline(player, t), "right") - 1
        return np.where((step >= 0) & (self.player[step] == player) & (t - self.t[step] <= STEP_S), step, -1)

    @cached_property
    def turns(self) -> Turns:
        way = np.sign(self.yaw_rate) * (np.abs(self.yaw_rate) > TURNING_DEG_S)
        begins = np.flatnonzero((way != np.roll(way, 1)) | (self.place == 0))
        rate, real = np.abs(self.yaw_rate), way[begins] != 0
        first, length = begins[real], np.diff(begins, append=len(self))[real]
        start, end = self.t[first], self.t[first] + length * STEP_S
        return Turns(
            first,
            np.add.reduceat(rate, begins)[real] * STEP_S,
            np.maximum.reduceat(rate, begins)[real],
            ~self.action_between(self.player[first], start - CALM_S, end + CALM_S),
        )

    @cached_property
    def reversals(self) -> Ints:
        """The steps at which a player has just changed from strafing one way to strafing the other."""
        sideways = self.speed * np.sin(np.radians(self.off_facing))
        strafing = np.flatnonzero(np.abs(sideways) > MOVING)
        old, new = strafing[:-1], strafing[1:]
        return new[
            (sideways[old] * sideways[new] < 0)
            & (new - old <= _REVERSAL_STEPS)
            & (self.stretch[old] == self.stretch[new])
            & (np.abs(wrapped(self.course[new] - self.course[old])) > _REVERSAL_DEG)
        ]


def stretches_of(samples: Any) -> tuple[Ints, Ints]:
    """The first and the last sample of each run of one life with no gap or teleport in it."""
    if not len(samples):
        return np.zeros(0, int), np.zeros(0, int)
    waited = np.diff(samples["t"])
    moved = np.hypot(np.diff(samples["x"]), np.diff(samples["y"]))
    breaks = np.flatnonzero(
        (np.diff(samples["player"]) != 0)
        | (np.diff(samples["life"]) != 0)
        | (waited > LONGEST_GAP_S)
        | (moved > _TELEPORT * samples["run"][1:] * np.maximum(waited, STEP_S))
    )
    return np.append(0, breaks + 1), np.append(breaks, len(samples) - 1)
