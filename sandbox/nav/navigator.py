"""Routes across a world, for a team and a width of body."""

import hashlib
import math
from collections import OrderedDict
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from sandbox.config.names import NOBODY, SOLDIER_RADIUS, team_index
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel, with_fixed_types
from sandbox.core.math import length
from sandbox.nav.frontier import Scratch, new_scratch
from sandbox.nav.mesh import Mesh, build_mesh
from sandbox.nav.path_costs import NO_JAM, Access, Jam, find_access, locks_on
from sandbox.nav.search import GREED, HASTE, TOO_LONG, search
from sandbox.nav.smoothing import Shortcuts, smooth
from sandbox.nav.sweep import CLEAR, crossing, doors_of, standing_room, sweep
from sandbox.world.things import Door
from sandbox.world.walls import Walls
from sandbox.world.world import World

_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2
_MESHES_KEPT = 12
_standing_room = with_fixed_types(standing_room)
# By the walls' digest and the radius. A restarted or rewound fight finds its meshes here.
_MESHES: OrderedDict[tuple[bytes, float], Mesh] = OrderedDict()


@dataclass
class Route:
    points: list[Point]
    """Without the start. The last is the goal, or the nearest place to it where the body fits."""
    length: float
    locked: list[Door]
    """The doors on the way that do not serve the team, in order."""


@entry_kernel
def _plan(
    mesh: Mesh, walls: Walls, access: Access, scratch: Scratch, locked_cost: float, jam: Jam,
    x: float, y: float, goal_x: float, goal_y: float, lane: float, width: float, height: float,
) -> tuple[int, float]:  # fmt: skip
    """The count of points in `scratch.path`, and its length."""
    fits, start_x, start_y = standing_room(walls, x, y, mesh.radius, width, height)
    goal_fits, goal_x, goal_y = standing_room(walls, goal_x, goal_y, mesh.radius, width, height)
    count = TOO_LONG if fits and goal_fits else 0
    for greed in (GREED, HASTE):
        if count == TOO_LONG:
            count = search(
                mesh, walls, access, scratch, locked_cost, jam, start_x, start_y, goal_x, goal_y, lane, greed
            )
    if count > 2:
        count = smooth(Shortcuts(walls, access.locked, jam, mesh.radius), scratch.path, count)
    metres, path = length(start_x - x, start_y - y), scratch.path
    for place in range(1, count):
        x, y, to_x, to_y = path[place - 1, 0], path[place - 1, 1], path[place, 0], path[place, 1]
        metres += length(to_x - x, to_y - y)
        link = sweep(walls, x, y, to_x, to_y, mesh.radius) if locked_cost < math.inf else CLEAR
        path[place, 2] = link if link > CLEAR and locks_on(link, access.locked) else CLEAR
    return count, metres


class Navigator:
    """An answer depends only on the question, the walls and whom the doors serve; a copy carries no tables."""

    def __init__(self, world: World) -> None:
        self.world = world
        walls = world.geometry.table.array.copy()
        walls["open"] = False
        fields = b"".join(walls[name].tobytes() for name in walls.dtype.names or ())
        self._digest = hashlib.sha256(fields).digest()
        self._meshes: dict[float, tuple[Mesh, Scratch]] = {}
        self._access: dict[tuple[str, float], Access] = {}
        self._lock_changes = NOBODY
        self.prepare(SOLDIER_RADIUS)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_meshes": {}, "_access": {}}

    def prepare(self, radius: float) -> tuple[Mesh, Scratch]:
        """Build what routes of this radius need. Their first use does so too, but that takes several ticks."""
        if radius not in self._meshes:
            key = self._digest, radius
            mesh = _MESHES.pop(key, None) or build_mesh(self.world.walls, self.world.map.size, float(radius))
            _MESHES[key] = mesh
            if len(_MESHES) > _MESHES_KEPT:
                _MESHES.popitem(last=False)
            self._meshes[radius] = mesh, new_scratch(mesh)
        return self._meshes[radius]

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
        """None if there is no way.

        `locked_cost` is the detour in metres that is worth taking to avoid a door that does not serve the team.
        Each `variety` but 0 favours its own side of the straight line, which spreads a crowd over the approaches.
        """
        mesh, scratch = self.prepare(radius)
        access = self._access_for(team, mesh)
        lane = 2 * ((variety * _GOLDEN_RATIO + 0.5) % 1) - 1
        count, metres = _plan(
            mesh, self.world.walls, access, scratch, locked_cost, jam, *start, *goal, lane, *self.world.map.size
        )
        if not count:
            return None
        path = scratch.path[:count].tolist()
        locked = [door for start, end in pairwise(path) if end[2] for door in self._locked_on(start, end, team, radius)]
        return Route([(x, y) for x, y, _ in path[1:]], metres, locked)

    def cost(
        self, start: Point, goal: Point, team: str, radius: float = SOLDIER_RADIUS, locked_cost: float = math.inf
    ) -> float:
        """A route's metres, with `locked_cost` for each locked door on it; infinite if there is none."""
        route = self.route(start, goal, team, radius, locked_cost)
        return math.inf if route is None else route.length + sum(locked_cost for _ in route.locked)

    def nearest_open(self, point: Point, radius: float = SOLDIER_RADIUS) -> Point:
        """Where a body fits, at or near a point; the point itself if it lies deep in walls."""
        return _standing_room(self.world.walls, point[0], point[1], radius, *self.world.map.size)[1:]

    def _access_for(self, team: str, mesh: Mesh) -> Access:
        if self._lock_changes != self.world.lock_changes:
            self._lock_changes, self._access = self.world.lock_changes, {}
        key = team, mesh.radius
        if key not in self._access:
            self._access[key] = find_access(mesh, self.world.latches.array["admits"] >> team_index(team) & 1 == 0)
        return self._access[key]

    def _locked_on(self, start: list[float], end: list[float], team: str, radius: float) -> list[Door]:
        world, leg = self.world, (start[0], start[1], end[0], end[1], float(radius))
        places = [place for place in doors_of(int(end[2])) if place != NOBODY and not world.doors[place].serves(team)]
        places.sort(key=lambda place: crossing(world.walls.rows[world.latches[place].wall], *leg))
        return [world.doors[place] for place in places]
