"""Crowding onto one spot."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.blunders.detector import Detector
from sandbox.blunders.footage import Footage
from sandbox.blunders.shots import first_wall

_BOTS, _WITHIN_M = 4, 2.2
_FOR_S = 2.0
_GAP_S = 0.7
_SETTLING_S = 8.0
"""Those who have just spawned together have had no time to spread out."""


@dataclass(slots=True)
class _Heap:
    most: int = 0
    actor: str | None = None
    """The first bot to have been in it for too long."""


class _Stay(NamedTuple):
    heap: _Heap
    since: float
    until: float


class Heaping(Detector):
    """Four or more bots of one side stay shoulder to shoulder. The whole heap is one blunder, by one of them."""

    kind = "heaping"

    def __init__(self) -> None:
        super().__init__()
        self._stays: dict[int, _Stay] = {}

    def watch(self, footage: Footage) -> None:
        now = footage.now
        stays = self._stays = {handle: stay for handle, stay in self._stays.items() if now - stay.until <= _GAP_S}
        for members in _huddles(footage):
            first = min(members, key=lambda handle: stays[handle].since if handle in stays else now)
            heap, since, _ = stays.get(first) or _Stay(_Heap(), now, now)
            stays |= {each: _Stay(heap, stays[each].since if each in stays else now, now) for each in members}
            heap.most = max(heap.most, len(members))
            if now - since >= _FOR_S - 1e-6:
                heap.actor = heap.actor or footage.names[first]
                self.report(heap.actor, since, now, f"is in a heap of {heap.most} bots, shoulder to shoulder")


def _huddles(footage: Footage) -> list[list[int]]:
    """Return each bot that has enough comrades near it, followed by those comrades."""
    free = footage.free & (footage.now - footage.born_at >= _SETTLING_S)
    handles, teams, huddles = np.flatnonzero(free), footage.bodies["team"], []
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
