"""VNH from a bot at an enemy console, at a locked door of the site that it attacks, or at a terminal that it needs."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.priority import Priority
from sandbox.bots.system import BotSystem
from sandbox.bots.systems.help_calls import call_for
from sandbox.comms.earshot import comrades_near
from sandbox.comms.locks import hacker_at, is_locked, nearest_lock
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.morale import Objectives
from sandbox.config.game.voice import Helping
from sandbox.world.bodies import PRIMARY
from sandbox.world.things import Console, Door, Fixture

_ROUND_TICKS = 90


class LockCalls(BotSystem):
    """Looks from each fixture for bots, as there are far fewer fixtures."""

    def start(self) -> None:
        self._locks: list[Fixture] = [*self._world.consoles, *self._world.terminals, *self._world.doors]

    def tick(self) -> None:
        world = self._world
        for lock in self._locks[world.tick % _ROUND_TICKS :: _ROUND_TICKS]:
            for team in world.game.teams:
                if is_locked(lock, team):
                    near = comrades_near(
                        world, team, lock.at, world.tuning.profile(team, world.game.classes_of(team)[0])[Helping].lock_m
                    )
                    if near and not hacker_at(world, team, lock):
                        self._call(lock, near)

    def _call(self, lock: Fixture, near: list[int]) -> None:
        for handle in near:
            bot = self._bots.get(handle)
            if bot and self._is_held_up(bot, lock) and call_for(bot, "VNH"):
                return

    def _is_held_up(self, bot: Bot, lock: Fixture) -> bool:
        passing = bot.order is not None and bot.order.kind in ("hold", "patrol", "follow")
        return (
            not (passing or bot.tuning[Skills].hacking or bot.actor.vehicle or bot.activity.priority >= Priority.COMBAT)
            and bot.policy.calls_out
            and _needs(bot, lock)
            and nearest_lock(self._world, bot.actor, bot.tuning[Helping].lock_m) is lock
        )


def _needs(bot: Bot, lock: Fixture) -> bool:
    if isinstance(lock, Door):
        # One that is in its way is the business of the `door` behaviour.
        order, site = bot.order, lock.site
        if order is None or order.kind != "attack" or site is None or not is_locked(site, bot.actor.team):
            return False
        return math.dist(order.at, site.at) < bot.tuning[Objectives].console_m
    return isinstance(lock, Console) or bot.body.spare[PRIMARY] == 0
