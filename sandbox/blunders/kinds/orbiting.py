"""Going round and round, like a compass."""

import math

import numpy as np

from sandbox.blunders.detector import Detector
from sandbox.blunders.footage import FRAME_S, Footage, per_body

_TURN = math.radians(270)
_SHARPEST = math.radians(70)
"""A sharper bend from one frame to the next is a corner or a dodge, and ends the curve."""
_PROGRESS, _PROGRESS_S = math.radians(15), 1.5
"""A curve that takes longer to bend this much further has straightened out."""
_SLOWEST_M_S = 0.5
_SHORTEST_S = 3.0
_UNEVENNESS = 1.8
"""The curvature's mean square over its squared mean. A circle has 1, and a U-turn or a winding route about 3."""


class Orbiting(Detector):
    """A bot on foot runs three quarters of a circle or more, in one smooth curve."""

    kind = "orbiting"

    def __init__(self) -> None:
        super().__init__()
        self._last_step = per_body(complex)
        self._curves = np.zeros((6, len(self._last_step)))

    def watch(self, footage: Footage) -> None:
        count, now, step = len(footage.bodies), footage.now, footage.moved
        began, turned, metres, squares, furthest, bent_at = curves = self._curves[:, :count]
        last, stride = self._last_step[:count], abs(step)
        bend = np.angle(step * last.conj())
        moving = footage.bots & footage.on_foot & (np.minimum(stride, abs(last)) > _SLOWEST_M_S * FRAME_S)
        last[:] = step
        turned += bend
        metres += stride
        squares += bend**2 / np.maximum(stride, 1e-6)
        further = abs(turned) > furthest + _PROGRESS
        furthest[further], bent_at[further] = abs(turned[further]), now
        ended = ~moving | (abs(bend) > _SHARPEST) | (now - bent_at > _PROGRESS_S)
        curves[:, ended] = 0
        began[ended] = bent_at[ended] = now
        is_round = squares * metres <= _UNEVENNESS * turned**2
        for handle in np.flatnonzero(is_round & (abs(turned) >= _TURN) & (now - began >= _SHORTEST_S)).tolist():
            angle = abs(turned[handle])
            why = f"runs {math.degrees(angle):.0f}° round a circle of about {metres[handle] / angle:.0f} m radius"
            self.report(footage.names[handle], float(began[handle]), now, why)
