"""Following a player, or carrying out a scenario's order."""

from sandbox.bots.authoring import Bot
from sandbox.bots.behaviours.objectives.duty import Duty
from sandbox.modes.light.roles.role import FIGHTS, SIDE_TRIPS, Choice, Role
from sandbox.modes.light.team import LightTeam


class FollowOrder(Duty):
    """Carries out the order as a soldier does in any other mode."""

    def __init__(self, team: LightTeam, order: object) -> None:
        pass


class Ordered(Role):
    """Keeps to its order, under the rules for all bots."""

    name = "ordered"
    children = {FollowOrder: "nothing else is pressing", **SIDE_TRIPS, **FIGHTS}

    def default_choice(self, bot: Bot) -> Choice:
        return Choice(FollowOrder, bot.order, "")
