"""The designer's orders in a running fight."""

from sandbox.bots.manager import BotManager
from sandbox.bots.orders import Order
from sandbox.match.inputs import Instruct
from sandbox.world.things import Actor


def order_of(given: Instruct) -> Order | None:
    if given.kind in ("hold", "follow"):
        return Order(given.kind, leader=given.leader)
    if given.kind == "free" or not given.points:
        return None
    return Order("patrol", points=given.points) if given.kind == "patrol" else Order(given.kind, given.points[0])


def instruct(bot_manager: BotManager, given: Instruct) -> None:
    """One for a bot that has left, or for a place off the map, is dropped."""
    actor, (width, height) = bot_manager.world.named.get(given.actor), bot_manager.world.map.size
    bot = bot_manager.bots.get(actor.handle) if isinstance(actor, Actor) else None
    if bot and all(0 <= x <= width and 0 <= y <= height for x, y in given.points):
        bot.give_order(order_of(given))
