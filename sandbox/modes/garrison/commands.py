"""The seven commands, and the words for each."""

from typing import NamedTuple

from sandbox.modes.garrison.tunables import SUSPICION, THREAT


class GuardCommand(NamedTuple):
    """Something that one guard can tell others."""

    name: str
    words: str
    level: int
    """The alert level that it raises hearers to. Suspicion goes to the squad, and threat to the whole group."""
    task: str
    """What hearers do about it; see `Lead`."""


BACKUP_SEARCH = GuardCommand("backup_search", "With me. Search over there.", SUSPICION, "search")
BACKUP_WAIT = GuardCommand("backup_wait", "Come here, and keep watch.", SUSPICION, "wait")
BACKUP_MOVE_ON = GuardCommand("backup_move_on", "Close up, then carry on.", SUSPICION, "move_on")
REPORT_SUSPICION = GuardCommand("report_suspicion", "Something's off. Stay sharp.", SUSPICION, "look")
PLAYER_HERE = GuardCommand("player_here", "Intruder! Over here!", THREAT, "intercept")
LAST_SEEN = GuardCommand("last_seen", "Lost him! He was right there!", THREAT, "search")
EMERGENCY = GuardCommand("report_emergency", "Emergency! Weapons ready!", THREAT, "look")

COMMANDS = (BACKUP_SEARCH, BACKUP_WAIT, BACKUP_MOVE_ON, REPORT_SUSPICION, PLAYER_HERE, LAST_SEEN, EMERGENCY)
