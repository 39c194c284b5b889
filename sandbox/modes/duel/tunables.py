"""The duel's settings."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import entry_of, number, switch


class DuelRules(Section, key="duel"):
    """A change of class or range starts a new round."""

    opponent: str = entry_of("classes", "veteran", "The bot's class.")
    range_m: float = number(30, 2, 150, "m", "How far apart a round starts.")
    invulnerable: bool = switch(False, "The player takes hits, and loses nothing.")
    bot_invulnerable: bool = switch(False, "The bot does too, so that its footwork can be watched for ever.")
    between_s: float = number(2.5, 0, 60, "s", "Pause after a death, before the next round.")
