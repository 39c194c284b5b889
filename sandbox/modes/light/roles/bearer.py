"""Taking the light to the fortress."""

from sandbox.bots.authoring import Bot, Transition
from sandbox.config.spec import Point
from sandbox.modes.light import judgement as judge
from sandbox.modes.light.kit import has_blade, shots_left
from sandbox.modes.light.roles.role import SIDE_TRIPS, Role, Wish
from sandbox.modes.light.states import Deed, shoot
from sandbox.modes.light.things import Supply
from sandbox.modes.light.tunables import Playing
from sandbox.senses.contacts import Contact


class Bearer(Role):
    """Carries a light to the goal shrine. It fights on the move, and never chases."""

    name = "bearer"
    children = {
        "Deliver": "it bears the light",
        "HoldBack": "the fortress is not safe (`light_team.warning_s`)",
        "FendOff": "an enemy is in its way",
        **SIDE_TRIPS,
    }

    def heading_for(self) -> Point | None:
        return self.game.goal

    def wish(self, bot: Bot) -> Wish:
        if fending := self._fend_off(bot):
            return fending
        if not judge.is_about_to_score(self.game, bot, bot.at) and (errand := self.power_up(bot) or self.resupply(bot)):
            return errand
        if self.must_stay_out(bot):
            return Wish(HoldBack, None, "warned that the fortress is not safe", "light_team.warning_s")
        return Wish(Deliver, None, "bears the light")

    def must_stay_out(self, bot: Bot) -> bool:
        """Once on the shrine, it is too late to turn back."""
        return self.game.is_warned(self.team.name) and bot.distance(self.game.goal) > self.game.rules.goal_m

    def wants(self, bot: Bot, supply: Supply) -> bool:
        return super().wants(bot, supply) and not judge.is_guarded(self.game, bot, supply)

    def _fend_off(self, bot: Bot) -> Wish | None:
        game, melee_m, armed = self.game, bot.tuning[Playing].melee_m, shots_left(bot.actor) > 0
        seen = judge.in_sight(bot) if armed or has_blade(bot.actor) else []
        if enemy := judge.nearest(bot, (c for c in seen if c.distance <= melee_m)):
            return Wish(FendOff, enemy, f"{bot.senses.name_of(enemy)} is in melee range", "light_bot.melee_m")
        if not (seen and armed):
            return None
        if enemy := judge.nearest(bot, (c for c in seen if judge.is_rogue(game, c))):
            return Wish(FendOff, enemy, f"{bot.senses.name_of(enemy)} is a Rogue")
        mine = judge.route_m(bot, bot.at, game.goal)
        if enemy := judge.nearest(bot, (c for c in seen if judge.route_m(bot, judge.place(c), game.goal) < mine)):
            return Wish(FendOff, enemy, f"{bot.senses.name_of(enemy)} is nearer the goal")
        return None


class Deliver(Deed):
    """Runs to the goal shrine and stands on it."""

    name = "deliver"

    def enter(self, bot: Bot) -> None:
        bot.senses.target = None
        bot.weapons.top_up()

    def think(self, bot: Bot) -> Transition | None:
        bot.move_to(self.game.goal, within=self.game.rules.goal_m / 2)
        return None


class HoldBack(Deed):
    """Keeps a node clear of the fortress."""

    name = "hold_back"

    def think(self, bot: Bot) -> Transition | None:
        game = self.game
        home = game.lights.get(bot.actor.team)
        if home and bot.distance(game.goal) < game.fortress_m + game.rules.node_m:
            bot.move_to(home.shrine)
        else:
            bot.stop_moving()
            bot.look_at(game.goal)
        return None


class FendOff(HoldBack):
    """Shoots or cuts at an enemy without leaving its way."""

    name = "fend_off"
    role: Bearer
    subject: Contact

    def think(self, bot: Bot) -> Transition | None:
        if self.role.must_stay_out(bot):
            super().think(bot)
        else:
            bot.move_to(self.game.goal, within=self.game.rules.goal_m / 2)
        shoot(bot, self.subject)
        return None
