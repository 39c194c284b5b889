"""Keeps snapshots along a fight, so that any tick is only a short re-simulation away."""

from bisect import bisect_right, insort
from collections.abc import Iterable

from sandbox.config.behaviours import BehaviourError
from sandbox.match.match import Match
from sandbox.match.snapshot import SNAPSHOT_EVERY_TICKS, Snapshot

MAX_BYTES = 96 * 2**20
# A snapshot costs about as much as 40 ticks, all in one frame, so a larger fight takes fewer.
_BODIES_PER_STEP = 30
_MAX_STEPS = 12


class Keyframes:
    """Snapshots in order of time. They are thinned out to stay within `most_bytes`."""

    def __init__(self, snapshots: Iterable[Snapshot] = (), most_bytes: int = MAX_BYTES) -> None:
        self.snapshots, self._most_bytes = list(snapshots), most_bytes
        self.refusal: BehaviourError | None = None
        """Why the last snapshot could not be taken, if so. Seeking then starts from an earlier one."""

    def before(self, tick: int) -> Snapshot | None:
        """Return the latest snapshot at or before this tick."""
        place = bisect_right(self.snapshots, tick, key=lambda snapshot: snapshot.tick)
        return self.snapshots[place - 1] if place else None

    def until(self, tick: int) -> "Keyframes":
        """Return a copy with only the snapshots up to this tick."""
        return Keyframes((snapshot for snapshot in self.snapshots if snapshot.tick <= tick), self._most_bytes)

    def offer(self, match: Match) -> None:
        """Take a snapshot if one is due. Call this after any tick."""
        if match.tick % SNAPSHOT_EVERY_TICKS or not self._most_bytes:
            return
        steps = min(max(len(match.world.bodies) // _BODIES_PER_STEP + 1, 2), _MAX_STEPS)
        last = self.before(match.tick)
        if match.tick - (last.tick if last else 0) >= steps * SNAPSHOT_EVERY_TICKS:
            try:
                insort(self.snapshots, Snapshot(match), key=lambda snapshot: snapshot.tick)
                self.refusal = None
            except BehaviourError as error:
                self.refusal = error
            self._thin(match.tick)

    def _thin(self, now: int) -> None:
        """Drop snapshots until they fit, first those that leave a small gap and are far from `now`."""
        kept = self.snapshots
        while len(kept) > 1 and sum(snapshot.size for snapshot in kept) > self._most_bytes:
            ticks = [0, *(snapshot.tick for snapshot in kept)]
            gaps = [(ticks[n + 2] - ticks[n]) / (abs(now - ticks[n + 1]) + 1) ** 0.5 for n in range(len(kept) - 1)]
            del kept[gaps.index(min(gaps))]
