"""Looking out of a seat, and looking out for parked vehicles."""

from sandbox.bots.bot import Bot
from sandbox.config.game.senses import Vision
from sandbox.config.game.tactics import Investigating
from sandbox.senses.contacts import DAMAGE
from sandbox.world.things import Vehicle


def sees_parked(bot: Bot, vehicle: Vehicle) -> bool:
    """An empty vehicle is no contact, so it is looked for as a fixture would be."""
    return bot.distance(vehicle.at) <= bot.tuning[Vision].range_m and bot.has_in_view(vehicle.at)


class Lookout:
    """Turns to each clue for a moment, since it cannot go and see."""

    def __init__(self) -> None:
        self._until = 0.0

    def watch(self, bot: Bot) -> None:
        clue = bot.policy.pick_clue(bot)
        if clue is not None and not clue.examined and (bot.now >= self._until or clue.cause == DAMAGE):
            # A turret is slower to come round than a head.
            clue.examined, self._until = True, bot.now + 1 + bot.rand_range(bot.tuning[Investigating].look_s)
            bot.look_at((clue.x, clue.y))
        elif bot.now >= self._until and not bot.perception.noticing:
            bot.look_about()
