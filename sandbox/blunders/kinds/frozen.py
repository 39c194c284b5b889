"""Standing still under fire, and doing nothing about it."""

from dataclasses import dataclass

from sandbox.blunders.detector import Detector
from sandbox.blunders.footage import Footage
from sandbox.blunders.shots import firing_lines, first_wall, is_friendly
from sandbox.core.events.common import Hit, Shot

_REACTION_S = 3.0
"""Time enough for anyone to turn, reload or run."""
_NEAR_MISS_M = 1.5
_NEAR_MISSES = 5


@dataclass(slots=True)
class _Ordeal:
    """The fire that a bot has taken since it last did anything."""

    began: float
    crouched: bool
    hits: int = 0
    shots: int = 0
    plain_at: float | None = None
    """When it became plain that the bot was under fire."""


class Frozen(Detector):
    """A bot is hit, or narrowly missed several times, and then neither moves, fires, ducks nor works."""

    kind = "frozen"

    def __init__(self) -> None:
        super().__init__()
        self._ordeals: dict[int, _Ordeal] = {}

    def watch(self, footage: Footage) -> None:
        fired = {footage.handles.get(shot.actor or "") for shot in footage.events(Shot)}
        crouched = footage.bodies["crouched"]
        idle = footage.free & (footage.stopped_at < footage.now) & (footage.bodies["job"] == 0)
        self._ordeals = {
            handle: ordeal
            for handle, ordeal in self._ordeals.items()
            if handle < len(idle) and idle[handle] and handle not in fired and crouched[handle] <= ordeal.crouched
        }

        def ordeal_of(handle: int, t: float) -> _Ordeal:
            return self._ordeals.setdefault(handle, _Ordeal(t, bool(crouched[handle])))

        for hit in footage.events(Hit):
            target = footage.handles.get(hit.target)
            if target is not None and idle[target] and not is_friendly(footage, hit):
                ordeal_of(target, hit.t).hits += 1
        for line in firing_lines(footage):
            for target in footage.soldiers_near(line.aimed_at, _NEAR_MISS_M):
                # One who crouches may be behind cover, and is right to stay there until it is hit.
                exposed = idle[target] and not crouched[target] and footage.are_hostile(target, line.handle)
                if exposed and not first_wall(footage, line.start, complex(footage.at[target]) - line.start):
                    ordeal_of(target, line.t).shots += 1
        for handle, ordeal in self._ordeals.items():
            if ordeal.plain_at is None and (ordeal.hits or ordeal.shots >= _NEAR_MISSES):
                ordeal.plain_at = footage.now
            if ordeal.plain_at is not None and footage.now - ordeal.plain_at >= _REACTION_S - 1e-6:
                fire = f"is hit {_times(ordeal.hits)}" if ordeal.hits else f"is shot at {_times(ordeal.shots)}"
                why = f"{fire} on one spot, and does not fire, move or duck"
                self.report(footage.names[handle], ordeal.began, footage.now, why)


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count} times"
