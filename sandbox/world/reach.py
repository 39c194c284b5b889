"""Decides what a soldier can use from where it stands: a seat, a terminal, or something to hack or repair."""

import math

from sandbox.config.game.fixtures import Skills
from sandbox.config.game.soldiers import Rules
from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body, Use
from sandbox.world.placement import distance_to_body
from sandbox.world.rays import line_of_sight
from sandbox.world.state import WorldState
from sandbox.world.things import Actor, Console, Door, Fixture, Terminal, Thing, Vehicle
from sandbox.world.vehicles import free_seat
from sandbox.world.walls import Wall, distance_to_wall

_FARTHEST_CENTRE_M = 20.0


@entry_kernel
def _gap_to_wall(walls: Rows[Wall], wall: int, x: float, y: float) -> float:
    return distance_to_wall(walls[wall], x, y)[0]


@entry_kernel
def _gap_between(bodies: Rows[Body], soldier: int, other: int) -> float:
    body = bodies[soldier]
    return distance_to_body(bodies[other], body.x, body.y) + abs(bodies[other].z - body.z)


def distance_to(world: WorldState, actor: Actor, thing: Thing) -> float:
    """The distance from the soldier's centre to the thing's outline."""
    if isinstance(thing, Door):
        return _gap_to_wall(world.walls.rows, world.door_states[thing.wall.door].wall, *actor.at)
    if isinstance(thing, Fixture):
        return math.dist(actor.at, thing.at)
    return _gap_between(world.bodies.rows, actor.handle, thing.handle)


def within_reach(world: WorldState, actor: Actor, thing: Thing) -> bool:
    """Whether the soldier is near enough to use the thing, with no wall between them."""
    if actor.vehicle:
        return thing is actor.vehicle
    if thing is actor:
        return True
    return distance_to(world, actor, thing) <= world.tuning[Rules].reach_m and (
        isinstance(thing, Door) or line_of_sight(world.walls, *actor.at, *thing.at)
    )


def can_hack(actor: Actor, thing: Thing) -> bool:
    """Whether the soldier has the skill, and the thing belongs to an enemy. Distance plays no part."""
    if actor.tuning[Skills].hacking == 0 or actor.vehicle:
        return False
    if isinstance(thing, Console):
        return (thing.hacked_by or thing.owner) not in actor.allies
    if isinstance(thing, Vehicle):
        return thing.body.alive and thing.team not in (None, *actor.allies)
    return isinstance(thing, Door | Terminal) and not thing.serves(actor.team)


def can_mend(actor: Actor, thing: Thing) -> bool:
    """Whether the thing is a damaged friend that the soldier can heal or repair. Distance plays no part."""
    if isinstance(thing, Fixture) or thing.team not in actor.allies or not thing.body.alive:
        return False
    skills, body = actor.tuning[Skills], thing.body
    if isinstance(thing, Vehicle):
        from_outside_or_gun = actor.vehicle is None or actor.seat > 0
        return skills.vehicle_per_s > 0 and body.health < body.full_health and from_outside_or_gun
    return thing.vehicle is None and (
        (skills.heal_per_s > 0 and body.health < body.full_health)
        or (skills.armour_per_s > 0 and body.armour < body.full_armour)
    )


def can_use(actor: Actor, use: Use, thing: Thing) -> bool:
    """Whether the soldier can use the thing in this way. Distance plays no part."""
    if use == Use.HACK:
        return can_hack(actor, thing)
    if use == Use.MEND:
        return can_mend(actor, thing)
    if use == Use.BOARD:
        return isinstance(thing, Vehicle) and thing.body.alive and free_seat(thing, actor) is not None
    if use == Use.EXIT:
        return thing is actor.vehicle
    serves = isinstance(thing, Terminal) and thing.serves(actor.team)
    return serves and (use != Use.PULL or (isinstance(thing, Terminal) and thing.pad is not None))


def default_use(actor: Actor, thing: Thing) -> Use | None:
    """What the use key does with this thing. With the tool in hand, mending comes before boarding."""
    order = [Use.EXIT, Use.HACK, Use.RESUPPLY, Use.BOARD, Use.MEND]
    if actor.body.weapons[actor.body.slot] < 0 and not actor.vehicle:
        order.insert(0, Use.MEND)
    return next((use for use in order if can_use(actor, use, thing)), None)


def nearest_use(world: WorldState, actor: Actor) -> tuple[Use, Thing] | None:
    """What the use key would do now, and to what. The nearest fixture or vehicle comes before any soldier."""
    things: list[Thing] = [*world.fixtures, *world.vehicles, *world.actors]
    at = actor.at
    near = [t for t in things if math.dist(at, t.at) < _FARTHEST_CENTRE_M and within_reach(world, actor, t)]
    near.sort(key=lambda thing: (isinstance(thing, Actor), thing is actor, distance_to(world, actor, thing)))
    return next(((use, thing) for thing in near if (use := default_use(actor, thing))), None)
