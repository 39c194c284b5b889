"""Crowding onto one spot."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sandbox.blunders.detector import Detector
from sandbox.blunders.footage import FRAME_S, Footage
from sandbox.blunders.shots import first_wall

_BOTS, _WITHIN_M = 4, 1.5
_FOR_S = 2.0
_GAP_S = 1.0


@dataclass(slots=True)
class _Heap:
    actor: str
    """The bot that was in its middle when it formed."""
    began: float
    seen_at: float
    frames: int = 0
    most: int = 0


class Heaping(Detector):
    """Four or more bots of one side stay shoulder to shoulder. The heap is one blunder, of the bot in its middle."""

    kind = "heaping"

    def __init__(self) -> None:
        super().__init__()
        self._heaps: dict[int, _Heap] = {}
        """The heap that each bot was last in."""

    def watch(self, footage: Footage) -> None:
        now = footage.now
        self._heaps = {handle: heap for handle, heap in self._heaps.items() if now - heap.seen_at <= _GAP_S}
        for members in sorted(_huddles(footage), key=len, reverse=True):
            known = [self._heaps[handle] for handle in members if handle in self._heaps]
            heap = min(known, key=lambda each: each.began, default=_Heap(footage.names[members[0]], now, -1.0))
            self._heaps |= dict.fromkeys(members, heap)
            heap.frames += heap.seen_at < now
            heap.seen_at, heap.most = now, max(heap.most, len(members))
            if (heap.frames - 1) * FRAME_S >= _FOR_S - 1e-6:
                self.report(heap.actor, heap.began, now, f"is in a heap of {heap.most} bots, all within {_WITHIN_M} m")


def _huddles(footage: Footage) -> list[list[int]]:
    """Return each bot that has enough comrades near it, followed by those comrades."""
    free, teams, huddles = footage.free.tolist(), footage.bodies["team"].tolist(), []
    handles = np.flatnonzero(footage.free)
    if len(handles) < _BOTS:
        return []
    for handle in handles[_may_be_crowded(footage.at[handles])].tolist():
        at = complex(footage.at[handle])
        near = [
            other
            for other in footage.soldiers_near(at, _WITHIN_M)
            if other != handle and free[other] and teams[other] == teams[handle]
        ]
        near = [other for other in near if not first_wall(footage, at, complex(footage.at[other]) - at, _WITHIN_M)]
        if len(near) + 1 >= _BOTS:
            huddles.append([handle, *near])
    return huddles


def _may_be_crowded(places: NDArray[np.complex128]) -> NDArray[np.bool_]:
    """Rule out, all at once, those with too few others in the nine squares around them."""
    column = 2**21
    squares = (places.real // _WITHIN_M).astype(np.int64) * column + (places.imag // _WITHIN_M).astype(np.int64)
    ordered, middles = np.sort(squares), squares + np.array([[-column], [0], [column]])
    around = np.searchsorted(ordered, middles + 1, "right") - np.searchsorted(ordered, middles - 1, "left")
    return np.asarray(around.sum(axis=0) >= _BOTS)
