"""Turns calls for help, from bot or player alike, into one or two helpers on their way."""

import math
from random import Random

from sandbox.bots.bot import Bot
from sandbox.bots.priority import Priority
from sandbox.bots.system import BotSystem
from sandbox.bots.systems.needs import NEEDS
from sandbox.bots.systems.speech import Speech
from sandbox.comms.earshot import hearers
from sandbox.comms.requests import Pledge, Request, Topic, topic_of
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.travel import Routing
from sandbox.config.game.voice import Helping
from sandbox.core.events.base import Event
from sandbox.core.events.common import Voice
from sandbox.core.events.voice import Answer
from sandbox.core.rng import stream_seed
from sandbox.world.things import Actor, Thing

_REVIEW_TICKS = 6
_RECRUIT_TICKS = 30
_RECHECK_S = 0.5
_MAX_ROUTES = 4
"""Routes tried for one request at a time, so that a crowd that cannot get there is no storm of searches."""


class Calling:
    """A bot's blackboard entry: its own part in calls."""

    def __init__(self) -> None:
        self.quiet_until: dict[str, float] = {}
        self.pledge: Pledge | None = None


def call_for(bot: Bot, code: str) -> bool:
    """Call at every think while in need. It is said unless help is coming, or somebody has just asked for it."""
    quiet_until = bot.blackboard(Calling).quiet_until
    if not bot.is_past(quiet_until.get(code, 0)):
        return False
    said = bot.system(HelpCalls).ask(bot, code)
    quiet_until[code] = bot.deadline(bot.tuning[Helping].repeat_s if said else _RECHECK_S)
    return said


def pledge_of(bot: Bot) -> Pledge | None:
    """The answer that the bot is counted on for, if any."""
    pledge = bot.blackboard(Calling).pledge
    return pledge if pledge and pledge in pledge.request.pledges else None


class HelpCalls(BotSystem):
    """Keeps the open calls for help, picks who answers each, and lets go of helpers who drop out."""

    hears = (Voice,)

    def start(self) -> None:
        self.requests: dict[Topic, Request] = {}
        self._asked_at: dict[Topic, float] = {}
        self._rng = Random(stream_seed(self._world.seed, "help"))

    def coming(self, caller: Actor, code: str, subject: Thing) -> list[Actor]:
        """Those who have said VVY to this need, and are still counted on."""
        request = self.requests.get(topic_of(caller, code, subject))
        return [pledge.helper for pledge in request.pledges if pledge.answered] if request else []

    def withdraw(self, caller: Actor, code: str, subject: Thing) -> None:
        """The need has been seen to: the other helpers go back to what they were doing."""
        if request := self.requests.pop(topic_of(caller, code, subject), None):
            request.open, request.pledges = False, []

    def ask(self, bot: Bot, code: str) -> bool:
        subject = NEEDS[code].subject(self._world, bot.actor) if code in NEEDS else None
        topic = topic_of(bot.actor, code, subject or bot.actor)
        request = self.requests.get(topic)
        if (request and request.pledges) or self._world.time < self._asked_at.get(topic, -math.inf) + bot.tuning[
            Helping
        ].repeat_s:
            return False
        if not self._system(Speech).say_now(bot, code):
            return False
        self._asked_at[topic] = self._world.time
        return True

    def hear(self, event: Event) -> None:
        assert isinstance(event, Voice)
        caller, need = self._world.named.get(event.actor or ""), NEEDS.get(event.code)
        if need is None or not isinstance(caller, Actor) or (subject := need.subject(self._world, caller)) is None:
            return
        topic = topic_of(caller, event.code, subject)
        request = self.requests.setdefault(topic, Request(event.code, subject, caller))
        request.caller, request.at, request.called_at = caller, caller.at, event.t
        request.stands_until = event.t + caller.tuning[Helping].stands_s
        request.hearers = hearers(self._world, caller)
        if not request.pledges and not need.is_met(request):
            self._open_places(request)
            self._recruit(request)

    def tick(self) -> None:
        if not self.requests or self._world.tick % _REVIEW_TICKS:
            return
        for topic, request in list(self.requests.items()):
            met = NEEDS[request.code].is_met(request)
            for pledge in [] if met else list(request.pledges):
                self._review(pledge)
            standing = self._world.time < request.stands_until
            if met or not (standing or request.pledges):
                request.open, request.pledges = not met, []
                del self.requests[topic]
            elif standing and request.places and self._world.tick % _RECRUIT_TICKS == 0:
                self._recruit(request)

    def _open_places(self, request: Request) -> None:
        least, most = request.caller.tuning[Helping].helpers
        wanted = self._rng.randint(int(least), int(most))
        request.places = int(min(wanted, NEEDS[request.code].most_helpers(request)))

    def _review(self, pledge: Pledge) -> None:
        request, bot, now = pledge.request, self._bots.get(pledge.helper.handle), self._world.time
        rules = pledge.helper.tuning[Helping]
        if bot is None or not bot.body.alive or bot.body.life != pledge.life or bot.holds_position:
            self._lose(pledge)
        elif not pledge.answered:
            if bot.activity.priority > Priority.ANSWER_CALL:
                self._lose(pledge)
            elif now >= pledge.answer_at and self._system(Speech).say_now(bot, "VVY"):
                pledge.answered, pledge.away_since = True, now
                self._world.emit(Answer(request.code, request.caller.name, request.subject.name), bot.actor)
                bot.wake()
        elif now > pledge.answer_at + rules.give_up_s or (
            pledge.away_since is not None and now > pledge.away_since + rules.distracted_s
        ):
            request.pledges.remove(pledge)

    def _lose(self, pledge: Pledge) -> None:
        request = pledge.request
        request.pledges.remove(pledge)
        if request.pledges:
            return
        if pledge.answered and request.caller.control == "bot":
            request.places = 0
        else:
            # A bot calls again, but nobody can speak for a player: those who heard it get another turn.
            request.places = 1
            request.stands_until = self._world.time + request.caller.tuning[Helping].stands_s

    def _recruit(self, request: Request) -> None:
        need, able = NEEDS[request.code], []
        for handle in request.hearers:
            bot = self._bots.get(handle)
            if bot and self._is_free(bot) and (preference := need.preference(bot, request)) > 0:
                able.append((-preference, bot.distance(request.at), handle))
        # Never everyone who could.
        request.places = min(request.places, len(able) - 1) if len(able) > 1 else request.places
        for *_, handle in sorted(able)[:_MAX_ROUTES]:
            if request.places == 0:
                break
            bot = self._bots[handle]
            request.hearers.remove(handle)
            if self._can_get_to(bot, request):
                answer_at = self._world.time + bot.rand_range(bot.tuning[Helping].answer_s)
                pledge = bot.blackboard(Calling).pledge = Pledge(request, bot.actor, bot.body.life, answer_at)
                request.pledges.append(pledge)
                request.places -= 1

    def _is_free(self, bot: Bot) -> bool:
        return (
            bot.activity.priority < Priority.ANSWER_CALL
            and bot.body.alive
            and not (bot.holds_position or bot.actor.vehicle or bot.tools.job or pledge_of(bot))
            and "answer_call" in bot.activity.behaviours
        )

    def _can_get_to(self, bot: Bot, request: Request) -> bool:
        if bot.distance(request.at) > bot.tuning[Helping].route_m:
            return False
        locked_cost = bot.tuning[Routing].locked_door_m if bot.tuning[Skills].hacking else math.inf
        way_m = bot.map.route_length(bot.map.nearest_open(request.at), locked_door_m=locked_cost)
        return way_m <= bot.tuning[Helping].route_m
