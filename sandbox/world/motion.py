"""Turns movement commands into motion.

A kernel integrates the bodies that touch nothing. The others get forces, and pymunk integrates them with the same
equations while it resolves their collisions.
"""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.movement import Movement
from sandbox.config.game.vehicles import Driving, Handling
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import clamp, clamp_length, wrap_angle
from sandbox.core.tables import Array2D, Rows
from sandbox.world.bodies import Body, Command
from sandbox.world.proxies import Proxy, assign_proxy, inertia, mark_touching, release_proxies
from sandbox.world.spatial_grid import SpatialGrid
from sandbox.world.walls import Walls, clearance

# A body's row in pymunk's batch buffer.
ANGLE, X, Y, VX, VY, SPIN, FORCE_X, FORCE_Y, TORQUE = range(9)
BATCH_WIDTH = 9
# A body's centre stays this fraction of its half width outside a wall, whatever pushes it.
_MIN_GAP_FRACTION = 0.5
_SPIN_UP_S = 0.15
_BRACED = 1.6
# Idle proxies wait off the map, clear of each other.
_PARKED_M, _PARKED_APART_M = 10_000.0, 20.0


@kernel
def run_acceleration(body: Body, command: Command, movement: Movement) -> tuple[float, float]:
    """A soldier's acceleration toward the velocity that its command asks for."""
    body.crouched = command.crouch and not body.heavy
    move_x, move_y = clamp_length(command.move_x, command.move_y, 1.0)
    backward = 0.0
    if move_x != 0 or move_y != 0:
        backward = clamp(-(move_x * math.cos(body.facing) + move_y * math.sin(body.facing)), 0.0, 1.0)
    speed = (
        movement.run_m_s
        * (1 + (movement.backward_pace - 1) * backward)
        * (movement.crouch_pace if body.crouched else 1)
    )
    # One who is shoved digs its heels in. With equal forces, the shove would carry both along for ever.
    braced = body.touching and move_x * body.vx + move_y * body.vy < 0
    most = movement.acceleration_m_s2 * (_BRACED if braced else 1)
    return clamp_length((move_x * speed - body.vx) / TICK_S, (move_y * speed - body.vy) / TICK_S, most)


@kernel
def _drive(body: Body, throttle: float, steer: float, model: Handling, rules: Driving) -> tuple[float, float, float]:
    """A vehicle's acceleration along x and y, and its angular acceleration."""
    ux, uy = math.cos(body.facing), math.sin(body.facing)
    speed, slip = body.vx * ux + body.vy * uy, body.vy * ux - body.vx * uy
    wanted = throttle * model.top_km_h / 3.6 * (1 if throttle > 0 else rules.reverse_pace)
    limit = model.acceleration_m_s2 * (rules.braking if (wanted - speed) * speed < 0 else 1)
    push = clamp((wanted - speed) / TICK_S, -limit, limit)
    grip = clamp(-slip / TICK_S, -rules.grip_m_s2, rules.grip_m_s2)
    rate = min(abs(speed) / model.turning_m, 0.9 * rules.grip_m_s2 / max(abs(speed), 1.0))
    if model.pivot_deg_s > 0:
        rate = max(rate, math.radians(model.pivot_deg_s) * (1 - abs(speed) * 3.6 / model.top_km_h))
    elif speed < 0:
        rate = -rate
    return push * ux - grip * uy, push * uy + grip * ux, (steer * rate - body.spin) / _SPIN_UP_S


@kernel
def _fly(body: Body, climbing: bool, walls: Walls, rules: Driving) -> None:
    """Climb or descend. An aircraft does not land on a wall."""
    reach = body.half_length
    if climbing or (body.z > 0 and clearance(walls, body.x, body.y, reach, True)[0] < reach):
        body.z += clamp(rules.altitude_m - body.z, -rules.climb_m_s * TICK_S, rules.climb_m_s * TICK_S)
    else:
        body.z = max(body.z - rules.climb_m_s * TICK_S, 0.0)
    body.solid = body.z == 0


@kernel
def _step_to(body: Body, x: float, y: float, width: float, height: float) -> None:
    """Move a body toward (x, y), but never so far in one tick that it could pass through a wall."""
    longest = 1.9 * _MIN_GAP_FRACTION * body.half_width if body.solid else math.inf
    dx, dy = clamp_length(clamp(x, 0.0, width) - body.x, clamp(y, 0.0, height) - body.y, longest)
    body.x, body.y, body.wall_clearance = body.x + dx, body.y + dy, body.wall_clearance - abs(dx) - abs(dy)


