"""Kernels that judge a spot by the bodies around it."""

import numpy as np
from numpy.typing import NDArray

from sandbox.bots.intents import Locomotion
from sandbox.config.game.firing import FireLines
from sandbox.config.game.soldiers import Rules
from sandbox.core.jit import allocating, entry_kernel
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body
from sandbox.world.line_of_fire import NOTHING, obstacle_between
from sandbox.world.spatial_grid import SpatialGrid
from sandbox.world.walls import Walls

_MAX_TAKEN = 64


@entry_kernel
def has_shot(
    handle: int, x: float, y: float, to_x: float, to_y: float, bodies: Rows[Body], grid: SpatialGrid, walls: Walls,
    rules: Rows[Rules], cares: Rows[FireLines],
) -> bool:  # fmt: skip
    care = cares[bodies[handle].profile]
    return obstacle_between(handle, x, y, False, to_x, to_y, 1.0, bodies, grid, walls, rules[0], care) == NOTHING


@allocating
@entry_kernel
def taken_places(
    handle: int, own_too: bool, x: float, y: float, reach: float, bodies: Rows[Body], locomotions: Rows[Locomotion]
) -> NDArray[np.float64]:
    """A row of x and y for each comrade that stands within `reach` of a point, or is about to."""
    places, count = np.empty((_MAX_TAKEN, 2)), 0
    for index in range(len(bodies)):
        body = bodies[index]
        if body.solid and body.team == bodies[handle].team and (own_too or index != handle) and count < _MAX_TAKEN:
            at_x, at_y = body.x, body.y
            if index != handle and index < len(locomotions) and locomotions[index].path_count > 0:
                last = locomotions[index].path_count - 1
                at_x, at_y = locomotions[index].path_x[last], locomotions[index].path_y[last]
            if abs(at_x - x) < reach and abs(at_y - y) < reach:
                places[count, 0], places[count, 1] = at_x, at_y
                count += 1
    return places[:count]
