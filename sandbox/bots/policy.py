"""The seam through which a mode shapes a bot's mind."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from sandbox.bots.hsm.machine import INTERRUPTS, Interrupt
from sandbox.config.game.flanking import Flanking
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.senses.contacts import Contact

if TYPE_CHECKING:
    from sandbox.bots.bot import Bot


class BotPolicy:
    """A soldier of the war. A mode subclasses it to add or drop urges, or to choose its fights otherwise."""

    calls_out = True
    """Whether it warns, cries for help and cheers unprompted, and takes in others' warnings."""

    def interrupts(self, bot: "Bot") -> Iterable[Interrupt]:
        return [interrupt for interrupt in INTERRUPTS if bot.actor.class_name in interrupt.classes]

    def pick_target(self, bot: "Bot") -> Contact | None:
        """The full spot in view that it most wants to fight. Asked at every think outside a fight."""
        best = bot.perception.best
        return None if best == NOBODY else bot.contacts[best]

    def pick_clue(self, bot: "Bot") -> Contact | None:
        """The partial spot that it most wants to look into."""
        clue = bot.perception.clue
        return None if clue == NOBODY else bot.contacts[clue]

    def pick_destination(self, bot: "Bot") -> Point | None:
        """Where it goes next when it has no order; None for wherever a fight is likely."""
        return None

    def leaves_alone(self, bot: "Bot", contact: Contact) -> bool:
        """Whether it has chosen not to fight this enemy, and so must not go after it either."""
        return False

    def flanks(self, bot: "Bot") -> bool:
        return bot.tuning[Flanking].enabled

    def pick_flank(self, bot: "Bot") -> Contact | None:
        """The enemy to work round, if it flanks."""
        return self.pick_target(bot)
