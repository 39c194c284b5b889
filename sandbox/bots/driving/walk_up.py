"""Getting within arm's reach on foot."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.locomotion.path_follower import ARRIVED, BLOCKED, GOING, Way
from sandbox.config.game.soldiers import Rules
from sandbox.world.reach import distance_to, within_reach
from sandbox.world.things import Terminal, Vehicle


def walk_up_to(bot: Bot, thing: Vehicle | Terminal) -> Way:
    """Call at every think. ARRIVED means that it can use the thing."""
    world, actor = bot.world, bot.actor
    # It walks well inside its reach, so that a jostle does not break off the work.
    settled = bot.travel.goal is None or distance_to(world, actor, thing) < 0.7 * world.tuning[Rules].reach_m
    if settled and within_reach(world, actor, thing):
        bot.travel.stop()
        bot.look_at(thing.at)
        return ARRIVED
    x, y = thing.at
    if isinstance(thing, Vehicle):
        body = thing.body
        ux, uy, dx, dy = math.cos(body.facing), math.sin(body.facing), bot.body.x - x, bot.body.y - y
        along = min(max(dx * ux + dy * uy, -body.half_length), body.half_length)
        across = min(max(dy * ux - dx * uy, -body.half_width), body.half_width)
        if bot.distance(thing.at) < 12 and bot.clear_to(thing.at):
            x, y = x + along * ux - across * uy, y + along * uy + across * ux
    bot.look_about()
    return BLOCKED if bot.travel.go((x, y), within=0.5) is BLOCKED or bot.travel.locked_door else GOING
