"""Places to take a vehicle: in the open, in nobody's way, and with a route there."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.driving.helm import vehicle_route
from sandbox.config.spec import Point
from sandbox.config.tunables.tunable import Pair
from sandbox.core.jit import kernel
from sandbox.world.points import bearing, kept_inside, out_from
from sandbox.world.rays import cast_high, in_the_open
from sandbox.world.things import Vehicle
from sandbox.world.walls import Walls, clearance

_TRIES = 16
_GATEWAY_M = 14.0
_PAD_M = _EDGE_M = 8.0


@kernel
def in_gateway(walls: Walls, x: float, y: float) -> bool:
    """Whether walls stand close on two opposite sides."""
    for turn in range(12):
        dx, dy = _GATEWAY_M * math.cos(turn * math.pi / 12), _GATEWAY_M * math.sin(turn * math.pi / 12)
        if cast_high(walls, x, y, dx, dy) + cast_high(walls, x, y, -dx, -dy) < 1:
            return True
    return False


def point_from(bot: Bot, centre: Point, angle: float, metres: float) -> Point:
    """Kept inside the map."""
    return kept_inside(out_from(centre, angle, metres), bot.world.map.size, _EDGE_M)


def stop_near(
    bot: Bot,
    vehicle: Vehicle,
    centre: Point,
    metres: Pair,
    angle: float | None = None,
    unseen_from: Point | None = None,
    spread: float = 0.6,
) -> Point | None:
    """A stop so far from `centre`, at about that angle from it or else on the vehicle's side."""
    angle = bearing(centre, vehicle.at) if angle is None else angle
    exposed = None
    for attempt in range(_TRIES):
        stray = attempt / _TRIES
        turned = angle + bot.rng.uniform(-1, 1) * (spread + 2.5 * stray**2)
        spot = point_from(bot, centre, turned, bot.rand_range(metres) * (1 + stray * bot.rng.uniform(-0.5, 1)))
        if _can_stop(bot, vehicle, spot):
            if unseen_from is None or not in_the_open(bot.world.walls, *spot, *unseen_from):
                return spot
            exposed = exposed or spot
            if attempt > _TRIES // 3:
                break
    return exposed


def is_straight_run(bot: Bot, vehicle: Vehicle, stop: Point) -> bool:
    """Whether it could get there without much of a detour."""
    route = vehicle_route(bot, vehicle, stop)
    return route is not None and route.length < 1.2 * bot.distance(stop)


def _can_stop(bot: Bot, vehicle: Vehicle, spot: Point) -> bool:
    world, room = bot.world, vehicle.body.half_length + 3
    if clearance(world.walls, *spot, room, True)[0] < room or in_gateway(world.walls, *spot):
        return False
    taken = [other.at for other in world.vehicles if other.team == vehicle.team and other is not vehicle]
    if any(math.dist(spot, at) < _PAD_M for at in taken + [t.pad for t in world.terminals if t.pad]):
        return False
    return vehicle.body.flies or vehicle_route(bot, vehicle, spot) is not None
