"""Following a player, or carrying out a scenario's order."""

from sandbox.bots.authoring import Bot
from sandbox.bots.behaviours.objectives.duty import Duty
from sandbox.modes.light.roles.role import FIGHTS, SIDE_TRIPS, Role, Wish


class Obey(Duty):
    """Carries out the order as a soldier of the war would."""

    def __init__(self, role: Role, order: object) -> None:
        pass


class Ordered(Role):
    """Keeps to its order, under the rules for all bots."""

    name = "ordered"
    children = {Obey: "nothing else is pressing", **SIDE_TRIPS, **FIGHTS}

    def routine(self, bot: Bot) -> Wish:
        return Wish(Obey, bot.order, "")
