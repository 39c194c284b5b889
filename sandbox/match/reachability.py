"""Answers what can be reached from where on a map, before any fight."""

import math
from collections.abc import Iterable
from itertools import islice

from sandbox.config.game_file.game import Game
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import Point
from sandbox.config.tuning.tuning import Tuning
from sandbox.nav.navigator import Navigator
from sandbox.world.walls import clearance
from sandbox.world.world import World

_PLASTIC_RATIO = 1.324717957244746
"""Steps by its inverse powers cover a rectangle evenly, however many are taken."""
_MAX_TRIES = 40_000
_SAMPLES = 300
_MIN_CLEARANCE_M = 0.45
_MAX_GROUPS = 50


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

    def open_ground(self, team: str | None = None) -> list[list[Point]]:
        """Return places to stand from all over the map, as `connected_groups`."""
        width, height = self.world.map.size
        spread = (
            (int(width * (step / _PLASTIC_RATIO % 1)) + 0.5, int(height * (step / _PLASTIC_RATIO**2 % 1)) + 0.5)
            for step in range(_MAX_TRIES)
        )
        found = islice((point for point in spread if self.clearance_at(point) >= _MIN_CLEARANCE_M), _SAMPLES)
        return self.connected_groups(dict.fromkeys(found), team)
