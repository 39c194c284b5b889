"""Where bodies are drawn between two ticks."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel
from sandbox.core.math import wrap_angle
from sandbox.core.tables import Array2D, Rows
from sandbox.match.frame import BODY
from sandbox.world.bodies import Body

# Farther than anything moves in a tick: a spawn or a scripted move, which must not be smeared.
_JUMP_M = 3.0


@entry_kernel
def blend_poses(
    bodies: Annotated[Rows[Body], BODY], blend: float, moved: Array2D[np.float64], points: Array2D[np.float64],
    facing: NDArray[np.float64], on_foot: NDArray[np.bool_],
) -> None:  # fmt: skip
    """Fill the arrays, by handle, for the moment that is `blend` of the way through the last tick."""
    for index in range(len(bodies)):
        body = bodies[index]
        dx, dy = np.float64(body.x) - body.last_x, np.float64(body.y) - body.last_y
        if abs(dx) + abs(dy) > _JUMP_M:
            dx = dy = np.float64(0)
        moved[index, 0], moved[index, 1] = dx, dy
        points[index, 0], points[index, 1] = body.x - dx * (1 - blend), body.y - dy * (1 - blend)
        facing[index] = body.facing - wrap_angle(body.facing - body.last_facing) * (1 - blend)
        on_foot[index] = body.alive and not body.vehicle and body.riding == NOBODY
