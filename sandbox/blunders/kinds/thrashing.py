"""Flipping back and forth between states."""

from collections import defaultdict, deque

from sandbox.blunders.detector import Detector
from sandbox.blunders.footage import Footage
from sandbox.core.events.common import Shot, Spawn, StateChange

_FLICKER, _FLICKER_S = 6, 2.0
"""So many changes in so short a time are faster than a person makes up their mind."""
_DITHER, _DITHER_S = 8, 10.0
"""Slower changes count if they are between whole behaviours, with no shot fired: peeking from cover does not."""


class Thrashing(Detector):
    """A bot keeps going back to a state that it has only just left."""

    kind = "thrashing"

    def __init__(self) -> None:
        super().__init__()
        self._states: dict[str, deque[tuple[float, str]]] = defaultdict(lambda: deque(maxlen=_FLICKER))
        self._behaviours: dict[str, deque[tuple[float, str]]] = defaultdict(lambda: deque(maxlen=_DITHER))

    def watch(self, footage: Footage) -> None:
        for event in (*footage.events(Spawn), *footage.events(Shot)):
            self._behaviours.pop(event.actor or "", None)
        for change in footage.events(StateChange):
            if change.actor and change.to != change.from_ and footage.bot(change.actor) is not None:
                self._note(change.actor, self._states[change.actor], change.t, change.to, _FLICKER_S)
                if (behaviour := change.to.partition("/")[0]) != change.from_.partition("/")[0]:
                    self._note(change.actor, self._behaviours[change.actor], change.t, behaviour, _DITHER_S)

    def _note(self, actor: str, latest: deque[tuple[float, str]], t: float, state: str, within_s: float) -> None:
        latest.append((t, state))
        if len(latest) == latest.maxlen and (seconds := t - latest[0][0]) <= within_s:
            *others, last = states = sorted({state for _, state in latest})
            if others and len(states) <= 3:
                why = f"flips between {', '.join(others)} and {last}, {len(latest)} times in {seconds:.2f} s"
                self.report(actor, latest[0][0], t, why)
