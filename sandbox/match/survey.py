"""A map with nobody in it, asked what can be reached from where."""

import math
from collections.abc import Iterable
from itertools import islice

from sandbox.config.names import TEAMS
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import Point
from sandbox.config.tunables.tuning import Tuning
from sandbox.nav.navigator import Navigator
from sandbox.world.walls import clearance
from sandbox.world.world import World

_PLASTIC = 1.324717957244746
"""Steps by its inverse powers cover a rectangle evenly, however many are taken."""
_MAX_TRIES = 40_000
_SAMPLES = 300
_LEAST_ROOM_M = 0.45
_MAX_GROUPS = 50


class Survey:
    def __init__(self, spec: MapSpec) -> None:
        bare = [thing for thing in spec.objects if thing.kind != "vehicle"]
        self.world = World(spec.model_copy(update={"objects": bare}), Tuning(), seed=0)
        self._nav = Navigator(self.world)

    def room_at(self, point: Point, most_m: float = 1.0) -> float:
        """The distance to the nearest wall or closed door, up to `most_m`; not above 0 inside one."""
        return clearance(self.world.walls, float(point[0]), float(point[1]), most_m, True)[0]

    def arrival(self, start: Point, goal: Point, team: str | None = None) -> Point | None:
        """Where a soldier on the way to `goal` ends up. With no team, it hacks any door."""
        route = self._nav.route(start, goal, team or TEAMS[0], locked_cost=math.inf if team else 0)
        return None if route is None else (start, *route.points)[-1]

    def groups(self, points: Iterable[Point], team: str | None = None) -> list[list[Point]]:
        """The points by the ground that connects them, the largest group first."""
        groups: list[list[Point]] = []
        for point in points:
            if group := next((group for group in groups if self.arrival(group[0], point, team)), None):
                group.append(point)
                groups.sort(key=len, reverse=True)
            elif len(groups) < _MAX_GROUPS:
                groups.append([point])
        return groups

    def open_ground(self, team: str | None = None) -> list[list[Point]]:
        """Places to stand from all over the map, in `groups`."""
        width, height = self.world.map.size
        spread = (
            (int(width * (step / _PLASTIC % 1)) + 0.5, int(height * (step / _PLASTIC**2 % 1)) + 0.5)
            for step in range(_MAX_TRIES)
        )
        found = islice((point for point in spread if self.room_at(point) >= _LEAST_ROOM_M), _SAMPLES)
        return self.groups(dict.fromkeys(found), team)
