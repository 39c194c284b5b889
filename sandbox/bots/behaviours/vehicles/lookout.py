"""Looking out of a seat."""

from sandbox.bots.authoring import Bot
from sandbox.config.game.tactics import Investigating
from sandbox.senses.contacts import DAMAGE


class Lookout:
    """Turns to each clue for a moment, since it cannot go and see."""

    def __init__(self) -> None:
        self._until = 0.0

    def watch(self, bot: Bot) -> None:
        clue = bot.pick_clue()
        if clue is not None and (bot.now >= self._until or clue.cause == DAMAGE):
            # A turret is slower to come round than a head.
            clue.examined, self._until = True, bot.now + 1 + bot.rand_range(bot.tuning[Investigating].look_s)
            bot.look_at(clue.at)
        elif bot.now >= self._until and not bot.senses.is_noticing:
            bot.look_about()
