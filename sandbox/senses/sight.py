"""Which enemies a bot has in view."""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.rng import rand
from sandbox.core.tables import Rows
from sandbox.senses.contacts import Contact, Perception, begin_contact, find_contact, slot_to_reuse
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.rays import SMOKE, sight_blocker
from sandbox.world.spatial_grid import FAR_M, HANDLE, SightGrid, X, Y, Z
from sandbox.world.vision_cone import Cone, in_cone
from sandbox.world.walls import Wall, Walls, bucket_of

# Without a margin, two enemies at one range would keep pushing each other out of a full memory.
MUCH_NEARER = 0.7


@kernel
def _level_enough(cone: Cone, body: Body, target: Body) -> bool:
    """A soldier looks at the horizon; a pilot's cone reaches from there downward."""
    if body.z == target.z:
        return True
    rise = math.atan2(target.z - body.z, length(target.x - body.x, target.y - body.y))
    return -cone.steepest * (2 if body.z > 0 else 1) <= rise <= cone.steepest


@entry_kernel
def is_enemy(body: Body, target: Body) -> bool:
    """Whether `target` can be fought: an enemy soldier on foot, or an enemy vehicle with a crew."""
    return (
        target.alive
        and is_hostile(body, target.team)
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
def _farthest_worth_seeing(perception: Perception, memory: Rows[Contact]) -> float:
    spare = memory[slot_to_reuse(perception, memory)]
    return spare.distance * MUCH_NEARER if spare.visible else math.inf


@kernel
def _add_occluder(occluder: NDArray[np.float64], wall: Wall, body: Body) -> None:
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
    occluder[0], occluder[1], occluder[2], occluder[3] = x - half_x, y - half_y, x + half_x, y + half_y


@kernel
def _is_occluded(occluders: NDArray[np.float64], found: int, dx: float, dy: float) -> bool:
    for slot in range(found - 1, -1, -1):
        ax, ay, bx, by = occluders[slot, 0], occluders[slot, 1], occluders[slot, 2], occluders[slot, 3]
        if (ax * dy > ay * dx) & (dx * by > dy * bx) & ((bx - ax) * (dy - ay) < (by - ay) * (dx - ax)):
            return True
    return False


@kernel
def scan(
    now: float, body: Body, perception: Perception, memory: Rows[Contact], cone: Cone,
    bodies: Rows[Body], sight_grid: SightGrid, walls: Walls, rules: Rules, occluders: NDArray[np.float64],
) -> None:  # fmt: skip
    """Start a contact for each enemy that has come into view, keeping the nearest if there are too many.

    A wall that hid one enemy likely hides others, so each is kept in the scratch array `occluders`: trying
    those first is many times quicker than casting a ray.
    """
    columns, lines, rows = sight_grid.columns, sight_grid.lines, sight_grid.rows
    teams = (len(sight_grid.starts) - 1) // (lines * columns)
    west, east = _reach_along(cone, -cone.ux, cone.uy), _reach_along(cone, cone.ux, cone.uy)
    top = bucket_of(body.y - _reach_along(cone, -cone.uy, cone.ux), FAR_M, lines)
    bottom = bucket_of(body.y + _reach_along(cone, cone.uy, cone.ux), FAR_M, lines)
    x, y, farthest, found = body.x, body.y, min(_farthest_worth_seeing(perception, memory), cone.reach), 0
    # Near buckets first, so that a full memory soon rules out the far ones.
    for across in range(bottom - top + 1):
        line = top + across if cone.uy > 0 else bottom - across
        gap = max(abs((line + 0.5) * FAR_M - y) - FAR_M / 2, 0.0)
        if gap > farthest:
            continue
        aside = math.sqrt(farthest * farthest - gap * gap)
        left, right = bucket_of(x - min(west, aside), FAR_M, columns), bucket_of(x + min(east, aside), FAR_M, columns)
        for team in range(teams):
            bucket = (team * lines + line) * columns
            first, end = sight_grid.starts[bucket + left], sight_grid.starts[bucket + right + 1]
            for along in range(end - first if is_hostile(body, team) else 0):
                figure = rows[first + along if cone.ux > 0 else end - 1 - along]
                dx, dy = figure[X] - x, figure[Y] - y
                distance = length(dx, dy)
                if (distance > farthest) | (dx * cone.ux + dy * cone.uy < cone.least_cosine * distance):
                    continue
                if body.z == 0 and figure[Z] == 0 and _is_occluded(occluders, found, dx, dy):
                    continue
                index = int(figure[HANDLE])
                target = bodies[index]
                if find_contact(memory, index) != NOBODY or not (
                    is_enemy(body, target) and _level_enough(cone, body, target)
                ):
                    continue
                blocker = sight_blocker(walls, rules, body, target)
                if blocker == NOBODY:
                    slot = slot_to_reuse(perception, memory)
                    begin_contact(perception, memory, slot, index, target.life, now)
                    come_into_view(perception, memory[slot], distance, now)
                    farthest = min(_farthest_worth_seeing(perception, memory), cone.reach)
                elif blocker != SMOKE and not walls.rows[blocker].low and found < len(occluders):
                    _add_occluder(occluders[found], walls.rows[blocker], body)
                    found += 1
