"""Keeps each bot's judgement of its weapons up with the tunables."""

from sandbox.bots.system import BotSystem
from sandbox.core.events.base import Event
from sandbox.core.events.common import Tuned


class ArmsReview(BotSystem):
    """Has every bot assess its weapons again when a tunable changes what they are good for."""

    hears = (Tuned,)

    def hear(self, event: Event) -> None:
        if isinstance(event, Tuned) and event.key.endswith((".role", "combat.unsuited_weight")):
            for bot in self._bots.values():
                if bot.body.alive:
                    bot.weapons.assess()
