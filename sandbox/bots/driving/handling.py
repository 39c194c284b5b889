"""Turns a driver's path into the throttle and steering of its `move` command."""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.bots.driving.lookahead import PIVOT_FROM, Road, Wheel, passed, survey_road, try_line
from sandbox.bots.intents import Locomotion
from sandbox.config.game.crews import DriverTactics
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.vehicles import Driving, Handling
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import clamp, length, lerp, wrap_angle
from sandbox.core.tables import Rows
from sandbox.nav.sweep import BLOCKED, sweep
from sandbox.world.bodies import Body, Command
from sandbox.world.rays import cast_low
from sandbox.world.spatial_grid import SpatialGrid
from sandbox.world.walls import Walls

_PLAN_TICKS = 6
_SWERVES_DEG = (10.0, 22.0, 38.0, 58.0, 82.0, 110.0)
_BACKING_S = 2.2
_BACKING_M = 6.0
# It gives the driver in its way this long to move.
_PATIENCE_S = 2.5


@kernel
def _path_speed(body: Body, wheel: Wheel, top: float, brake: float, habits: DriverTactics) -> tuple[float, float]:
    """The speed from which it can still brake for each corner and for the end; and the metres to that end."""
    speed, gone, x, y = top * wheel.pace * habits.pace, 0.0, body.x, body.y
    first = math.atan2(wheel.path_y[wheel.path_next] - y, wheel.path_x[wheel.path_next] - x)
    for point in range(wheel.path_next, wheel.path_count):
        dx, dy = wheel.path_x[point] - x, wheel.path_y[point] - y
        corner = top * lerp((1.0, habits.corner_pace), abs(wrap_angle(math.atan2(dy, dx) - first)) / (math.pi / 2))
        speed = min(speed, math.sqrt(corner**2 + 2 * brake * gone))
        gone, x, y = gone + length(dx, dy), x + dx, y + dy
    return (min(speed, math.sqrt(2 * brake * gone)), gone) if wheel.halts else (speed, math.inf)


@kernel
def _backing_speed(free: float, clear: float, brake: float) -> float:
    return min(math.sqrt(2 * brake * (free - 0.7)), 1.5 if clear < free else 5.0)


@kernel
def _back_up(now: float, road: Road, body: Body, model: Handling, wheel: Wheel, brake: float) -> None:
    """Reverse with the nose swinging the way that it wants to go, or failing that any way that is open."""
    most = 0.0
    for turn in (wheel.back_turn, 0.0, -wheel.back_turn):
        free, clear, _ = try_line(road, body, model, wheel, body.facing + 1.5 * turn, -1.0, _BACKING_M)
        if free > most:
            most, wheel.heading = free, body.facing + 1.5 * turn
            wheel.speed = -_backing_speed(free, clear, brake)
        if most >= 2:
            break
    if most == 0:
        wheel.backing_until, wheel.speed = now, 0.0


@kernel
def _back_out(road: Road, body: Body, model: Handling, wheel: Wheel, bearing: float, brake: float) -> bool:
    """In a lane too narrow to turn in, reverse along the path. Returns whether it does."""
    if abs(wrap_angle(bearing - body.facing)) < 2:
        return False
    needed = 2 * body.half_length + (2 if model.pivot_deg_s > 0 else model.turning_m)
    dx, dy = -needed * math.sin(body.facing), needed * math.cos(body.facing)
    if cast_low(road.walls, body.x, body.y, dx, dy) + cast_low(road.walls, body.x, body.y, -dx, -dy) > 1:
        return False
    for heading in (bearing + math.pi, body.facing):
        free, clear, _ = try_line(road, body, model, wheel, heading, -1.0, _BACKING_M)
        if free == _BACKING_M:
            wheel.heading, wheel.speed = heading, -_backing_speed(free, clear, brake)
            return True
    return False


