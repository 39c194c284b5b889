"""When a bot may go about business of its own."""

import math

from sandbox.bots.bot import Bot
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point


def may_go_to(bot: Bot, place: Point) -> bool:
    """A scenario's goto, patrol or follow leaves no room for errands, and a defender keeps to its leash."""
    order = bot.order
    if order is None:
        return True
    if order.kind == "defend":
        return math.dist(order.at, place) <= bot.tuning[Duties].leash_m
    return order.kind == "attack" or (order.giver is not None and order.kind != "hold")


def runs_errands(bot: Bot) -> bool:
    """Whether its order leaves it free to do things of its own accord."""
    return bot.order is None or bot.order.kind in ("attack", "defend")


def in_a_lull(bot: Bot, seconds: float) -> bool:
    since = bot.now - seconds
    fought = bot.body.hurt_at > since or bot.body.burst_ends_at > max(since, 0)
    return not fought and not any(c.known and (c.full or c.seen_at > since) for c in bot.contacts)


def call_on(bot: Bot, priority: int) -> None:
    """Have it ask all its urges now, if one of this rank could win. Such an urge need not be polled."""
    if bot.machine.priority < priority and bot.body.alive:
        bot.machine.abort(bot, "")
        bot.perception.startled = True
