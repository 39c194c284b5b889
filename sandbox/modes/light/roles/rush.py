"""Rushing the enemy's base."""

import math

from sandbox.bots.authoring import Bot
from sandbox.modes.light import queries
from sandbox.modes.light.roles.role import FIGHTS, SIDE_TRIPS, Choice, Role
from sandbox.modes.light.states import DropDefence, Watch
from sandbox.senses.contacts import Contact


class Rush(Role):
    """Attacks all that it sees, and leaves defences on the enemy's shrines."""

    name = "rush"
    children = {
        Watch: "all is quiet",
        DropDefence: "it has mana for a defence (`light_bot.defences`)",
        **SIDE_TRIPS,
        **FIGHTS,
    }

    def self_defence(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        rogues = [contact for contact in seen if queries.is_rogue(self.game, bot, contact)]
        return self.attack(bot, rogues, "is a Rogue") or super().self_defence(bot, seen)

    def power_nodes(self, bot: Bot) -> float:
        return math.inf

    def supply_nodes(self, bot: Bot) -> float:
        return math.inf

    def default_choice(self, bot: Bot) -> Choice:
        game = self.game
        bases = [light for light in game.lights.values() if game.world.game.are_hostile(light.owner, self.team.name)]
        if not bases:
            return Choice(Watch, (game.goal, game.fortress_m), "the enemy has no base")
        base = min(bases, key=lambda light: bot.distance(light.shrine))
        mana = [supply.at for supply in game.supplies if supply.kind == "mana" and game.in_base(base.owner, supply.at)]
        watch = Choice(Watch, (base.shrine, base.base_m / 2), f"haunts the base of {base.owner}")
        return self.drop_defence(bot, [base.shrine, *mana]) or watch
