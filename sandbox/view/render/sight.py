"""What can be seen from a place, by the same rays that the bots use."""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.core.jit import allocating, entry_kernel, kernel
from sandbox.core.tables import Array2D, Rows
from sandbox.match.frame import BODY, SIGHT
from sandbox.world.bodies import Body
from sandbox.world.rays import MISS, cast, is_smoked, sight_blocker
from sandbox.world.walls import Walls


@allocating
@entry_kernel
def in_sight(
    walls: Walls,
    rules: Annotated[Rows[Rules], SIGHT],
    bodies: Annotated[Rows[Body], BODY],
    eye: int,
    hostile: NDArray[np.bool_],
) -> NDArray[np.bool_]:
    """By handle: friends, the dead and empty vehicles always; an enemy only in the line of sight."""
    seen = np.ones(len(bodies), np.bool_)
    for index in range(len(bodies)):
        body = bodies[index]
        if body.alive and hostile[index] and (body.crew > 0 or not body.vehicle):
            seen[index] = sight_blocker(walls, rules[0], bodies[eye], body) == NOBODY
    return seen


@kernel
def _into_smoke(walls: Walls, x: float, y: float, dx: float, dy: float, hidden: float) -> float:
    """The fraction of a ray at which smoke ends the view, given one at which it has ended."""
    seen = 0.0
    for _ in range(12):
        middle = (seen + hidden) / 2
        seen, hidden = (seen, middle) if is_smoked(walls, x, y, dx * middle, dy * middle) else (middle, hidden)
    return hidden


@entry_kernel
def _cast_fans(walls: Walls, spreads: Array2D[np.float64], points: Array2D[np.float64]) -> None:
    eye = 0
    for index in range(len(spreads)):
        x, y, start, turn = spreads[index, 0], spreads[index, 1], spreads[index, 2], spreads[index, 3]
        reach, rays = spreads[index, 4], int(spreads[index, 5])
        points[eye, 0], points[eye, 1] = x, y
        dx, dy = reach * math.cos(start), reach * math.sin(start)
        cos, sin = math.cos(turn / (rays - 1)), math.sin(turn / (rays - 1))
        for ray in range(eye + 1, eye + 1 + rays):
            share = min(cast(walls, x, y, dx, dy, -MISS)[0], 1.0)
            if is_smoked(walls, x, y, dx * share, dy * share):
                share = _into_smoke(walls, x, y, dx, dy, share)
            points[ray, 0], points[ray, 1] = x + dx * share, y + dy * share
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
        eye += 1 + rays


def fans(walls: Walls, spreads: list[tuple[float, float, float, float, float, int]]) -> NDArray[np.float64]:
    """The points of several fans, one fan after another. A spread is what `fan` takes after the walls."""
    points = np.empty((sum(spread[5] + 1 for spread in spreads), 2))
    _cast_fans(walls, np.array(spreads, float).reshape(-1, 6), points)
    return points


def fan(walls: Walls, x: float, y: float, start: float, turn: float, reach: float, rays: int) -> NDArray[np.float64]:
    """The eye, then where each ray from the angle `start` through `turn` meets a high wall or is lost in smoke."""
    return fans(walls, [(x, y, start, turn, reach, rays)])
