"""The fixed names and constants of a fight. Tables store a name as its index in these lists."""

TICKS_PER_SECOND = 60
TICK_S = 1 / TICKS_PER_SECOND
SOLDIER_RADIUS = 0.4

TEAMS = ("TR", "NC", "VS")
CLASSES = ("basic", "driver", "support", "hacker", "av", "max", "vet", "ace")
SUITS = ("anti_infantry", "anti_vehicle", "anti_air")
VOICE_CODES = ("VVV", "VNG", "VNH", "VVY", "VVB", "VVZ", "VWA", "VWV", "VWT", "VVF", "VVE")

NOBODY = -1
"""The index that stands for no team, no body or no fixture."""


def team_index(team: str | None) -> int:
    return NOBODY if team is None else TEAMS.index(team)


def team_name(index: int) -> str | None:
    return None if index == NOBODY else TEAMS[index]


def profile_index(team: str, class_name: str) -> int:
    """Return the row that holds the values for this team and class in a table of per-bot tunables."""
    return TEAMS.index(team) * len(CLASSES) + CLASSES.index(class_name)
