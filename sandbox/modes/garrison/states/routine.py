"""A guard's rounds, when there is nothing to look into."""

import math

from sandbox.bots.authoring import BLOCKED, GOING, Bot, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.bots.behaviours.objectives.duty import Duty, Hold
from sandbox.bots.order_progress import progress_of
from sandbox.config.spec import Point
from sandbox.modes.garrison.guard import Guard
from sandbox.modes.garrison.systems import guard_of, systems_of
from sandbox.modes.garrison.tunables import Guarding
from sandbox.world.things import Actor


def _leader(guard: Guard) -> Actor | None:
    """Whom it keeps with: the squad's first living member. Only an elite puts that before an order of its own."""
    if guard.bot.holds_position or (guard.bot.order and guard.kind != "elite"):
        return None
    first = next(iter(guard.squad.living), guard.actor)
    return None if first is guard.actor else first


def _walks_rounds(guard: Guard) -> bool:
    order = guard.bot.order
    return not guard.stationary and (order.kind not in ("hold", "defend") if order else guard.kind == "patrol")


class Routine(Parent):
    """Picks the rounds that its type, its order and its squad call for."""

    name = "routine"
    children = {
        Hold: "the order is `hold`",
        "KeepWatch": "it is at its post, or cannot leave it",
        "FollowLeader": "its squad has a leader on the move",
        "WalkRoute": "the order is `patrol`",
        "Stroll": "it is a patrol with no route (`guard.area_m`)",
        "ReturnToPost": "it is away from its post",
    }

    def pick(self, bot: Bot) -> Transition:
        guard, order = guard_of(bot), bot.order
        if order and order.kind == "hold":
            return Transition(Hold(), "ordered to hold")
        if guard.stationary:
            return Transition(KeepWatch(guard.facing, math.inf), f"a {guard.kind} stays at its post")
        if bot.now < guard.stays_until:
            watch = KeepWatch(bot.body.facing, guard.stays_until - bot.now)
            return Transition(watch, "stays with allies", "guard.hide_s")
        if bot.cooling_down(Routine):
            return Transition(KeepWatch(bot.body.facing, bot.rand_range(guard.rules.pause_s)), "cannot get there")
        if leader := _leader(guard):
            strayed = guard.kind == "elite" and math.dist(leader.at, guard.post) > guard.rules.together_m
            if strayed or _walks_rounds(systems_of(bot).force.guards[leader.name]):
                return Transition(FollowLeader(leader), f"keeps with {leader.name}")
        if order and order.kind == "patrol":
            return Transition(WalkRoute(order.points), "walks its route")
        post = order.at if order and order.kind == "defend" else guard.post
        if order and math.dist(post, guard.post) < guard.rules.area_m and guard.kind != "patrol":
            post = guard.post
        if guard.kind == "patrol" and guard.rules.area_m > 0:
            return Transition(Stroll(post), "walks its area", "guard.area_m")
        if bot.distance(post) > 3.5:
            return Transition(ReturnToPost(post), "goes back to its post")
        return Transition(
            KeepWatch(guard.facing, bot.rand_range(guard.rules.pause_s) + bot.tuning[Guarding].scan_s), "keeps its post"
        )


class KeepWatch(State):
    """Stands, and looks from side to side."""

    name = "watch"

    def __init__(self, facing: float, seconds: float) -> None:
        self._facing, self._seconds = facing, seconds

    def think(self, bot: Bot) -> Transition | None:
        if not bot.senses.is_noticing:
            swing = math.sin(math.tau * bot.now / (bot.tuning[Guarding].scan_s + bot.actor.handle % 4))
            bot.look_along(self._facing + math.radians(guard_of(bot).rules.scan_deg) * swing)
        return finish("") if bot.waited(self._seconds) else None


