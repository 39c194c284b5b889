"""Places to take a vehicle: in the open, in nobody's way, and with a route there."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.driving.path_follower import vehicle_route
from sandbox.config.spec import Point
from sandbox.config.tunables.tunable import Pair
from sandbox.core.jit import entry_kernel
from sandbox.nav.navigator import Navigator, Route
from sandbox.world.points import bearing, clamp_to_map, point_at_angle
from sandbox.world.rays import cast_high
from sandbox.world.things import Vehicle
from sandbox.world.walls import Walls, clearance

_TRIES = 16
_GATEWAY_M = 14.0
_PAD_M = _EDGE_M = 8.0


@entry_kernel
def _in_gateway(walls: Walls, x: float, y: float) -> bool:
    """Whether walls stand close on two opposite sides."""
    for turn in range(12):
        dx, dy = _GATEWAY_M * math.cos(turn * math.pi / 12), _GATEWAY_M * math.sin(turn * math.pi / 12)
        if cast_high(walls, x, y, dx, dy) + cast_high(walls, x, y, -dx, -dy) < 1:
            return True
    return False


class StopFinder:
    """Finds places for one driver to take its vehicle."""

    def __init__(self, bot: Bot, vehicle: Vehicle, nav: Navigator) -> None:
        self._bot, self._vehicle, self._nav, self._world = bot, vehicle, nav, nav.world

    def point_from(self, centre: Point, angle: float, metres: float) -> Point:
        """The place this far from `centre` in this direction, kept inside the map."""
        return clamp_to_map(point_at_angle(centre, angle, metres), self._world.map.size, _EDGE_M)

    def near(
        self, centre: Point, metres: Pair, angle: float | None = None, unseen_from: Point | None = None,
        spread: float = 0.6,
    ) -> Point | None:  # fmt: skip
        """A stop so far from `centre`, at about that angle from it or else on the vehicle's side."""
        angle = bearing(centre, self._vehicle.at) if angle is None else angle
        bot, exposed = self._bot, None
        for attempt in range(_TRIES):
            stray = attempt / _TRIES
            turned = angle + bot.rng.uniform(-1, 1) * (spread + 2.5 * stray**2)
            spot = self.point_from(centre, turned, bot.rand_range(metres) * (1 + stray * bot.rng.uniform(-0.5, 1)))
            if self._can_stop(spot):
                if unseen_from is None or not bot.map.is_clear(spot, unseen_from):
                    return spot
                exposed = exposed or spot
                if attempt > _TRIES // 3:
                    break
        return exposed

    def is_straight_run(self, stop: Point) -> bool:
        """Whether the vehicle could get there without much of a detour."""
        route = self._route_to(stop)
        return route is not None and route.length < 1.2 * self._bot.distance(stop)

    def is_gateway(self, at: Point) -> bool:
        return _in_gateway(self._world.walls, *at)

    def _route_to(self, stop: Point) -> Route | None:
        return vehicle_route(self._nav, self._bot.actor.team, self._vehicle, stop)

    def _can_stop(self, spot: Point) -> bool:
        world, vehicle = self._world, self._vehicle
        room = vehicle.body.half_length + 3
        if clearance(world.walls, *spot, room, True)[0] < room or self.is_gateway(spot):
            return False
        taken = [other.at for other in world.vehicles if other.team == vehicle.team and other is not vehicle]
        if any(math.dist(spot, at) < _PAD_M for at in taken + [t.pad for t in world.terminals if t.pad]):
            return False
        return vehicle.body.flies or self._route_to(spot) is not None
