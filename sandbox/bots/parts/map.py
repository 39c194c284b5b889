"""`bot.map`."""

import math
from collections.abc import Sequence
from random import Random

from sandbox.config.spec import Point
from sandbox.nav.navigator import Navigator
from sandbox.nav.tactical_points import find_cover, find_vantage_point, random_spot_near
from sandbox.world.points import clamp_to_map
from sandbox.world.rays import has_line_of_sight
from sandbox.world.things import Actor, Console, SpawnRoom, Terminal
from sandbox.world.vehicles import is_in_the_field


class BotMap:
    """What a bot knows of the level: its shape, its fixtures and whose they are, and how far it is to a place."""

    __slots__ = ("_actor", "_nav", "_world", "consoles", "size", "spawns", "terminals")

    def __init__(self, actor: Actor, nav: Navigator) -> None:
        self._actor, self._nav, self._world = actor, nav, nav.world
        self.size: Point = nav.world.map.size
        self.consoles: Sequence[Console] = nav.world.consoles
        self.terminals: Sequence[Terminal] = nav.world.terminals
        self.spawns: Sequence[SpawnRoom] = nav.world.spawns

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether two upright soldiers at these places could see each other."""
        return has_line_of_sight(self._world.walls, start[0], start[1], end[0], end[1])

    def nearest_open(self, point: Point) -> Point:
        """A place inside the map where a soldier fits, at or near a point."""
        return self._nav.nearest_open(clamp_to_map(point, self.size))

    def spot_near(self, centre: Point, radius_m: float, rng: Random) -> Point:
        """A random place in the open within `radius_m`, on the centre's side of every wall and door."""
        return random_spot_near(self._nav, centre, radius_m, rng)

    def cover_from(self, threat: Point, reach_m: float, low_ok: bool = True) -> Point | None:
        """The nearest place within a walk of `reach_m` that the threat cannot see; behind low cover, when crouched."""
        return find_cover(self._nav, self._actor.at, threat, reach_m, low_ok)

    def vantage_on(self, hidden: Point, reach_m: float, side: int) -> Point | None:
        """A place within `reach_m` that sees `hidden`: to the right of the line to it for side 1, left for -1."""
        return find_vantage_point(self._nav, self._actor.at, hidden, reach_m, side)

    def route_length(self, goal: Point, start: Point | None = None, locked_door_m: float = math.inf) -> float:
        """Metres of the way on foot, or infinity if there is none. Each locked door adds `locked_door_m`."""
        return self._nav.cost(start or self._actor.at, goal, self._actor.team, locked_cost=locked_door_m)

    def is_in_the_field(self, at: Point, team: str | None) -> bool:
        """Whether a mobile spawn here is far enough from its side's spawn rooms for soldiers to spawn at it."""
        return is_in_the_field(self._world, at, team)
