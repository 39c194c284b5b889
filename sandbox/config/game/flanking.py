"""Spreading round an enemy before attacking it."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import count, number, switch


class Flanking(Section, key="flank", per_bot=True):
    """Between two radii about its enemy, a bot holds its fire and works round to an angle of its own."""

    enabled: bool = switch(False, "Flank, in any mode. Enemies in waves also do with director.flanking.")
    outer_m: float = number(32, 3, 150, "m", "Flanking starts this near to the enemy.")
    inner_m: float = number(11, 1, 100, "m", "It gives way to attack this near.")
    angles: int = count(6, 1, 24, "", "Ways in, evenly spaced round the enemy.")
    repick_s: float = number(0.5, 0.1, 10, "s", "Time between choices of the best angle.")
    crowding_deg: float = number(150, 0, 360, "°", "It goes this much farther round to avoid each comrade's angle.")
    pace: float = number(1, 0.1, 1, "×", "Speed on the way round.")
    give_up_s: float = number(20, 1, 120, "s", "It attacks from wherever it is after this long.")
    again_s: float = number(8, 0.5, 120, "s", "It does not flank again for this long.")
    loyalty_deg: float = number(
        25, 0, 360, "°", "Another angle must be this much better before it changes to that one."
    )
