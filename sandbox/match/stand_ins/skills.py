"""What sets a novice, a regular and an expert apart. They are the yardstick, so they are no tunables."""

from dataclasses import dataclass
from random import Random

from sandbox.config.tunables.tunable import Pair

QUICKEST_S = 0.2
"""Nobody reacts sooner."""


@dataclass(frozen=True)
class Skill:
    reaction_s: float
    """Mean time from an enemy's appearing to the hand's first move."""
    aside_s: float
    """Added for an enemy away from where the eye rests."""
    flick_s: float
    """The hand closes 63% of the way to a new target in this time."""
    lag_s: float
    """Age of the picture that it tracks."""
    lead: float
    """How much of the needed lead it takes."""
    tremor_deg: float
    burst_shots: tuple[int, int]
    pause_s: Pair
    strafe_s: Pair
    """Time between reversals."""
    footwork: float
    """The share of a firefight that it spends moving."""

    def draw_reaction(self, rng: Random) -> float:
        """Skewed to the slow side, as people's are."""
        return QUICKEST_S + rng.gammavariate(2, (self.reaction_s - QUICKEST_S) / 2)


SKILLS = {
    "novice": Skill(0.42, 0.6, 0.16, 0.26, 0.75, 1.2, (12, 30), (0.3, 0.7), (0.8, 2.0), 0.4),
    "regular": Skill(0.28, 0.4, 0.09, 0.2, 0.95, 0.6, (6, 10), (0.38, 0.5), (0.4, 0.8), 1.0),
    "expert": Skill(0.23, 0.2, 0.06, 0.15, 1.0, 0.35, (6, 8), (0.38, 0.42), (0.25, 0.6), 1.0),
}
