"""Getting within arm's reach on foot."""

import math

from sandbox.bots.authoring import ARRIVED, BLOCKED, GOING, Bot, Contact, MoveResult
from sandbox.config.spec import Point
from sandbox.world.bodies import Body
from sandbox.world.things import Terminal, Vehicle

# It walks well inside its reach, so that a jostle does not break off the work.
_SETTLED_SHARE = 0.7
_AIMS_FOR_HULL_M = 12.0


def walk_up_to(bot: Bot, thing: Vehicle | Terminal | Contact) -> MoveResult:
    """Call it at every think. ARRIVED means that the bot can use the thing."""
    if bot.tools.can_reach(thing, 1 if bot.move_goal is None else _SETTLED_SHARE):
        bot.stop_moving()
        bot.look_at(thing.at)
        return ARRIVED
    goal = thing.at
    if isinstance(thing, Vehicle) and bot.distance(goal) < _AIMS_FOR_HULL_M and bot.clear_to(goal):
        goal = _nearest_on_hull(thing.body, bot.at)
    if isinstance(thing, Contact):
        bot.keep_eyes_on(goal, math.inf)
    else:
        bot.look_about()
    return BLOCKED if bot.move_to(goal, within=0.5) is BLOCKED or bot.locked_door else GOING


def _nearest_on_hull(body: Body, at: Point) -> Point:
    ux, uy, dx, dy = math.cos(body.facing), math.sin(body.facing), at[0] - body.x, at[1] - body.y
    along = min(max(dx * ux + dy * uy, -body.half_length), body.half_length)
    across = min(max(dy * ux - dx * uy, -body.half_width), body.half_width)
    return body.x + along * ux - across * uy, body.y + along * uy + across * ux
