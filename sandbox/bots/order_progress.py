"""What a bot keeps in mind about its order, on foot or at the wheel, and where it goes with none."""

from sandbox.bots.bot import Bot
from sandbox.bots.orders import Order
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point


class OrderProgress:
    """How far a bot has got with its order, kept across the fights that interrupt it."""

    order: Order | None = None
    arrived = False
    patrol_point = 0
    heading_for: Point | None = None
    via: Point | None = None
    via_life = 0


def progress_of(bot: Bot) -> OrderProgress:
    progress = bot.blackboard(OrderProgress)
    if progress.order != bot.order:
        vars(progress).clear()
        progress.order = bot.order
    return progress


def likely_fight(bot: Bot) -> Point:
    """Somewhere that the map suggests enemies will be."""
    width, height = bot.map.size
    places = [console.at for console in bot.map.consoles] * 2
    for x, y in (spawn.at for spawn in bot.map.spawns if spawn.owner not in bot.actor.allies):
        share = bot.rand_range(bot.tuning[Duties].push)
        places.append((bot.body.x + (x - bot.body.x) * share, bot.body.y + (y - bot.body.y) * share))
    places = [place for place in places if bot.distance(place) > bot.tuning[Duties].spread_m]
    if not places or bot.chance(bot.tuning[Duties].roam_chance):
        places = [(bot.rng.uniform(0, width), bot.rng.uniform(0, height))]
    near = min(bot.rng.choices(places, k=2), key=bot.distance)
    return bot.map.spot_near(bot.map.nearest_open(near), bot.tuning[Duties].spread_m, bot.rng)
