"""Things that take a hacker, as any soldier can tell by looking at them."""

import math

from sandbox.config.spec import Point
from sandbox.world.bodies import Use
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor, Console, Door, Terminal, Thing, Vehicle
from sandbox.world.world import World

_DOORSTEP_M = 1.2


def is_locked(thing: Thing, team: str) -> bool:
    if isinstance(thing, Console):
        return (thing.hacked_by or thing.owner) not in thing.allies[team]
    if isinstance(thing, Vehicle):
        return thing.body.alive and thing.team is not None and team not in thing.allies and not any(thing.crew)
    return isinstance(thing, Door | Terminal) and not thing.serves(team)


def work_spot(thing: Thing, side: Point) -> Point:
    """Where to go to hack it: for a door, the step on the same side as `side`."""
    if not isinstance(thing, Door):
        return thing.at
    wall = thing.wall
    out = math.copysign(_DOORSTEP_M, (side[1] - wall.y) * wall.ux - (side[0] - wall.x) * wall.uy)
    return wall.x - wall.uy * out, wall.y + wall.ux * out


def nearest_lock(world: World, actor: Actor, reach_m: float) -> Thing | None:
    at, things = actor.at, list[Thing]((*world.fixtures, *world.vehicles))
    near = [thing for thing in things if math.dist(at, thing.at) <= reach_m and is_locked(thing, actor.team)]
    near.sort(key=lambda thing: math.dist(at, thing.at))
    return next((thing for thing in near if line_of_sight(world.walls, *at, *work_spot(thing, at))), None)


def hacker_at(world: World, team: str, thing: Thing) -> Actor | None:
    """The comrade who is at work on it."""
    hackers = (world.actor(handle) for handle, job in world.jobs.items() if job.use == Use.HACK and job.on is thing)
    return next((hacker for hacker in hackers if hacker.team == team), None)
