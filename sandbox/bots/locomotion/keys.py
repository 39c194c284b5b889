"""Feet that work like keys under a hand: eight directions about the view, walking, stopping and shuffling."""

import math

from sandbox.bots.intents import Locomotion, Stance
from sandbox.config.game.movement import Keys
from sandbox.config.names import SOLDIER_RADIUS
from sandbox.core.jit import kernel
from sandbox.core.math import clamp, length, wrap_angle
from sandbox.core.rng import rand, rand_signed, rand_skewed
from sandbox.nav.sweep import BLOCKED, SLIM_RADIUS, sweep
from sandbox.world.bodies import Body
from sandbox.world.rays import line_of_sight
from sandbox.world.walls import Walls

_EIGHTH = math.tau / 8
# The keys that are down stay down until others would serve clearly better.
_KEEPS_KEYS = 0.6 * _EIGHTH
_CLEAR_AHEAD_M = 1.6
_SHORTEST_STEP_M, _STOPS_IN_M = 0.45, 0.2
_TRIES, _TRIES_AGAIN_S = 4, 0.1
_SIDEWAYS_SHARE = 0.7
# With no enemy in sight and no recent shot, it shuffles only this far at a go, and this far a second in the long run.
_FIRING_S, _FIDGET_M, _FIDGET_M_S, _LONGEST_SETTLE_S = 2.5, 1.0, 0.65, 3.5
# For this long after a shot or a wound, its rests are only this share as long.
_ON_EDGE_S, _ON_EDGE = 3.0, 0.05


@kernel
def _is_clear(body: Body, angle: float, metres: float, radius: float, walls: Walls) -> bool:
    return metres + radius < body.wall_clearance or (
        sweep(walls, body.x, body.y, body.x + metres * math.cos(angle), body.y + metres * math.sin(angle), radius)
        != BLOCKED
    )


@kernel
def keyed_course(
    now: float, body: Body, locomotion: Locomotion, wanted: float, line: float, widest: float, walls: Walls, rules: Keys
) -> float:
    """The direction nearest `wanted` that the keys give, kept within `widest` of `line`.

    Where that would brush a wall it is `wanted` itself, which a person gets by tapping.
    """
    if now >= locomotion.keys_until and abs(wrap_angle(body.facing + locomotion.keys * _EIGHTH - wanted)) > _KEEPS_KEYS:
        locomotion.keys = round(wrap_angle(wanted - body.facing) / _EIGHTH)
        locomotion.keys_until = now + rand_skewed(locomotion, rules.press_s, 0.0)
        locomotion.tapping = rand(locomotion) < rules.tap_share
    course = line + clamp(wrap_angle(body.facing + locomotion.keys * _EIGHTH - line), -widest, widest)
    return (
        course if not locomotion.tapping and _is_clear(body, course, _CLEAR_AHEAD_M, SOLDIER_RADIUS, walls) else wanted
    )


@kernel
def change_gait(now: float, stance: Stance, walk_share: float, stop_chance: float, rules: Keys) -> None:
    """Begin the next spell of running, walking or standing."""
    lean = rules.habit * stance.gait_habit
    if stance.gait > 0 and rand(stance) < stop_chance:
        stance.gait, stance.gait_until = 0.0, now + rand_skewed(stance, rules.stop_s, lean)
    else:
        # The habit bends the odds and leaves never and always as they are.
        stance.gait = rules.walk_pace if rand(stance) < walk_share ** math.exp(-lean) else 1.0
        stance.gait_until = now + rand_skewed(stance, rules.spell_s, 0.0)


@kernel
def seconds_since_action(now: float, body: Body) -> float:
    """The time since it was last hit, or its last burst ended."""
    return max(now - max(body.hurt_at, body.burst_ends_at if body.shots else -math.inf), 0.0)


@kernel
def _keeps_view(body: Body, angle: float, metres: float, enemy_x: float, enemy_y: float, walls: Walls) -> bool:
    x, y = body.x + metres * math.cos(angle), body.y + metres * math.sin(angle)
    return math.isnan(enemy_x) or line_of_sight(walls, x, y, enemy_x, enemy_y)


