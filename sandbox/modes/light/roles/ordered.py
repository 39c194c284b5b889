"""Following a player, or carrying out a scenario's order."""

from sandbox.bots.behaviours.objectives.duty import Duty
from sandbox.bots.bot import Bot
from sandbox.modes.light.roles.role import Role, Wish


class Obey(Duty):
    """Carries out the order as a soldier of the war would."""

    def __init__(self, role: Role, order: object) -> None:
        pass


class Ordered(Role):
    """Keeps to its order, under the rules for all bots."""

    name = "ordered"

    def routine(self, bot: Bot) -> Wish:
        return Wish(Obey, bot.order, "")