@kernel
def _leads_on(road: Road, body: Body, wheel: Wheel, line: float, metres: float) -> bool:
    """Whether a swerve round a vehicle can rejoin the path, and does not just run along the wall beside a gateway."""
    x, y = body.x + metres * math.cos(line), body.y + metres * math.sin(line)
    last = min(wheel.path_next + 1, wheel.path_count - 1)
    for point in range(wheel.path_next, last + 1):
        if sweep(road.walls, x, y, wheel.path_x[point], wheel.path_y[point], body.half_width) != BLOCKED:
            return True
    return False


@kernel
def _choose_line(
    road: Road, body: Body, model: Handling, wheel: Wheel, bearing: float, horizon: float
) -> tuple[float, float, float]:
    """The path if it is open, else the least swerve that is. Returns its heading, and `try_line`'s two distances."""
    free, clear, wheel.blocked_by = try_line(road, body, model, wheel, math.nan, 1.0, horizon)
    blocker = wheel.blocked_by
    heading, best, side = bearing, (0.7 * free + 0.3 * clear) / horizon, wheel.side
    for degrees in _SWERVES_DEG:
        if blocker != NOBODY and degrees > 60 and length(body.vx, body.vy) > 2:
            break
        for way in (side, -side):
            handicap = degrees / 250 + (0.02 if way == side else 0.1)
            if 1 - handicap > best:
                line = bearing + way * math.radians(degrees)
                line_free, line_clear, _ = try_line(road, body, model, wheel, line, 1.0, horizon)
                worth = (0.7 * line_free + 0.3 * line_clear) / horizon - handicap
                if (
                    worth > best
                    and line_free > free - 1
                    and (blocker == NOBODY or _leads_on(road, body, wheel, line, line_free))
                ):
                    best, heading, free, clear, wheel.side = worth, line, line_free, line_clear, way
                    wheel.blocked_by = NOBODY
    return heading, free, clear


@kernel
def _plan(
    now: float, own: int, wheel: Wheel, bodies: Rows[Body], grid: SpatialGrid, walls: Walls,
    obstacles: NDArray[np.int64], model: Handling, driving: Driving, habits: DriverTactics,
) -> None:  # fmt: skip
    body = bodies[own]
    while wheel.path_next < wheel.path_count - 1:
        x, y = wheel.path_x[wheel.path_next + 1], wheel.path_y[wheel.path_next + 1]
        cuts = sweep(walls, body.x, body.y, x, y, body.half_width + 1.0) != BLOCKED
        if not (cuts or passed(wheel, wheel.path_next, body.x, body.y, body.facing)):
            break
        wheel.path_next += 1
    top, brake = model.top_km_h / 3.6, model.acceleration_m_s2 * driving.braking / habits.caution
    dx, dy = wheel.path_x[wheel.path_next] - body.x, wheel.path_y[wheel.path_next] - body.y
    bearing, moving = math.atan2(dy, dx), length(body.vx, body.vy)
    speed, left = _path_speed(body, wheel, top, brake, habits)
    horizon = clamp(min(moving**2 / (2 * brake) + 0.3 * moving + 8, left), 3.0, 60.0)
    road = survey_road(own, horizon + body.half_length, bodies, grid, walls, obstacles)
    if _back_out(road, body, model, wheel, bearing, brake):
        # It backs on a little past the mouth of the lane, for room to turn.
        wheel.backing_until, wheel.back_turn = now + _BACKING_S, wheel.side
        return
    if now < wheel.backing_until:
        _back_up(now, road, body, model, wheel, brake)
        return
    heading, free, clear = _choose_line(road, body, model, wheel, bearing, horizon)
    off, tracked = wrap_angle(bearing - body.facing), model.pivot_deg_s > 0
    inside_circle = not tracked and abs(off) > 1 and length(dx, dy) < 1.8 * model.turning_m * abs(math.sin(off))
    if free >= 1 or wheel.blocked_by == NOBODY or bodies[wheel.blocked_by].driver == NOBODY:
        wheel.patient_until = now + _PATIENCE_S
    elif now < wheel.patient_until:
        wheel.heading, wheel.speed = body.facing, 0.0
        return
    if (free < 1 and moving < 1) or (inside_circle and wheel.path_next == wheel.path_count - 1 and moving < 8):
        wheel.backing_until, wheel.back_turn = now + _BACKING_S, math.copysign(1, off) if abs(off) > 0.4 else wheel.side
        _back_up(now, road, body, model, wheel, brake)
        if wheel.speed == 0:
            # Boxed in at both ends: ease forward, which slides along a wall and shifts a lighter vehicle.
            wheel.heading, wheel.speed = bearing, 1.0
        return
    if free < horizon:
        speed = min(speed, math.sqrt(2 * brake * max(free - 0.7 - 0.15 * moving, 0.0)))
    if clear < free:
        speed = min(speed, max(math.sqrt(2 * brake * max(clear - 0.2 * moving, 0.0)), habits.nudge_m_s))
    elif heading == bearing and free == horizon and length(dx, dy) > 25:
        heading += math.radians(habits.weave_deg) * math.sin(1.1 * now + own) * math.sin(0.37 * now + 2 * own)
    turn = abs(wrap_angle(heading - body.facing))
    if tracked:
        speed = min(speed, top * max(1 - turn / PIVOT_FROM, 0.0) ** 1.5 + (2.5 if turn < PIVOT_FROM else 0.0))
    else:
        speed = min(speed, top * lerp((1.0, habits.corner_pace), turn / PIVOT_FROM))
    wheel.heading, wheel.speed = heading, speed


