"""How a bot turns, aims and pulls the trigger."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, count_pair, number, pair, switch


class Aim(Section, key="aim", per_bot=True):
    """Two forces shape a burst: adjustment shrinks the error, and recoil grows it."""

    accuracy: float = number(
        1, 0.1, 5, "×", "Divides the adjustment error.", veteran=1.3, commander=1.5, medic=0.9, exosuit=0.8
    )
    recoil: float = number(1, 0, 5, "×", "Scales recoil, for a player too.", veteran=0.8, commander=0.7, exosuit=1.2)
    first_error_deg: Pair = pair((2.0, 2.6), 0, 15, "°", "Error of a burst's first shot, close to far.")
    error_kept: Pair = pair((0.5, 0.75), 0, 1, "×", "Error left after each shot, close to far.")
    least_error_deg: float = number(0.35, 0, 5, "°", "Adjustment gets no better than this.")
    far_m: float = number(70, 5, 200, "m", "Range at which the far ends of the two pairs apply.")
    recoil_deg: float = number(0.13, 0, 1, "°", "Spread that each shot adds, for a player too.")
    burst_shots: Pair = count_pair((6, 16), 1, 100, "shots", "Shots before the trigger is released.")
    pause_s: Pair = pair((0.3, 0.8), 0, 5, "s", "Rest between bursts.")
    pause_resets_adjustment: bool = switch(True, "Each burst dials in afresh.")
    reaction_s: Pair = pair((0.22, 0.4), 0, 2, "s", "Least time from sighting a new target to the first shot.")
    trigger_deg: float = number(4, 0.5, 30, "°", "A burst starts when the sights are this near the target.")


class Tracking(Section, key="tracking", per_bot=True):
    """Following a target that moves."""

    lag_s: float = number(0.2, 0, 1, "s", "Age of the picture that a bot aims at.", veteran=0.16, commander=0.14)
    lead: Pair = pair((0.65, 1.1), 0, 2, "×", "How much of the needed lead a burst takes.")


class Turning(Section, key="turn", per_bot=True):
    """The view turns on a damped spring, like a hand on a mouse."""

    stiffness: float = number(200, 10, 600, "1/s²", "Pull toward where a calm bot wants to look.")
    fight_stiffness: float = number(300, 10, 600, "1/s²", "The same, with a target.")
    damping: float = number(0.87, 0.3, 1.5, "×", "At 1 the view settles without overshoot.")
    most_deg_s: float = number(400, 30, 1500, "°/s", "Top turning speed.", exosuit=200)
    most_deg_s2: float = number(3000, 100, 10000, "°/s²", "Top turning acceleration.")


class Glance(Section, key="glance", per_bot=True):
    """Looking about."""

    every_s: Pair = pair((0.7, 2.2), 0.1, 20, "s", "Time between glances.")
    moving_deg: float = number(45, 0, 180, "°", "Widest glance to either side on the move.")
    standing_deg: float = number(100, 0, 180, "°", "Widest glance to either side when standing.")
    turn_deg_s: float = number(150, 20, 1000, "°/s", "Top turning speed for an idle glance.")
