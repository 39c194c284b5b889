"""How soldiers move, and how bots use their feet."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, number, pair, skewed_pair, switch


class Movement(Section, key="move", per_bot=True):
    """How a soldier moves. It is the same for a player."""

    run_m_s: float = number(7.5, 0.5, 15, "m/s", "Running speed.", exosuit=4.5)
    crouch_pace: float = number(0.5, 0.1, 1, "×", "Speed when crouched.")
    backward_pace: float = number(0.75, 0.2, 1, "×", "Speed when moving backward.")
    acceleration_m_s2: float = number(45, 5, 120, "m/s²", "How fast a soldier starts, stops and reverses.")


class Strafe(Section, key="strafe", per_bot=True):
    """Footwork in a firefight."""

    enabled: bool = switch(False, "Strafe left and right, instead of one held drift.", veteran=True, commander=True)
    period_s: Pair = skewed_pair((0.16, 2.0), 0.05, 5, "s", "Time between reversals; mostly short.")
    pace: float = number(0.9, 0, 1, "×", "Sideways speed while strafing.")
    crouch_s: Pair = pair((0.2, 0.5), 0.05, 5, "s", "Length of a bob into a crouch.")
    stand_s: Pair = pair((0.4, 1.3), 0.05, 30, "s", "Time upright between bobs.")
    drift: Pair = pair((0.2, 0.4), 0, 1, "×", "Sideways speed of a bot that holds one drift.")
    wall_m: float = number(1.2, 0.5, 5, "m", "Room that a bot wants before it sidesteps that way.")
    stop_chance: float = number(0.15, 0, 1, "", "Chance of a short stop at a reversal.")
    diagonal_chance: float = number(0.3, 0, 1, "", "Chance that a sidestep also goes forward or back.")
    walk_share: float = number(0, 0, 1, "", "Share of a firefight that it spends at a walk.")
    linger_s: float = number(0, 0, 10, "s", "It goes on strafing this long after a shot or a wound, whatever it does.")


class Keys(Section, key="keys", per_bot=True):
    """Feet work like keys under a hand: eight directions about the view, a walk key, and stops."""

    press_s: Pair = skewed_pair((0.05, 0.5), 0, 3, "s", "Least time that it keeps the same keys down; mostly short.")
    tap_share: float = number(0.4, 0, 1, "", "Share of its travel that is steered exactly, as by quick taps.")
    walk_pace: float = number(0.52, 0.1, 1, "×", "Speed of a walk, and of a shuffle.")
    walk_share: float = number(
        0.1, 0, 1, "", "Share of its unhurried travel among corners that is walked.", veteran=0.3, commander=0.3
    )
    spell_s: Pair = skewed_pair((0.3, 3), 0.1, 30, "s", "Length of a spell of running or walking; mostly short.")
    stop_chance: float = number(
        0.15, 0, 1, "", "Chance to stop and look after such a spell.", veteran=0.2, commander=0.2
    )
    stop_s: Pair = skewed_pair((0.15, 1.0), 0.05, 10, "s", "Length of a stop; mostly short.")
    shuffle_m: float = number(1.1, 0, 4, "m", "Farthest that it shuffles from its post.")
    shuffle_rest_s: Pair = skewed_pair(
        (0.2, 6), 0, 60, "s", "Time that it stands still between shuffles; mostly short."
    )
    shuffle_on_chance: float = number(0.5, 0, 0.95, "", "Chance that one step of a shuffle leads to another.")
    habit: float = number(0.35, 0, 1, "", "How much one bot's feet differ from another's in rhythm, side and patience.")
