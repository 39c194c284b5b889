"""Lets the player take a bot's body, and give it back."""

from dataclasses import fields

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.machine import REFLEX
from sandbox.bots.manager import BotManager
from sandbox.bots.weapons import assess_weapons
from sandbox.core.events.common import StateChange
from sandbox.match.inputs import Control
from sandbox.world.things import Actor

PLAYED = "player"
"""The state of a bot whose body the player has."""


class Possession:
    """The mind sleeps meanwhile. Every rule of the mode goes on counting the soldier as a bot."""

    def __init__(self, bot_manager: BotManager) -> None:
        self._minds = bot_manager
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
            self._wake(self.bot)
        wanted = self._minds.bot_named(name)
        self.bot = wanted if wanted and wanted.body.alive else None
        self.hold()

    def hold(self) -> None:
        """Before the minds' turn, since a respawn wakes a mind."""
        if (bot := self.bot) is None:
            return
        if self._minds.bots.get(bot.actor.handle) is not bot:
            self.bot = None
        elif bot.perception.active:
            machine, why = bot.machine, "the player took control"
            bot.now = bot.world.time
            machine.abort(bot, why)
            bot.world.emit(StateChange(machine.path, PLAYED, why), bot.actor)
            # At this rank no call or errand claims it.
            machine.path, machine.priority, machine.since = PLAYED, REFLEX, bot.now
            bot.perception.active = bot.locomotion.active = False
            for contact in bot.contacts:
                contact.visible = False
            _let_go(bot.actor)

    def _wake(self, bot: Bot) -> None:
        bot.now = bot.world.time
        bot.machine.abort(bot, "the player let go")
        bot.perception.active = bot.locomotion.active = bot.perception.startled = True
        bot.perception.felt_at = bot.now
        bot.aim_state.gaze = bot.aim_state.rest = bot.body.facing
        bot.aim_state.shots, bot.suppression.near_misses = bot.body.shots, bot.body.near_misses
        assess_weapons(bot)


def _let_go(actor: Actor) -> None:
    for field in fields(Control):
        if field.name != "aim":
            setattr(actor.command, field.name, field.default)
