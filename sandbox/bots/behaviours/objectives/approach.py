"""Spreads attackers over the ways in: each life picks a bearing of its own to come from."""

import math

from sandbox.bots.authoring import Bot
from sandbox.config.game.tactics import Duties
from sandbox.config.game.travel import Routing
from sandbox.config.spec import Point
from sandbox.world.points import bearing, point_at_angle

_SHARE_OUT = 0.6


def pick_approach(bot: Bot, objective: Point) -> Point | None:
    """A place off to one side, to pass on the way; None to go straight."""
    rules, distance = bot.tuning[Duties], bot.distance(objective)
    if distance < rules.straight_m or rules.approach_deg == 0:
        return None
    side = bearing(objective, bot.at) + math.radians(bot.rng.uniform(-rules.approach_deg, rules.approach_deg))
    wide = point_at_angle(objective, side, min(distance * _SHARE_OUT, rules.approach_m))
    via = bot.map.nearest_open(wide)
    locked = bot.tuning[Routing].locked_door_m
    round_about = bot.map.route_length(via) + bot.map.route_length(objective, via, locked)
    if round_about < rules.detour * distance:
        return via
    return via if round_about < rules.detour * bot.map.route_length(objective, locked_door_m=locked) else None
