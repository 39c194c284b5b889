"""Picking up the light."""

from sandbox.bots.authoring import Bot, Transition
from sandbox.config.spec import Point
from sandbox.modes.light import actions, queries
from sandbox.modes.light.roles.role import FIGHTS, SIDE_TRIPS, Choice, Role
from sandbox.modes.light.states import Attack, RoleStep
from sandbox.modes.light.team import near_death
from sandbox.modes.light.tunables import LightTactics
from sandbox.senses.contacts import Contact

_WALK_M_S = 1.0
_WAIT_BEFORE_DYING_S = 2.0


class Fetch(Role):
    """Runs for its team's light, and fights only bearers, base rushers and Rogues who come at it."""

    name = "fetch"
    children = {
        "Collect": "the light is waiting",
        "Die": "it is near death (`light_bot.near_death`)",
        **SIDE_TRIPS,
        **FIGHTS,
    }

    def heading_for(self) -> Point | None:
        return self.game.lights[self.team.name].lies_at

    def choose(self, bot: Bot) -> Choice:
        if near_death(bot.actor):
            return Choice(Die, None, "near death, and nobody else can fetch the light", "light_bot.near_death")
        return super().choose(bot)

    def self_defence(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        """Only against those whom it attacks anyway."""
        game, team = self.game, self.team.name
        rogues = [contact for contact in seen if self._is_closing_rogue(bot, contact)]
        return (
            self.attack(bot, [c for c in seen if game.in_base(team, c.at)], "is in its base")
            or self.attack(bot, rogues, "is a Rogue, and closing", "light_bot.approach_m")
            or self.seek(bot, lambda c: game.in_base(team, c.at) or queries.is_rogue(game, bot, c))
        )

    def _is_closing_rogue(self, bot: Bot, enemy: Contact) -> bool:
        if enemy.distance > bot.tuning[LightTactics].approach_m or not queries.is_rogue(self.game, bot, enemy):
            return False
        closing = enemy.vx * (bot.body.x - enemy.x) + enemy.vy * (bot.body.y - enemy.y)
        return closing > _WALK_M_S * enemy.distance or enemy is self.subject_of(Attack)

    def fight(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        return None

    def default_choice(self, bot: Bot) -> Choice:
        return Choice(Collect, None, "the light is waiting")


class Collect(RoleStep[None]):
    """Runs to the light and picks it up."""

    name = "collect"

    def think(self, bot: Bot) -> Transition | None:
        if not actions.pick_up(self.game, bot.actor) and (at := self.game.lights[self.team.name].lies_at):
            bot.move_to(at)
        return None


class Die(RoleStep[None]):
    """Waits a moment for a power-up or a relief, then ends its life so as to respawn at full health."""

    name = "die"

    def think(self, bot: Bot) -> Transition | None:
        if bot.waited(_WAIT_BEFORE_DYING_S) and bot.body.alive:
            actions.end_own_life(self.game, bot.actor)
        return None
