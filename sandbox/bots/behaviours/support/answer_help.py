"""Answering VVV: a medic mends the caller, and anyone else comes to fight."""

import math

from sandbox.bots.behaviours.support.mend import next_care
from sandbox.bots.behaviours.support.rally import Come
from sandbox.bots.bot import Bot
from sandbox.bots.errands import in_a_lull
from sandbox.bots.hsm.state import Transition, finish
from sandbox.bots.needs import Answering, Need
from sandbox.bots.systems.help_calls import HelpCalls
from sandbox.comms.requests import Pledge, Request
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.roles import Mending
from sandbox.config.game.tactics import Duties
from sandbox.config.game.voice import Distress
from sandbox.world.reach import can_mend


def _can_treat(bot: Bot, request: Request) -> bool:
    return can_mend(bot.actor, request.caller) and in_a_lull(bot, bot.tuning[Mending].lull_s)


class NeedHelp(Need):
    code = "VVV"

    def preference(self, bot: Bot, request: Request) -> float:
        order, body = bot.order, bot.body
        if order and order.kind == "defend" and math.dist(order.at, request.at) > 2 * bot.tuning[Duties].leash_m:
            return 0
        if _can_treat(bot, request):
            return 2 + bot.tuning[Skills].heal_per_s + (bot.actor.class_name == "support")
        return 1 if body.health >= bot.tuning[Distress].health * body.full_health else 0

    def state(self, pledge: Pledge) -> Answering:
        return AnswerHelp(pledge)


class AnswerHelp(Answering):
    """Goes to a comrade in trouble."""

    name = "answer_help"
    _treating = False

    def pick(self, bot: Bot) -> Transition:
        caller = self.request.caller
        if (
            can_mend(bot.actor, caller)
            and not bot.cooling_down(caller)
            and (self._treating or _can_treat(bot, self.request))
        ):
            self._treating = True
            return Transition(next_care(bot, caller), "can mend it")
        if not self._treating:
            return Transition(Come(self), "comes to fight")
        self.release(bot)
        if not can_mend(bot.actor, caller):
            bot.bot_manager.system(HelpCalls).withdraw(caller, "VVV", caller)
        return finish("")
