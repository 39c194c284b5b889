"""Questions that the roles ask about a bot's contacts, its teammates and the supplies."""

import math
from collections.abc import Iterable

from sandbox.bots.authoring import Bot
from sandbox.config.spec import Point
from sandbox.modes.light.entities import Supply
from sandbox.modes.light.game import LightGame
from sandbox.modes.light.tunables import LightTactics
from sandbox.senses.contacts import Contact
from sandbox.world.things import Actor

_TARGET_STICKINESS = 0.6


def in_sight(bot: Bot) -> list[Contact]:
    return [contact for contact in bot.senses.contacts if contact.full]


def nearest(bot: Bot, contacts: Iterable[Contact]) -> Contact | None:
    """Its present target counts as nearer than it is, so that it does not flit between two."""
    target = bot.target
    return min(contacts, key=lambda c: c.distance * (_TARGET_STICKINESS if c is target else 1), default=None)


def is_bearer(game: LightGame, contact: Contact) -> bool:
    """Who bears each light is announced to everyone."""
    return any(light.bearer and light.bearer.handle == contact.target for light in game.lights.values())


def is_rogue(game: LightGame, bot: Bot, contact: Contact) -> bool:
    """Ask only of an enemy that the bot has recognised, and so has seen the cloak of."""
    soldier = game.soldiers.get(bot.senses.name_of(contact))
    return soldier is not None and soldier.calling == "rogue"


def sees(game: LightGame, bot: Bot, mate: Actor) -> bool:
    reach_m = bot.tuning[LightTactics].teammate_m
    return mate is not bot.actor and mate.body.alive and game.within(bot.at, mate.at, reach_m)


def is_about_to_score(game: LightGame, bot: Bot, at: Point) -> bool:
    reach = bot.tuning[LightTactics].scoring_nodes * game.rules.node_m
    return math.dist(at, game.goal) <= reach and bot.map.route_length(game.goal, at) <= reach


def is_guarded(game: LightGame, bot: Bot, supply: Supply) -> bool:
    rules = bot.tuning[LightTactics]
    reach = rules.guard_nodes * game.rules.node_m
    return sum(math.dist(c.at, supply.at) <= reach for c in bot.senses.contacts) >= rules.guards


def looks_empty(game: LightGame, bot: Bot, supply: Supply) -> bool:
    """It learns that a supply is gone only by getting a look at the place, and then remembers."""
    if not game.is_stocked(supply) and game.within(bot.at, supply.at, bot.tuning[LightTactics].teammate_m):
        bot.cool_down(supply, game.rules.restock_s / 2)
    return bot.cooling_down(supply)
