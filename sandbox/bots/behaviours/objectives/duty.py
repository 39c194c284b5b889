"""Carrying out an order or, with none, looking for the fight."""

import math

from sandbox.bots.authoring import (
    ARRIVED,
    BLOCKED,
    GOING,
    Bot,
    Footwork,
    Parent,
    Priority,
    State,
    Transition,
    finish,
    interrupt,
)
from sandbox.bots.behaviours.objectives.approach import pick_approach
from sandbox.bots.behaviours.objectives.posts import is_hiding, pick_post
from sandbox.bots.order_progress import likely_fight, progress_of
from sandbox.bots.orders import Order
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.core.events.common import Arrive
from sandbox.world.points import bearing

_PASSED_M = 8.0
_GLANCE = math.radians(15)


class Duty(Parent):
    """Picks the child that the order calls for."""

    name = "duty"
    children = {
        "Wait": "it has nowhere to go yet (`duty.linger_s`)",
        "Roam": "it has no order",
        "Hold": "the order is `hold`",
        "GoTo": "the order is `goto`",
        "Advance": "it is to attack or defend a place",
        "GuardPost": "it is at that place, or cannot get there (`duty.give_up_s`)",
        "Patrol": "the order is `patrol`",
        "Follow": "the order is `follow`",
    }

    def pick(self, bot: Bot) -> Transition:
        order, progress, rules = bot.order, progress_of(bot), bot.tuning[Duties]
        if bot.actor.vehicle:
            return Transition(Wait(bot.rand_range(rules.post_s)), "sitting in a vehicle", "duty.post_s")
        if order is None:
            if progress.heading_for:
                return Transition(Roam(progress.heading_for), "looking for a fight")
            progress.heading_for = bot.policy.pick_destination(bot) or likely_fight(bot)
            return Transition(Wait(bot.rand_range(rules.linger_s)), "deciding where to go", "duty.linger_s")
        why = f"ordered to {order}"
        if order.kind == "hold":
            return Transition(Hold(), why)
        if bot.cooling_down(order):
            return Transition(GuardPost(bot.at), "keeps watch here instead", "duty.give_up_s")
        if order.kind == "patrol":
            return Transition(Patrol(order), why)
        if order.kind == "follow":
            return Transition(Follow(order), why)
        if order.kind == "goto":
            return (
                Transition(Wait(bot.rand_range(rules.post_s)), "is there", "duty.post_s")
                if progress.arrived
                else Transition(GoTo(order), why)
            )
        hiding = order.kind == "defend" and is_hiding(bot) and bot.distance(order.at) < rules.leash_m
        if not hiding and (bot.distance(order.at) > rules.spread_m + 2 or not bot.clear_to(order.at)):
            return Transition(Advance(order), why)
        return Transition(GuardPost(order.at), why)


def _cannot_reach(bot: Bot, order: Order) -> Transition:
    bot.cool_down(order, bot.tuning[Duties].give_up_s)
    return finish(f"cannot reach the goal of {order}")


class Wait(State):
    """Stands and looks about."""

    name = "wait"

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def enter(self, bot: Bot) -> None:
        bot.sidestep(Footwork.WARY)

    def think(self, bot: Bot) -> Transition | None:
        return finish("") if bot.waited(self._seconds) and not bot.senses.is_noticing else None


class Hold(State):
    """A test stand: keeps its spot and its facing."""

    name = "hold"

    def enter(self, bot: Bot) -> None:
        bot.look_still()


class Roam(State):
    """Heads for where a fight is likely."""

    name = "roam"

    def __init__(self, goal: Point) -> None:
        self._goal = goal

    def enter(self, bot: Bot) -> None:
        bot.sidestep(Footwork.WARY)

    def think(self, bot: Bot) -> Transition | None:
        result = bot.move_to(self._goal, within=3)
        if result is GOING:
            return None
        progress_of(bot).heading_for = None
        return finish("no fight here" if result is ARRIVED else "cannot reach that place")


class FollowingOrder(State):
    """A child of `duty` that carries out one kind of order."""

    def __init__(self, order: Order) -> None:
        self.order = order


