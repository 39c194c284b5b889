"""The skill levels of stand-ins. They are the fixed yardstick for tuning bots, so they are not tunables."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from sandbox.config.tunables.tunable import Pair, Value

MIN_REACTION_S = 0.2
"""No person reacts sooner than this."""

_STIFFNESS, _DAMPING = 600, 0.87
HAND_LAG_S = 2 * _DAMPING / _STIFFNESS**0.5
"""How far a stand-in's view trails a target that it follows."""

# The motor model's values that all levels share, under the names of the bots' tunables. One that is left out is 0.
_TURN: dict[str, Value] = {
    "flick_growth": 0.15, "unevenness": 0.35, "slack_deg": 20, "follow": 0.6, "rest_s": (0.15, 3), "adjust_deg": 0.9,
    "adjust_s": (0.2, 1.3), "stiffness": 450, "fight_stiffness": _STIFFNESS, "damping": _DAMPING,
    "most_deg_s": 1500, "most_deg_s2": 15000,
}  # fmt: skip
_STRAFE: dict[str, Value] = {"pace": 1, "crouch_s": (0.2, 0.5), "drift": (0.3, 0.5), "wall_m": 1.2}
GLANCE: dict[str, Value] = {
    "every_s": (0.5, 3.2), "moving_deg": 60, "standing_deg": 100, "hold_chance": 0.8, "ahead_chance": 0.6,
}  # fmt: skip
KEYS: dict[str, Value] = {
    "press_s": (0.05, 0.5), "walk_pace": 0.52, "walk_share": 0.1, "spell_s": (0.3, 3), "stop_chance": 0.1,
    "stop_s": (0.15, 1), "shuffle_m": 1, "shuffle_rest_s": (0.2, 6), "shuffle_on_chance": 0.5,
}  # fmt: skip
DRIVE: dict[str, Value] = {"pace": 0.9, "corner_pace": 0.3, "caution": 1.7, "nudge_m_s": 1.5, "weave_deg": 4}


@dataclass(frozen=True)
class StandInSkill:
    """How quickly and how well a stand-in reacts, aims, fires and moves."""

    reaction_s: float
    """The mean time from an enemy's appearing to the first move of the mouse."""
    peripheral_s: float
    """Added to the reaction time for an enemy far from the direction of aim."""
    lag_s: float
    """How old the target's position is when the stand-in aims at it."""
    lead: float
    """The share of the correct lead that it gives a moving target."""
    tremor_deg: float
    burst_shots: tuple[int, int]
    pause_s: Pair
    cover_chance: float
    """The chance that it makes for cover when it must reload, or is badly hurt."""
    throw_chance: float
    """The chance that it throws a grenade after an enemy who hides."""
    turn: Mapping[str, Value]
    """Its values for the `turn` tunables."""
    strafe: Mapping[str, Value]
    """Its values for the `strafe` tunables."""

    def draw_reaction(self, rng: Random) -> float:
        """Return a random reaction time. Like people's, it is skewed to the slow side."""
        return MIN_REACTION_S + rng.gammavariate(2, (self.reaction_s - MIN_REACTION_S) / 2)


SKILLS = {
    "novice": StandInSkill(
        reaction_s=0.42, peripheral_s=0.6, lag_s=0.26, lead=0.75, tremor_deg=1.6, burst_shots=(12, 30),
        pause_s=(0.3, 0.7), cover_chance=0.4, throw_chance=0.25,
        turn=_TURN | {"flick_s": 0.45, "undershoot": 0.16},
        strafe=_STRAFE | {"enabled": True, "period_s": (0.5, 3), "pace": 0.3, "stop_chance": 0.8, "stand_s": (5, 12)},
    ),
    "regular": StandInSkill(
        reaction_s=0.28, peripheral_s=0.4, lag_s=0.1, lead=0.95, tremor_deg=0.78, burst_shots=(6, 10),
        pause_s=(0.38, 0.5), cover_chance=0.8, throw_chance=0.5,
        turn=_TURN | {"flick_s": 0.27, "undershoot": 0.08},
        strafe=_STRAFE | {
            "enabled": True, "period_s": (0.2, 1.8), "pace": 0.4, "stop_chance": 0.5, "diagonal_chance": 0.2,
            "stand_s": (3, 6),
        },
    ),
    "expert": StandInSkill(
        reaction_s=0.23, peripheral_s=0.2, lag_s=0.08, lead=1.0, tremor_deg=0.35, burst_shots=(6, 8),
        pause_s=(0.38, 0.42), cover_chance=1.0, throw_chance=0.7,
        turn=_TURN | {"flick_s": 0.19, "undershoot": 0.04},
        strafe=_STRAFE | {"enabled": True, "period_s": (0.16, 1.4), "diagonal_chance": 0.2, "stand_s": (0.6, 2)},
    ),
}  # fmt: skip
