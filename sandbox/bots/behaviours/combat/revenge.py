"""Going after the one who killed it, by memory and senses alone."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.errands import may_go_to
from sandbox.bots.hsm.machine import interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.locomotion.path_follower import BLOCKED, GOING
from sandbox.bots.systems.attitude import HUNTING, Grudge
from sandbox.config.game.roles import Vengeance
from sandbox.config.game.tactics import Investigating
from sandbox.nav.places import spot_near

# Each spot found empty widens the search by this share of `attitude.search_m`.
_WIDENING = 0.5


# A hunt begins at a spawn and goes on after a fight, and at both every urge is asked.
@interrupt(HUNTING, every=60)
def hunt_killer(bot: Bot) -> Transition | None:
    grudge = bot.blackboard(Grudge)
    if bot.now >= grudge.hunt_until or grudge.killer is None or not may_go_to(bot, grudge.place):
        return None
    for contact in bot.contacts:
        glimpsed = contact.known and contact.target == grudge.killer.handle and contact.seen_at > 0
        if glimpsed and math.dist(grudge.place, (contact.x, contact.y)) <= bot.tuning[Vengeance].hunt_m:
            grudge.place = contact.x, contact.y
    return Transition(Hunt(), f"wants revenge on {grudge.killer.name}", "attitude.hunt_chance")


class Hunt(Parent):
    """Lasts until it has its revenge, or tires of it."""

    name = "hunt"

    def pick(self, bot: Bot) -> Transition:
        grudge = bot.blackboard(Grudge)
        if bot.distance(grudge.place) > bot.tuning[Vengeance].search_m:
            return Transition(Return(), "goes back to the place")
        return Transition(Prowl(), "searches the place", "attitude.search_m")

    def think(self, bot: Bot) -> Transition | None:
        grudge = bot.blackboard(Grudge)
        if grudge.killer is None:
            return finish("has calmed down")
        if bot.now >= grudge.hunt_until:
            return finish(f"gives up on {grudge.killer.name} for now", "attitude.hunt_s")
        return None


class Return(State):
    """Runs to where it last knew the killer to be."""

    name = "return"
    placid = is_routine = True

    def think(self, bot: Bot) -> Transition | None:
        grudge = bot.blackboard(Grudge)
        way = bot.travel.go(grudge.place, within=2)
        if way is BLOCKED:
            grudge.hunt_until = 0
            return give_up("cannot get there")
        return None if way is GOING else Transition(Prowl(), "nobody is here", "attitude.search_m")


class Prowl(State):
    """Goes from spot to spot about the place, ever farther out, and looks about at each."""

    name = "prowl"
    _move_on_at: float | None = None
    _searched = 0

    def enter(self, bot: Bot) -> None:
        self._next_spot(bot)

    def think(self, bot: Bot) -> Transition | None:
        rules = bot.tuning[Investigating]
        if self._move_on_at is None:
            if bot.travel.go(self._spot, rules.pace, within=1.5) is not GOING or bot.travel.locked_door:
                bot.travel.stop()
                self._move_on_at = bot.now + bot.rand_range(rules.look_s)
        elif bot.now >= self._move_on_at:
            self._next_spot(bot)
        return None

    def _next_spot(self, bot: Bot) -> None:
        rules, (x, y) = bot.tuning[Vengeance], bot.blackboard(Grudge).place
        out, angle = min(self._searched * _WIDENING * rules.search_m, rules.hunt_m), bot.rng.uniform(0, math.tau)
        centre = x + out * math.cos(angle), y + out * math.sin(angle)
        self._spot = spot_near(bot.nav, centre if may_go_to(bot, centre) else (x, y), rules.search_m, bot.rng)
        self._move_on_at, self._searched = None, self._searched + 1
