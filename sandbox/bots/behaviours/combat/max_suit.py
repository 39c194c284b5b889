"""A MAX changes suit at a terminal, and may sidestep a rocket."""

import math

import numpy as np

from sandbox.bots.bot import Bot
from sandbox.bots.errands import may_go_to
from sandbox.bots.hsm.machine import COMBAT, INVESTIGATE, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.locomotion.path_follower import GOING
from sandbox.bots.systems.suits import Wardrobe, wanted_suit
from sandbox.config.game.roles import MaxSuit
from sandbox.config.game.weapons import Weapon
from sandbox.config.spec import Point
from sandbox.world.bodies import Use
from sandbox.world.bullets import Bullet
from sandbox.world.loadouts import KITS
from sandbox.world.reach import within_reach
from sandbox.world.things import Terminal

_THREAT_M = 1.5
"""A rocket that will pass nearer than this is worth a step."""
_LONGEST_STEP_S = 1.2


@interrupt(INVESTIGATE + 2, ("max",), every=5)
def change_suit(bot: Bot) -> Transition | None:
    wardrobe = bot.blackboard(Wardrobe)
    if not wardrobe.undecided or bot.cooling_down("refit"):
        return None
    suit, why = wanted_suit(bot)
    terminal = None if suit == bot.actor.suit else _terminal_near(bot)
    if terminal is None:
        wardrobe.undecided = False
        return None
    return Transition(Refit(terminal, suit, why), f"{why}: wants the {suit.replace('_', '-')} suit", "suit.terminal_m")


def _terminal_near(bot: Bot) -> Terminal | None:
    team, most_m = bot.actor.team, bot.tuning[MaxSuit].terminal_m
    near = [t for t in bot.world.terminals if t.serves(team) and bot.distance(t.at) <= most_m]
    for terminal in sorted(near, key=lambda t: bot.distance(t.at))[:2]:
        if within_reach(bot.world, bot.actor, terminal):
            return terminal
        if may_go_to(bot, terminal.at) and bot.nav.cost(bot.at, terminal.at, team) <= most_m:
            return terminal
    return None


class Refit(Parent):
    """Lasts until it wears the suit that it wants."""

    name = "refit"

    def __init__(self, terminal: Terminal, suit: str, why: str) -> None:
        self.terminal, self.suit, self.why = terminal, suit, why

    def pick(self, bot: Bot) -> Transition:
        return Transition(VisitTerminal(self), "")

    def think(self, bot: Bot) -> Transition | None:
        done = bot.actor.suit == self.suit
        if not done and self.terminal.serves(bot.actor.team):
            return None
        bot.cool_down("refit", bot.tuning[MaxSuit].keep_s)
        return finish("has changed suit" if done else f"{self.terminal.name} is lost")


class VisitTerminal(State):
    """Walks to the terminal and uses it."""

    name = "terminal"

    def __init__(self, refit: Refit) -> None:
        self.refit = refit

    def think(self, bot: Bot) -> Transition | None:
        terminal = self.refit.terminal
        if within_reach(bot.world, bot.actor, terminal):
            bot.travel.stop()
            bot.look_at(terminal.at)
            bot.blackboard(Wardrobe).why = self.refit.why
            bot.use(Use.REFIT, terminal, KITS.index(("max", self.refit.suit)))
        elif bot.travel.go(terminal.at) is not GOING or bot.travel.locked_door:
            bot.cool_down("refit", max(bot.tuning[MaxSuit].keep_s, 1))
            return give_up(f"cannot reach {terminal.name}")
        return None


@interrupt(COMBAT + 8, ("max",))
def dodge_rocket(bot: Bot) -> Transition | None:
    if not bot.tuning[MaxSuit].dodge or bot.locomotion.rooted:
        return None
    bullets, body = bot.world.bullets.array, bot.body
    dx, dy = body.x - bullets["x"], body.y - bullets["y"]
    ahead, aside = dx * bullets["ux"] + dy * bullets["uy"], dy * bullets["ux"] - dx * bullets["uy"]
    for index in ((ahead > 0) & (np.abs(aside) < _THREAT_M) & (bullets["team"] != body.team)).nonzero()[0].tolist():
        rocket = bot.world.bullets[index]
        if _sees_coming(bot, rocket) and (spot := _step_from(bot, rocket, float(aside[index]))):
            return Transition(Dodge(spot, (rocket.x, rocket.y)), "sees a rocket coming", "suit.dodge")
    return None


def _sees_coming(bot: Bot, rocket: Bullet) -> bool:
    weapon = bot.world.tuning.each(Weapon)[rocket.weapon]
    return (
        weapon.role == "vehicle"
        and not rocket.spent
        and rocket.flown >= weapon.speed_m_s * bot.tuning[MaxSuit].dodge_after_s
        and bot.has_in_view((rocket.x, rocket.y))
    )


def _step_from(bot: Bot, rocket: Bullet, aside: float) -> Point | None:
    step = math.copysign(bot.tuning[MaxSuit].dodge_m, aside)
    spots = [(bot.body.x - rocket.uy * out, bot.body.y + rocket.ux * out) for out in (step, -step)]
    return next((spot for spot in spots if bot.clear_to(spot)), None)


class Dodge(Parent):
    """Gets out of a rocket's way."""

    name = "dodge"

    def __init__(self, spot: Point, rocket_at: Point) -> None:
        self.spot, self.rocket_at = spot, rocket_at

    def pick(self, bot: Bot) -> Transition:
        return Transition(Sidestep(self), "")


class Sidestep(State):
    """Steps aside, with its eyes on the rocket."""

    name = "sidestep"

    def __init__(self, dodge: Dodge) -> None:
        self.dodge = dodge

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self.dodge.rocket_at)
        if bot.travel.go(self.dodge.spot, within=0.5) is GOING and bot.in_state_s < _LONGEST_STEP_S:
            return None
        return give_up("has stepped aside", "suit.dodge_m")
