"""Collision, by pymunk.

The body table holds the real state. Each tick, the bodies that may touch something are copied into pymunk's space in
one batch, stepped, and copied back.
"""

import math
from collections import defaultdict
from typing import Any

import numpy as np
import pymunk
import pymunk.batch
from pymunk._chipmunk_cffi import lib as chipmunk

from sandbox.config.game.movement import Movement
from sandbox.config.game.vehicles import Driving, Handling
from sandbox.config.names import TICK_S
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.tables import Rows, Table
from sandbox.world.bodies import Body, Command
from sandbox.world.motion import BATCH_WIDTH, X, Y, move_bodies, read_motion
from sandbox.world.proxies import MAX_PROXIES, Proxy
from sandbox.world.spatial_grid import SpatialGrid
from sandbox.world.walls import Geometry, Wall

RESET_EVERY_TICKS = 300

_F = pymunk.batch.BodyFields
_FIELDS = _F.POSITION | _F.ANGLE | _F.VELOCITY | _F.ANGULAR_VELOCITY | _F.FORCE | _F.TORQUE
_SOLID, _NON_SOLID = pymunk.ShapeFilter(), pymunk.ShapeFilter(mask=0)
_CORNER_M = 0.3
_COPIED = ("_geometry", "_table", "_steps", "_proxies", "_tape", "_peak_shapes_then")

_Outline = tuple[bool, float, float]


