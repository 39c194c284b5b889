"""Two more children of `combat`: throwing a grenade, and being pinned."""

import math

from sandbox.bots.authoring import AIRCRAFT, GOING, Bot, Contact, Footwork, State, Transition, finish
from sandbox.config.game.morale import Chaos, Style
from sandbox.config.game.movement import Strafe
from sandbox.config.spec import Point
from sandbox.world.points import lerp_point

_WIND_UP_S = 0.35
# A throw needs a clear line this far along; what is hidden is just beyond.
_CLEAR_SHARE = 0.75


def barrage_scale(bot: Bot) -> float:
    """How freely it spends grenades and suppressing fire: the chaos dial times its team's style."""
    return bot.tuning[Chaos].level * bot.tuning[Style].barrage


def is_worth_a_grenade(bot: Bot, target: Contact) -> bool:
    return target.kind != AIRCRAFT and bot.weapons.throwable.damage > 0 and can_throw_at(bot, target.at)


def throws_per_second(bot: Bot, target: Contact) -> float:
    """At a target in plain sight. One blast that would catch two enemies is more tempting."""
    rules, reach_m = bot.tuning[Chaos], bot.weapons.throwable.radius_m
    grouped = any(other is not target and math.dist(other.at, target.at) < reach_m for other in bot.senses.contacts)
    return rules.grenades_per_min / 60 * barrage_scale(bot) * (rules.grenade_group if grouped else 1)


def can_throw_at(bot: Bot, place: Point) -> bool:
    """Whether it has a grenade, and could land it there without hurting itself or a comrade."""
    rules = bot.weapons.throwable
    if not rules.radius_m < bot.distance(place) < rules.range_m or not bot.body.grenades or bot.actor.vehicle:
        return False
    if not bot.clear_to(lerp_point(bot.at, place, _CLEAR_SHARE)):
        return False
    return not (rules.damage and bot.comrades.would_be_hurt(place, rules.radius_m))


class Throw(State):
    """Winds up and throws a grenade, not very well (`chaos.grenade_error`)."""

    name = "grenade"

    def __init__(self, at: Point) -> None:
        self._at = at

    def enter(self, bot: Bot) -> None:
        scatter = bot.distance(self._at) * bot.tuning[Chaos].grenade_error
        self._had = bot.body.grenades
        if bot.tuning[Strafe].enabled and not bot.holds_position:
            bot.sidestep(Footwork.DRIFT)
        bot.look_at((bot.rng.gauss(self._at[0], scatter), bot.rng.gauss(self._at[1], scatter)))

    def think(self, bot: Bot) -> Transition | None:
        if bot.body.grenades < self._had or bot.in_state_s > 4 * _WIND_UP_S:
            return finish("has thrown")
        if bot.in_state_s >= _WIND_UP_S:
            bot.weapons.throw_grenade()
        return None


def dive_for_cover(bot: Bot, target: Contact) -> Transition | None:
    """For a bot that is suppressed. With no cover it fights on, shaken."""
    rules = bot.tuning[Chaos]
    if bot.cooling_down(Pinned) or bot.actor.vehicle:
        return None
    bot.cool_down(Pinned, 3 * rules.pinned_s[1])
    cover = bot.map.cover_from(target.at, 0 if bot.holds_position else rules.pinned_cover_m)
    if cover is None:
        return None
    return Transition(Pinned(cover), "too many bullets are passing close", "chaos.pressure_per_miss")


class Pinned(State):
    """Dives for cover, and keeps its head down for `chaos.pinned_s`."""

    name = "pinned"

    def __init__(self, cover: Point) -> None:
        self._cover = cover

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[Chaos].pinned_s) + bot.distance(self._cover) / 5

    def think(self, bot: Bot) -> Transition | None:
        if bot.waited(self._seconds):
            return finish("dares to look again", "chaos.pinned_s")
        if target := bot.target:
            bot.aim_at(target, fire=False)
        in_cover = bot.move_to(self._cover, within=0.5, cautious=True) is not GOING
        bot.crouch(in_cover)
        if in_cover:
            bot.weapons.reload()
        return None
