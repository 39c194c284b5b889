"""`bot.map`."""

import math
from collections.abc import Sequence
from random import Random

from sandbox.bots.services import BotServices
from sandbox.bots.spot_checks import has_shot, taken_places
from sandbox.config.game.firing import CoverFighting, FireLines
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.nav.cover import Cover, CoverQuery, find_cover, is_hidden
from sandbox.nav.path_costs import Jam
from sandbox.nav.tactical_points import can_stand, find_vantage_point, random_spot_near
from sandbox.world.points import clamp_to_map
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor, Console, SpawnRoom, Terminal
from sandbox.world.vehicles import is_in_the_field


class BotMap:
    """What a bot knows of the level: its shape, its fixtures and whose they are, and how far it is to a place."""

    __slots__ = ("_actor", "_locomotions", "_nav", "_world", "consoles", "post", "size", "spawns", "terminals")

    def __init__(self, actor: Actor, services: BotServices) -> None:
        nav, self._locomotions = services.nav, services.motor.locomotions
        self.post: Point | None = None
        """The place that it is ordered to defend, if any."""
        self._actor, self._nav, self._world = actor, nav, nav.world
        self.size: Point = nav.world.map.size
        self.consoles: Sequence[Console] = nav.world.consoles
        self.terminals: Sequence[Terminal] = nav.world.terminals
        self.spawns: Sequence[SpawnRoom] = nav.world.spawns

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether two upright soldiers at these places could see each other."""
        return line_of_sight(self._world.walls, start[0], start[1], end[0], end[1])

    def nearest_open(self, point: Point) -> Point:
        """A place inside the map where a soldier fits, at or near a point."""
        return self._nav.nearest_open(clamp_to_map(point, self.size))

    def spot_near(self, centre: Point, radius_m: float, rng: Random) -> Point:
        """A random place in the open within `radius_m`, on the centre's side of every wall and door."""
        return random_spot_near(self._nav, centre, radius_m, rng)

    def is_in_leash(self, point: Point) -> bool:
        """Whether it may go there. A defender keeps within `duty.leash_m` of its post, once it has come that near."""
        return self.post is None or math.dist(self.post, point) <= self._leash_m()

    def can_step_to(self, point: Point) -> bool:
        """Whether it can walk straight there, has room to stand there, and may go there."""
        # A runner carries on a step past its goal.
        allowed = self.post is None or math.dist(self.post, point) <= max(self._leash_m() - 1.5, 0.9 * self._leash_m())
        return allowed and can_stand(self._world.walls, *self._actor.at, *point)

    def is_hidden(self, point: Point, threat: Point) -> bool:
        """Whether a soldier who crouched at a place would be out of a threat's sight."""
        return is_hidden(self._world.walls, *point, *threat, self._world.tuning[Rules].cover_m)

    def has_shot_from(self, point: Point, target: Point) -> bool:
        """Whether no wall, vehicle or comrade would be in its line of fire, if it stood at a place."""
        world, table = self._world, self._world.tuning.table
        rows = world.bodies.rows, world.spatial_grid, world.walls, table(Rules), table(FireLines)
        return has_shot(self._actor.handle, point[0], point[1], target[0], target[1], *rows)

    def cover_from(self, threat: Point, reach_m: float, low_ok: bool = True, elsewhere: bool = False) -> Point | None:
        """The nearest free place within a walk of `reach_m` that hides it from the threat, crouching if `low_ok`.

        With `elsewhere`, the spot that it stands on does not count.
        """
        cover = self._find_cover(self._actor.at, threat, reach_m, low_ok, False, elsewhere)
        return cover and cover.hide

    def firing_cover(self, threat: Point, reach_m: float, near: Point | None = None) -> Cover | None:
        """The nearest free cover that it can also fire at the threat from, within a walk of itself or of `near`."""
        return self._find_cover(near or self._actor.at, threat, reach_m, True, True, False)

    def route(self, goal: Point) -> list[Point]:
        """The waypoints of the shortest way there through no locked door; empty if there is none."""
        route = self._nav.route(self._actor.at, goal, self._actor.team)
        return route.points if route else []

    def route_round(self, goal: Point, place: Point, radius_m: float, detour_m: float) -> list[Point]:
        """The same, but it keeps `radius_m` from a place if that takes no more than this detour."""
        jam = Jam(*place, float(radius_m), float(detour_m))
        route = self._nav.route(self._actor.at, goal, self._actor.team, jam=jam)
        return route.points if route else []

    def _leash_m(self) -> float:
        leash_m = self._actor.tuning[Duties].leash_m
        return leash_m if self.post and math.dist(self.post, self._actor.at) < 1.5 * leash_m + 2 else math.inf

    def _find_cover(
        self, at: Point, threat: Point, reach_m: float, low_ok: bool, to_fire_from: bool, elsewhere: bool
    ) -> Cover | None:
        world, actor, low_m = self._world, self._actor, self._world.tuning[Rules].cover_m if low_ok else -1
        space_m = actor.tuning[CoverFighting].space_m
        (x, y), (post_x, post_y) = map(float, threat), map(float, self.post or at)
        query = CoverQuery(
            x, y, float(reach_m), float(low_m), to_fire_from, post_x, post_y, float(self._leash_m()), float(space_m)
        )
        taken = taken_places(actor.handle, elsewhere, *at, reach_m + space_m, world.bodies.rows, self._locomotions.rows)
        return find_cover(self._nav, at, query, taken)

    def vantage_on(self, hidden: Point, reach_m: float, side: int) -> Point | None:
        """A place within `reach_m` that sees `hidden`: to the right of the line to it for side 1, left for -1."""
        return find_vantage_point(self._nav, self._actor.at, hidden, reach_m, side)

    def route_length(self, goal: Point, start: Point | None = None, locked_door_m: float = math.inf) -> float:
        """Metres of the way on foot, or infinity if there is none. Each locked door adds `locked_door_m`."""
        return self._nav.cost(start or self._actor.at, goal, self._actor.team, locked_cost=locked_door_m)

    def is_in_the_field(self, at: Point, team: str | None) -> bool:
        """Whether a mobile spawn here is far enough from its side's spawn rooms for soldiers to spawn at it."""
        return is_in_the_field(self._world, at, team)
