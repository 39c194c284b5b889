"""Where a guard stands: beside cover, facing the side that the enemy is likely to come from."""

from sandbox.bots.authoring import Bot
from sandbox.bots.behaviours.cover.take_cover import LastThreat
from sandbox.config.game.firing import CoverFighting
from sandbox.config.game.senses import Memory
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.world.points import bearing, point_at_angle

# With no enemy to go by, it takes one to be this far out.
_LIKELY_M = 12.0


def is_hiding(bot: Bot) -> bool:
    """Whether it stands in cover from fire that it could not answer, and still has that in mind."""
    threat = bot.blackboard(LastThreat)
    return not bot.is_past(threat.t + bot.tuning[Memory].forget_s) and bot.map.is_hidden(bot.at, threat.at)


def pick_post(bot: Bot, centre: Point) -> Point:
    """A new place within `duty.spread_m` of the centre, or the nearest cover to that."""
    rules = bot.tuning[CoverFighting]
    if is_hiding(bot):
        return bot.at
    spot = bot.map.spot_near(centre, bot.tuning[Duties].spread_m, bot.rng)
    if not bot.chance(max(rules.chance, rules.defender_chance)):
        return spot
    known = max(bot.senses.contacts, key=lambda contact: contact.sensed_at, default=None)
    threat = known.at if known else point_at_angle(spot, bearing(centre, spot), _LIKELY_M)
    cover = bot.map.firing_cover(threat, rules.reach_m, near=spot)
    return cover.peek if cover and bot.map.is_clear(centre, cover.peek) else spot
