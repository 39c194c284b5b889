"""Finds the places where an enemy could step into view: corners, doorways and doors."""

import math

from sandbox.bots.intents import AimState
from sandbox.config.names import NOBODY
from sandbox.core.jit import kernel
from sandbox.core.math import length, normalized, wrap_angle
from sandbox.core.rng import rand, rand_signed
from sandbox.world.bodies import Body
from sandbox.world.rays import MISS, cast
from sandbox.world.walls import DOOR, EDGE, TREE, Wall, Walls

NOTHING, OPEN_GROUND, CORNER = range(3)
_REACH_M, _NEAREST_M = 30.0, 2.0
# Nobody stares at a wall that is nearer than this.
_VIEW_M = 5.0
# The sights rest this far out from a corner, and there must be room for a soldier this far behind it.
_OUT_M, _BEHIND_M = 0.45, 2.0
_SAME_WAY = math.radians(25)
_FAR_OFF_M = 200.0
_TRIES = 4


@kernel
def _past_edge(wall: Wall, body: Body, side: float) -> tuple[float, float]:
    """From the body, a point just clear of the wall's outline, on its right (1) or left (-1)."""
    x, y, out = wall.x - body.x, wall.y - body.y, _OUT_M
    edge_x, edge_y = x, y
    if wall.round:
        out += wall.half_width
    else:
        for corner in range(4):
            along = wall.half_length if corner & 1 else -wall.half_length
            across = wall.half_width if corner & 2 else -wall.half_width
            at_x, at_y = x + along * wall.ux - across * wall.uy, y + along * wall.uy + across * wall.ux
            if (edge_x * at_y - edge_y * at_x) * side > 0:
                edge_x, edge_y = at_x, at_y
    ux, uy = normalized(edge_x, edge_y)
    return edge_x - uy * side * out, edge_y + ux * side * out


@kernel
def _is_way_in(body: Body, dx: float, dy: float, walls: Walls) -> bool:
    """Whether the view runs on past this point, or ends at a door there."""
    past = 1 + _BEHIND_M / length(dx, dy)
    index = cast(walls, body.x, body.y, dx * past, dy * past, -MISS)[1]
    return index == NOBODY or walls.rows[index].kind == DOOR


@kernel
def find_corner(
    body: Body, aim_state: AimState, middle: float, widest: float, covered: float, walls: Walls
) -> tuple[int, float, float]:
    """A place to watch within `widest` of a direction, and what it is: a corner if it finds one, else a long view.

    It looks along a few lines, and follows each wall that it meets to its ends. It prefers a corner that does not lie
    in the direction `covered`.
    """
    found, longest, open_angle = NOTHING, _VIEW_M / _REACH_M, middle
    found_x = found_y = 0.0
    for _ in range(_TRIES):
        angle = middle + rand_signed(aim_state) * widest
        view, index = cast(walls, body.x, body.y, _REACH_M * math.cos(angle), _REACH_M * math.sin(angle), -MISS)
        if view > longest:
            found, longest, open_angle = max(found, OPEN_GROUND), view, angle
        if index == NOBODY or walls.rows[index].kind in (EDGE, TREE):
            continue
        wall, first = walls.rows[index], 1.0 if rand(aim_state) < 0.5 else -1.0
        for side in (first, -first):
            dx, dy = (wall.x - body.x, wall.y - body.y) if wall.kind == DOOR else _past_edge(wall, body, side)
            within = _NEAREST_M < length(dx, dy) < _REACH_M and abs(wrap_angle(math.atan2(dy, dx) - middle)) <= widest
            if within and _is_way_in(body, dx, dy, walls):
                found, found_x, found_y = CORNER, body.x + dx, body.y + dy
                if abs(wrap_angle(math.atan2(dy, dx) - covered)) > _SAME_WAY:
                    return found, found_x, found_y
    if found == CORNER:
        return found, found_x, found_y
    return found, body.x + _FAR_OFF_M * math.cos(open_angle), body.y + _FAR_OFF_M * math.sin(open_angle)
