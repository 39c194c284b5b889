"""How the view gets to where a soldier wants it, as under a hand on a mouse.

The hand moves in separate strokes with rests between them: a flick that falls a little short, a correction, and small
adjustments. It also follows what moves smoothly. The view trails the hand on a damped spring.
"""

import math

from sandbox.bots.intents import AimState
from sandbox.config.game.aim import Turning
from sandbox.config.names import TICK_S
from sandbox.core.jit import kernel
from sandbox.core.math import clamp, wrap_angle
from sandbox.core.rng import rand, rand_normal, rand_range, rand_skewed

# What moves farther than this in a tick has jumped, and takes a flick.
_JUMP = math.radians(6)
# A calm hand follows only what moves at least this far in a tick: while it is moving anyway, and from a rest.
_CRAWL, _STIRS = math.radians(0.4), math.radians(2.5)
_ON_TARGET = math.radians(0.1)
_CORRECTS_AFTER_S = (0.07, 0.2)
# A stroke's top speed over its mean speed.
_PEAK = 1.875
_FIGHT_HASTE = 0.7
# At a run, adjustments are this much quicker and more frequent, and larger by its square.
_RUNNING = 2.0
_FRICTION = math.radians(0.06)


@kernel
def _stroke_share(time_share: float) -> float:
    """How far along a stroke is. This is the minimum-jerk profile, which fits people's reaching movements."""
    return time_share**3 * (10 + time_share * (6 * time_share - 15))


@kernel
def _flick(aim_state: AimState, error: float, haste: float, most_deg_s: float, rules: Turning) -> None:
    size = error * max(1 - abs(rand_normal(aim_state)) * rules.undershoot, 0.5)
    usual_s = haste * rules.flick_s * (abs(size) / (math.pi / 2)) ** rules.flick_growth
    seconds = usual_s * math.exp(rules.unevenness * rand_normal(aim_state) + rules.habit * aim_state.hand_habit)
    # Staying under the top speed by an uneven margin keeps large turns from all peaking at it.
    shortest_s = _PEAK * abs(size) / math.radians(most_deg_s) * (0.8 + 2 * rules.unevenness * rand(aim_state))
    aim_state.stroke, aim_state.stroke_done = size, 0.0
    aim_state.stroke_s = max(seconds, shortest_s, TICK_S)
    aim_state.rest_s = haste * rand_range(aim_state, _CORRECTS_AFTER_S)


@kernel
def _adjust(aim_state: AimState, error: float, unrest: float, rules: Turning) -> None:
    lean = rules.habit * aim_state.hand_habit
    stray = math.radians(rules.adjust_deg) * unrest**2 * rand_normal(aim_state) * 2 * rand(aim_state)
    aim_state.stroke, aim_state.stroke_done = error + stray, 0.0
    aim_state.stroke_s = rand_skewed(aim_state, rules.adjust_s, lean) / unrest
    aim_state.rest_s = rand_skewed(aim_state, rules.rest_s, lean) / unrest


@kernel
def _trail_hand(aim_state: AimState, stiffness: float, most_deg_s: float, rules: Turning) -> None:
    behind = wrap_angle(aim_state.hand - aim_state.gaze)
    if abs(behind) < _FRICTION and abs(aim_state.spin) * TICK_S < _FRICTION:
        aim_state.gaze, aim_state.spin = wrap_angle(aim_state.hand), behind / TICK_S
        return
    pull = stiffness * behind - 2 * rules.damping * math.sqrt(stiffness) * aim_state.spin
    hardest, fastest = math.radians(rules.most_deg_s2), math.radians(most_deg_s)
    aim_state.spin = clamp(aim_state.spin + clamp(pull, -hardest, hardest) * TICK_S, -fastest, fastest)
    aim_state.gaze = wrap_angle(aim_state.gaze + aim_state.spin * TICK_S)


@kernel
def unrest_at(speed_m_s: float) -> float:
    """The `unrest` of a soldier who moves at this speed."""
    return 1 + (_RUNNING - 1) * min(speed_m_s / 4, 1.0)


@kernel
def turn_view(
    aim_state: AimState, wanted: float, aiming: bool, unrest: float, most_deg_s: float, rules: Turning
) -> None:
    """One tick of turning toward `wanted`. `unrest` scales a calm hand's small adjustments; at 0 it makes none."""
    moved, aim_state.wanted = wrap_angle(wanted - aim_state.wanted), wanted
    if abs(moved) < _JUMP:
        stirring = abs(moved) > (_CRAWL if aim_state.stroke_done < 1 else _STIRS)
        aim_state.hand += moved if aiming else moved * rules.follow * stirring
    left = 0.0
    if aim_state.stroke_done < 1:
        before = _stroke_share(aim_state.stroke_done)
        aim_state.stroke_done = min(aim_state.stroke_done + TICK_S / aim_state.stroke_s, 1.0)
        after = _stroke_share(aim_state.stroke_done)
        aim_state.hand, left = aim_state.hand + aim_state.stroke * (after - before), aim_state.stroke * (1 - after)
    else:
        aim_state.rest_s -= TICK_S
    error = wrap_angle(wanted - aim_state.hand)
    slack, between = math.radians(rules.slack_deg), aim_state.stroke_done == 1
    if aiming and not aim_state.aiming:
        aim_state.stroke_done, aim_state.rest_s, between = 1.0, 0.0, True
    aim_state.aiming = aiming
    # Something new breaks into a stroke or a rest. The miss of the last flick does not.
    if abs(wrap_angle(error - left)) > slack + 0.4 * abs(aim_state.stroke) * (
        not between or aim_state.rest_s < _CORRECTS_AFTER_S[1]
    ):
        _flick(aim_state, error, _FIGHT_HASTE if aiming else 1.0, most_deg_s, rules)
    elif between and aim_state.rest_s <= 0:
        if abs(error) > (_ON_TARGET if aiming or unrest == 0 else slack / 2):
            _flick(aim_state, error, _FIGHT_HASTE if aiming else 1.0, most_deg_s, rules)
        elif not aiming and unrest > 0:
            _adjust(aim_state, error, unrest, rules)
        else:
            aim_state.stroke = 0.0
    _trail_hand(aim_state, rules.fight_stiffness if aiming else rules.stiffness, most_deg_s, rules)