class GoTo(FollowingOrder):
    """Runs to a place."""

    name = "goto"

    def think(self, bot: Bot) -> Transition | None:
        result = bot.move_to(self.order.at)
        if result is ARRIVED:
            progress_of(bot).arrived = True
            bot.emit(Arrive())
            return finish("arrived")
        return _cannot_reach(bot, self.order) if result is BLOCKED else None


class Advance(FollowingOrder):
    """Runs to a spot of its own near the place to attack or defend."""

    name = "advance"
    transitions = {"GuardPost": "it has arrived"}

    def enter(self, bot: Bot) -> None:
        bot.sidestep(Footwork.WARY)
        self._spot = bot.map.spot_near(self.order.at, bot.tuning[Duties].spread_m, bot.rng)
        if self.order.kind == "defend" and (post := pick_post(bot, self.order.at)) != bot.at:
            self._spot = post
        progress = self._progress = progress_of(bot)
        if self.order.kind == "attack" and progress.via_life != bot.body.life:
            progress.via, progress.via_life = pick_approach(bot, self.order.at), bot.body.life

    def think(self, bot: Bot) -> Transition | None:
        if via := self._progress.via:
            passed = bot.distance(self.order.at) < math.dist(via, self.order.at) - _PASSED_M
            if not passed and bot.move_to(via, within=_PASSED_M) is GOING:
                return None
            self._progress.via = None
        result = bot.move_to(self._spot, within=1.5)
        if result is ARRIVED:
            return Transition(GuardPost(self.order.at), "arrived")
        return _cannot_reach(bot, self.order) if result is BLOCKED else None


class GuardPost(State):
    """Keeps watch, and shifts to another post now and then."""

    name = "guard"

    def __init__(self, centre: Point) -> None:
        self._centre = centre
        self._post: Point | None = None

    def enter(self, bot: Bot) -> None:
        bot.sidestep(Footwork.WARY)
        bot.crouch(is_hiding(bot))
        self._shift_at, self._stopgap = (
            bot.deadline(bot.rand_range(bot.tuning[Duties].post_s)),
            bot.cooling_down(bot.order),
        )
        if bot.senses.is_recent(bot.body.hurt_at):
            self._shift_at = 0.0

    def think(self, bot: Bot) -> Transition | None:
        rules = bot.tuning[Duties]
        if self._stopgap and not bot.cooling_down(bot.order):
            return finish("tries again", "duty.give_up_s")
        if (clue := bot.pick_clue()) and bot.senses.is_recent(clue.sensed_at) and not bot.senses.is_noticing:
            # It is not worth leaving the post for, but it is worth a look.
            clue.examined = True
            bot.check_corners(bearing(bot.at, clue.at), _GLANCE)
        if bot.is_past(self._shift_at):
            self._post = pick_post(bot, self._centre)
            bot.crouch(self._post == bot.at)
            self._shift_at = bot.deadline(bot.rand_range(rules.post_s))
        pace = 1.0 if bot.senses.is_recent(bot.body.hurt_at) else rules.walk_pace
        if self._post and (bot.move_to(self._post, pace) is not GOING or bot.locked_door):
            self._post = None
            bot.stop_moving()
        return None


class Patrol(FollowingOrder):
    """Walks its points in a loop."""

    name = "patrol"

    def think(self, bot: Bot) -> Transition | None:
        progress, points = progress_of(bot), self.order.points
        result = bot.move_to(points[progress.patrol_point % len(points)], bot.tuning[Duties].walk_pace)
        if result is not GOING:
            progress.patrol_point += 1
        return _cannot_reach(bot, self.order) if result is BLOCKED else None


class Follow(FollowingOrder):
    """Keeps up with a comrade."""

    name = "follow"

    def think(self, bot: Bot) -> Transition | None:
        leader, gap = bot.comrades.named(self.order.leader), bot.tuning[Duties].follow_m
        if leader is None:
            bot.cool_down(self.order, bot.tuning[Duties].linger_s[1] + 1)
            return finish(f"{self.order.leader} is not there to follow")
        if bot.move_goal is None and bot.distance(leader.at) < gap * 1.4:
            return None
        return _cannot_reach(bot, self.order) if bot.move_to(leader.at, within=gap) is BLOCKED else None


@interrupt(Priority.DUTY, to=Duty, seated=None)
def do_duty(bot: Bot) -> Transition:
    """Nothing else is pressing."""
    return Transition(Duty(), "")
