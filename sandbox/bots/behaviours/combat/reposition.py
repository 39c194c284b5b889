"""The child of `combat` that moves for a better shot."""

import math

from sandbox.bots.authoring import GOING, Bot, Contact, Obstacle, State, Transition, finish
from sandbox.bots.behaviours.combat.firefight import Firefight
from sandbox.config.game.firing import FireLines
from sandbox.config.spec import Point
from sandbox.world.points import bearing, point_at_angle

_IN_THE_WAY = {Obstacle.WALL: "a wall", Obstacle.VEHICLE: "a vehicle", Obstacle.COMRADE: "a comrade"}
_LEAST_S, _LONGEST_S, _AGAIN_S = 0.6, 2.5, 1.5


def move_for_a_line(bot: Bot, target: Contact) -> Transition | None:
    """If something is in its line of fire, or it keeps missing, and there is a better place."""
    obstacle = bot.line_of_fire
    if bot.cooling_down(Reposition):
        return None
    if obstacle in _IN_THE_WAY:
        bot.cool_down(Reposition, _AGAIN_S)
        if spot := _firing_spot(bot, target, (0.3, 0.55, 0.8, 1.0), (90, 50)):
            return Transition(Reposition(spot), f"{_IN_THE_WAY[obstacle]} is in its line", "line_of_fire.step_m")
        if obstacle is not Obstacle.COMRADE:
            # Going at the enemy takes it round whatever is in between.
            bot.blackboard(Firefight).closeness *= 0.5
    elif bot.blackboard(Firefight).keeps_missing(bot) and (spot := _firing_spot(bot, target, (1.0, 0.5), (45, 80))):
        return Transition(Reposition(spot), "keeps missing from here", "line_of_fire.missing_s")
    return None


def _firing_spot(bot: Bot, target: Contact, shares: tuple[float, ...], degrees: tuple[float, ...]) -> Point | None:
    """The first that has a clear shot, of the spots at these shares of a step and these angles off the target."""
    step_m, toward, first = bot.tuning[FireLines].step_m, bearing(bot.at, target.at), bot.rng.choice((-1, 1))
    spots = (
        point_at_angle(bot.at, toward + side * math.radians(off), share * step_m)
        for share in shares
        for off in degrees
        for side in (first, -first)
    )
    return next((spot for spot in spots if bot.map.can_step_to(spot) and bot.map.has_shot_from(spot, target.at)), None)


class Reposition(State):
    """Moves a few steps with its weapon on the target, and fires as soon as its line is clear."""

    name = "reposition"

    def __init__(self, spot: Point) -> None:
        self._spot = spot

    def leave(self, bot: Bot) -> None:
        bot.cool_down(Reposition, _AGAIN_S)

    def think(self, bot: Bot) -> Transition | None:
        target = bot.target
        if target is None:
            return finish("the target is down")
        bot.aim_at(target, fire=target.full and bot.can_hit(target))
        going = bot.move_to(self._spot, within=0.4, in_sight=True) is GOING
        return finish("has moved") if bot.waited(_LONGEST_S if going else _LEAST_S) else None
