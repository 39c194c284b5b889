"""Keeps each bot's judgement of its weapons up with the tunables."""

from sandbox.bots.system import BotSystem
from sandbox.bots.weapons import assess_weapons
from sandbox.core.events.base import Event
from sandbox.core.events.common import Tuned


class Armoury(BotSystem):
    hears = (Tuned,)

    def hear(self, event: Event) -> None:
        if isinstance(event, Tuned) and event.key.endswith((".role", "combat.unsuited_weight")):
            for bot in self.bot_manager.bots.values():
                if bot.body.alive:
                    assess_weapons(bot)
