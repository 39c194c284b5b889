"""How one team shares out its roles, and whose turn it is."""

import math
from random import Random

from sandbox.bots.authoring import Bot
from sandbox.bots.manager import BotManager
from sandbox.modes.light.actions import call
from sandbox.modes.light.entities import NEVER, LightSoldier
from sandbox.modes.light.events import RoleTaken
from sandbox.modes.light.game import LightGame
from sandbox.modes.light.tunables import LightTactics
from sandbox.world.things import Actor

_REVIEW_S = 1.0
_MAX_CANDIDATES = 8


def near_death(actor: Actor) -> bool:
    return actor.body.health < actor.body.full_health * actor.tuning[LightTactics].near_death


class LightTeam:
    """Gives each bot of one team its role, and picks the one that fetches the light."""

    def __init__(self, name: str, game: LightGame, bot_manager: BotManager, rng: Random) -> None:
        self.name, self.game, self._bot_manager, self._rng = name, game, bot_manager, rng
        self.fetcher: Bot | None = None
        self.away: Bot | None = None
        """The defender whose turn it is to resupply."""
        self.turns: dict[int, Bot] = {}
        """The defender whose turn it is to attack, by the intruder's handle."""
        self.respawning: list[Actor] = []
        """Its bots that come back when they die."""
        self._review_at, self._rushed_at = 0.0, NEVER

    def _bots(self) -> list[tuple[LightSoldier, Bot]]:
        bots = self._bot_manager.bots
        return [(one, bots[one.actor.handle]) for one in self.game.living(self.name) if one.actor.control == "bot"]

    def tick(self) -> None:
        game, bots = self.game, self._bots()
        self._find_fetcher(bots)
        for soldier, bot in bots:
            rush_is_over = game.world.time - self._rushed_at > game.teamwork.rush_s
            if soldier.base_role == "rush" and not soldier.fixed_role and rush_is_over:
                soldier.base_role = self._neediest_role(bots)
            elif not soldier.base_role and bot.order is None:
                soldier.base_role = soldier.fixed_role or ("rush" if self._starts_rush() else self._neediest_role(bots))
            role = "ordered" if bot.order else soldier.base_role
            role = "bearer" if game.light_of(soldier.actor) else "fetch" if bot is self.fetcher else role
            if role != soldier.role:
                soldier.role = role
                bot.wake()
                game.world.emit(RoleTaken(role), soldier.actor)

    def _starts_rush(self) -> bool:
        game, rules = self.game, self.game.teamwork
        due = game.world.time - self._rushed_at >= rules.rush_every_s and game.world.time > game.rules.warm_up_s
        has_a_target = any(game.world.game.are_hostile(owner, self.name) for owner in game.lights)
        if starts := due and has_a_target and self._rng.random() < rules.rush_chance:
            self._rushed_at = game.world.time
        return starts

    def _neediest_role(self, bots: list[tuple[LightSoldier, Bot]]) -> str:
        roles = [soldier.base_role for soldier, bot in bots if bot.order is None]
        escorts, size = roles.count("escort"), roles.count("escort") + roles.count("fortress") + 1
        wanted = size * self.game.teamwork.escort_share - escorts
        return "escort" if wanted > 0.5 or (wanted == 0.5 and self._rng.random() < 0.5) else "fortress"

    def _find_fetcher(self, bots: list[tuple[LightSoldier, Bot]]) -> None:
        game, last, light = self.game, self.fetcher, self.game.lights.get(self.name)
        if light is None or (at := light.lies_at) is None:
            self.fetcher, self._review_at = None, 0
            return
        free = [(soldier, bot) for soldier, bot in bots if not bot.holds_position and not game.light_of(soldier.actor)]
        fit = [(soldier, bot) for soldier, bot in free if not near_death(soldier.actor)]
        still_fit = any(bot is last for _, bot in fit)
        if still_fit and game.world.time < self._review_at:
            return
        self._review_at = game.world.time + _REVIEW_S
        if not fit and all(actor.body.alive for actor in self.respawning):
            # Nobody is fit and nobody is about to be: one of them must die, and respawn at full health.
            fit = [(soldier, bot) for soldier, bot in free if soldier.actor in self.respawning]
        ranked = sorted(fit, key=lambda one: (one[0].calling == "rogue", one[1] is not last, one[1].distance(at)))
        lead = game.teamwork.hand_over_nodes * game.rules.node_m
        offers = [
            (soldier.calling == "rogue", cost - lead * (bot is last), place)
            for place, (soldier, bot) in enumerate(ranked[:_MAX_CANDIDATES])
            if (cost := bot.map.route_length(at, locked_door_m=lead)) < math.inf
        ]
        self.fetcher = ranked[min(offers)[2]][1] if offers else None
        if last and last.body.alive and self.fetcher not in (None, last) and near_death(last.actor):
            call(game, last.actor, "take_over", self.fetcher.actor if self.fetcher else None)
