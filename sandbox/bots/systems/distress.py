"""VVV from a bot that is badly hurt or pinned down."""

import math
from collections import deque

import numpy as np
from numpy.typing import NDArray

from sandbox.bots.bot import Bot
from sandbox.bots.suppression import Suppression
from sandbox.bots.system import BotSystem
from sandbox.bots.systems.help_calls import HelpCalls, call_for
from sandbox.bots.systems.patients import Patients
from sandbox.config.game.voice import Distress, Voices
from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY, TICK_S
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body
from sandbox.world.things import Actor

_SCAN_TICKS = 15
_CRIES_REMEMBERED = 64


class Trouble:
    """A bot's blackboard entry: when it will next cry for help."""

    def __init__(self) -> None:
        self.call_at, self.noted_at = 0.0, -math.inf
        self.helpers: list[Actor] = []
        """Those on their way. If they all die, it calls again without its usual wait."""


@entry_kernel
def _in_trouble(
    bodies: Rows[Body], suppression: Rows[Suppression], settings: Rows[Distress], found: NDArray[np.int64]
) -> int:
    count = 0
    for index in range(len(suppression)):
        body = bodies[index]
        if body.alive and not body.vehicle and body.riding == NOBODY:
            rules = settings[body.profile]
            left = body.armour / max(body.full_armour, 1.0) if body.heavy else 1.0
            if min(left, body.health / body.full_health) < rules.health or suppression[index].pressure > rules.pinned:
                found[count] = index
                count += 1
    return count


class DistressCalls(BotSystem):
    """Finds the bots that are in trouble, and has them call."""

    def start(self) -> None:
        self._found = np.zeros(MAX_BODIES, np.int64)
        self._cries: deque[tuple[float, Actor, Point]] = deque(maxlen=_CRIES_REMEMBERED)

    def tick(self) -> None:
        world = self._world
        if world.tick % _SCAN_TICKS:
            return
        count = _in_trouble(
            world.bodies.rows, self._services.motor.suppressions.rows, world.tuning.table(Distress), self._found
        )
        for handle in self._found[:count].tolist():
            if (bot := self._bots.get(handle)) and bot.policy.calls_out:
                self._cry(bot)

    def _cry(self, bot: Bot) -> None:
        trouble, rules, now = bot.blackboard(Trouble), bot.tuning[Distress], self._world.time
        if now - trouble.noted_at > 2 * _SCAN_TICKS * TICK_S:
            trouble.call_at = max(trouble.call_at, now + bot.rand_range(rules.gasp_s))
        trouble.noted_at = now
        if now < trouble.call_at:
            coming = self._system(HelpCalls).coming(bot.actor, "VVV", bot.actor)
            if not coming and trouble.helpers and not any(helper.body.alive for helper in trouble.helpers):
                trouble.call_at = now
            trouble.helpers = coming
        elif self._needs_to_call(bot) and call_for(bot, "VVV"):
            trouble.call_at = now + bot.rand_range(rules.again_s)
            self._cries.append((now, bot.actor, bot.at))

    def _needs_to_call(self, bot: Bot) -> bool:
        """Not if it is being mended, or has just heard a comrade call help to the same place."""
        if bot.tools.job is not None or bot.actor.handle in self._system(Patients).medic_of:
            return False
        rules, me = bot.tuning[Distress], bot.actor
        since, reach_m = self._world.time - rules.shared_s, min(rules.shared_m, self._world.tuning[Voices].range_m)
        for t, caller, at in reversed(self._cries):
            if t <= since:
                break
            if caller.team == me.team and caller is not me and bot.distance(at) < reach_m:
                return False
        return True
