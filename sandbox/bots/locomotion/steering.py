"""Turns a path and a sidestep into the `move` command."""

import math

from sandbox.bots.intents import Locomotion
from sandbox.bots.locomotion.detours import any_vehicle_near, round_vehicles, round_walls, vehicle_over
from sandbox.bots.locomotion.keys import keyed_course
from sandbox.bots.locomotion.making_way import dodge_vehicles
from sandbox.bots.locomotion.traffic import mind_comrades
from sandbox.config.game.aim import Glance
from sandbox.config.game.movement import Keys
from sandbox.config.game.travel import Steering
from sandbox.config.names import NOBODY, SOLDIER_RADIUS, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import clamp, clamp_length, length, normalized, wrap_angle
from sandbox.core.rng import rand_range, rand_signed
from sandbox.core.tables import Rows
from sandbox.nav.sweep import BLOCKED, CLEAR, SLIM_RADIUS, sweep
from sandbox.world.bodies import Body, Command
from sandbox.world.placement import distance_to_body
from sandbox.world.spatial_grid import SpatialGrid
from sandbox.world.walls import Walls, clearance

# Bots take turns to steer, and hold the result in between.
_EVERY_TICKS = 3
_ELAPSED_S = _EVERY_TICKS * TICK_S
_LOOK_M, _CUT_M = 6.0, 4.5
_REACHED_M = 0.35
_HEADWAY_M = 0.5
_OPEN_GROUND_M = 2.0
_TURN_RAD_S = 6.0
# It heads for a point of its lane this far on, and the lanes close up over this distance from a waypoint.
_LANE_AHEAD_M, _LANES_MEET_M = 7.0, 15.0
# The share of `steer.wander_deg` that is a slow drift of its course. Its lane and its keys make up the rest.
_DRIFT = 0.4
# This near its goal, or this soon after a comrade was beside it at a wall, it steers exactly.
_EXACT_M, _QUEUE_S = 2.5, 0.5
# No shove moves a soldier this far between two ticks; a stage direction does.
_JUMP_M = 0.5


@kernel
def _to_waypoint(body: Body, locomotion: Locomotion) -> float:
    return length(locomotion.path_x[locomotion.path_next] - body.x, locomotion.path_y[locomotion.path_next] - body.y)


@kernel
def _can_cut_corner(body: Body, locomotion: Locomotion, walls: Walls, distance: float) -> bool:
    """Whether the next leg can be joined from here, by no door but its own."""
    x, y = locomotion.path_x[locomotion.path_next], locomotion.path_y[locomotion.path_next]
    dx, dy = clamp_length(
        locomotion.path_x[locomotion.path_next + 1] - x, locomotion.path_y[locomotion.path_next + 1] - y, 2 * _LOOK_M
    )
    link = sweep(walls, body.x, body.y, x + dx, y + dy, SLIM_RADIUS + 0.03 + 0.12 * distance)
    return link == CLEAR or (link != BLOCKED and link == sweep(walls, x, y, x + dx, y + dy, SOLDIER_RADIUS))


@kernel
def _pass_waypoints(body: Body, locomotion: Locomotion, walls: Walls, bodies: Rows[Body], grid: SpatialGrid) -> int:
    """Move on from those that have served. Returns the vehicle that stands on the goal, or NOBODY."""
    while locomotion.path_next < locomotion.path_count:
        distance, last = _to_waypoint(body, locomotion), locomotion.path_next + 1 == locomotion.path_count
        vehicle = NOBODY
        if locomotion.near_vehicle and distance < 2 * _LOOK_M:
            vehicle = vehicle_over(
                locomotion.path_x[locomotion.path_next], locomotion.path_y[locomotion.path_next], bodies, grid
            )
        if last:
            if distance > _REACHED_M and (vehicle == NOBODY or distance_to_body(bodies[vehicle], body.x, body.y) > 1):
                return vehicle
        elif distance > _CUT_M or not (
            distance < _REACHED_M or vehicle != NOBODY or _can_cut_corner(body, locomotion, walls, distance)
        ):
            break
        locomotion.from_x, locomotion.from_y = (
            locomotion.path_x[locomotion.path_next],
            locomotion.path_y[locomotion.path_next],
        )
        locomotion.path_next += 1
        if not last:
            locomotion.closest += _to_waypoint(body, locomotion) - distance
    return NOBODY


