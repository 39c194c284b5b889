"""Turns a path and a sidestep into the `move` command."""

import math

from sandbox.arrays.dice import roll_in, roll_signed
from sandbox.arrays.kernel import entry_kernel, kernel
from sandbox.arrays.maths import clamp, length, limited, wrap
from sandbox.arrays.records import Rows
from sandbox.bots.detours import any_vehicle_near, round_vehicles, round_walls, vehicle_over
from sandbox.bots.intents import Legs
from sandbox.bots.making_way import dodge_vehicles
from sandbox.bots.traffic import mind_comrades
from sandbox.config.declared.travel import Steering
from sandbox.config.names import NOBODY, SOLDIER_RADIUS, TICK_S
from sandbox.nav.sweep import BLOCKED, CLEAR, SLIM_RADIUS, sweep
from sandbox.world.bodies import Body, Command
from sandbox.world.crowd import Crowd
from sandbox.world.room import gap_to_body
from sandbox.world.walls import Walls, clearance

# Bots take turns to steer, and hold the result in between.
_EVERY_TICKS = 3
_ELAPSED_S = _EVERY_TICKS * TICK_S
_LOOK_M, _CUT_M = 6.0, 4.5
_REACHED_M = 0.35
_HEADWAY_M = 0.5
_OPEN_GROUND_M = 2.0
_TURN_RAD_S = 6.0
# No shove moves a soldier this far between two ticks; a stage direction does.
_JUMP_M = 0.5


@kernel
def _to_waypoint(body: Body, legs: Legs) -> float:
    return length(legs.path_x[legs.path_next] - body.x, legs.path_y[legs.path_next] - body.y)


@kernel
def _can_cut_corner(body: Body, legs: Legs, walls: Walls, distance: float) -> bool:
    """Whether the next leg can be joined from here, by no door but its own."""
    x, y = legs.path_x[legs.path_next], legs.path_y[legs.path_next]
    dx, dy = limited(legs.path_x[legs.path_next + 1] - x, legs.path_y[legs.path_next + 1] - y, 2 * _LOOK_M)
    link = sweep(walls, body.x, body.y, x + dx, y + dy, SLIM_RADIUS + 0.03 + 0.12 * distance)
    return link == CLEAR or (link != BLOCKED and link == sweep(walls, x, y, x + dx, y + dy, SOLDIER_RADIUS))


@kernel
def _pass_waypoints(body: Body, legs: Legs, walls: Walls, bodies: Rows[Body], crowd: Crowd) -> int:
    """Move on from those that have served. Returns the vehicle that stands on the goal, or NOBODY."""
    while legs.path_next < legs.path_count:
        distance, last = _to_waypoint(body, legs), legs.path_next + 1 == legs.path_count
        vehicle = NOBODY
        if legs.near_vehicle and distance < 2 * _LOOK_M:
            vehicle = vehicle_over(legs.path_x[legs.path_next], legs.path_y[legs.path_next], bodies, crowd)
        if last:
            if distance > _REACHED_M and (vehicle == NOBODY or gap_to_body(bodies[vehicle], body.x, body.y) > 1):
                return vehicle
        elif distance > _CUT_M or not (
            distance < _REACHED_M or vehicle != NOBODY or _can_cut_corner(body, legs, walls, distance)
        ):
            break
        legs.from_x, legs.from_y = legs.path_x[legs.path_next], legs.path_y[legs.path_next]
        legs.path_next += 1
        if not last:
            legs.closest += _to_waypoint(body, legs) - distance
    return NOBODY


@kernel
def _stray(now: float, body: Body, legs: Legs, angle: float, distance: float, walls: Walls, rules: Steering) -> float:
    """Wander where there is room, bend away from a near wall, and take turns as curves."""
    if now >= legs.wander_at:
        legs.wander_to, legs.wander_at = roll_signed(legs), now + roll_in(legs, rules.wander_s)
    legs.wander += (legs.wander_to - legs.wander) * 3 * _ELAPSED_S
    reach = max(_OPEN_GROUND_M, SOLDIER_RADIUS + rules.wall_room_m)
    gap, away_x, away_y = (reach, 0.0, 0.0) if reach < body.room else clearance(walls, body.x, body.y, reach, False)
    room = clamp(min((gap - SOLDIER_RADIUS) / (reach - SOLDIER_RADIUS), (distance - 1) / _LOOK_M), 0.0, 1.0)
    angle += math.radians(rules.wander_deg) * legs.wander * room
    wanted = SOLDIER_RADIUS + rules.wall_room_m - gap
    if wanted > 0 and distance > 1 and now >= legs.keeps_right_until:
        # In a narrow place, only as far as the middle.
        gained = clearance(walls, body.x + away_x * wanted, body.y + away_y * wanted, reach, False)[0] - gap
        angle += 0.4 * max(wanted + gained, 0.0) * (away_y * math.cos(angle) - away_x * math.sin(angle))
    if room > 0.5 and length(body.vx, body.vy) > 2 and (legs.heading_x != 0 or legs.heading_y != 0):
        before = math.atan2(legs.heading_y, legs.heading_x)
        angle = before + clamp(wrap(angle - before), -_TURN_RAD_S * _ELAPSED_S, _TURN_RAD_S * _ELAPSED_S)
    return angle


