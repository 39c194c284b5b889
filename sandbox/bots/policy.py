"""How a mode changes the way that its bots think."""

from collections.abc import Iterable

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.interrupt import Interrupt, interrupts_of
from sandbox.config.game.flanking import Flanking
from sandbox.config.spec import Point
from sandbox.senses.contacts import Contact


class BotPolicy:
    """The choices of an ordinary soldier. A mode subclasses it to add or drop behaviours, or to pick other fights."""

    calls_out = True
    """Whether it warns, cries for help and cheers unprompted, and takes in others' warnings."""

    def interrupts(self, bot: Bot) -> Iterable[Interrupt]:
        """Its behaviours. Asked at each spawn, and when it changes class."""
        return [one for one in interrupts_of(None) if one.suits(bot.actor)]

    def pick_target(self, bot: Bot) -> Contact | None:
        """The recognised enemy in view that it most wants to fight."""
        return bot.senses.most_urgent

    def pick_clue(self, bot: Bot) -> Contact | None:
        """The partial spot that it most wants to look into."""
        return bot.senses.best_clue

    def pick_flank(self, bot: Bot) -> Contact | None:
        """The enemy to work round, if it flanks."""
        return self.pick_target(bot)

    def pick_destination(self, bot: Bot) -> Point | None:
        """Where it goes next when it has no order; None for wherever a fight is likely."""
        return None

    def flanks(self, bot: Bot) -> bool:
        """Whether it may work round an enemy that a comrade is fighting."""
        return bot.tuning[Flanking].enabled

    def leaves_alone(self, bot: Bot, contact: Contact) -> bool:
        """Whether it has chosen not to fight this enemy, and so must not go after it either."""
        return False
