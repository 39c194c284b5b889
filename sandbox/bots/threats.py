"""Where a bot believes danger is, and which way is away."""

from typing import TYPE_CHECKING

from sandbox.config.game.tactics import Fighting
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.world.points import bearing, out_from

if TYPE_CHECKING:
    from sandbox.bots.bot import Bot

RECENT_S = 3.0
"""How long a meeting, a sighting or a failure stays fresh."""


def is_fresh_hit(bot: "Bot", hit_at: float) -> bool:
    return bot.now - hit_at < bot.tuning[Fighting].under_attack_s


def is_threatened(bot: "Bot") -> bool:
    return bot.perception.in_view > 0 or is_fresh_hit(bot, bot.body.hurt_at)


def threat_place(bot: "Bot") -> Point:
    """Whoever just hit it, else the enemy that it sees, else the blast that it felt, else straight ahead."""
    perception, body = bot.perception, bot.body
    attacked = perception.attacker != NOBODY and is_fresh_hit(bot, bot.contacts[perception.attacker].hit_me_at)
    for place in (perception.attacker if attacked else NOBODY, perception.focus, perception.best):
        if place != NOBODY:
            return bot.contacts[place].x, bot.contacts[place].y
    if body.hurt_by_blast and is_fresh_hit(bot, body.hurt_at):
        return body.hurt_from_x, body.hurt_from_y
    return out_from(bot.at, body.facing, 10)


def away_from(start: Point, threat: Point, metres: float, veer: float = 0.0) -> Point:
    """`veer` is in radians off the straight line."""
    return out_from(start, bearing(threat, start) + veer, metres)
