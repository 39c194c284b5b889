"""Trying to go somewhere, and getting nowhere."""

import numpy as np

from sandbox.blunders.detector import Detector
from sandbox.blunders.footage import FRAME_S, KEPT_S, Footage, per_body
from sandbox.core.events.common import Shot, Stuck

_HEADWAY_M = 3.0
_JITTER_M, _JITTER_S = 6.0, 4.0
"""It covers this much ground, within this time, without leaving its spot or firing."""


class GotStuck(Detector):
    """A bot has a `stuck` event that the frames bear out, or runs back and forth on one spot."""

    kind = "stuck"

    def __init__(self) -> None:
        super().__init__()
        self._strides = np.zeros((round(_JITTER_S / FRAME_S), len(per_body())), np.float32)
        self._fired_at, self._frames = per_body(), 0

    def watch(self, footage: Footage) -> None:
        now, count = footage.now, len(footage.bodies)
        for event in footage.events(Stuck):
            if event.actor and (handle := footage.bot(event.actor)) is not None:
                track = footage.track(handle, KEPT_S)
                if track and max(abs(at - track[-1][1]) for _, at in track) < _HEADWAY_M:
                    self.report(event.actor, track[0][0].time, now, "tries to move, and makes no headway")
        for shot in footage.events(Shot):
            if (handle := footage.bot(shot.actor)) is not None:
                self._fired_at[handle] = now
        self._frames += 1
        self._strides[self._frames % len(self._strides), :count] = abs(footage.moved)
        idle = footage.free & (now - np.maximum(footage.stopped_at, self._fired_at[:count]) >= _JITTER_S - 1e-6)
        for handle in np.flatnonzero(idle & (self._strides[:, :count].sum(axis=0) >= _JITTER_M)).tolist():
            self.report(footage.names[handle], now - _JITTER_S, now, "runs back and forth on one spot")
