"""Throwing smoke between itself and a threat."""

from sandbox.bots.authoring import Bot, Transition
from sandbox.bots.behaviours.combat.barrage import Throw
from sandbox.config.game.danger import Screening
from sandbox.config.spec import Point
from sandbox.world.points import lerp_point


class ThrowSmoke(Throw):
    """Throws smoke toward the threat (`smoke_screen.share`)."""

    name = "smoke"


def screen_from(bot: Bot, threat: Point, why: str) -> Transition | None:
    """For a bot that would rather not be seen from there. It decides once in `smoke_screen.again_s`."""
    smoke, rules, distance = bot.weapons.throwable, bot.tuning[Screening], bot.distance(threat)
    if not smoke.smoke_s or not bot.body.grenades or bot.actor.vehicle or bot.cooling_down(ThrowSmoke):
        return None
    if distance < 2 * smoke.radius_m:
        return None
    place = lerp_point(bot.at, threat, min(rules.share, smoke.range_m / distance))
    hurts = smoke.damage and (bot.distance(place) < smoke.radius_m or bot.comrades.would_be_hurt(place, smoke.radius_m))
    if hurts or not bot.clear_to(place):
        return None
    bot.cool_down(ThrowSmoke, rules.again_s)
    return Transition(ThrowSmoke(place), why, "smoke_screen.chance") if bot.chance(rules.chance) else None
