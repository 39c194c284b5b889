"""Whether a sound or a sight gets through to a bot."""

import math

from sandbox.config.game.senses import Hearing, Vision
from sandbox.config.spec import Point
from sandbox.senses.senses import Senses
from sandbox.world.points import between, turn_to
from sandbox.world.rays import in_the_open
from sandbox.world.things import Actor


def _is_clear(senses: Senses, actor: Actor, at: Point) -> bool:
    return in_the_open(senses.world.walls, actor.body.x, actor.body.y, float(at[0]), float(at[1]))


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


def sees(senses: Senses, watcher: Actor, at: Point, reach_m: float, short_m: float = 0.0) -> bool:
    """In the cone, with no wall between. The line stops `short_m` early, for a thing that is itself a wall."""
    vision, body = watcher.tuning[Vision], watcher.body
    distance = math.hypot(at[0] - body.x, at[1] - body.y)
    if distance > min(reach_m, vision.range_m):
        return False
    if distance < 1:
        return True
    cone = math.radians(vision.fov_deg + senses.perceptions[watcher.handle].extra_fov_deg)
    short_of_it = between(watcher.at, at, max(1 - short_m / distance, 0.0))
    return abs(turn_to(watcher.at, body.facing, at)) <= cone / 2 and _is_clear(senses, watcher, short_of_it)
