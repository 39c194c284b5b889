"""The names and constants that are the same in every game."""

from typing import Literal, get_args

TICKS_PER_SECOND = 60
TICK_S = 1 / TICKS_PER_SECOND
SOLDIER_RADIUS = 0.4

ClassRole = Literal["rifleman", "crewman", "medic", "infiltrator", "tank_hunter", "exosuit", "veteran", "commander"]
CLASS_ROLES: tuple[str, ...] = get_args(ClassRole)
"""A class has one of these, which gives it its behaviours and the defaults that go with them."""
SUITS = ("anti_infantry", "anti_vehicle", "anti_air")
VOICE_CODES = ("VVV", "VNG", "VNH", "VVY", "VVB", "VVZ", "VWA", "VWV", "VWT", "VVF", "VVE")
BLUNDER_KINDS = (
    "shot_obstacle", "shot_comrade", "frozen", "sat_on_grenade", "thrashing", "orbiting", "heaping", "death_queue",
    "stuck",
)  # fmt: skip

NOBODY = -1
"""The index that stands for no team, no body or no fixture."""