@kernel
def _follow_path(
    now: float, body: Body, legs: Legs, walls: Walls, bodies: Rows[Body], crowd: Crowd, rules: Steering
) -> float:
    """Set the heading. Returns the share of its pace that suits the distance left."""
    on_goal = _pass_waypoints(body, legs, walls, bodies, crowd)
    if legs.path_next >= legs.path_count:
        legs.heading_x = legs.heading_y = legs.held_up_s = 0.0
        return 1.0
    distance = _to_waypoint(body, legs)
    if distance < legs.closest - _HEADWAY_M or legs.pace == 0:
        legs.closest, legs.headway_at = distance, now
    elif now < legs.yielding_until:
        legs.closest = max(legs.closest, distance)
    speed = body.vx * legs.heading_x + body.vy * legs.heading_y
    legs.held_up_s = legs.held_up_s + _ELAPSED_S if speed < legs.pace else 0.0
    straight = math.atan2(legs.path_y[legs.path_next] - body.y, legs.path_x[legs.path_next] - body.x)
    angle, reach = straight, min(distance, _LOOK_M)
    if legs.near_vehicle:
        angle = round_vehicles(now, body, legs, straight, reach, walls, bodies, crowd, on_goal)
    if angle == straight:
        angle = round_walls(body, legs, straight, reach, walls, _ELAPSED_S)
    angle = _stray(now, body, legs, angle, distance if angle == straight else 1.5, walls, rules)
    legs.heading_x, legs.heading_y = math.cos(angle), math.sin(angle)
    return min(0.2 + distance / 1.5, 1.0) if legs.path_next + 1 == legs.path_count else 1.0


@kernel
def _stand_firm(body: Body, legs: Legs) -> tuple[float, float]:
    """Lean back against a shove."""
    off = length(legs.spot_x - body.x, legs.spot_y - body.y)
    if abs(off - legs.off_spot) > _JUMP_M:
        legs.spot_x, legs.spot_y, off = body.x, body.y, 0.0
    legs.off_spot = off
    legs.heading_x = legs.heading_y = legs.way_x = legs.way_y = 0.0
    return limited(legs.spot_x - body.x, legs.spot_y - body.y, 1.0) if off > 0.02 else (0.0, 0.0)


@entry_kernel
def steer_all(
    now: float, bodies: Rows[Body], commands: Rows[Command], all_legs: Rows[Legs], crowd: Crowd, walls: Walls,
    steerings: Rows[Steering],
) -> None:  # fmt: skip
    tick = int(now / TICK_S + 0.5)
    for index in range(len(all_legs)):
        body, command, legs = bodies[index], commands[index], all_legs[index]
        if not legs.active or not body.alive or body.riding != NOBODY:
            continue
        if legs.rooted:
            command.move_x, command.move_y = _stand_firm(body, legs)
            continue
        legs.spot_x, legs.spot_y, legs.off_spot = body.x, body.y, 0.0
        if (tick + index) % _EVERY_TICKS == 0:
            if (tick + index) % (5 * _EVERY_TICKS) == 0 or (legs.heading_x == 0 and legs.path_next < legs.path_count):
                legs.near_vehicle = legs.path_next < legs.path_count and any_vehicle_near(body, bodies, crowd)
                dodge_vehicles(now, body, legs, bodies, commands, crowd, walls)
            rules = steerings[body.profile]
            share = _follow_path(now, body, legs, walls, bodies, crowd, rules)
            go_x, go_y = mind_comrades(now, index, bodies, commands, all_legs, crowd, walls, rules)
            legs.go_x, legs.go_y = go_x * share, go_y * share
        command.move_x, command.move_y = limited(legs.go_x + legs.side_x, legs.go_y + legs.side_y, 1.0)
