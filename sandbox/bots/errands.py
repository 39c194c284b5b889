"""When a bot may go about business of its own."""

import math
from enum import Enum

from sandbox.bots.bot import Bot
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point


class Cooldown(Enum):
    """What a bot can leave alone for a while that is no one state or thing."""

    TOOLS = "hacking and repairing, after being shot at such work"
    SUPPLIES = "going for ammunition, when no terminal would serve"
    FAR_CLUES = "clues that are too far off to follow"
    REPAIRS = "repairing vehicles, with an enemy near"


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
