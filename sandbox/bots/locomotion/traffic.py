"""Among comrades: keeping apart, passing, queueing and giving way.

In a squeeze the higher rank goes first. A bot takes on nearly the rank of one that pushes it or walks with it, so
a whole file backs out of a passage together, and two files never lock.
"""

from sandbox.bots.intents import Locomotion
from sandbox.bots.locomotion.making_way import HUMAN_RANK, way_out
from sandbox.config.game.travel import Steering
from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY, SOLDIER_RADIUS
from sandbox.core.jit import kernel
from sandbox.core.math import clamp, clamp_length, length, normalized
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body, Command, is_hostile
from sandbox.world.rays import MISS, cast_low
from sandbox.world.spatial_grid import SpatialGrid, near_range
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
def _dodge(body: Body, locomotion: Locomotion, other: Body, dx: float, dy: float) -> tuple[float, float]:
    """How hard to veer right for someone in the way, and the share of its pace that is left to it."""
    ahead, aside = (
        dx * locomotion.heading_x + dy * locomotion.heading_y,
        dy * locomotion.heading_x - dx * locomotion.heading_y,
    )
    if ahead <= 0 or ahead > _HEED_M or abs(aside) > _PASSING_M:
        return 0.0, 1.0
    its_speed = other.vx * locomotion.heading_x + other.vy * locomotion.heading_y
    own_speed = max(body.vx * locomotion.heading_x + body.vy * locomotion.heading_y, 1.0)
    closing = clamp(1 - its_speed / own_speed, 0.0, 1.5)
    veer = closing * (1 - 0.7 * abs(aside) / _PASSING_M) * (1 - ahead / _HEED_M)
    brake = clamp((length(dx, dy) - 0.7) / 0.7, 0.3, 1.0) if abs(aside) < 0.7 and ahead > 0.3 else 1.0
    return (veer if aside < 0 else -veer), brake


@kernel
def mind_comrades(
    now: float, index: int, bodies: Rows[Body], commands: Rows[Command], locomotions: Rows[Locomotion],
    grid: SpatialGrid, walls: Walls, rules: Steering,
) -> tuple[float, float]:  # fmt: skip
    """The move that follows the bot's heading as far as those around it allow."""
    body, locomotion = bodies[index], locomotions[index]
    heading_x, heading_y = locomotion.heading_x, locomotion.heading_y
    going, working = heading_x != 0 or heading_y != 0, commands[index].use != 0
    if now >= locomotion.right_of_way_until:
        locomotion.right_of_way = index + 1.0 if going else 0.0
    if now >= locomotion.yielding_until:
        locomotion.way_x, locomotion.way_y = heading_x, heading_y
    push_x = push_y = veer = 0.0
    brake, reach = 1.0, max(_HEED_M, rules.space_m)
    confined = going and body.wall_clearance < _CORRIDOR_M and _is_in_corridor(body, heading_x, heading_y, walls)
    if confined:
        reach = _ONCOMING_M
    left, top, right, bottom = near_range(grid, body.x - reach, body.y - reach, body.x + reach, body.y + reach)
    line, column = top, left
    while line < bottom:
        following = grid.near[line, column]
        line, column = (line, column + 1) if column + 1 < right else (line + 1, left)
        while following != NOBODY:
            place, other = following, bodies[following]
            following = other.next_near
            dx, dy = other.x - body.x, other.y - body.y
            gap = length(dx, dy)
            # An enemy counts only by touch: nearness alone would give away one who is hidden.
            if place == index or gap > (_TOUCH_M if is_hostile(body, other.team) else reach):
                continue
            if gap >= body.wall_clearance and cast_low(walls, body.x, body.y, dx, dy) != MISS:
                continue
            more_veer, more_brake = _dodge(body, locomotion, other, dx, dy)
            veer, brake = veer + more_veer, min(brake, more_brake)
            if working or is_hostile(body, other.team):
                continue
            toward_x, toward_y = normalized(dx, dy)
            push = max(1 - gap / rules.space_m, 0.0)
            push_x, push_y = push_x - toward_x * push, push_y - toward_y * push
            way_x, way_y = normalized(commands[place].move_x, commands[place].move_y)
            rank, pressing = HUMAN_RANK, gap < _TOUCH_M
            if not other.human:
                theirs = locomotions[place]
                way_x, way_y, rank = theirs.way_x, theirs.way_y, theirs.right_of_way
                if confined and dx * heading_x + dy * heading_y > 0:
                    oncoming = theirs.heading_x * heading_x + theirs.heading_y * heading_y < -0.5
                    until = now + _KEEPS_RIGHT_S if oncoming else theirs.keeps_right_until
                    locomotion.keeps_right_until = max(locomotion.keeps_right_until, until)
                if way_x != 0 or way_y != 0:
                    locomotion.queued_at = now
                pressing = theirs.held_up_s > rules.yield_s or now < theirs.yielding_until
            # The step down differs by bot, so that no two ranks are the same.
            rank -= 1e-3 * (1 + index / MAX_BODIES)
            if gap > _HEED_M or rank < locomotion.right_of_way or (way_x == 0 and way_y == 0):
                continue
            ahead, aside = -dx * way_x - dy * way_y, dx * way_y - dy * way_x
            leaving = heading_x * toward_x + heading_y * toward_y < -0.4
            in_the_way = ahead > -0.1 and abs(aside) < (0.65 if going and gap > _TOUCH_M else _TOUCH_M) and not leaving
            if in_the_way and (not going or now < locomotion.yielding_until or (pressing and gap < _SQUEEZE_M)):
                locomotion.way_x, locomotion.way_y = way_out(
                    body, walls, way_x, way_y, aside, _TOUCH_M, now < locomotion.keeps_right_until
                )
                locomotion.yielding_until = now + _YIELD_LASTS_S
            elif heading_x * way_x + heading_y * way_y < 0.5:
                continue
            locomotion.right_of_way, locomotion.right_of_way_until = rank, now + _RANK_LASTS_S
    if now < locomotion.yielding_until:
        pace = 1.0 if locomotion.right_of_way == HUMAN_RANK else _YIELD_PACE
        return locomotion.way_x * pace, locomotion.way_y * pace
    push_x, push_y = clamp_length(push_x, push_y, 0.6)
    if not going:
        return (push_x, push_y) if length(push_x, push_y) > 0.1 else (0.0, 0.0)
    veer = clamp(veer + push_y * heading_x - push_x * heading_y, -1.2, 1.2)
    if confined and now < locomotion.keeps_right_until:
        veer = max(veer, 0.0) + 0.5
    pace = (
        min(locomotion.pace, locomotion.top_pace)
        * brake
        * (1 + 0.5 * min(push_x * heading_x + push_y * heading_y, 0.0))
    )
    move_x, move_y = normalized(heading_x - heading_y * veer, heading_y + heading_x * veer)
    return move_x * pace, move_y * pace
