"""Whether a sound gets through to a bot."""

import math

from sandbox.config.game.senses import Hearing
from sandbox.config.spec import Point
from sandbox.senses.senses import Senses
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor


def _is_clear(senses: Senses, actor: Actor, at: Point) -> bool:
    return line_of_sight(senses.world.walls, actor.body.x, actor.body.y, float(at[0]), float(at[1]))


def loudness(senses: Senses, listener: Actor, at: Point, reach_m: float) -> float:
    """From 1 beside a sound to 0 out of earshot, by the rule that hears enemies."""
    hearing, distance = listener.tuning[Hearing], math.dist(listener.at, at)
    reach_m *= hearing.sharpness * senses.perceptions[listener.handle].keenness
    if distance < reach_m and not _is_clear(senses, listener, at):
        reach_m *= hearing.through_walls
    return 1 - distance / reach_m if distance < reach_m else 0.0


def hears(senses: Senses, listener: Actor, at: Point, reach_m: float) -> bool:
    """For words and signals, which carry as far as they are shown to, however keen the listener."""
    return loudness(senses, listener, at, reach_m / senses.perceptions[listener.handle].keenness) > 0
