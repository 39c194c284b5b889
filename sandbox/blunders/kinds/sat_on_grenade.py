"""Staying beside a live grenade until it bursts."""

import cmath

from sandbox.blunders.detector import Detector
from sandbox.blunders.footage import Footage, place_of
from sandbox.blunders.shots import first_wall
from sandbox.core.events.common import Hit
from sandbox.match.frame import Frame

_NEAR_M = 4.0
_AT_ITS_FEET_M = 2.5
"""One this near is noticed even from behind."""
_WARNING_S = 1.0
"""A person who has this long starts to run."""
_GOT_AWAY_M = 1.5


class SatOnGrenade(Detector):
    """A bot is hurt by a grenade that lay near it, in plain view, for long enough to run from."""

    kind = "sat_on_grenade"

    def watch(self, footage: Footage) -> None:
        for hit in footage.events(Hit):
            handle = footage.bot(hit.target)
            if hit.weapon not in footage.game.throwables or handle is None or footage.is_posted(hit.target):
                continue
            warnings: list[tuple[float, complex, complex, bool]] = []
            for frame, at in reversed(footage.track(handle, 3.0)):
                if frame.time >= hit.t:
                    continue
                if (grenade := _grenade_near(footage, frame, at)) is None:
                    break
                ahead = ((grenade - at) / cmath.rect(1, frame.bodies["facing"][handle])).real > 0
                warnings.append((frame.time, at, grenade, ahead or abs(grenade - at) < _AT_ITS_FEET_M))
            noticeable = [(t, at) for t, at, _, in_view in warnings if in_view and hit.t - t >= _WARNING_S - 1e-6]
            if noticeable:
                (t, at), grenade = noticeable[-1], warnings[0][2]
                metres = abs(place_of(hit) - grenade)
                if metres < min(_NEAR_M, abs(at - grenade) + _GOT_AWAY_M):
                    why = f"stays {metres:.1f} m from a live grenade, and takes {hit.damage:.0f} damage"
                    self.report(hit.target, t, hit.t, why)


def _grenade_near(footage: Footage, frame: Frame, at: complex) -> complex | None:
    places = (frame.grenades["x"].astype(float) + 1j * frame.grenades["y"].astype(float)).tolist()
    near = (place for place in places if abs(place - at) < _NEAR_M and not first_wall(footage, at, place - at))
    return min(near, key=lambda place: abs(place - at), default=None)
