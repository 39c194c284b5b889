"""An exosuit sidesteps a rocket."""

import math

from sandbox.bots.authoring import GOING, Bot, Cue, Parent, Priority, State, Transition, give_up, interrupt
from sandbox.config.game.roles import MaxSuit
from sandbox.config.spec import Point
from sandbox.senses.rockets import IncomingRocket

_LONGEST_STEP_S = 1.2


class Sidestep(State):
    """Steps `suit.dodge_m` aside, with its eyes on the rocket."""

    name = "sidestep"

    def __init__(self, spot: Point, rocket_at: Point) -> None:
        self._spot, self._rocket_at = spot, rocket_at

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self._rocket_at)
        if bot.move_to(self._spot, within=0.5) is GOING and not bot.waited(_LONGEST_STEP_S):
            return None
        return give_up("has stepped aside", "suit.dodge_m")


class Dodge(Parent):
    """Gets out of a rocket's way."""

    name = "dodge"
    children = {Sidestep: ""}

    def __init__(self, spot: Point, rocket_at: Point) -> None:
        self._spot, self._rocket_at = spot, rocket_at

    def pick(self, bot: Bot) -> Transition:
        return Transition(Sidestep(self._spot, self._rocket_at), "")


@interrupt(Priority.DODGE_ROCKET, to=Dodge, roles=("exosuit",), wakes_on=Cue.INCOMING_ROCKET)
def dodge_rocket(bot: Bot) -> Transition | None:
    """It sees a rocket coming, and `suit.dodge` is on."""
    rules = bot.tuning[MaxSuit]
    if not rules.dodge or bot.holds_position:
        return None
    for rocket in bot.senses.incoming_rockets():
        if rocket.flight_s >= rules.dodge_after_s and (spot := _step_from(bot, rocket)):
            return Transition(Dodge(spot, rocket.at), "sees a rocket coming", "suit.dodge")
    return None


def _step_from(bot: Bot, rocket: IncomingRocket) -> Point | None:
    """Across the rocket's line: to the side that the bot is already on, unless a wall is there."""
    (x, y), (ux, uy) = bot.at, rocket.heading
    step = math.copysign(bot.tuning[MaxSuit].dodge_m, (y - rocket.at[1]) * ux - (x - rocket.at[0]) * uy)
    return next(filter(bot.clear_to, [(x - uy * out, y + ux * out) for out in (step, -step)]), None)
