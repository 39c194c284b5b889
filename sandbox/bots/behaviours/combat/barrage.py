"""Two more children of `combat`: throwing a grenade, and being pinned."""

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.state import INSIDE, State, Transition, finish
from sandbox.bots.locomotion.path_follower import GOING
from sandbox.config.game.morale import Chaos, Style
from sandbox.config.game.soldiers import Grenade
from sandbox.config.spec import Point
from sandbox.nav.places import cover_from
from sandbox.senses.contacts import AIRCRAFT, Contact

_WIND_UP_S = 0.35
# A throw needs a clear line this far along; what is hidden is just beyond.
_CLEAR_SHARE = 0.75


def wants_grenade(bot: Bot, target: Contact, odds: float) -> bool:
    """`odds` are before the chaos dial and the empire's style."""
    body, rules = bot.body, bot.tuning[Grenade]
    if not body.grenades or not rules.radius_m < target.distance < rules.range_m or bot.actor.vehicle:
        return False
    if target.kind == AIRCRAFT or not bot.chance(odds * bot.tuning[Chaos].level * bot.tuning[Style].barrage):
        return False
    return bot.clear_to((body.x + (target.x - body.x) * _CLEAR_SHARE, body.y + (target.y - body.y) * _CLEAR_SHARE))


class Throw(State):
    """Winds up and throws, not very well."""

    name = "grenade"

    def __init__(self, target: Contact) -> None:
        self._at: Point = (target.x, target.y)

    def enter(self, bot: Bot) -> None:
        scatter = bot.distance(self._at) * bot.tuning[Chaos].grenade_error
        self._had = bot.body.grenades
        bot.look_at((bot.rng.gauss(self._at[0], scatter), bot.rng.gauss(self._at[1], scatter)))

    def think(self, bot: Bot) -> Transition | None:
        if bot.body.grenades < self._had or bot.in_state_s > 4 * _WIND_UP_S:
            return finish("has thrown")
        bot.command.throw = bot.in_state_s >= _WIND_UP_S
        return None


def pin_down(bot: Bot, target: Contact) -> Transition | None:
    """For a bot at full pressure. With no cover it fights on, shaken."""
    rules = bot.tuning[Chaos]
    if bot.cooling_down("pinned") or bot.actor.vehicle:
        return None
    bot.cool_down("pinned", 3 * rules.pinned_s[1])
    cover = cover_from(bot.nav, bot.at, (target.x, target.y), 0 if bot.locomotion.rooted else rules.pinned_cover_m)
    if cover is None:
        return None
    return Transition(Pinned(cover), "too many bullets are passing close", "chaos.pressure_per_miss", INSIDE)


class Pinned(State):
    """Dives for cover, and keeps its head down."""

    name = "pinned"

    def __init__(self, cover: Point) -> None:
        self._cover = cover

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[Chaos].pinned_s) + bot.distance(self._cover) / 5

    def think(self, bot: Bot) -> Transition | None:
        if bot.in_state_s >= self._seconds:
            return finish("dares to look again", "chaos.pinned_s")
        if target := bot.target:
            bot.aim_at(target, fire=False)
        bot.stance.crouch = bot.travel.go(self._cover, within=0.5) is not GOING
        bot.command.reload = bot.stance.crouch
        return None
