"""Walking to its death where comrades have just done the same."""

from collections import defaultdict

from sandbox.blunders.detector import Detector
from sandbox.blunders.footage import Footage, cell_of, cells_near, place_of
from sandbox.config.names import NOBODY
from sandbox.core.events.common import Death

_WITHIN_M, _RECENT_S = 3.0, 20.0
_COMRADES, _TO_ONE_KILLER = 3, 2
"""Two deaths on one spot of a battlefield are chance, unless one enemy has the spot covered."""
_WARNING_S = 1.0
"""Those who fall together had no chance to learn from each other."""
_APPROACH_S, _APPROACH_M = 3.0, 3.0


class DeathQueue(Detector):
    """A bot comes up to the spot where several comrades have lately been killed, and is killed there too."""

    kind = "death_queue"

    def __init__(self) -> None:
        super().__init__()
        self._deaths: dict[tuple[int, int], list[Death]] = defaultdict(list)

    def watch(self, footage: Footage) -> None:
        for death in footage.events(Death):
            if death.killer is None or death.actor is None:
                continue
            at, handle = place_of(death), footage.bot(death.actor)
            earlier = [
                other
                for cell in cells_near(at, _WITHIN_M)
                for other in self._deaths.get(cell, ())
                if other.team == death.team
                and _WARNING_S <= death.t - other.t <= _RECENT_S
                and abs(place_of(other) - at) <= _WITHIN_M
            ]
            here = self._deaths[cell_of(at)]
            here[:] = [*(other for other in here if death.t - other.t <= _RECENT_S), death]
            is_trap = len(earlier) >= _COMRADES or sum(o.killer == death.killer for o in earlier) >= _TO_ONE_KILLER
            if handle is None or not is_trap or footage.before["riding"][handle] != NOBODY:
                continue
            track = footage.track(handle, _APPROACH_S)
            if track and abs(track[0][1] - at) >= _APPROACH_M:
                seconds = death.t - min(other.t for other in earlier)
                why = f"walks up and is killed where {len(earlier)} comrades fell in the last {seconds:.0f} s"
                self.report(death.actor, track[0][0].time, death.t, why)
