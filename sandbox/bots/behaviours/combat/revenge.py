"""Going after the one who killed it, by memory and senses alone."""

import math

from sandbox.bots.authoring import BLOCKED, GOING, Bot, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.bots.errands import may_go_to
from sandbox.bots.systems.attitude import Grudge
from sandbox.config.game.roles import Vengeance
from sandbox.config.game.tactics import Investigating

# Each spot found empty widens the search by this share of `attitude.search_m`.
_WIDENING = 0.5


class Hunt(Parent):
    """Lasts until it has its revenge, or `attitude.hunt_s` is up."""

    name = "hunt"
    children = {"ReturnToPlace": "it is far from the place", "Prowl": "it is within `attitude.search_m`"}

    def pick(self, bot: Bot) -> Transition:
        grudge = bot.blackboard(Grudge)
        if bot.distance(grudge.place) > bot.tuning[Vengeance].search_m:
            return Transition(ReturnToPlace(), "goes back to the place")
        return Transition(Prowl(), "searches the place", "attitude.search_m")

    def think(self, bot: Bot) -> Transition | None:
        grudge = bot.blackboard(Grudge)
        if grudge.killer is None:
            return finish("has calmed down")
        if bot.is_past(grudge.hunt_until):
            return finish(f"gives up on {grudge.killer.name} for now", "attitude.hunt_s")
        return None


class ReturnToPlace(State):
    """Runs to where it last knew the killer to be."""

    name = "return"
    transitions = {"Prowl": "nobody is there"}

    def think(self, bot: Bot) -> Transition | None:
        grudge = bot.blackboard(Grudge)
        result = bot.move_to(grudge.place, within=2)
        if result is BLOCKED:
            grudge.hunt_until = 0
            return give_up("cannot get there")
        return None if result is GOING else Transition(Prowl(), "nobody is here", "attitude.search_m")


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
            if bot.move_to(self._spot, rules.pace, within=1.5) is not GOING or bot.locked_door:
                bot.stop_moving()
                self._move_on_at = bot.deadline(bot.rand_range(rules.look_s))
        elif bot.is_past(self._move_on_at):
            self._next_spot(bot)
        return None

    def _next_spot(self, bot: Bot) -> None:
        rules, (x, y) = bot.tuning[Vengeance], bot.blackboard(Grudge).place
        out, angle = min(self._searched * _WIDENING * rules.search_m, rules.hunt_m), bot.rng.uniform(0, math.tau)
        centre = x + out * math.cos(angle), y + out * math.sin(angle)
        self._spot = bot.map.spot_near(centre if may_go_to(bot, centre) else (x, y), rules.search_m, bot.rng)
        self._move_on_at, self._searched = None, self._searched + 1


@interrupt(Priority.REVENGE, to=Hunt)
def hunt_killer(bot: Bot) -> Transition | None:
    """It spawned wanting revenge on its killer (`attitude.hunt_chance`)."""
    grudge = bot.blackboard(Grudge)
    if grudge.killer is None or bot.is_past(grudge.hunt_until) or not may_go_to(bot, grudge.place):
        return None
    for contact in bot.senses.contacts:
        glimpsed = contact.target == grudge.killer.handle and contact.seen_at > 0
        if glimpsed and math.dist(grudge.place, contact.at) <= bot.tuning[Vengeance].hunt_m:
            grudge.place = contact.x, contact.y
    return Transition(Hunt(), f"wants revenge on {grudge.killer.name}", "attitude.hunt_chance")
