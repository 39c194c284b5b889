"""Among comrades: keeping apart, passing, queueing and giving way.

In a squeeze the higher rank goes first. A bot takes on nearly the rank of one that pushes it or walks with it, so
a whole file backs out of a passage together, and two files never lock.
"""

from sandbox.arrays.kernel import kernel
from sandbox.arrays.maths import clamp, length, limited, unit
from sandbox.arrays.records import Rows
from sandbox.bots.intents import Legs
from sandbox.bots.making_way import HUMAN_RANK, way_out
from sandbox.config.declared.travel import Steering
from sandbox.config.names import NOBODY, SOLDIER_RADIUS
from sandbox.world.bodies import MOST_BODIES, Body, Command
from sandbox.world.crowd import Crowd, near_range
from sandbox.world.rays import MISS, cast_low
from sandbox.world.walls import Walls

_HEED_M, _ONCOMING_M = 2.8, 5.0
_KEEPS_RIGHT_S = 1.2
_TOUCH_M = 2 * SOLDIER_RADIUS + 0.05
_PASSING_M = 2 * SOLDIER_RADIUS + 0.15
_SQUEEZE_M = 1.4
_CORRIDOR_M = 4.5
_RANK_LASTS_S, _YIELD_LASTS_S = 0.8, 0.25
_YIELD_PACE = 0.7


@kernel
def _is_in_corridor(body: Body, heading_x: float, heading_y: float, walls: Walls) -> bool:
    dx, dy = -heading_y * _CORRIDOR_M, heading_x * _CORRIDOR_M
    right = cast_low(walls, body.x, body.y, dx, dy)
    return right < 1 and right + cast_low(walls, body.x, body.y, -dx, -dy) < 1


@kernel
def _dodge(body: Body, legs: Legs, other: Body, dx: float, dy: float) -> tuple[float, float]:
    """How hard to veer right for someone in the way, and the share of its pace that is left to it."""
    ahead, aside = dx * legs.heading_x + dy * legs.heading_y, dy * legs.heading_x - dx * legs.heading_y
    if ahead <= 0 or ahead > _HEED_M or abs(aside) > _PASSING_M:
        return 0.0, 1.0
    its_speed = other.vx * legs.heading_x + other.vy * legs.heading_y
    own_speed = max(body.vx * legs.heading_x + body.vy * legs.heading_y, 1.0)
    closing = clamp(1 - its_speed / own_speed, 0.0, 1.5)
    veer = closing * (1 - 0.7 * abs(aside) / _PASSING_M) * (1 - ahead / _HEED_M)
    brake = clamp((length(dx, dy) - 0.7) / 0.7, 0.3, 1.0) if abs(aside) < 0.7 and ahead > 0.3 else 1.0
    return (veer if aside < 0 else -veer), brake


@kernel
def mind_comrades(
    now: float, index: int, bodies: Rows[Body], commands: Rows[Command], all_legs: Rows[Legs],
    crowd: Crowd, walls: Walls, rules: Steering,
) -> tuple[float, float]:  # fmt: skip
    """The move that follows the bot's heading as far as those around it allow."""
    body, legs = bodies[index], all_legs[index]
    heading_x, heading_y = legs.heading_x, legs.heading_y
    going, working = heading_x != 0 or heading_y != 0, commands[index].use != 0
    if now >= legs.rank_until:
        legs.rank = index + 1.0 if going else 0.0
    if now >= legs.yielding_until:
        legs.way_x, legs.way_y = heading_x, heading_y
    push_x = push_y = veer = 0.0
    brake, reach = 1.0, max(_HEED_M, rules.space_m)
    confined = going and body.room < _CORRIDOR_M and _is_in_corridor(body, heading_x, heading_y, walls)
    if confined:
        reach = _ONCOMING_M
    left, top, right, bottom = near_range(crowd, body.x - reach, body.y - reach, body.x + reach, body.y + reach)
    line, column = top, left
    while line < bottom:
        following = crowd.near[line, column]
        line, column = (line, column + 1) if column + 1 < right else (line + 1, left)
        while following != NOBODY:
            place, other = following, bodies[following]
            following = other.next_near
            dx, dy = other.x - body.x, other.y - body.y
            gap = length(dx, dy)
            # An enemy counts only by touch: nearness alone would give away one who is hidden.
            if place == index or gap > (reach if other.team == body.team else _TOUCH_M):
                continue
            if gap >= body.room and cast_low(walls, body.x, body.y, dx, dy) != MISS:
                continue
            more_veer, more_brake = _dodge(body, legs, other, dx, dy)
            veer, brake = veer + more_veer, min(brake, more_brake)
            if working or other.team != body.team:
                continue
            toward_x, toward_y = unit(dx, dy)
            push = max(1 - gap / rules.space_m, 0.0)
            push_x, push_y = push_x - toward_x * push, push_y - toward_y * push
            way_x, way_y = unit(commands[place].move_x, commands[place].move_y)
            rank, pressing = HUMAN_RANK, gap < _TOUCH_M
            if not other.human:
                theirs = all_legs[place]
                way_x, way_y, rank = theirs.way_x, theirs.way_y, theirs.rank
                if confined and dx * heading_x + dy * heading_y > 0:
                    oncoming = theirs.heading_x * heading_x + theirs.heading_y * heading_y < -0.5
                    until = now + _KEEPS_RIGHT_S if oncoming else theirs.keeps_right_until
                    legs.keeps_right_until = max(legs.keeps_right_until, until)
                if way_x != 0 or way_y != 0:
                    legs.queued_at = now
                pressing = theirs.held_up_s > rules.yield_s or now < theirs.yielding_until
            # The step down differs by bot, so that no two ranks are the same.
            rank -= 1e-3 * (1 + index / MOST_BODIES)
            if gap > _HEED_M or rank < legs.rank or (way_x == 0 and way_y == 0):
                continue
            ahead, aside = -dx * way_x - dy * way_y, dx * way_y - dy * way_x
            leaving = heading_x * toward_x + heading_y * toward_y < -0.4
            in_the_way = ahead > -0.1 and abs(aside) < (0.65 if going and gap > _TOUCH_M else _TOUCH_M) and not leaving
            if in_the_way and (not going or now < legs.yielding_until or (pressing and gap < _SQUEEZE_M)):
                legs.way_x, legs.way_y = way_out(
                    body, walls, way_x, way_y, aside, _TOUCH_M, now < legs.keeps_right_until
                )
                legs.yielding_until = now + _YIELD_LASTS_S
            elif heading_x * way_x + heading_y * way_y < 0.5:
                continue
            legs.rank, legs.rank_until = rank, now + _RANK_LASTS_S
    if now < legs.yielding_until:
        pace = 1.0 if legs.rank == HUMAN_RANK else _YIELD_PACE
        return legs.way_x * pace, legs.way_y * pace
    push_x, push_y = limited(push_x, push_y, 0.6)
    if not going:
        return (push_x, push_y) if length(push_x, push_y) > 0.1 else (0.0, 0.0)
    veer = clamp(veer + push_y * heading_x - push_x * heading_y, -1.2, 1.2)
    if confined and now < legs.keeps_right_until:
        veer = max(veer, 0.0) + 0.5
    pace = legs.pace * brake * (1 + 0.5 * min(push_x * heading_x + push_y * heading_y, 0.0))
    move_x, move_y = unit(heading_x - heading_y * veer, heading_y + heading_x * veer)
    return move_x * pace, move_y * pace