@kernel
def _fly(body: Body, wheel: Wheel, model: Handling, driving: Driving, habits: DriverTactics, rules: Rules) -> None:
    """Straight for the last point, once it is above the walls."""
    dx, dy = wheel.path_x[wheel.path_count - 1] - body.x, wheel.path_y[wheel.path_count - 1] - body.y
    wheel.heading, top = math.atan2(dy, dx), model.top_km_h / 3.6
    wheel.speed = top * wheel.pace * habits.pace * lerp((1.0, 0.55), abs(wrap_angle(wheel.heading - body.facing)))
    if wheel.halts:
        wheel.speed = min(wheel.speed, 0.8 * length(dx, dy))
    if body.z < min(rules.wall_height_m, driving.altitude_m):
        wheel.speed = 0.0


@entry_kernel
def drive_all(
    tick: int, wheels: Rows[Wheel], bodies: Rows[Body], commands: Rows[Command], locomotions: Rows[Locomotion],
    grid: SpatialGrid, walls: Walls, obstacles: NDArray[np.int64], models: Rows[Handling], driving: Rows[Driving],
    habits: Rows[DriverTactics], rules: Rows[Rules],
) -> None:  # fmt: skip
    for index in range(len(locomotions)):
        own, locomotion = bodies[index].riding, locomotions[index]
        if locomotion.active and bodies[index].alive and own != NOBODY:
            # Whoever has nothing to watch looks the way that the vehicle goes.
            moving = length(bodies[own].vx, bodies[own].vy) > 2
            locomotion.heading_x, locomotion.heading_y = (bodies[own].vx, bodies[own].vy) if moving else (0.0, 0.0)
            commands[index].move_x = commands[index].move_y = 0.0
    for place in range(len(wheels)):
        wheel = wheels[place]
        driver, command = bodies[wheel.driver], commands[wheel.driver]
        if wheel.path_count == 0 or driver.riding == NOBODY:
            continue
        body, mine = bodies[driver.riding], habits[driver.profile]
        model = models[body.profile]
        if body.flies:
            _fly(body, wheel, model, driving[0], mine, rules[0])
        elif (tick + place) % _PLAN_TICKS == 0:
            _plan(tick * TICK_S, driver.riding, wheel, bodies, grid, walls, obstacles, model, driving[0], mine)
        steer = clamp(4 * wrap_angle(wheel.heading - body.facing) - 0.7 * body.spin, -1.0, 1.0)
        rolling_back = body.vx * math.cos(body.facing) + body.vy * math.sin(body.facing) < 0
        command.move_x = -steer if rolling_back and model.pivot_deg_s == 0 else steer
        throttle = wheel.speed * 3.6 / model.top_km_h / (1 if wheel.speed > 0 else driving[0].reverse_pace)
        command.move_y = -clamp(throttle, -1.0, 1.0)
