"""What a bot makes of the enemies that it has sensed, and of its teammates."""

import math
from collections.abc import Iterable

from sandbox.bots.authoring import Bot
from sandbox.config.game.movement import Movement
from sandbox.config.spec import Point
from sandbox.modes.light.game import Game
from sandbox.modes.light.things import Supply
from sandbox.modes.light.tunables import Playing
from sandbox.senses.contacts import Contact
from sandbox.world.things import Actor

_LOYALTY = 0.6


def place(contact: Contact) -> Point:
    return contact.x, contact.y


def route_m(bot: Bot, start: Point, goal: Point) -> float:
    return bot.map.route_length(goal, start)


def in_sight(bot: Bot) -> list[Contact]:
    return [contact for contact in bot.senses.contacts if contact.full]


def nearest(bot: Bot, contacts: Iterable[Contact]) -> Contact | None:
    """Its present target counts as nearer than it is, so that it does not flit between two."""
    target = bot.target
    return min(contacts, key=lambda c: c.distance * (_LOYALTY if c is target else 1), default=None)


def is_bearer(game: Game, contact: Contact) -> bool:
    """Ask only of a recognised enemy: the light shows, as does a Rogue's cloak."""
    return game.light_of(game.world.movers[contact.target]) is not None


def is_rogue(game: Game, contact: Contact) -> bool:
    pack = game.packs.get(game.world.movers[contact.target].name)
    return pack is not None and pack.calling == "rogue"


def attacks_me(bot: Bot, contact: Contact) -> bool:
    return bot.senses.is_recent(contact.hit_me_at)


def sees(game: Game, bot: Bot, mate: Actor) -> bool:
    return mate is not bot.actor and mate.body.alive and game.within(bot.at, mate.at, bot.tuning[Playing].teammate_m)


def is_about_to_score(game: Game, bot: Bot, at: Point) -> bool:
    reach = bot.tuning[Playing].scoring_nodes * game.rules.node_m
    return math.dist(at, game.goal) <= reach and route_m(bot, at, game.goal) <= reach


def is_guarded(game: Game, bot: Bot, supply: Supply) -> bool:
    rules = bot.tuning[Playing]
    reach = rules.guard_nodes * game.rules.node_m
    return sum(math.dist(place(c), supply.at) <= reach for c in bot.senses.contacts) >= rules.guards


def looks_empty(game: Game, bot: Bot, supply: Supply) -> bool:
    """It learns that a supply is gone only by getting a look at the place, and then remembers."""
    if not game.is_stocked(supply) and game.within(bot.at, supply.at, bot.tuning[Playing].teammate_m):
        bot.cool_down(supply, game.rules.restock_s / 2)
    return bot.cooling_down(supply)


def run_m_s(bot: Bot) -> float:
    return bot.tuning[Movement].run_m_s