@kernel
def _begin_step(
    now: float, body: Body, stance: Stance, speed: float, enemy_x: float, enemy_y: float, walls: Walls, rules: Keys
) -> None:
    stance.stepping, stance.step_until = False, now + _TRIES_AGAIN_S
    for _ in range(_TRIES):
        keys = 2 if rand(stance) < _SIDEWAYS_SHARE else int(4 * rand(stance))
        angle = body.facing + keys * _EIGHTH + math.pi * (rand(stance) < 0.5)
        outward = (body.x - stance.post_x) * math.cos(angle) + (body.y - stance.post_y) * math.sin(angle)
        metres = rules.shuffle_m * (0.3 + 0.7 * rand(stance)) - outward
        if (
            metres > _SHORTEST_STEP_M
            and _is_clear(body, angle, metres + _STOPS_IN_M, SLIM_RADIUS, walls)
            and _keeps_view(body, angle, metres + SOLDIER_RADIUS, enemy_x, enemy_y, walls)
        ):
            stance.stepping, stance.step_angle, stance.step_until = True, angle, now + metres / speed
            stance.settled_at = min(max(stance.settled_at, now) + metres / _FIDGET_M_S, now + _LONGEST_SETTLE_S)
            stance.rolls_at = now + metres / speed * (0.3 + 0.8 * rand(stance))
            return


@kernel
def shuffle(
    now: float, body: Body, stance: Stance, alert: bool, enemy_x: float, enemy_y: float, walls: Walls, run_m_s: float,
    rules: Keys,
) -> tuple[float, float]:  # fmt: skip
    """The move of one who waits at a post: a few short steps to and fro, mostly sideways, and then a rest.

    One who is `alert` hardly rests. No step hides the enemy, whose place is NaN if there is none in sight.
    """
    lean, speed = rules.habit * stance.shuffle_habit, rules.walk_pace * run_m_s
    on_edge = alert or seconds_since_action(now, body) < _ON_EDGE_S
    patience = _ON_EDGE if on_edge else 1.0
    if not stance.posted or length(body.x - stance.post_x, body.y - stance.post_y) > 2 * rules.shuffle_m + 1:
        stance.posted, stance.post_x, stance.post_y, stance.stepping = True, body.x, body.y, False
        stance.step_until = now + rand_skewed(stance, rules.shuffle_rest_s, lean) * patience / 2
    if on_edge and not stance.stepping:
        stance.step_until = min(stance.step_until, now + rules.shuffle_rest_s[1] * _ON_EDGE)
    if now >= stance.step_until:
        # Without a shot to show for it, going to and fro for long looks like being stuck.
        calm = math.isnan(enemy_x) and seconds_since_action(now, body) > _FIRING_S
        if calm and now < stance.settled_at - _FIDGET_M / _FIDGET_M_S:
            stance.stepping, stance.step_until = False, stance.settled_at - rand(stance) * _FIDGET_M / _FIDGET_M_S
        elif stance.stepping and rand(stance) >= rules.shuffle_on_chance:
            stance.stepping, stance.step_until = False, now + rand_skewed(stance, rules.shuffle_rest_s, lean) * patience
        else:
            _begin_step(now, body, stance, speed, enemy_x, enemy_y, walls, rules)
    if not stance.stepping:
        return 0.0, 0.0
    if now >= stance.rolls_at:
        # The fingers roll on to the next key.
        stance.step_angle, stance.rolls_at = stance.step_angle + math.copysign(_EIGHTH, rand_signed(stance)), math.inf
    x, y = math.cos(stance.step_angle), math.sin(stance.step_angle)
    off_x, off_y = body.x - stance.post_x, body.y - stance.post_y
    if off_x * x + off_y * y > 0 and length(off_x + x * _STOPS_IN_M, off_y + y * _STOPS_IN_M) > rules.shuffle_m:
        stance.step_until = now
        return 0.0, 0.0
    return x * rules.walk_pace, y * rules.walk_pace
