"""Where a bot looks, and how its view gets there."""

import math

from sandbox.bots.intents import AimState, Locomotion
from sandbox.config.game.aim import Glance, Tracking, Turning
from sandbox.config.names import TICK_S
from sandbox.core.jit import kernel
from sandbox.core.math import clamp, length, wrap_angle
from sandbox.core.rng import rand, rand_range, rand_signed
from sandbox.senses.contacts import Contact
from sandbox.world.bodies import Body
from sandbox.world.rays import MISS, cast_high
from sandbox.world.walls import Walls

# Nobody stares at a wall that is nearer than this.
_VIEW_M = 5.0
_TRIES = 4


@kernel
def look_about(
    now: float, body: Body, aim_state: AimState, locomotion: Locomotion, noticing: bool, walls: Walls, rules: Glance
) -> float:
    """The direction wanted: the way ahead, with a glance aside now and then."""
    moving = locomotion.heading_x != 0 or locomotion.heading_y != 0
    if moving:
        aim_state.rest = math.atan2(locomotion.heading_y, locomotion.heading_x)
    widest = math.radians(rules.moving_deg if moving else rules.standing_deg)
    if now >= aim_state.glance_at and not noticing:
        aim_state.glance_at = now + rand_range(aim_state, rules.every_s)
        if moving and aim_state.glance != 0 and rand(aim_state) < 0.6:
            aim_state.glance = 0.0
        else:
            for attempt in range(2 * _TRIES):
                glance = rand_signed(aim_state) * (widest if attempt < _TRIES or moving or widest == 0 else math.pi)
                angle = aim_state.rest + glance
                if cast_high(walls, body.x, body.y, _VIEW_M * math.cos(angle), _VIEW_M * math.sin(angle)) == MISS:
                    aim_state.rest, aim_state.glance = (aim_state.rest, glance) if attempt < _TRIES else (angle, 0.0)
                    break
    return aim_state.rest + clamp(aim_state.glance, -widest, widest)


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


@kernel
def turn_view(aim_state: AimState, wanted: float, stiffness: float, most_deg_s: float, rules: Turning) -> None:
    pull = stiffness * wrap_angle(wanted - aim_state.gaze) - 2 * rules.damping * math.sqrt(stiffness) * aim_state.spin
    hardest, fastest = math.radians(rules.most_deg_s2), math.radians(most_deg_s)
    aim_state.spin = clamp(aim_state.spin + clamp(pull, -hardest, hardest) * TICK_S, -fastest, fastest)
    aim_state.gaze = wrap_angle(aim_state.gaze + aim_state.spin * TICK_S)
