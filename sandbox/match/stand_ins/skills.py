"""The skill levels of stand-ins. They are the fixed yardstick for tuning bots, so they are not tunables."""

from dataclasses import dataclass
from random import Random

from sandbox.config.tunables.tunable import Pair

MIN_REACTION_S = 0.2
"""No person reacts sooner than this."""


@dataclass(frozen=True)
class StandInSkill:
    """How quickly and how well a stand-in reacts, aims, fires and moves."""

    reaction_s: float
    """The mean time from an enemy's appearing to the first move of the mouse."""
    peripheral_s: float
    """Added to the reaction time for an enemy far from the direction of aim."""
    flick_s: float
    """The aim covers 63% of the way to a new target in this time."""
    lag_s: float
    """How old the target's position is when the stand-in aims at it."""
    lead: float
    """The share of the correct lead that it gives a moving target."""
    tremor_deg: float
    burst_shots: tuple[int, int]
    pause_s: Pair
    strafe_s: Pair
    """The time between reversals of its strafing."""
    moving_share: float
    """The share of a firefight that it spends moving."""

    def draw_reaction(self, rng: Random) -> float:
        """Return a random reaction time. Like people's, it is skewed to the slow side."""
        return MIN_REACTION_S + rng.gammavariate(2, (self.reaction_s - MIN_REACTION_S) / 2)


SKILLS = {
    "novice": StandInSkill(0.42, 0.6, 0.16, 0.26, 0.75, 1.2, (12, 30), (0.3, 0.7), (0.8, 2.0), 0.4),
    "regular": StandInSkill(0.28, 0.4, 0.09, 0.2, 0.95, 0.6, (6, 10), (0.38, 0.5), (0.4, 0.8), 1.0),
    "expert": StandInSkill(0.23, 0.2, 0.06, 0.15, 1.0, 0.35, (6, 8), (0.38, 0.42), (0.25, 0.6), 1.0),
}
