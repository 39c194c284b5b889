"""Firing into a comrade's back."""

from sandbox.blunders.detector import Detector, Spells
from sandbox.blunders.footage import Footage
from sandbox.blunders.shots import FiringLine, firing_lines, first_wall, is_friendly
from sandbox.config.names import SOLDIER_RADIUS
from sandbox.core.events.common import Hit

_NEAR_M = 8.0
"""Where bullets pass through comrades, a watcher notices that only this near to the muzzle."""
_SHOTS, _FOR_S = 3, 0.45
_HITS = 2


class ShotComrade(Detector):
    """A bot hits a comrade more than once, or keeps firing through one who stands just ahead of it."""

    kind = "shot_comrade"

    def __init__(self) -> None:
        super().__init__()
        self._hits, self._through = Spells(gap_s=2.0), Spells(gap_s=1.0)

    def watch(self, footage: Footage) -> None:
        for line in firing_lines(footage):
            if footage.bots[line.handle] and footage.on_foot[line.handle] and (ahead := _comrade_on(footage, line)):
                spell = self._through.add(line.actor, line.t)
                if spell.count >= _SHOTS and spell.seconds >= _FOR_S:
                    why = f"fires {spell.count} shots with {ahead[1]} in the way, {ahead[0]:.1f} m ahead"
                    self.report(line.actor, spell.start, spell.end, why)
            else:
                self._through.pop(line.actor, None)
        for hit in footage.events(Hit):
            by_a_bot = footage.bot(hit.actor) is not None
            if hit.actor and by_a_bot and not hit.splash and hit.weapon != "roadkill" and is_friendly(footage, hit):
                spell = self._hits.add(hit.actor, hit.t)
                if spell.count >= _HITS:
                    why = f"hits its own side {spell.count} times, last {hit.target}"
                    self.report(hit.actor, spell.start, spell.end, why)


def _comrade_on(footage: Footage, line: FiringLine) -> tuple[float, str] | None:
    """Return the distance to a comrade whose body the shot goes through, and its name."""
    reach = min(_NEAR_M, line.metres)
    for handle in footage.soldiers_near(line.start + line.along * reach / 2, reach / 2 + 1.5):
        if handle != line.handle and not footage.are_hostile(handle, line.handle):
            at = line.local(footage.place_at(handle, line.t))
            on_the_line = 0 < at.real < reach and abs(at.imag) < SOLDIER_RADIUS
            if on_the_line and not first_wall(footage, line.start, line.along * at.real):
                return at.real, footage.names[handle]
    return None