@kernel
def _toward_lane(body: Body, locomotion: Locomotion, distance: float, rules: Steering) -> float:
    """The turn, from the straight way to the next waypoint, that takes it to its own lane beside the leg."""
    x, y = locomotion.path_x[locomotion.path_next], locomotion.path_y[locomotion.path_next]
    ux, uy = normalized(x - locomotion.from_x, y - locomotion.from_y)
    right = (body.y - y) * ux - (body.x - x) * uy
    lane = rules.lane_m * locomotion.lane * clamp((distance - _LANE_AHEAD_M) / _LANES_MEET_M, 0.0, 1.0)
    # One that starts far to the side has a lane already.
    lane += right - clamp(right, -rules.lane_m - 2, rules.lane_m + 2)
    return (lane - right) / _LANE_AHEAD_M + right / max(distance, _LANE_AHEAD_M)


@kernel
def _route_ahead(body: Body, locomotion: Locomotion, metres: float) -> float:
    """The direction of the point that lies this far along its path."""
    x, y = body.x, body.y
    for place in range(locomotion.path_next, locomotion.path_count):
        dx, dy = clamp_length(locomotion.path_x[place] - x, locomotion.path_y[place] - y, metres)
        x, y, metres = x + dx, y + dy, metres - length(dx, dy)
        if metres < 0.01:
            break
    return math.atan2(y - body.y, x - body.x)


@kernel
def _stray(
    now: float, body: Body, locomotion: Locomotion, angle: float, distance: float, walls: Walls, rules: Steering
) -> tuple[float, float]:
    """Bend away from a near wall, and take turns as curves. Returns that line, and how far it wanders from it."""
    if now >= locomotion.wander_at:
        locomotion.wander_to, locomotion.wander_at = (
            rand_signed(locomotion),
            now + rand_range(locomotion, rules.wander_s),
        )
    locomotion.wander += (locomotion.wander_to - locomotion.wander) * 3 * _ELAPSED_S
    reach = max(_OPEN_GROUND_M, SOLDIER_RADIUS + rules.wall_room_m)
    gap, away_x, away_y = (
        (reach, 0.0, 0.0) if reach < body.wall_clearance else clearance(walls, body.x, body.y, reach, False)
    )
    room = clamp(min((gap - SOLDIER_RADIUS) / (reach - SOLDIER_RADIUS), (distance - 1) / _LOOK_M), 0.0, 1.0)
    widest = math.radians(rules.wander_deg)
    wander = clamp(
        _DRIFT * widest * locomotion.wander + _toward_lane(body, locomotion, distance, rules), -widest, widest
    )
    wanted = SOLDIER_RADIUS + rules.wall_room_m - gap
    if wanted > 0 and distance > 1 and now >= locomotion.keeps_right_until:
        # In a narrow place, only as far as the middle.
        gained = clearance(walls, body.x + away_x * wanted, body.y + away_y * wanted, reach, False)[0] - gap
        angle += 0.4 * max(wanted + gained, 0.0) * (away_y * math.cos(angle) - away_x * math.sin(angle))
    if room > 0.5 and length(body.vx, body.vy) > 2 and (locomotion.heading_x != 0 or locomotion.heading_y != 0):
        most = _TURN_RAD_S * _ELAPSED_S
        angle = locomotion.course + clamp(wrap_angle(angle - locomotion.course), -most, most)
    locomotion.course = angle
    return angle, wander * math.sqrt(room)


