"""Lets the player take a bot's body, and give it back."""

from dataclasses import fields

from sandbox.bots.bot import Bot
from sandbox.bots.manager import BotManager
from sandbox.match.inputs import Control
from sandbox.world.things import Actor


class Possession:
    """Which bot the player has taken. It stops thinking, but the mode's rules still count it as a bot."""

    def __init__(self, bot_manager: BotManager) -> None:
        self._bot_manager = bot_manager
        self.own: Actor | None = next((a for a in bot_manager.world.actors if a.control == "player"), None)
        """The scenario's player, who stands idle meanwhile."""
        self.bot: Bot | None = None

    @property
    def player(self) -> Actor | None:
        return self.bot.actor if self.bot else self.own

    def take(self, name: str) -> None:
        """Any name but a living bot's only gives back the one that is held."""
        if self.player:
            _let_go(self.player)
        if self.bot:
            self._bot_manager.resume(self.bot)
        wanted = self._bot_manager.bot_named(name)
        self.bot = wanted if wanted and wanted.body.alive else None
        self.hold()

    def hold(self) -> None:
        """Call it before the bots think, since a respawn sets a bot thinking again."""
        if (bot := self.bot) is None:
            return
        if self._bot_manager.bots.get(bot.actor.handle) is not bot:
            self.bot = None
        elif self._bot_manager.suspend(bot):
            _let_go(bot.actor)


def _let_go(actor: Actor) -> None:
    for field in fields(Control):
        if field.name != "aim":
            setattr(actor.command, field.name, field.default)
