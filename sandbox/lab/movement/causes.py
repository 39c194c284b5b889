"""Names the tunable behind a gap in one measure."""

from collections import Counter
from fnmatch import fnmatchcase
from typing import NamedTuple

import numpy as np

from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tuning.tuning import Tuning
from sandbox.lab.movement.sensitivities import shipped_sensitivities

_QUICK_TURNS = {"turn.flick_s": -1, "glance.turn_deg_s": 1, "turn.most_deg_s": 1, "turn.stiffness": 1}
_CAPPED_TURNS = {"turn.unevenness": -1, "glance.turn_deg_s": -1, "turn.most_deg_s": -1}
_DIRECT = {
    "overall.peak_*": _QUICK_TURNS,
    "*.yaw_peak": _QUICK_TURNS,
    "overall.peaks_in_one_band": _CAPPED_TURNS,
    "*.even_turning": {"turn.flick_s": 1} | _CAPPED_TURNS,
    "combat.reversals": {"strafe.period_s": -1, "strafe.enabled": 1, "strafe.pace": 1},
    "combat.bend": {"strafe.period_s": -1, "strafe.enabled": 1},
    "combat.speed_mean": {"strafe.pace": 1, "strafe.enabled": 1},
    "combat.off_facing": {"strafe.pace": 1, "strafe.enabled": 1},
    "travel.still": {"keys.stop_chance": 1},
    "travel.speed_sd": {"keys.stop_chance": 1},
    "travel.bend": {"steer.wander_deg": 1},
    "hold.large_turns": {"glance.every_s": -1, "glance.standing_deg": 1},
    "overall.strafe_*": {"strafe.period_s": 1},
    "overall.wound_to_turn": {"reaction.extra_s": 1, "reaction.least_s": 1},
    "overall.hit_share": {"aim.accuracy": 1},
}
"""Tunables that act on a measure by design, and which way. They come before those that were only measured to."""
_WEAKEST = 0.25
"""A tunable with less of the strongest one's slope than this is not suspected."""


class Cause(NamedTuple):
    """A tunable's key, and 1 if raising it raises the measure or else -1."""

    key: str
    way: int


class CauseFinder:
    """Suspects first a tunable that was moved from its default in the way that would open the gap."""

    def __init__(self, setup: FightSetup | None = None) -> None:
        """With a setup, keys are those that reach its commonest bots. Without one, nothing is known to be moved."""
        self._tuning, self._scope = setup.tuning() if setup else Tuning(), Scope()
        self._defaults = Tuning(game=self._tuning.game)
        if setup and not setup.scenario.teams:
            classes = Counter(actor.class_ for actor in setup.scenario.actors if actor.control == "bot")
            self._scope = Scope(class_name=max(classes, key=classes.__getitem__, default="") or "")

    def behind(self, measure: str, side: int) -> Cause:
        """`side` is 1 if the measure is too high, -1 if it is too low, and otherwise 0."""
        slopes = shipped_sensitivities().slopes[measure]
        ranked = sorted((key for key in slopes if not key.startswith("move.")), key=lambda key: -abs(slopes[key]))
        suspects = dict(next((ways for pattern, ways in _DIRECT.items() if fnmatchcase(measure, pattern)), {}))
        for key in ranked:
            if abs(slopes[key]) >= _WEAKEST * abs(slopes[ranked[0]]):
                suspects.setdefault(key, 1 if slopes[key] > 0 else -1)
        ways = {key: way * side for key, way in suspects.items()}
        key = max(ways, key=lambda key: (self._can_move(key, -ways[key]), self._moved(key) * ways[key] > 0))
        return Cause(self._tuning.key_in_force(self._scope, key), suspects[key])

    def _can_move(self, key: str, way: int) -> bool:
        tunable, now = self._tuning.tunables[key], np.array(self._tuning.value_for(self._scope, key), float)
        return bool(now.max() > tunable.low if way < 0 else now.min() < (tunable.high or 1))

    def _moved(self, key: str) -> float:
        now, usual = (np.array(each.value_for(self._scope, key), float) for each in (self._tuning, self._defaults))
        return float((now - usual).sum())
