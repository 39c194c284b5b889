"""How soldiers move, and how bots use their feet."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, number, pair, switch


class Movement(Section, key="move", per_bot=True):
    """How a soldier moves. It is the same for a player."""

    run_m_s: float = number(7.5, 0.5, 15, "m/s", "Running speed.", exosuit=4.5)
    crouch_pace: float = number(0.5, 0.1, 1, "×", "Speed when crouched.")
    backward_pace: float = number(0.75, 0.2, 1, "×", "Speed when moving backward.")
    acceleration_m_s2: float = number(45, 5, 120, "m/s²", "How fast a soldier starts, stops and reverses.")


class Strafe(Section, key="strafe", per_bot=True):
    """Footwork in a firefight."""

    enabled: bool = switch(False, "Strafe left and right, instead of one held drift.", veteran=True, commander=True)
    period_s: Pair = pair((0.3, 0.8), 0.05, 5, "s", "Time between a vet's or ace's reversals.")
    pace: float = number(0.9, 0, 1, "×", "Sideways speed while strafing.")
    crouch_s: Pair = pair((0.2, 0.5), 0.05, 5, "s", "Length of a bob into a crouch.")
    stand_s: Pair = pair((0.4, 1.3), 0.05, 30, "s", "Time upright between bobs.")
    drift: Pair = pair((0.2, 0.4), 0, 1, "×", "Sideways speed of a bot that holds one drift.")
    wall_m: float = number(1.2, 0.5, 5, "m", "Room that a bot wants before it sidesteps that way.")
