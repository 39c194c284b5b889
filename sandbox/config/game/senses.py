"""What a bot notices, and how soon."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, distance_band, number


class Vision(Section, key="vision", per_bot=True):
    """The cone that a bot sees in."""

    fov_deg: float = number(60, 5, 360, "°", "Width of the whole cone.")
    vertical_fov_deg: float = number(60, 5, 180, "°", "Height of the cone; aircraft above it go unseen.")
    range_m: float = number(150, 1, 500, "m", "Nothing farther off is seen.")
    tracer_m: float = number(25, 0, 100, "m", "A tracer is noticed when it passes this near, in view.")


class Recognition(Section, key="recognition", per_bot=True):
    """From coming into view to a full spot."""

    close_m: float = number(15, 0, 100, "m", "Where the close band ends.")
    far_m: float = number(50, 0, 300, "m", "Where the far band begins.")
    close_s: Pair = distance_band((0.0, 0.15), 0, 10, "s", "Time to recognise a close enemy.")
    medium_s: Pair = distance_band((0.3, 0.8), 0, 10, "s", "Time to recognise an enemy in the medium band.")
    far_s: Pair = distance_band((1.0, 2.0), 0, 10, "s", "Time to recognise a far enemy.")
    luck: float = number(0.5, 0, 1, "", "Share of a band's range left to chance; distance sets the rest.")
    fade_s: float = number(6, 0.5, 30, "s", "Time out of sight that undoes a whole recognition.")
    lost_s: float = number(0.25, 0, 3, "s", "Time out of sight before a full spot turns partial.")


class Reaction(Section, key="reaction", per_bot=True):
    """The time from anything new, whether a sight, a sound, a wound or a report, to acting on it."""

    least_s: float = number(0.2, 0, 2, "s", "No reaction comes sooner.")
    extra_s: float = number(
        0.08, 0, 2, "s", "Mean time on top of that; now and then it is far more.", veteran=0.05, commander=0.04
    )


class Hearing(Section, key="hearing", per_bot=True):
    """How far sounds carry, and how well a bot places them."""

    sharpness: float = number(1, 0, 3, "×", "Scales how far off a bot hears.")
    through_walls: float = number(0.5, 0, 1, "×", "A sound's reach with a wall in the way.")
    misplacement: float = number(0.2, 0, 1, "×", "Most error in placing an unseen enemy, over its distance.")


class Memory(Section, key="memory", per_bot=True):
    """How long a bot keeps what it sensed."""

    forget_s: float = number(15, 1, 120, "s", "An enemy not sensed for this long is forgotten.")
    refresh_s: float = number(3, 0.2, 30, "s", "A clue about an enemy unsensed for this long counts as news.")