class WalkRoute(State):
    """Walks its points in a loop."""

    name = "route"

    def __init__(self, points: tuple[Point, ...]) -> None:
        self._points = points

    def think(self, bot: Bot) -> Transition | None:
        guard, progress = guard_of(bot), progress_of(bot)
        result = bot.move_to(self._points[progress.patrol_point % len(self._points)], guard.level_rules.pace)
        progress.patrol_point += result is not GOING
        return _blocked(bot) if result is BLOCKED else None


class Stroll(State):
    """Stops a while, then walks to another spot in its area."""

    name = "stroll"

    def __init__(self, centre: Point) -> None:
        self._centre = centre

    def enter(self, bot: Bot) -> None:
        rules = guard_of(bot).rules
        self._spot = bot.map.spot_near(self._centre, rules.area_m, bot.rng)
        self._pause_s = bot.rand_range(rules.pause_s)
        bot.look_along(bot.body.facing)

    def think(self, bot: Bot) -> Transition | None:
        if not bot.waited(self._pause_s):
            return None
        bot.look_about()
        return _walk_to(bot, self._spot, 1.0, "")


class ReturnToPost(State):
    """Walks back to its post."""

    name = "return"

    def __init__(self, post: Point) -> None:
        self._post = post

    def think(self, bot: Bot) -> Transition | None:
        return _walk_to(bot, self._post, 0.7, "is at its post")


class FollowLeader(State):
    """Follows its squad's leader, in file."""

    name = "escort"

    def __init__(self, leader: Actor) -> None:
        self._leader = leader

    def think(self, bot: Bot) -> Transition | None:
        guard = guard_of(bot)
        if _leader(guard) is not self._leader:
            return give_up(f"{self._leader.name} no longer leads")
        gap = min(guard.rules.file_m * guard.squad.living.index(bot.actor), guard.rules.together_m / 2)
        behind = bot.distance(self._leader.at) - gap
        if bot.move_goal is None and behind < 1:
            return None
        pace = guard.level_rules.pace * (1 if behind < 2 else 1.6)
        return _blocked(bot) if bot.move_to(self._leader.at, min(pace, 1), gap - 0.5) is BLOCKED else None


class RejoinSquad(State):
    """An elite hurries back within sight and hearing of its leader."""

    name = "regroup"

    def __init__(self, leader: Actor) -> None:
        self._leader = leader

    def think(self, bot: Bot) -> Transition | None:
        result = bot.move_to(self._leader.at, 0.7, guard_of(bot).rules.together_m / 2)
        if result is BLOCKED:
            bot.cool_down(RejoinSquad, bot.tuning[Guarding].scan_s)
        if result is GOING and self._leader.body.alive:
            return None
        return finish(f"is as near {self._leader.name} as it gets")


def _walk_to(bot: Bot, place: Point, within: float, on_arrival: str) -> Transition | None:
    result = bot.move_to(place, guard_of(bot).level_rules.pace, within)
    return None if result is GOING else _blocked(bot) if result is BLOCKED else finish(on_arrival)


def _blocked(bot: Bot) -> Transition:
    bot.cool_down(Routine, 1)
    return finish("")


@interrupt(Priority.DUTY, to=(Routine, Duty), seated=None, mode="garrison")
def keep_routine(bot: Bot) -> Transition | None:
    """Nothing else is pressing. Under `goto`, `attack` or `follow` it does its duty as any soldier does."""
    guard = guard_of(bot)
    if bot.order and bot.order.kind in ("goto", "attack", "follow") and not guard.stationary and not _leader(guard):
        return Transition(Duty(), "")
    return Transition(Routine(), "")


@interrupt(Priority.REJOIN_SQUAD, to=RejoinSquad, mode="garrison")
def regroup(bot: Bot) -> Transition | None:
    """An elite is farther than `guard.together_m` from its leader."""
    guard = guard_of(bot)
    if guard.kind != "elite" or not (leader := _leader(guard)) or bot.cooling_down(RejoinSquad):
        return None
    if bot.distance(leader.at) <= guard.rules.together_m:
        return None
    return Transition(RejoinSquad(leader), f"is too far from {leader.name}", "guard.together_m")