@kernel
def _steer(
    body: Body, commands: Rows[Command], walls: Walls, model: Handling, rules: Driving
) -> tuple[float, float, float]:
    """Apply the driver's command to a vehicle, and return what `_drive` does."""
    throttle = steer = 0.0
    if body.driver != NOBODY and (body.z > 0 or not body.flies):
        throttle = clamp(-commands[body.driver].move_y, -1.0, 1.0)
        steer = clamp(commands[body.driver].move_x, -1.0, 1.0)
    if body.flies:
        _fly(body, body.driver != NOBODY and not commands[body.driver].crouch, walls, rules)
    return _drive(body, throttle, steer, model, rules)


@entry_kernel
def move_bodies(
    tick: int, batch: Array2D[np.float64], proxies: Rows[Proxy], count: int, bodies: Rows[Body],
    commands: Rows[Command], grid: SpatialGrid, walls: Walls, width: float, height: float,
    movement: Rows[Movement], models: Rows[Handling], driving: Rows[Driving],
) -> int:  # fmt: skip
    """Move the bodies that touch nothing, and write the others into `batch` for pymunk. Returns the proxy count."""
    mark_touching(tick, bodies, grid, walls)
    release_proxies(proxies, count, bodies)
    for proxy_index in range(count):
        batch[proxy_index, :] = 0
        batch[proxy_index, X] = batch[proxy_index, Y] = -_PARKED_M - _PARKED_APART_M * proxy_index
    for index in range(len(bodies)):
        body = bodies[index]
        body.last_x, body.last_y, body.last_facing = body.x, body.y, body.facing
        if not body.alive or body.riding != NOBODY:
            continue
        if body.vehicle:
            ax, ay, spin_up = _steer(body, commands, walls, models[body.profile], driving[0])
        else:
            (ax, ay), spin_up = run_acceleration(body, commands[index], movement[body.profile]), 0.0
        if body.touching:
            count, body.touching = assign_proxy(proxies, count, index, body), False
            row = batch[body.proxy]
            row[X], row[Y], row[VX], row[VY] = body.x, body.y, body.vx, body.vy
            row[ANGLE], row[SPIN] = body.facing if body.vehicle else 0.0, body.spin
            row[FORCE_X], row[FORCE_Y], row[TORQUE] = ax * body.mass, ay * body.mass, spin_up * inertia(body)
        else:
            _step_to(body, body.x + body.vx * TICK_S, body.y + body.vy * TICK_S, width, height)
            body.vx, body.vy = body.vx + ax * TICK_S, body.vy + ay * TICK_S
            if body.vehicle:
                body.facing, body.spin = wrap_angle(body.facing + body.spin * TICK_S), body.spin + spin_up * TICK_S
    return count


@kernel
def _keep_out_of_walls(body: Body, walls: Walls) -> None:
    """The solver is soft, so a tank or a crowd could press a soldier or a light vehicle through a wall."""
    least = _MIN_GAP_FRACTION * body.half_width
    gap = clearance(walls, body.x, body.y, least, True)[0]
    if gap < least and gap < clearance(walls, body.last_x, body.last_y, least, True)[0]:
        body.x, body.y, body.vx, body.vy = body.last_x, body.last_y, 0.0, 0.0


@entry_kernel
def read_motion(
    batch: NDArray[np.float64], proxies: Rows[Proxy], bodies: Rows[Body], walls: Walls, width: float, height: float
) -> None:
    """Copy pymunk's results back to the bodies. `batch` is one-dimensional here."""
    for proxy_index in range(len(proxies)):
        if proxies[proxy_index].owner != NOBODY:
            body, row = bodies[proxies[proxy_index].owner], batch[proxy_index * BATCH_WIDTH :]
            _step_to(body, row[X], row[Y], width, height)
            body.vx, body.vy = row[VX], row[VY]
            if body.vehicle:
                body.facing, body.spin = wrap_angle(row[ANGLE]), row[SPIN]
            if body.x != body.last_x or body.y != body.last_y:
                _keep_out_of_walls(body, walls)
