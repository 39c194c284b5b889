"""Carrying out an order or, with none, looking for the fight."""

import math

from sandbox.bots.approach import pick_approach
from sandbox.bots.bot import Bot
from sandbox.bots.duties import leader_of, likely_fight, progress_of
from sandbox.bots.hsm.machine import DUTY, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish
from sandbox.bots.intents import LOOK_STILL
from sandbox.bots.locomotion.path_follower import ARRIVED, BLOCKED, GOING
from sandbox.bots.orders import Order
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.core.events.common import Arrive
from sandbox.nav.places import spot_near

_PASSED_M = 8.0


@interrupt(DUTY, seated=None)
def do_duty(bot: Bot) -> Transition:
    return Transition(Duty(), "")


class Duty(Parent):
    """Picks the child that the order calls for."""

    name = "duty"

    def pick(self, bot: Bot) -> Transition:
        order, progress, rules = bot.order, progress_of(bot), bot.tuning[Duties]
        if bot.actor.vehicle:
            return Transition(Wait(bot.rand_range(rules.post_s)), "sitting in a vehicle")
        if order is None:
            if progress.heading_for:
                return Transition(Roam(progress.heading_for), "looking for a fight")
            progress.heading_for = bot.policy.pick_destination(bot) or likely_fight(bot)
            return Transition(Wait(bot.rand_range(rules.linger_s)), "deciding where to go", "duty.linger_s")
        why = f"ordered to {order}"
        if order.kind == "hold":
            return Transition(Hold(), why)
        if bot.cooling_down(order):
            return Transition(Guard(bot.at), "keeps watch here instead", "duty.give_up_s")
        if order.kind == "patrol":
            return Transition(Patrol(order), why)
        if order.kind == "follow":
            return Transition(Follow(order), why)
        if order.kind == "goto":
            return (
                Transition(Wait(bot.rand_range(rules.post_s)), "is there")
                if progress.arrived
                else Transition(GoTo(order), why)
            )
        if bot.distance(order.at) > rules.spread_m + 2 or not bot.clear_to(order.at):
            return Transition(Advance(order), why)
        return Transition(Guard(order.at), why)


def _cannot_reach(bot: Bot, order: Order) -> Transition:
    bot.cool_down(order, bot.tuning[Duties].give_up_s)
    return finish(f"cannot reach the goal of {order}")


class Wait(State):
    """Stands and looks about."""

    name = "wait"
    placid = is_routine = True

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def think(self, bot: Bot) -> Transition | None:
        bot.think_by(bot.machine.since + self._seconds)
        return finish("") if bot.in_state_s >= self._seconds and not bot.perception.noticing else None


class Hold(State):
    """A test stand: keeps its spot and its facing."""

    name = "hold"
    placid = is_routine = True

    def enter(self, bot: Bot) -> None:
        bot.aim_state.look = LOOK_STILL


class Roam(State):
    """Heads for where a fight is likely."""

    name = "roam"
    placid = is_routine = True

    def __init__(self, goal: Point) -> None:
        self._goal = goal

    def think(self, bot: Bot) -> Transition | None:
        way = bot.travel.go(self._goal, within=3)
        if way is GOING:
            return None
        progress_of(bot).heading_for = None
        return finish("no fight here" if way is ARRIVED else "cannot reach that place")


class Ordered(State):
    def __init__(self, order: Order) -> None:
        self.order = order


class GoTo(Ordered):
    """Runs to a place."""

    name = "goto"

    def think(self, bot: Bot) -> Transition | None:
        way = bot.travel.go(self.order.at)
        if way is ARRIVED:
            progress_of(bot).arrived = True
            bot.world.emit(Arrive(), bot.actor)
            return finish("arrived")
        return _cannot_reach(bot, self.order) if way is BLOCKED else None


class Advance(Ordered):
    """Runs to a spot of its own near the place to attack or defend."""

    name = "advance"
    placid = is_routine = True

    def enter(self, bot: Bot) -> None:
        self._spot = spot_near(bot.nav, self.order.at, bot.tuning[Duties].spread_m, bot.rng)
        progress = self._progress = progress_of(bot)
        if self.order.kind == "attack" and progress.via_life != bot.body.life:
            progress.via, progress.via_life = pick_approach(bot, self.order.at), bot.body.life

    def think(self, bot: Bot) -> Transition | None:
        if via := self._progress.via:
            passed = bot.distance(self.order.at) < math.dist(via, self.order.at) - _PASSED_M
            if not passed and bot.travel.go(via, within=_PASSED_M) is GOING:
                return None
            self._progress.via = None
        way = bot.travel.go(self._spot, within=1.5)
        if way is ARRIVED:
            return Transition(Guard(self.order.at), "arrived")
        return _cannot_reach(bot, self.order) if way is BLOCKED else None


class Guard(State):
    """Keeps watch, and shifts to another post now and then."""

    name = "guard"
    placid = is_routine = True

    def __init__(self, centre: Point) -> None:
        self._centre = centre
        self._post: Point | None = None

    def enter(self, bot: Bot) -> None:
        self._shift_at, self._stopgap = bot.now + bot.rand_range(bot.tuning[Duties].post_s), bot.cooling_down(bot.order)

    def think(self, bot: Bot) -> Transition | None:
        rules = bot.tuning[Duties]
        if self._stopgap and not bot.cooling_down(bot.order):
            return finish("tries again", "duty.give_up_s")
        if bot.now >= self._shift_at:
            self._post = spot_near(bot.nav, self._centre, rules.spread_m, bot.rng)
            self._shift_at = bot.now + bot.rand_range(rules.post_s)
        if self._post and (bot.travel.go(self._post, rules.walk_pace) is not GOING or bot.travel.locked_door):
            self._post = None
            bot.travel.stop()
        bot.think_by(self._shift_at)
        return None


class Patrol(Ordered):
    """Walks its points in a loop."""

    name = "patrol"

    def think(self, bot: Bot) -> Transition | None:
        progress, points = progress_of(bot), self.order.points
        way = bot.travel.go(points[progress.patrol_point % len(points)], bot.tuning[Duties].walk_pace)
        if way is not GOING:
            progress.patrol_point += 1
        return _cannot_reach(bot, self.order) if way is BLOCKED else None


class Follow(Ordered):
    """Keeps up with a comrade."""

    name = "follow"

    def think(self, bot: Bot) -> Transition | None:
        leader, gap = leader_of(bot, self.order), bot.tuning[Duties].follow_m
        if leader is None:
            bot.cool_down(self.order, bot.tuning[Duties].linger_s[1] + 1)
            return finish(f"{self.order.leader} is not there to follow")
        if bot.travel.goal is None and bot.distance(leader.at) < gap * 1.4:
            return None
        return _cannot_reach(bot, self.order) if bot.travel.go(leader.at, within=gap) is BLOCKED else None
