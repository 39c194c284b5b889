"""The vision cone: who is in view."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.senses import Vision
from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY, TEAMS
from sandbox.core.jit import kernel
from sandbox.core.math import length
from sandbox.core.rng import rand
from sandbox.core.tables import Rows
from sandbox.senses.contacts import Contact, Perception, begin_contact, find_contact, least_missed
from sandbox.world.bodies import Body
from sandbox.world.rays import sight_blocker
from sandbox.world.spatial_grid import FAR_M, HANDLE, SightGrid, X, Y, Z
from sandbox.world.walls import Wall, Walls, bucket_of

# Without a margin, two enemies at one range would keep pushing each other out of a full memory.
_NEARER = 0.7
_TEAMS = len(TEAMS)


class Cone(NamedTuple):
    ux: float
    uy: float
    least_cosine: float
    reach: float
    steepest: float


@kernel
def cone_of(body: Body, perception: Perception, vision: Vision) -> Cone:
    half = math.radians(min(vision.fov_deg + perception.extra_fov_deg, 360.0)) / 2
    steepest = math.radians(vision.vertical_fov_deg) / 2
    return Cone(math.cos(body.facing), math.sin(body.facing), math.cos(half) - 1e-9, vision.range_m, steepest)


@kernel
def in_cone(cone: Cone, dx: float, dy: float) -> bool:
    distance = length(dx, dy)
    return distance <= cone.reach and dx * cone.ux + dy * cone.uy >= cone.least_cosine * distance


@kernel
def _level_enough(cone: Cone, body: Body, target: Body) -> bool:
    """A soldier looks at the horizon; a pilot's cone reaches from there downward."""
    if body.z == target.z:
        return True
    rise = math.atan2(target.z - body.z, length(target.x - body.x, target.y - body.y))
    return -cone.steepest * (2 if body.z > 0 else 1) <= rise <= cone.steepest


@kernel
def is_quarry(body: Body, target: Body) -> bool:
    return (
        target.alive
        and target.team != body.team
        and target.riding == NOBODY
        and (not target.vehicle or target.crew > 0)
    )


@kernel
def can_see(cone: Cone, body: Body, target: Body, followed: bool, walls: Walls, rules: Rules) -> bool:
    """The head tilts to keep a `followed` target in view."""
    return (
        in_cone(cone, target.x - body.x, target.y - body.y)
        and (followed or _level_enough(cone, body, target))
        and sight_blocker(walls, rules, body, target) == NOBODY
    )


@kernel
def come_into_view(perception: Perception, contact: Contact, distance: float, now: float) -> None:
    if contact.progress <= 0:
        contact.luck = rand(perception)
    if not contact.full and now - contact.seen_at > 1:
        contact.appeared_at = now
    contact.visible, contact.seen_at, contact.distance = True, now, distance


@kernel
def _reach_along(cone: Cone, along: float, across: float) -> float:
    """How far the cone extends along an axis, given its direction's two parts."""
    if along >= cone.least_cosine:
        return cone.reach
    sine = math.sqrt(max(1 - cone.least_cosine**2, 0.0))
    return cone.reach * max(along * cone.least_cosine + abs(across) * sine, 0.0)


@kernel
def _farthest_worth_seeing(perception: Perception, mine: Rows[Contact]) -> float:
    spare = mine[least_missed(perception, mine)]
    return spare.distance * _NEARER if spare.visible else math.inf


@kernel
def _raise_screen(screen: NDArray[np.float64], wall: Wall, body: Body) -> None:
    """Note a line that lies within a wall, by its two ends as seen from the body, anticlockwise one first."""
    x, y = wall.x - body.x, wall.y - body.y
    if wall.round:
        scale = wall.half_width / max(length(x, y), 1e-9)
        half_x, half_y = -y * scale, x * scale
    elif abs(x * wall.uy - y * wall.ux) * wall.half_length > abs(x * wall.ux + y * wall.uy) * wall.half_width:
        half_x, half_y = wall.ux * wall.half_length, wall.uy * wall.half_length
    else:
        half_x, half_y = -wall.uy * wall.half_width, wall.ux * wall.half_width
    if x * half_y - y * half_x < 0:
        half_x, half_y = -half_x, -half_y
    screen[0], screen[1], screen[2], screen[3] = x - half_x, y - half_y, x + half_x, y + half_y


@kernel
def _is_screened(screens: NDArray[np.float64], raised: int, dx: float, dy: float) -> bool:
    for place in range(raised - 1, -1, -1):
        ax, ay, bx, by = screens[place, 0], screens[place, 1], screens[place, 2], screens[place, 3]
        if (ax * dy > ay * dx) & (dx * by > dy * bx) & ((bx - ax) * (dy - ay) < (by - ay) * (dx - ax)):
            return True
    return False


@kernel
def scan(
    now: float, body: Body, perception: Perception, mine: Rows[Contact], cone: Cone,
    bodies: Rows[Body], sight_grid: SightGrid, walls: Walls, rules: Rules, screens: NDArray[np.float64],
) -> None:  # fmt: skip
    """Start a contact for each enemy that has come into view, keeping the nearest if there are too many.

    A wall that hid one enemy likely hides others, so each is kept in the scratch array `screens`: trying
    those first is many times quicker than casting a ray.
    """
    columns, lines, rows = sight_grid.columns, sight_grid.lines, sight_grid.rows
    west, east = _reach_along(cone, -cone.ux, cone.uy), _reach_along(cone, cone.ux, cone.uy)
    top = bucket_of(body.y - _reach_along(cone, -cone.uy, cone.ux), FAR_M, lines)
    bottom = bucket_of(body.y + _reach_along(cone, cone.uy, cone.ux), FAR_M, lines)
    x, y, farthest, raised = body.x, body.y, min(_farthest_worth_seeing(perception, mine), cone.reach), 0
    # Near buckets first, so that a full memory soon rules out the far ones.
    for across in range(bottom - top + 1):
        line = top + across if cone.uy > 0 else bottom - across
        gap = max(abs((line + 0.5) * FAR_M - y) - FAR_M / 2, 0.0)
        if gap > farthest:
            continue
        aside = math.sqrt(farthest * farthest - gap * gap)
        left, right = bucket_of(x - min(west, aside), FAR_M, columns), bucket_of(x + min(east, aside), FAR_M, columns)
        for team in range(_TEAMS):
            bucket = (team * lines + line) * columns
            first, end = sight_grid.starts[bucket + left], sight_grid.starts[bucket + right + 1]
            for along in range(end - first if team != body.team else 0):
                figure = rows[first + along if cone.ux > 0 else end - 1 - along]
                dx, dy = figure[X] - x, figure[Y] - y
                distance = length(dx, dy)
                if (distance > farthest) | (dx * cone.ux + dy * cone.uy < cone.least_cosine * distance):
                    continue
                if body.z == 0 and figure[Z] == 0 and _is_screened(screens, raised, dx, dy):
                    continue
                index = int(figure[HANDLE])
                target = bodies[index]
                if find_contact(mine, index) != NOBODY or not (
                    is_quarry(body, target) and _level_enough(cone, body, target)
                ):
                    continue
                blocker = sight_blocker(walls, rules, body, target)
                if blocker == NOBODY:
                    place = least_missed(perception, mine)
                    begin_contact(perception, mine, place, index, target.life, now)
                    come_into_view(perception, mine[place], distance, now)
                    farthest = min(_farthest_worth_seeing(perception, mine), cone.reach)
                elif not walls.rows[blocker].low and raised < len(screens):
                    _raise_screen(screens[raised], walls.rows[blocker], body)
                    raised += 1
