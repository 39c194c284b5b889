"""Who is being shot at."""

import math

import numpy as np

from sandbox.bots.authoring import Bot
from sandbox.bots.manager import BotManager
from sandbox.core.events.common import Shot
from sandbox.modes.open_world.spec import Engaging
from sandbox.world.things import Actor

_WIDEST_M = Engaging.fields["near_miss_m"].high


def shot_at(bot_manager: BotManager, shooter: Actor, shot: Shot) -> Bot | None:
    """The bot that a shot was plainly meant for: of the shooter's enemies, it is the nearest to the line of fire."""
    bodies, angle = bot_manager.world.bodies.array, math.radians(shot.facing)
    dx, dy = bodies["x"] - shooter.body.x, bodies["y"] - shooter.body.y
    ahead, aside = dx * math.cos(angle) + dy * math.sin(angle), np.abs(dy * math.cos(angle) - dx * math.sin(angle))
    hostile = shooter.body.allies >> (bodies["team"] + 1) & 1 == 0
    near = (bodies["alive"] & hostile & (ahead > 0) & (aside < _WIDEST_M)).nonzero()[0]
    if not len(near):
        return None
    handle = int(near[np.argmin(aside[near] + ahead[near] / 100)])
    bot, source = bot_manager.bots.get(handle), shooter.vehicle or shooter
    if bot is None or aside[handle] >= bot.tuning[Engaging].near_miss_m or not bot.clear_to(source.at):
        return None
    return bot if any(contact.known and contact.target == source.handle for contact in bot.senses.contacts) else None
