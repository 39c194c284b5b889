"""Two bots advance by turns: one crouches and keeps watch while the other runs past it."""

import math

from sandbox.api import GOING, Bot, Priority, Section, State, Transition, finish, interrupt, lerp_point, number


class Bounding(Section, key="bounding", per_bot=True):
    """Advancing in pairs."""

    leap_m: float = number(8, 2, 40, "m", "How far the runner goes past its partner.")
    partner_m: float = number(25, 0, 60, "m", "A comrade this near with the same goal is its partner.")


class Pairs:
    """The team's board."""

    def __init__(self) -> None:
        self.partners: dict[str, str] = {}
        self.runners: set[str] = set()


class Advance(State):
    """Runs when it is its turn, and otherwise covers its partner."""

    name, transitions = "bound", {"Advance": "the two change places"}

    def enter(self, bot: Bot) -> None:
        self.runs, self.leap_to = bot.name in bot.team_board(Pairs).runners, None

    def think(self, bot: Bot) -> Transition | None:
        pairs, goal = bot.team_board(Pairs), bot.ordered_to
        partner = bot.comrades.named(pairs.partners[bot.name])
        if not goal or not partner or min(bot.distance(goal), math.dist(partner.at, goal)) < 3 or bot.waited(15):
            bot.cool_down(Advance, 20)
            return finish("the advance is over")
        if self.runs != (bot.name in pairs.runners):
            return Transition(Advance(), "covers its partner" if self.runs else "it is its turn", "bounding.leap_m")
        bot.look_at(goal)
        bot.crouch(not self.runs)
        share = min(bot.tuning[Bounding].leap_m / math.dist(partner.at, goal), 1)
        self.leap_to = self.leap_to or bot.map.nearest_open(lerp_point(partner.at, goal, share))
        if self.runs and bot.move_to(self.leap_to, within=1.5) is not GOING:
            pairs.runners ^= {bot.name, partner.name}
        return None


@interrupt(Priority.ASSAULT + 1, to=Advance)
def pair_up(bot: Bot) -> Transition | None:
    """It is ordered to a place, and a comrade is near. A fight has a higher priority, and interrupts it."""
    pairs, near = bot.team_board(Pairs), bot.comrades.near(bot.tuning[Bounding].partner_m)
    if not bot.ordered_to or bot.cooling_down(Advance):
        return None
    free = [comrade.name for comrade in near if comrade.name not in pairs.partners]
    if free and bot.name not in pairs.partners:
        pairs.partners |= {bot.name: free[0], free[0]: bot.name}
        pairs.runners.add(bot.name)
    return Transition(Advance(), "has a partner", "bounding.partner_m") if bot.name in pairs.partners else None
