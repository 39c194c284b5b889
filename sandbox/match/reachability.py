"""Answers what can be reached from where on a map, before any fight."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from sandbox.config.game_file.game import Game
from sandbox.config.scenario.map_spec import MapSpec, RectangleSpec
from sandbox.config.spec import Point
from sandbox.config.tuning.tuning import Tuning
from sandbox.nav.navigator import Navigator
from sandbox.world.rays import MISS, cast_low
from sandbox.world.walls import clearance
from sandbox.world.world import World

_PLASTIC_RATIO = 1.324717957244746
"""Steps by its inverse powers cover a rectangle evenly, however many are taken."""
_MAX_TRIES = 40_000
_SAMPLES = 300
_MIN_CLEARANCE_M = 0.45
_MAX_GROUPS = 50
_BEARINGS = [(math.cos(angle), math.sin(angle)) for angle in (np.arange(16) + 0.5) * math.tau / 16]


class Reachability:
    """A world with no soldiers or vehicles in it, and the routes through it."""

    def __init__(self, spec: MapSpec, game: Game) -> None:
        bare = [thing for thing in spec.objects if thing.kind != "vehicle"]
        self.world = World(spec.model_copy(update={"objects": bare}), Tuning(game=game), seed=0)
        self._nav = Navigator(self.world)

    def clearance_at(self, point: Point, most_m: float = 1.0) -> float:
        """Return the distance to the nearest wall or closed door, up to `most_m`. Inside one, it is 0 or less."""
        return clearance(self.world.walls, float(point[0]), float(point[1]), most_m, True)[0]

    def route_end(self, start: Point, goal: Point, team: str | None = None) -> Point | None:
        """Return where the route to `goal` ends, or None if there is none. With no team, every door opens."""
        route = self._nav.route(start, goal, team or self.world.game.rivals[0], locked_cost=math.inf if team else 0)
        return None if route is None else (start, *route.points)[-1]

    def connected_groups(self, points: Iterable[Point], team: str | None = None) -> list[list[Point]]:
        """Group the points that can reach each other, with the largest group first."""
        groups: list[list[Point]] = []
        for point in points:
            if group := next((group for group in groups if self.route_end(group[0], point, team)), None):
                group.append(point)
                groups.sort(key=len, reverse=True)
            elif len(groups) < _MAX_GROUPS:
                groups.append([point])
        return groups

    def enclosure(self, point: Point) -> float:
        """Return the share of directions in which a wall comes before the map's edge."""
        (x, y), (width, height) = point, self.world.map.size
        hits = 0
        for dx, dy in _BEARINGS:
            reach = min((width * (dx > 0) - x) / dx, (height * (dy > 0) - y) / dy) - 0.05
            hits += cast_low(self.world.walls, float(x), float(y), dx * reach, dy * reach) != MISS
        return hits / len(_BEARINGS)

    def open_ground(self, team: str | None = None, within: Sequence[RectangleSpec] = ()) -> list[list[Point]]:
        """Return places to stand from all over the map, or over some rectangles of it, as `connected_groups`."""
        width, height = self.world.map.size
        spread = (
            (int(width * (step / _PLASTIC_RATIO % 1)) + 0.5, int(height * (step / _PLASTIC_RATIO**2 % 1)) + 0.5)
            for step in range(_MAX_TRIES)
        )
        wanted = np.full((math.ceil(width), math.ceil(height)), not within)
        for box in within:
            (left, top), (right, bottom) = np.sort([box.from_, box.to], axis=0).clip(0, 1e6).round().astype(int)
            wanted[left:right, top:bottom] = True
        inside = (point for point in spread if wanted[int(point[0]), int(point[1])])
        found = islice((point for point in inside if self.clearance_at(point) >= _MIN_CLEARANCE_M), _SAMPLES)
        return self.connected_groups(dict.fromkeys(found), team)
