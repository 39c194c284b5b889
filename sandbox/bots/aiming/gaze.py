"""Where a bot wants to look."""

import math

from sandbox.bots.aiming.corners import CORNER, NOTHING, OPEN_GROUND, find_corner
from sandbox.bots.intents import AimState, Locomotion
from sandbox.config.game.aim import Glance, Tracking, Turning
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import kernel
from sandbox.core.math import length, wrap_angle
from sandbox.core.rng import rand, rand_skewed
from sandbox.senses.contacts import Contact
from sandbox.world.bodies import Body
from sandbox.world.rays import line_of_sight
from sandbox.world.walls import Walls

# A corner this near makes it wary for this long.
_WARY_M, _WARY_S = 15.0, 4.0
_PASSED_M = 1.2
# It tires of a long view this much sooner than of a corner.
_IN_THE_OPEN = 2.0


@kernel
def _glance(now: float, body: Body, aim_state: AimState, moving: bool, widest: float, walls: Walls) -> None:
    covered = aim_state.rest if moving else aim_state.hand
    found, x, y = find_corner(body, aim_state, aim_state.rest, widest, covered, walls)
    if found == NOTHING and not moving:
        found, x, y = find_corner(body, aim_state, aim_state.rest, math.pi, covered, walls)
        if found != NOTHING:
            aim_state.rest = math.atan2(y - body.y, x - body.x)
    distance = length(x - body.x, y - body.y)
    if found == OPEN_GROUND and moving:
        angle = aim_state.rest + wrap_angle(math.atan2(y - body.y, x - body.x) - aim_state.rest) / 2
        x, y = body.x + distance * math.cos(angle), body.y + distance * math.sin(angle)
    elif found == CORNER and distance < _WARY_M:
        aim_state.corners_until = now + _WARY_S
    aim_state.watching, aim_state.watch_x, aim_state.watch_y = found, x, y


@kernel
def _choose_view(
    now: float, body: Body, aim_state: AimState, moving: bool, widest: float, walls: Walls, rules: Glance
) -> None:
    """A glance is due: look at something new, go back to the route, or go on holding the same place."""
    search, aim_state.search, at_corner = aim_state.search, 0.0, aim_state.watching == CORNER
    if widest == 0:
        aim_state.watching = NOTHING
    elif search > 0 and not moving:
        _glance(now, body, aim_state, moving, min(search, widest), walls)
    elif moving:
        if aim_state.watching != NOTHING and rand(aim_state) < rules.ahead_chance * (1 if at_corner else _IN_THE_OPEN):
            aim_state.watching = NOTHING
        else:
            _glance(now, body, aim_state, moving, widest, walls)
    elif at_corner:
        in_sight = line_of_sight(walls, body.x, body.y, aim_state.watch_x, aim_state.watch_y)
        if not in_sight or rand(aim_state) >= rules.hold_chance:
            _glance(now, body, aim_state, moving, widest, walls)
    elif aim_state.watching == NOTHING or rand(aim_state) >= rules.hold_chance / _IN_THE_OPEN:
        _glance(now, body, aim_state, moving, widest, walls)


@kernel
def look_about(
    now: float, body: Body, aim_state: AimState, locomotion: Locomotion, noticing: bool, walls: Walls, rules: Glance
) -> float:
    """The direction wanted: the route ahead, or a corner that it checks in passing or holds from where it stands."""
    walking = locomotion.heading_x != 0 or locomotion.heading_y != 0
    moving = walking and not (locomotion.sidling and aim_state.watching != NOTHING)
    if moving:
        on_foot = body.riding == NOBODY
        aim_state.rest = locomotion.ahead if on_foot else math.atan2(locomotion.heading_y, locomotion.heading_x)
    widest = math.radians(rules.moving_deg if moving else rules.standing_deg)
    if now >= aim_state.glance_at and not noticing:
        aim_state.glance_at = now + rand_skewed(aim_state, rules.every_s, rules.habit * aim_state.glance_habit)
        _choose_view(now, body, aim_state, moving, widest, walls, rules)
    elif not walking and aim_state.watching != NOTHING:
        # It holds the angle, so its view stays put while its feet shuffle.
        return aim_state.wanted
    if aim_state.watching == NOTHING:
        return aim_state.rest
    dx, dy = aim_state.watch_x - body.x, aim_state.watch_y - body.y
    angle = math.atan2(dy, dx)
    if length(dx, dy) > _PASSED_M and not (moving and abs(wrap_angle(angle - aim_state.rest)) > widest):
        return angle
    aim_state.watching = NOTHING
    if rand(aim_state) >= rules.ahead_chance:
        aim_state.glance_at = now
    return aim_state.rest


@kernel
def follow_target(
    body: Body, aim_state: AimState, contact: Contact, bullet_m_s: float, tracking: Tracking, turning: Turning
) -> tuple[float, float]:
    """The point to aim at, from the bot: a slightly old picture of the target, led imperfectly."""
    vx, vy = (contact.vx, contact.vy) if contact.visible and contact.full else (0.0, 0.0)
    catch_up = 1.0 if tracking.lag_s < TICK_S else TICK_S / tracking.lag_s
    aim_state.picture_x += (contact.x - aim_state.picture_x) * catch_up
    aim_state.picture_y += (contact.y - aim_state.picture_y) * catch_up
    aim_state.picture_vx += (vx - aim_state.picture_vx) * catch_up
    aim_state.picture_vy += (vy - aim_state.picture_vy) * catch_up
    hand_lag = 2 * turning.damping / math.sqrt(turning.fight_stiffness)
    flight = length(contact.x - body.x, contact.y - body.y) / bullet_m_s
    ahead = (max(tracking.lag_s - TICK_S, 0.0) + hand_lag + flight) * aim_state.lead
    return (
        aim_state.picture_x + aim_state.picture_vx * ahead - body.x - body.vx * hand_lag,
        aim_state.picture_y + aim_state.picture_vy * ahead - body.y - body.vy * hand_lag,
    )
