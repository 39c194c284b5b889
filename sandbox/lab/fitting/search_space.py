"""The tunables that a fit may change, and how a point of the search becomes their values."""

from typing import Any, NamedTuple

import numpy as np

from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tunables.tunable import Times, Tunable, Value
from sandbox.lab.movement.telemetry import Floats

MOST_STEPS = 2.0


class FittedTunable(NamedTuple):
    """One step multiplies the value by `times` and adds `plus`. A fit goes from `least` to `MOST_STEPS` steps."""

    key: str
    times: float = 1
    plus: float = 0
    least: float = -MOST_STEPS

    def moved(self, tunable: Tunable, value: Any, steps: float) -> Value:
        ends = np.clip(np.array(value) * self.times**steps + self.plus * steps, tunable.low, tunable.high)
        rounded = [round(end) if tunable.whole else float(f"{end:.3g}") for end in ends.flat]
        return (rounded[0], rounded[1]) if len(rounded) == 2 else rounded[0]


FITTED = (
    FittedTunable("strafe.period_s", times=2),
    FittedTunable("strafe.pace", plus=0.25),
    FittedTunable("strafe.stop_chance", plus=0.35),
    FittedTunable("strafe.diagonal_chance", plus=0.4),
    FittedTunable("strafe.walk_share", plus=0.5),
    # Telemetry does not show crouching, so a fit must not use more of it just to slow the bots down.
    FittedTunable("strafe.stand_s", times=4, least=0),
    FittedTunable("strafe.linger_s", plus=2.5),
    FittedTunable("combat.advance_pace", plus=0.3),
    FittedTunable("combat.keep_range", times=2),
    FittedTunable("combat.suppress_s", times=2),
    FittedTunable("cover.chance", plus=1.1),
    FittedTunable("cover.defender_chance", plus=1.1),
    FittedTunable("investigate.pace", plus=0.2),
    FittedTunable("keys.tap_share", plus=0.45),
    FittedTunable("keys.walk_pace", plus=0.15),
    FittedTunable("keys.walk_share", plus=0.35),
    FittedTunable("keys.stop_chance", plus=0.25),
    FittedTunable("keys.spell_s", times=2.2),
    FittedTunable("keys.shuffle_m", times=1.7),
    FittedTunable("keys.shuffle_rest_s", times=3),
    FittedTunable("keys.shuffle_on_chance", plus=0.25),
    FittedTunable("keys.habit", plus=0.35),
    FittedTunable("steer.wander_deg", plus=15),
    FittedTunable("steer.wander_s", times=2),
    FittedTunable("turn.flick_s", times=1.7),
    FittedTunable("turn.flick_growth", plus=0.25),
    FittedTunable("turn.unevenness", plus=0.2),
    FittedTunable("turn.follow", plus=0.35),
    FittedTunable("turn.slack_deg", times=1.8),
    FittedTunable("turn.rest_s", times=2.5),
    FittedTunable("turn.adjust_deg", times=2.5),
    FittedTunable("turn.adjust_s", times=2),
    FittedTunable("glance.every_s", times=2.2),
    FittedTunable("glance.moving_deg", plus=40),
    FittedTunable("glance.hold_chance", plus=0.25),
    FittedTunable("glance.ahead_chance", plus=0.4),
    FittedTunable("reaction.extra_s", plus=0.15),
    FittedTunable("aim.plant_chance", plus=0.5),
    FittedTunable("aim.burst_shots", times=2),
    FittedTunable("aim.pause_s", times=1.7),
    FittedTunable("aim.accuracy", times=2),
    FittedTunable("move.backward_pace", plus=0.2),
    FittedTunable("move.acceleration_m_s2", times=1.7),
)
_PHYSICS = "move."
"""These hold for the player too, so they are fitted only to another game's telemetry."""


class SearchSpace:
    """The origin is the setup's own tuning. A point gives the steps from there for each of `FITTED`."""

    def __init__(self, setup: FightSetup, keep_styles: bool, physics: bool) -> None:
        """With `keep_styles` each class starts from its own values. Otherwise all start from a veteran's."""
        game, tuning = setup.scenario.game, setup.tuning()
        self._tunables, usual = game.tunables, game.class_in_role("veteran", game.rivals[0])

        def starts(key: str) -> dict[str, Value]:
            """The plain key and those that override it. An exosuit stays clumsy, and a named actor stays itself."""
            scoped = [
                f"{prefix}.{key}"
                for prefix, value in tuning.overrides(key).items()
                if not (scope := Scope.of(prefix)).actor
                and game.roles.get(scope.class_name) != "exosuit"
                and not (keep_styles and isinstance(value, Times))
            ]
            return {each: tuning.get(each if keep_styles else f"class.{usual}.{key}") for each in (key, *scoped)}

        self._starts = [starts(each.key) if physics or not each.key.startswith(_PHYSICS) else {} for each in FITTED]
        self._fixed: dict[str, Value] = {} if keep_styles else dict.fromkeys(starts("strafe.enabled"), True)
        self.least, self.most = (np.array([self._limit(n, way) for n in range(len(FITTED))]) for way in (-1, 1))

    def values(self, steps: Floats) -> dict[str, Value]:
        moved = (self._moved(place, step) for place, step in enumerate(steps.tolist()))
        return self._fixed | {key: value for values in moved for key, value in values.items()}

    def _moved(self, place: int, steps: float) -> dict[str, Value]:
        each = FITTED[place]
        return {key: each.moved(self._tunables[each.key], start, steps) for key, start in self._starts[place].items()}

    def _limit(self, place: int, way: int) -> float:
        """How far a tunable can go before it meets the end of its range, beyond which the slopes would be false."""
        steps = np.linspace(0, MOST_STEPS if way > 0 else FITTED[place].least, 81).tolist()
        utmost = self._moved(place, steps[-1])
        return next(step for step in steps if self._moved(place, step) == utmost)
