"""How a bot turns, aims and pulls the trigger."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, close_to_far, count_pair, number, pair, skewed_pair, switch


class Aim(Section, key="aim", per_bot=True):
    """Two forces shape a burst: adjustment shrinks the error, and recoil grows it."""

    accuracy: float = number(
        1, 0.1, 5, "×", "Divides the adjustment error.", veteran=1.3, commander=1.5, medic=0.9, exosuit=0.8
    )
    recoil: float = number(1, 0, 5, "×", "Scales recoil, for a player too.", veteran=0.8, commander=0.7, exosuit=1.2)
    first_error_deg: Pair = close_to_far((2.0, 2.6), 0, 15, "°", "Error of a burst's first shot, close to far.")
    error_kept: Pair = close_to_far((0.5, 0.75), 0, 1, "×", "Error left after each shot, close to far.")
    least_error_deg: float = number(0.35, 0, 5, "°", "Adjustment gets no better than this.")
    far_m: float = number(70, 5, 200, "m", "Range at which the far ends of the two pairs apply.")
    recoil_deg: float = number(0.13, 0, 1, "°", "Spread that each shot adds, for a player too.")
    burst_shots: Pair = count_pair((6, 16), 1, 100, "shots", "Shots before the trigger is released.")
    pause_s: Pair = pair((0.3, 0.8), 0, 5, "s", "Rest between bursts.")
    pause_resets_adjustment: bool = switch(True, "Each burst dials in afresh.")
    reaction_s: Pair = pair((0.22, 0.4), 0, 2, "s", "Least time from sighting a new target to the first shot.")
    plant_chance: float = number(0.05, 0, 1, "", "Chance to stand still for a burst.", veteran=0.15, commander=0.15)
    trigger_deg: float = number(4, 0.5, 30, "°", "A burst starts when the sights are this near the target.")


class Tracking(Section, key="tracking", per_bot=True):
    """Following a target that moves."""

    lag_s: float = number(0.2, 0, 1, "s", "Age of the picture that a bot aims at.", veteran=0.16, commander=0.14)
    lead: Pair = pair((0.65, 1.1), 0, 2, "×", "How much of the needed lead a burst takes.")


class Turning(Section, key="turn", per_bot=True):
    """The view turns as under a hand on a mouse: a flick, a correction, then rests and small adjustments."""

    flick_s: float = number(0.22, 0.05, 1.5, "s", "Usual length of a calm flick through 90°.")
    flick_growth: float = number(0.15, 0, 1, "", "At 0 all flicks take as long; at 1 all are as fast.")
    unevenness: float = number(0.45, 0, 1, "", "How much one flick's speed differs from the next's.")
    undershoot: float = number(0.08, 0, 0.4, "×", "How far short a flick usually falls, for a correction to make up.")
    slack_deg: float = number(20, 1, 60, "°", "A view that is this far off is flicked back at once.")
    follow: float = number(0.6, 0, 1, "×", "How smoothly a calm view follows a place that it passes.")
    rest_s: Pair = skewed_pair(
        (0.15, 3.0), 0, 10, "s", "Rest between small adjustments; mostly short, and shorter at a run."
    )
    adjust_deg: float = number(0.9, 0, 15, "°", "Usual size of a small adjustment; larger at a run.")
    adjust_s: Pair = skewed_pair((0.2, 1.3), 0.05, 5, "s", "Length of a small adjustment; mostly short.")
    habit: float = number(0.3, 0, 1, "", "How much one bot's hand differs from another's in speed and calm.")
    stiffness: float = number(450, 10, 600, "1/s²", "Pull toward where a calm bot wants to look.")
    fight_stiffness: float = number(300, 10, 600, "1/s²", "The same, with a target.")
    damping: float = number(0.87, 0.3, 1.5, "×", "At 1 the view settles without overshoot.")
    most_deg_s: float = number(1200, 30, 2500, "°/s", "Top turning speed.", exosuit=240)
    most_deg_s2: float = number(12000, 100, 30000, "°/s²", "Top turning acceleration.")


class Glance(Section, key="glance", per_bot=True):
    """Looking about: at corners and doorways where there are any, and otherwise down the longest view."""

    every_s: Pair = skewed_pair((0.5, 3.2), 0.1, 20, "s", "Time between glances; mostly short.")
    moving_deg: float = number(
        70, 0, 180, "°", "Widest glance to either side on the move; half that in the open.", veteran=105, commander=105
    )
    standing_deg: float = number(100, 0, 180, "°", "Widest glance to either side when standing.")
    turn_deg_s: float = number(1000, 20, 2500, "°/s", "Top turning speed for an idle glance.")
    hold_chance: float = number(0.87, 0, 1, "", "Chance that a standing bot keeps its corner and skips a glance.")
    ahead_chance: float = number(
        0.6, 0, 1, "", "Chance that a moving bot looks back to its route after a glance.", veteran=0.2, commander=0.2
    )
    ahead_m: float = number(
        4, 0, 20, "m", "It faces its route this far on, so it sidesteps round corners.", veteran=9, commander=9
    )
    habit: float = number(0.4, 0, 1, "", "How much one bot differs from another in how often it glances.")
