"""VNH from a bot that stands at an enemy console, or short of ammunition at an enemy terminal."""

from typing import TYPE_CHECKING

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.machine import COMBAT
from sandbox.bots.locks import hacker_at, is_locked, nearest_lock
from sandbox.bots.system import BotSystem
from sandbox.bots.systems.help_calls import call_for
from sandbox.comms.earshot import comrades_near
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.voice import Helping
from sandbox.config.names import TEAMS
from sandbox.world.bodies import PRIMARY
from sandbox.world.things import Console, Fixture

if TYPE_CHECKING:
    from sandbox.bots.manager import BotManager

_ROUND_TICKS = 90


class LockCalls(BotSystem):
    """Looks from each fixture for bots, as there are far fewer fixtures."""

    def __init__(self, bot_manager: "BotManager") -> None:
        super().__init__(bot_manager)
        self._locks: list[Fixture] = [*self.world.consoles, *self.world.terminals]

    def tick(self) -> None:
        world = self.world
        for lock in self._locks[world.tick % _ROUND_TICKS :: _ROUND_TICKS]:
            for team in TEAMS:
                if is_locked(lock, team):
                    near = comrades_near(world, team, lock.at, world.tuning.profile(team, "basic")[Helping].lock_m)
                    if near and not hacker_at(world, team, lock):
                        self._call(lock, near)

    def _call(self, lock: Fixture, near: list[int]) -> None:
        for handle in near:
            bot = self.bot_manager.bots.get(handle)
            if bot and self._is_held_up(bot, lock) and call_for(bot, "VNH"):
                return

    def _is_held_up(self, bot: Bot, lock: Fixture) -> bool:
        passing = bot.order is not None and bot.order.kind in ("hold", "patrol", "follow")
        return (
            not (passing or bot.tuning[Skills].hacking or bot.actor.vehicle or bot.machine.priority >= COMBAT)
            and bot.policy.calls_out
            and (isinstance(lock, Console) or bot.body.spare[PRIMARY] == 0)
            and nearest_lock(self.world, bot.actor, bot.tuning[Helping].lock_m) is lock
        )
