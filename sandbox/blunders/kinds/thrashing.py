"""Flipping back and forth between states."""

from collections import defaultdict, deque
from itertools import pairwise
from typing import NamedTuple

from sandbox.blunders.detector import Detector
from sandbox.blunders.footage import Footage, place_of
from sandbox.config.names import NOBODY
from sandbox.core.events.common import Shot, Spawn, StateChange

_FLICKERS = 6
_FLICKER_S = {2: 2.0, 3: 1.0}
"""The time in which so many changes are faster than a person decides, by the number of states that they are among."""
_STUTTER_S, _STUTTER_M = 4.0, 3.0
"""Slower flips between two states show only if the bot gets nowhere meanwhile."""
_DITHERS, _DITHER_S = 8, 10.0
"""Yet slower ones count if they are between whole behaviours, with no shot fired. Peeking from cover is neither."""
_PACING_M = 5.0
"""Dithering shows only if it walks this far, and ends up less than half as far from where it began."""


class _Change(NamedTuple):
    t: float
    state: str
    at: complex


class Thrashing(Detector):
    """A bot on foot or at the wheel keeps going back to a state that it has only just left."""

    kind = "thrashing"

    def __init__(self) -> None:
        super().__init__()
        self._states: dict[str, deque[_Change]] = defaultdict(lambda: deque(maxlen=_FLICKERS))
        self._behaviours: dict[str, deque[_Change]] = defaultdict(lambda: deque(maxlen=_DITHERS))

    def watch(self, footage: Footage) -> None:
        for event in (*footage.events(Spawn), *footage.events(Shot)):
            self._behaviours.pop(event.actor or "", None)
        is_carried = (footage.bodies["riding"] != NOBODY) & (footage.bodies["seat"] > 0)
        for change in footage.events(StateChange):
            actor, handle = change.actor or "", footage.bot(change.actor)
            if handle is None or is_carried[handle] or change.to == change.from_:
                continue
            (states := self._states[actor]).append(_Change(change.t, change.to, place_of(change)))
            if _flickers(states):
                self._report(actor, "flips", states)
            if (behaviour := change.to.partition("/")[0]) != change.from_.partition("/")[0]:
                (behaviours := self._behaviours[actor]).append(_Change(change.t, behaviour, place_of(change)))
                if _dithers(behaviours):
                    self._report(actor, "dithers", behaviours)

    def _report(self, actor: str, verb: str, changes: deque[_Change]) -> None:
        start, end, (*others, last) = changes[0].t, changes[-1].t, sorted(_states_in(changes))
        why = f"{verb} between {', '.join(others)} and {last}, {len(changes)} times in {end - start:.2f} s"
        self.report(actor, start, end, why)


def _states_in(changes: deque[_Change]) -> set[str]:
    return {change.state for change in changes}


def _flickers(changes: deque[_Change]) -> bool:
    first, last, states = changes[0], changes[-1], len(_states_in(changes))
    stutters = states == 2 and abs(last.at - first.at) < _STUTTER_M
    return len(changes) == _FLICKERS and last.t - first.t <= (_STUTTER_S if stutters else _FLICKER_S.get(states, -1))


def _dithers(changes: deque[_Change]) -> bool:
    if len(changes) < _DITHERS or changes[-1].t - changes[0].t > _DITHER_S or len(_states_in(changes)) not in (2, 3):
        return False
    walked = sum(abs(later.at - earlier.at) for earlier, later in pairwise(changes))
    return walked >= _PACING_M and abs(changes[-1].at - changes[0].at) < walked / 2
