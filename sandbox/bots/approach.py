"""Spreads attackers over the ways in: each life picks a bearing of its own to come from."""

import math
from typing import TYPE_CHECKING

from sandbox.config.game.tactics import Duties
from sandbox.config.game.travel import Routing
from sandbox.config.spec import Point
from sandbox.world.points import bearing, kept_inside, out_from

if TYPE_CHECKING:
    from sandbox.bots.bot import Bot

# Nearer than this to the objective, there is no room to swing wide.
_LEAST_M = 30.0
_SHARE_OUT = 0.6
_LONGEST_DETOUR = 1.6


def pick_approach(bot: "Bot", objective: Point) -> Point | None:
    """A place off to one side, to pass on the way; None to go straight."""
    rules, distance = bot.tuning[Duties], bot.distance(objective)
    if distance < _LEAST_M or rules.approach_deg == 0:
        return None
    side = bearing(objective, bot.at) + math.radians(bot.rng.uniform(-rules.approach_deg, rules.approach_deg))
    wide = out_from(objective, side, min(distance * _SHARE_OUT, rules.approach_m))
    via = bot.nav.nearest_open(kept_inside(wide, bot.world.map.size))
    team, locked = bot.actor.team, bot.tuning[Routing].locked_door_m
    round_about = bot.nav.cost(bot.at, via, team) + bot.nav.cost(via, objective, team, locked_cost=locked)
    if round_about < _LONGEST_DETOUR * distance:
        return via
    return via if round_about < _LONGEST_DETOUR * bot.nav.cost(bot.at, objective, team, locked_cost=locked) else None
