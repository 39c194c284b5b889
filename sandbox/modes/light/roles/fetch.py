"""Picking up the light."""

from sandbox.bots.authoring import Bot, Transition
from sandbox.config.spec import Point
from sandbox.modes.light import actions
from sandbox.modes.light import judgement as judge
from sandbox.modes.light.roles.role import FIGHTS, SIDE_TRIPS, Role, Wish
from sandbox.modes.light.states import Attack, Deed
from sandbox.modes.light.team import near_death
from sandbox.modes.light.tunables import Playing
from sandbox.senses.contacts import Contact
from sandbox.world.damage import destroy

_WALK_M_S = 1.0
_LAST_WORDS_S = 2.0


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

    def wish(self, bot: Bot) -> Wish:
        if near_death(bot.actor):
            return Wish(Die, None, "near death, and nobody else can fetch the light", "light_bot.near_death")
        return super().wish(bot)

    def self_defence(self, bot: Bot, seen: list[Contact]) -> Wish | None:
        """Only against those whom it attacks anyway."""
        game, team = self.game, self.team.name
        return (
            self.attack(bot, [c for c in seen if game.in_base(team, judge.place(c))], "is in its base")
            or self.attack(
                bot, [c for c in seen if self._stalks(bot, c)], "is a Rogue, and closing", "light_bot.approach_m"
            )
            or self.seek(bot, lambda c: game.in_base(team, judge.place(c)) or judge.is_rogue(game, c))
        )

    def _stalks(self, bot: Bot, enemy: Contact) -> bool:
        if enemy.distance > bot.tuning[Playing].approach_m or not judge.is_rogue(self.game, enemy):
            return False
        closing = enemy.vx * (bot.body.x - enemy.x) + enemy.vy * (bot.body.y - enemy.y)
        return closing > _WALK_M_S * enemy.distance or enemy is self.subject_of(Attack)

    def fight(self, bot: Bot, seen: list[Contact]) -> Wish | None:
        return None

    def routine(self, bot: Bot) -> Wish:
        return Wish(Collect, None, "the light is waiting")


class Collect(Deed):
    """Runs to the light and picks it up."""

    name = "collect"

    def think(self, bot: Bot) -> Transition | None:
        if not actions.pick_up(self.game, bot.actor) and (at := self.role.heading_for()):
            bot.move_to(at)
        return None


class Die(Deed):
    """Waits a moment for a power-up or a relief, then ends its life so as to come back whole."""

    name = "die"

    def think(self, bot: Bot) -> Transition | None:
        if not bot.waited(_LAST_WORDS_S) or not bot.body.alive:
            return None
        destroy(self.game.world, bot.actor, None)
        return None
