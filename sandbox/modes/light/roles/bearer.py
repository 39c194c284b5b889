"""Taking the light to the fortress."""

from sandbox.bots.authoring import Bot, Transition
from sandbox.config.spec import Point
from sandbox.modes.light import queries
from sandbox.modes.light.entities import Supply
from sandbox.modes.light.game import LightGame
from sandbox.modes.light.loadout import has_blade, shots_left
from sandbox.modes.light.roles.role import SIDE_TRIPS, Choice, Role
from sandbox.modes.light.states import RoleStep, draw_for
from sandbox.modes.light.tunables import LightTactics
from sandbox.senses.contacts import Contact


def _must_stay_out(game: LightGame, bot: Bot) -> bool:
    """Once on the shrine, it is too late to turn back."""
    return game.is_warned(bot.actor.team) and bot.distance(game.goal) > game.rules.goal_m


def _move(game: LightGame, bot: Bot, stay_out: bool) -> None:
    """Go to the goal shrine or, with `stay_out`, keep a node clear of the fortress."""
    if not stay_out:
        bot.move_to(game.goal, within=game.rules.goal_m / 2)
    elif (home := game.lights.get(bot.actor.team)) and bot.distance(game.goal) < game.fortress_m + game.rules.node_m:
        bot.move_to(home.shrine)
    else:
        bot.stop_moving()
        bot.look_at(game.goal)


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

    def choose(self, bot: Bot) -> Choice:
        if fending := self._fend_off(bot):
            return fending
        scoring = queries.is_about_to_score(self.game, bot, bot.at)
        if not scoring and (errand := self.power_up(bot) or self.resupply(bot)):
            return errand
        if _must_stay_out(self.game, bot):
            return Choice(HoldBack, None, "warned that the fortress is not safe", "light_team.warning_s")
        return Choice(Deliver, None, "bears the light")

    def wants(self, bot: Bot, supply: Supply) -> bool:
        return super().wants(bot, supply) and not queries.is_guarded(self.game, bot, supply)

    def _fend_off(self, bot: Bot) -> Choice | None:
        game, melee_m, armed = self.game, bot.tuning[LightTactics].melee_m, shots_left(bot.actor) > 0
        seen = queries.in_sight(bot) if armed or has_blade(bot.actor) else []
        if enemy := queries.nearest(bot, (c for c in seen if c.distance <= melee_m)):
            return Choice(FendOff, enemy, f"{bot.senses.name_of(enemy)} is in melee range", "light_bot.melee_m")
        if not (seen and armed):
            return None
        if enemy := queries.nearest(bot, (c for c in seen if queries.is_rogue(game, bot, c))):
            return Choice(FendOff, enemy, f"{bot.senses.name_of(enemy)} is a Rogue")
        mine = bot.map.route_length(game.goal, bot.at)
        if enemy := queries.nearest(bot, (c for c in seen if bot.map.route_length(game.goal, c.at) < mine)):
            return Choice(FendOff, enemy, f"{bot.senses.name_of(enemy)} is nearer the goal")
        return None


class Deliver(RoleStep[None]):
    """Runs to the goal shrine and stands on it."""

    name = "deliver"

    def enter(self, bot: Bot) -> None:
        bot.senses.target = None
        bot.weapons.top_up()

    def think(self, bot: Bot) -> Transition | None:
        _move(self.game, bot, stay_out=False)
        return None


class HoldBack(RoleStep[None]):
    """Keeps a node clear of the fortress."""

    name = "hold_back"

    def think(self, bot: Bot) -> Transition | None:
        _move(self.game, bot, stay_out=True)
        return None


class FendOff(RoleStep[Contact]):
    """Shoots or cuts at an enemy without leaving its way."""

    name = "fend_off"

    def think(self, bot: Bot) -> Transition | None:
        _move(self.game, bot, _must_stay_out(self.game, bot))
        draw_for(bot, self.subject)
        bot.aim_at(self.subject, fire=bot.can_hit(self.subject))
        return None
