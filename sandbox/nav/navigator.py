"""Finds routes across a world, for a given team and radius of body."""

import hashlib
import math
from collections import OrderedDict
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from sandbox.config.names import NOBODY, SOLDIER_RADIUS
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel
from sandbox.core.math import length
from sandbox.nav.astar import RETRY_WEIGHT, TOO_LONG, WEIGHT, search
from sandbox.nav.open_list import SearchBuffers, new_buffers
from sandbox.nav.path_costs import NO_JAM, Access, Flags, Jam, find_access, locks_on
from sandbox.nav.smoothing import Obstacles, smooth
from sandbox.nav.sweep import CLEAR, crossing, doors_of, nearest_standing_point, sweep
from sandbox.nav.visibility_graph import VisibilityGraph, build_graph
from sandbox.world.things import Door
from sandbox.world.walls import Walls
from sandbox.world.world import World

_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2
_GRAPHS_KEPT = 12
# One tactical search is allowed in this many ticks, and this many can be saved up.
_TACTICAL_TICKS, _TACTICAL_BURST = 10, 8
# By the walls' digest and the radius. A restarted or rewound fight finds its graphs here.
_GRAPHS: OrderedDict[tuple[bytes, float], VisibilityGraph] = OrderedDict()


@dataclass
class Route:
    """A path to follow, as straight legs between points."""

    points: list[Point]
    """Without the start. The last is the goal, or the nearest point to it where the body fits."""
    length: float
    locked: list[Door]
    """The doors on the way that are locked to the team, in order."""


@entry_kernel
def _plan(
    graph: VisibilityGraph, walls: Walls, access: Access, buffers: SearchBuffers, locked_cost: float, jam: Jam,
    x: float, y: float, goal_x: float, goal_y: float, lane: float, width: float, height: float,
) -> tuple[int, float]:  # fmt: skip
    """Search for a path and smooth it. Returns the number of points in `buffers.path`, and the path's length."""
    fits, start_x, start_y = nearest_standing_point(walls, x, y, graph.radius, width, height)
    goal_fits, goal_x, goal_y = nearest_standing_point(walls, goal_x, goal_y, graph.radius, width, height)
    count = TOO_LONG if fits and goal_fits else 0
    for weight in (WEIGHT, RETRY_WEIGHT):
        if count == TOO_LONG:
            count = search(
                graph, walls, access, buffers, locked_cost, jam, start_x, start_y, goal_x, goal_y, lane, weight
            )
    if count > 2:
        count = smooth(Obstacles(walls, access.locked, jam, graph.radius), buffers.path, count)
    metres, path = length(start_x - x, start_y - y), buffers.path
    for index in range(1, count):
        x, y, to_x, to_y = path[index - 1, 0], path[index - 1, 1], path[index, 0], path[index, 1]
        metres += length(to_x - x, to_y - y)
        link = sweep(walls, x, y, to_x, to_y, graph.radius) if locked_cost < math.inf else CLEAR
        path[index, 2] = link if link > CLEAR and locks_on(link, access.locked) else CLEAR
    return count, metres


class Navigator:
    """Answers pathfinding queries for one world.

    An answer depends only on the query, the walls and which teams the doors admit. So a copy leaves out the graphs.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        walls = world.geometry.table.array.copy()
        walls["open"] = False
        fields = b"".join(walls[name].tobytes() for name in walls.dtype.names or ())
        self._digest = hashlib.sha256(fields).digest()
        self._graphs: dict[float, tuple[VisibilityGraph, SearchBuffers]] = {}
        self._access: dict[tuple[str, float], Access] = {}
        self._lock_changes = NOBODY
        self._tactical_due = -_TACTICAL_BURST * _TACTICAL_TICKS
        self.prepare(SOLDIER_RADIUS)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_graphs": {}, "_access": {}}

    def prepare(self, radius: float) -> tuple[VisibilityGraph, SearchBuffers]:
        """Build the graph for this radius now. The first route would do so too, and delay its tick."""
        if radius not in self._graphs:
            key = self._digest, radius
            graph = _GRAPHS.pop(key, None) or build_graph(self.world.walls, self.world.map.size, float(radius))
            _GRAPHS[key] = graph
            if len(_GRAPHS) > _GRAPHS_KEPT:
                _GRAPHS.popitem(last=False)
            self._graphs[radius] = graph, new_buffers(graph)
        return self._graphs[radius]

    def route(
        self,
        start: Point,
        goal: Point,
        team: str,
        radius: float = SOLDIER_RADIUS,
        locked_cost: float = math.inf,
        variety: int = 0,
        jam: Jam = NO_JAM,
    ) -> Route | None:
        """A route from `start` to `goal`, or None if there is none.

        `locked_cost` is the detour in metres that is worth taking to avoid a door that is locked to the team. Each
        `variety` but 0 prefers its own curve beside the straight line, which spreads a crowd over the approaches.
        """
        graph, buffers = self.prepare(radius)
        access = self._access_for(team, graph)
        lane = 2 * ((variety * _GOLDEN_RATIO + 0.5) % 1) - 1
        count, metres = _plan(
            graph, self.world.walls, access, buffers, locked_cost, jam, *start, *goal, lane, *self.world.map.size
        )
        if not count:
            return None
        path = buffers.path[:count].tolist()
        locked = [door for start, end in pairwise(path) if end[2] for door in self._locked_on(start, end, team, radius)]
        return Route([(x, y) for x, y, _ in path[1:]], metres, locked)

    def cost(
        self, start: Point, goal: Point, team: str, radius: float = SOLDIER_RADIUS, locked_cost: float = math.inf
    ) -> float:
        """A route's length in metres, plus `locked_cost` for each locked door on it; infinite if there is no route."""
        route = self.route(start, goal, team, radius, locked_cost)
        return math.inf if route is None else route.length + sum(locked_cost for _ in route.locked)

    def nearest_open(self, point: Point, radius: float = SOLDIER_RADIUS) -> Point:
        """The nearest point where a body fits, or the point itself if it lies deep inside walls."""
        return nearest_standing_point(self.world.walls, point[0], point[1], radius, *self.world.map.size)[1:]

    def locked_doors(self, team: str) -> Flags:
        """By door, whether it is locked to the team."""
        return self._access_for(team, self.prepare(SOLDIER_RADIUS)[0]).locked

    def admits_tactical_search(self) -> bool:
        """Whether the ration allows one now. If so, it is counted."""
        due = max(self._tactical_due, self.world.tick - _TACTICAL_BURST * _TACTICAL_TICKS) + _TACTICAL_TICKS
        if due <= self.world.tick:
            self._tactical_due = due
        return due <= self.world.tick

    def _access_for(self, team: str, graph: VisibilityGraph) -> Access:
        if self._lock_changes != self.world.lock_changes:
            self._lock_changes, self._access = self.world.lock_changes, {}
        key = team, graph.radius
        if key not in self._access:
            admits = self.world.door_states.array["admits"]
            self._access[key] = find_access(graph, admits >> self.world.game.index("teams", team) & 1 == 0)
        return self._access[key]

    def _locked_on(self, start: list[float], end: list[float], team: str, radius: float) -> list[Door]:
        world, leg = self.world, (start[0], start[1], end[0], end[1], float(radius))
        places = [index for index in doors_of(int(end[2])) if index != NOBODY and not world.doors[index].serves(team)]
        places.sort(key=lambda index: crossing(world.walls.rows[world.door_states[index].wall], *leg))
        return [world.doors[index] for index in places]
