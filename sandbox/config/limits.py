"""The most that Botfeel reads, and that a fight holds. Input past a limit is refused with the limit named."""

import logging

limit_log = logging.getLogger("botfeel.limits")
"""Told of a limit that is met in mid-fight, when nothing can be refused. The terminal and the window show it."""

MAX_FILE_BYTES = 8 * 2**20
MAX_NESTING = 32
MAX_VALUES = 750_000
"""Keys, values, lists and mappings in one YAML file, with each alias counted as what it repeats."""
MAX_VALUE_LETTERS = 10_000

LEAST_MAP_SIDE_M = 1
MAX_MAP_SIDE_M = 2_000
MAX_WALLS = 50_000
MAX_OBJECTS = 10_000
MAX_AREAS = 10_000

MAX_BOTS = 3_000
"""A scenario's `teams` and `actors` together."""
MAX_STEPS = 20_000
MAX_EXPECTATIONS = 1_000
MAX_SECONDS = 7 * 24 * 3600
MAX_SEED = 2**63 - 1
MAX_SEEDS = 10_000
"""How many seeds a scenario can ask `run` to try."""
MAX_NAME_LETTERS = 100

MAX_BODIES = 4_096
"""Soldiers and vehicles together."""
MAX_BULLETS = 65_536
MAX_GRENADES = 8_192
MAX_CLOUDS = 64
MAX_NOISES = 32_768

MAX_TEAMS = 8
MAX_CLASSES = 64
MAX_ENTRIES = 200
"""A game's own weapons, throwables, armour or vehicles."""
MAX_LAYERS = 50
"""Tunables files in one fight, with those that they extend."""

FORMAT = 1
"""The newest version of the tunables, map and scenario formats."""
