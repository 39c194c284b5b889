"""What a bot keeps in mind about its order, on foot or at the wheel, and where it goes with none."""

from sandbox.bots.bot import Bot
from sandbox.bots.orders import Order
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.nav.places import spot_near
from sandbox.world.things import Mover


class Progress:
    """How far a bot has got with its order, kept across the fights that interrupt it."""

    order: Order | None = None
    arrived = False
    patrol_point = 0
    heading_for: Point | None = None
    via: Point | None = None
    via_life = 0


def progress_of(bot: Bot) -> Progress:
    progress = bot.blackboard(Progress)
    if progress.order != bot.order:
        vars(progress).clear()
        progress.order = bot.order
    return progress


def leader_of(bot: Bot, order: Order) -> Mover | None:
    """The soldier or vehicle to follow. Never the enemy's, whose place the bot cannot know."""
    leader = bot.world.named.get(order.leader)
    return leader if isinstance(leader, Mover) and leader.body.alive and leader.team in (bot.actor.team, None) else None


def likely_fight(bot: Bot) -> Point:
    """Somewhere that the map suggests enemies will be."""
    world, team = bot.world, bot.actor.team
    places = [console.at for console in world.consoles] * 2
    for x, y in (spawn.at for spawn in world.spawns if spawn.owner != team):
        share = bot.rng.uniform(0.5, 0.9)
        places.append((bot.body.x + (x - bot.body.x) * share, bot.body.y + (y - bot.body.y) * share))
    places = [place for place in places if bot.distance(place) > bot.tuning[Duties].spread_m]
    if not places or bot.chance(0.15):
        places = [(bot.rng.uniform(0, world.map.size[0]), bot.rng.uniform(0, world.map.size[1]))]
    near = min(bot.rng.choices(places, k=2), key=bot.distance)
    return spot_near(bot.nav, bot.nav.nearest_open(near), bot.tuning[Duties].spread_m, bot.rng)