@kernel
def _follow_path(
    now: float,
    body: Body,
    locomotion: Locomotion,
    walls: Walls,
    bodies: Rows[Body],
    grid: SpatialGrid,
    rules: Steering,
    keys: Keys,
    glance: Glance,
) -> float:
    """Set the heading. Returns the share of its pace that suits the distance left."""
    on_goal = _pass_waypoints(body, locomotion, walls, bodies, grid)
    if locomotion.path_next >= locomotion.path_count:
        locomotion.heading_x = locomotion.heading_y = locomotion.held_up_s = 0.0
        return 1.0
    distance = _to_waypoint(body, locomotion)
    if distance < locomotion.closest - _HEADWAY_M or locomotion.pace == 0 or locomotion.top_pace == 0:
        locomotion.closest, locomotion.headway_at = distance, now
    elif now < locomotion.yielding_until:
        locomotion.closest = max(locomotion.closest, distance)
    speed = body.vx * locomotion.heading_x + body.vy * locomotion.heading_y
    locomotion.held_up_s = (
        locomotion.held_up_s + _ELAPSED_S if speed < min(locomotion.pace, locomotion.top_pace) else 0.0
    )
    straight = math.atan2(
        locomotion.path_y[locomotion.path_next] - body.y, locomotion.path_x[locomotion.path_next] - body.x
    )
    angle, reach = straight, min(distance, _LOOK_M)
    if locomotion.near_vehicle:
        angle = round_vehicles(now, body, locomotion, straight, reach, walls, bodies, grid, on_goal)
    if angle == straight:
        angle = round_walls(body, locomotion, straight, reach, walls, _ELAPSED_S)
    direct, last = angle == straight, locomotion.path_next + 1 == locomotion.path_count
    line, wander = _stray(now, body, locomotion, angle, distance if direct else 1.5, walls, rules)
    angle = locomotion.ahead = line + wander
    if not last and distance < glance.ahead_m:
        locomotion.ahead = _route_ahead(body, locomotion, glance.ahead_m)
    squeezed = now < locomotion.keeps_right_until or (now - locomotion.queued_at < _QUEUE_S and body.wall_clearance < 1)
    sidestepping = locomotion.side_x != 0 or locomotion.side_y != 0
    if direct and not (squeezed or sidestepping or locomotion.near_vehicle or (last and distance < _EXACT_M)):
        angle = keyed_course(now, body, locomotion, angle, line, math.radians(rules.wander_deg), walls, keys)
    locomotion.heading_x, locomotion.heading_y = math.cos(angle), math.sin(angle)
    return min(0.2 + distance / 1.5, 1.0) if last else 1.0


@kernel
def _stand_firm(body: Body, locomotion: Locomotion) -> tuple[float, float]:
    """Lean back against a shove."""
    off = length(locomotion.spot_x - body.x, locomotion.spot_y - body.y)
    if abs(off - locomotion.off_spot) > _JUMP_M:
        locomotion.spot_x, locomotion.spot_y, off = body.x, body.y, 0.0
    locomotion.off_spot = off
    locomotion.heading_x = locomotion.heading_y = locomotion.way_x = locomotion.way_y = 0.0
    return clamp_length(locomotion.spot_x - body.x, locomotion.spot_y - body.y, 1.0) if off > 0.02 else (0.0, 0.0)


@entry_kernel
def steer_all(
    now: float, bodies: Rows[Body], commands: Rows[Command], locomotions: Rows[Locomotion], grid: SpatialGrid,
    walls: Walls, steerings: Rows[Steering], keys: Rows[Keys], glances: Rows[Glance],
) -> None:  # fmt: skip
    tick = int(now / TICK_S + 0.5)
    for index in range(len(locomotions)):
        body, command, locomotion = bodies[index], commands[index], locomotions[index]
        if not locomotion.active or not body.alive or body.riding != NOBODY:
            continue
        if locomotion.rooted:
            command.move_x, command.move_y = _stand_firm(body, locomotion)
            continue
        locomotion.spot_x, locomotion.spot_y, locomotion.off_spot = body.x, body.y, 0.0
        if (tick + index) % _EVERY_TICKS == 0:
            if (tick + index) % (5 * _EVERY_TICKS) == 0 or (
                locomotion.heading_x == 0 and locomotion.path_next < locomotion.path_count
            ):
                locomotion.near_vehicle = locomotion.path_next < locomotion.path_count and any_vehicle_near(
                    body, bodies, grid
                )
                dodge_vehicles(now, body, locomotion, bodies, commands, grid, walls)
            rules = steerings[body.profile]
            share = _follow_path(
                now, body, locomotion, walls, bodies, grid, rules, keys[body.profile], glances[body.profile]
            )
            go_x, go_y = mind_comrades(now, index, bodies, commands, locomotions, grid, walls, rules)
            locomotion.go_x, locomotion.go_y = go_x * share, go_y * share
        command.move_x, command.move_y = clamp_length(
            locomotion.go_x + locomotion.side_x, locomotion.go_y + locomotion.side_y, 1.0
        )
