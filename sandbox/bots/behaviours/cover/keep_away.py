"""With nothing to fire and nowhere to get more: keeping out of the enemy's way."""

import math

from sandbox.bots.authoring import GOING, Bot, Parent, Priority, State, Transition, finish, interrupt
from sandbox.bots.errands import runs_errands
from sandbox.config.game.morale import Retreating
from sandbox.config.spec import Point
from sandbox.world.points import away_from

_SETTLE_S = 2.0


class KeepAway(Parent):
    """Lasts until it has ammunition again."""

    name = "keep_away"
    children = {"Withdraw": "an enemy could see it", "StayLow": "none could"}

    def pick(self, bot: Bot) -> Transition:
        if refuge := _refuge(bot):
            return Transition(Withdraw(refuge), "gets away from the enemy", "retreat.keep_away_m")
        return Transition(StayLow(), "stays out of the fight")

    def think(self, bot: Bot) -> Transition | None:
        return None if bot.weapons.is_empty else finish("has ammunition again")


def _refuge(bot: Bot) -> Point | None:
    """Where to go, if it knows of an enemy that is near and could see it, and there is a better place than here."""
    rules = bot.tuning[Retreating]
    near = [enemy for enemy in bot.senses.contacts if enemy.distance < rules.keep_away_m]
    exposed_to = [enemy for enemy in near if not bot.map.is_hidden(bot.at, enemy.at)]
    if not exposed_to:
        return None
    enemy = min(exposed_to, key=lambda enemy: enemy.distance)
    cover = bot.map.cover_from(enemy.at, rules.cover_m)
    if cover and math.dist(cover, enemy.at) > 0.8 * enemy.distance:
        return cover
    metres = rules.keep_away_m - enemy.distance + rules.cover_m / 2
    ways = (away_from(bot.at, enemy.at, metres / part, veer) for part in (1, 3) for veer in (0, 0.7, -0.7))
    spots = [spot for spot in map(bot.map.nearest_open, ways) if bot.map.is_in_leash(spot)]
    best = max(spots, key=lambda spot: math.dist(spot, enemy.at), default=bot.at)
    return best if math.dist(best, enemy.at) > enemy.distance + 3 else None


class Withdraw(State):
    """Runs out of sight, or out of range."""

    name = "withdraw"
    transitions = {"StayLow": "it is there"}

    def __init__(self, refuge: Point) -> None:
        self._refuge = refuge

    def think(self, bot: Bot) -> Transition | None:
        going = bot.move_to(self._refuge, within=0.6, cautious=True) is GOING and not bot.locked_door
        return None if going else Transition(StayLow(), "is as far away as it can get")


class StayLow(State):
    """Crouches and keeps watch."""

    name = "hide"
    transitions = {Withdraw: "an enemy within `retreat.keep_away_m` could see it"}

    def enter(self, bot: Bot) -> None:
        bot.crouch()
        self._check_at = bot.deadline(_SETTLE_S)

    def think(self, bot: Bot) -> Transition | None:
        if enemy := bot.senses.most_urgent or bot.senses.best_clue:
            bot.look_at(enemy.at)
        else:
            bot.look_about()
        if not bot.is_past(self._check_at):
            return None
        self._check_at = bot.deadline(_SETTLE_S / 2)
        refuge = _refuge(bot)
        return Transition(Withdraw(refuge), "an enemy is too near", "retreat.keep_away_m") if refuge else None


@interrupt(Priority.KEEP_AWAY, to=KeepAway)
def keep_away(bot: Bot) -> Transition | None:
    """It has no ammunition, and no order that it could carry out without."""
    if not bot.weapons.is_empty or not runs_errands(bot) or bot.holds_position:
        return None
    return Transition(KeepAway(), "is out of ammunition, and can reach no terminal")