class Physics:
    """Moves the bodies and resolves their collisions. Its pymunk space has a body and a shape for each proxy.

    A space keeps contacts, a search tree and overlap corrections from tick to tick, and none of that can be copied. So
    it is emptied every `RESET_EVERY_TICKS`, and all that it is given from then on is kept on a *tape*. A copy plays the
    tape to a new space, and then continues exactly as the original does.
    """

    _tape: list[bytes | tuple[int, bool]]
    """Each step's batch, and each door that was set."""
    _peak_shapes_then: int

    def __init__(self, geometry: Geometry, bodies: Table[Body]) -> None:
        self._geometry, self._table = geometry, bodies
        self._steps = self._peak_shapes = 0
        self._proxies = Table(Proxy, MAX_PROXIES)
        self._make_space()
        self._begin_tape()

    def __getstate__(self) -> dict[str, Any]:
        state = {name: getattr(self, name) for name in _COPIED}
        if self._steps % RESET_EVERY_TICKS == 0:
            state |= {"_tape": [*self._open.items()], "_peak_shapes_then": self._peak_shapes}
            state["_proxies"] = Table(Proxy, MAX_PROXIES)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        tape, self._tape, self._peak_shapes = self._tape, [], self._peak_shapes_then
        self._make_space()
        # The size of the space's table of shapes decides the order of contacts, and it never shrinks.
        body = pymunk.Body(1, 1)
        fillers = [pymunk.Circle(body, 1, (3 * n, -1000)) for n in range(self._peak_shapes)]
        self._space.add(body, *fillers)
        self._space.remove(*fillers, body)
        self._reset_shape_ids()
        for entry in tape:
            if isinstance(entry, bytes):
                rows = np.frombuffer(entry).reshape(-1, BATCH_WIDTH)
                self._batch[: len(rows)] = rows
                self._step_space(len(rows))
            else:
                self.set_door(*entry)

    def _make_space(self) -> None:
        self._space = pymunk.Space()
        self._space.collision_slop = 0.02
        self._space.collision_bias = 0.75**60
        self._batch = np.zeros((MAX_PROXIES, BATCH_WIDTH))
        self._written, self._read = pymunk.batch.Buffer(), pymunk.batch.Buffer()
        self._written.set_float_buf(self._batch)
        self._in_use: list[tuple[_Outline, pymunk.Body, pymunk.Shape]] = []
        # Shapes are reused, because dropped ones wait a long time for the garbage collector.
        self._spare: dict[_Outline, list[tuple[pymunk.Body, pymunk.Shape]]] = defaultdict(list)
        self._doors: dict[int, pymunk.Shape] = {}
        self._open: dict[int, bool] = {}
        for wall in self._geometry.table:
            shape = _wall_shape(self._space.static_body, wall)
            self._space.add(shape)
            if wall.door >= 0:
                self._doors[wall.door] = shape
                self._open[wall.door] = wall.open
                shape.filter = _NON_SOLID if wall.open else _SOLID

    def _begin_tape(self) -> None:
        self._tape, self._peak_shapes_then = [*self._open.items()], self._peak_shapes

    def set_door(self, door: int, is_open: bool) -> None:
        self._doors[door].filter = _NON_SOLID if is_open else _SOLID
        self._open[door] = is_open
        self._tape.append((door, is_open))

    def step(self, commands: Rows[Command], grid: SpatialGrid, tuning: Tuning) -> None:
        if self._steps % RESET_EVERY_TICKS == 0:
            self.empty()
        self._steps += 1
        bodies, walls, proxies, size = self._table.rows, self._geometry.walls, self._proxies, self._geometry.size
        count = move_bodies(
            self._steps, self._batch, proxies.all_rows, len(proxies), bodies, commands, grid, walls, *size,
            tuning.table(Movement), tuning.table(Handling), tuning.table(Driving),
        )  # fmt: skip
        if count > len(proxies):
            proxies.resize(count)
        if count:
            self._step_space(count)
            self._read.clear()
            pymunk.batch.get_space_bodies(self._space, _FIELDS, self._read)
            read_motion(np.frombuffer(self._read.float_buf()), proxies.rows, bodies, walls, *size)

    def _step_space(self, count: int) -> None:
        self._tape.append(self._batch[:count].tobytes())
        for index in range(len(self._in_use), count):
            self._add(self._proxies[index], (self._batch[index, X], self._batch[index, Y]))
            self._peak_shapes = max(self._peak_shapes, count)
        # The static body, which holds the walls, comes last in a batch.
        self._batch[count] = 0
        pymunk.batch.set_space_bodies(self._space, _FIELDS, self._written)
        self._space.step(TICK_S)

    def _add(self, proxy: Proxy, at: tuple[float, float]) -> None:
        outline = proxy.vehicle, proxy.half_length, proxy.half_width
        body, shape = self._spare[outline].pop() if self._spare[outline] else _new_body(*outline)
        body.mass, body.moment, body.position, body.angle = proxy.mass, proxy.moment, at, 0
        self._space.add(body, shape)
        self._in_use.append((outline, body, shape))

    def empty(self) -> None:
        """Remove all proxies. A change of mass needs this, or proxies of the old mass would pile up."""
        for outline, body, shape in self._in_use:
            self._space.remove(shape, body)
            # A move over no time clears the overlap correction that the last step left in the body.
            pymunk.Body.update_position(body, 0)
            body.velocity = 0, 0
            self._spare[outline].append((body, shape))
        self._in_use.clear()
        self._proxies.resize(0)
        self._reset_shape_ids()
        self._begin_tape()

    def _reset_shape_ids(self) -> None:
        # Shape ids decide the order of contacts. pymunk has no public way to reset them; nothing else of it that is
        # private is used.
        chipmunk.cpSpaceSetShapeIDCounter(self._space._space, len(self._geometry.table))


def _wall_shape(static: pymunk.Body, wall: Wall) -> pymunk.Shape:
    if wall.round:
        return pymunk.Circle(static, wall.half_width, (wall.x, wall.y))
    along, across = wall.half_length, wall.half_width
    transform = pymunk.Transform(wall.ux, wall.uy, -wall.uy, wall.ux, wall.x, wall.y)
    return pymunk.Poly(static, [(-along, -across), (along, -across), (along, across), (-along, across)], transform)


def _new_body(vehicle: bool, half_length: float, half_width: float) -> tuple[pymunk.Body, pymunk.Shape]:
    body = pymunk.Body(1, math.inf)
    if not vehicle:
        return body, pymunk.Circle(body, half_width)
    size = 2 * (half_length - _CORNER_M), 2 * (half_width - _CORNER_M)
    return body, pymunk.Poly.create_box(body, size, _CORNER_M)
