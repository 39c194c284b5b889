"""Lets each bot say one thing at a time."""

import heapq
import math

from sandbox.bots.bot import Bot
from sandbox.bots.system import BotSystem
from sandbox.config.game.voice import Voices

_CHATTER = ("VVB", "VVZ", "VVF", "VVE")


class Speech(BotSystem):
    """Keeps `voice.gap_s` between two calls of one bot, and holds the calls that are to come later."""

    def start(self) -> None:
        self._due: list[tuple[float, int, int, str]] = []
        """A heap of time, speaker, its life and code."""
        self._spoke_at: dict[int, float] = {}

    def has_breath(self, bot: Bot) -> bool:
        return self._world.time >= self._spoke_at.get(bot.actor.handle, -math.inf) + self._world.tuning[Voices].gap_s

    def say_now(self, bot: Bot, code: str) -> bool:
        """False if it has only just spoken."""
        if not self.has_breath(bot):
            return False
        self._spoke_at[bot.actor.handle] = self._world.time
        bot.say(code)
        return True

    def say_after(self, bot: Bot, code: str, delay_s: float) -> None:
        """Unless it dies first."""
        heapq.heappush(self._due, (self._world.time + delay_s, bot.actor.handle, bot.body.life, code))

    def tick(self) -> None:
        while self._due and self._due[0][0] <= self._world.time:
            _, handle, life, code = heapq.heappop(self._due)
            bot, muted = self._bots.get(handle), code in _CHATTER and not self._world.tuning[Voices].chatter
            if bot and bot.body.alive and bot.body.life == life and not muted and not self.say_now(bot, code):
                self.say_after(bot, code, 0.1)
