"""VWT, VWV and VWA: calling a threat once, and what the hearers make of it."""

import heapq
import math
from random import Random

from sandbox.bots.bot import Bot
from sandbox.bots.system import BotSystem
from sandbox.bots.systems.intel import Intel, IntelReport, is_indoors
from sandbox.bots.systems.speech import Speech
from sandbox.bots.systems.suits import Suits
from sandbox.comms.earshot import hearers
from sandbox.comms.threats import WARNING_FOR, WARNINGS, Threat, kind_of, threat_in_sight
from sandbox.config.game.voice import Voices, Warnings
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Spot, Voice
from sandbox.core.rng import stream_seed
from sandbox.senses.contacts import SIGHT, Contact
from sandbox.world.points import point_at_angle
from sandbox.world.things import Actor

_MAX_CALLERS = 2
"""Of one threat, however far apart they stand."""


class WarningCalls(BotSystem):
    """Has one or two bots call each new threat, and passes the threat on to the comrades who hear."""

    hears = (Spot, Voice)

    def start(self) -> None:
        self._rng = Random(stream_seed(self._world.seed, "warnings"))
        self._due: list[tuple[float, int, str]] = []
        self._about_to: set[tuple[int, str]] = set()
        self._meant: dict[int, Threat] = {}
        """By speaker, until its call is heard a tick later."""
        self._called: dict[tuple[str, int], list[float]] = {}
        """When each side called each threat."""
        self._troop_calls: dict[str, list[tuple[float, Point]]] = {team: [] for team in self._world.game.teams}

    def hear(self, event: Event) -> None:
        if type(event) is Spot:
            if event.level == "full" and not event.empty:
                self._sighted(event)
        elif isinstance(event, Voice) and event.code in WARNINGS:
            caller = self._world.named.get(event.actor or "")
            if isinstance(caller, Actor):
                self._spread(caller, event.code)

    def _sighted(self, spot: Spot) -> None:
        bot, enemy = self._bot_named(spot.actor), self._world.named.get(spot.target)
        if bot is None or enemy is None or not bot.policy.calls_out:
            return
        code = WARNING_FOR[kind_of(self._world.bodies[enemy.handle])]
        key = bot.actor.handle, code
        if key not in self._about_to and self._is_news(bot, code, enemy.at):
            self._about_to.add(key)
            heapq.heappush(self._due, (self._world.time + bot.rand_range(bot.tuning[Warnings].delay_s), *key))

    def _is_news(self, bot: Bot, code: str, at: Point) -> bool:
        report, rules = bot.blackboard(Intel).reports.get(code), bot.tuning[Warnings]
        if report is None or self._world.time - report.t > rules.again_s:
            return code != "VWT" or not self._troops_called_near(bot)
        return code != "VWT" and math.dist(report.at, at) > rules.same_m

    def _troops_called_near(self, bot: Bot) -> bool:
        """Or each newcomer to a running battle would announce it."""
        since, reach = self._world.time - bot.tuning[Warnings].again_s / 2, self._world.tuning[Voices].range_m
        at, calls = bot.at, self._troop_calls[bot.actor.team]
        return any(t > since and math.dist(at, place) < reach for t, place in calls)

    def tick(self) -> None:
        # One a tick, so that the next in line has heard it.
        while self._due and self._due[0][0] <= self._world.time:
            _, handle, code = heapq.heappop(self._due)
            self._about_to.discard((handle, code))
            if (bot := self._bots.get(handle)) and bot.body.alive and self._call(bot, code):
                return

    def _call(self, bot: Bot, code: str) -> bool:
        rules, now, handle = bot.tuning[Warnings], self._world.time, bot.actor.handle
        fresh = (c for c in self._known(bot, code, rules.stale_s) if now - c.seen_at <= rules.stale_s)
        seen = [contact for contact in fresh if not bot.leaves_alone(contact)]
        news = [c for c in seen if self._is_news(bot, code, c.at) and len(self._calls_of(bot, c)) < _MAX_CALLERS]
        if not news or (code == "VWT" and len(seen) < rules.troops):
            return False
        if not self._system(Speech).say_now(bot, code):
            self._about_to.add((handle, code))
            heapq.heappush(self._due, (now + 0.2, handle, code))
            return False
        self._meant[handle] = _threat(news[0])
        if code == "VWT":
            recent = [call for call in self._troop_calls[bot.actor.team] if call[0] > now - rules.again_s / 2]
            self._troop_calls[bot.actor.team] = [*recent, (now, bot.at)]
        self._called[bot.actor.team, news[0].target] = [*self._calls_of(bot, news[0]), now]
        return True

    def _calls_of(self, bot: Bot, contact: Contact) -> list[float]:
        since = self._world.time - bot.tuning[Warnings].again_s
        return [t for t in self._called.get((bot.actor.team, contact.target), ()) if t > since]

    def _known(self, bot: Bot, code: str, within_s: float) -> list[Contact]:
        since = self._world.time - within_s
        known = [c for c in bot.senses.contacts if c.sensed_at >= since and WARNING_FOR[c.kind] == code]
        return sorted(known, key=lambda contact: (contact.cause != SIGHT, contact.distance))

    def _meaning(self, caller: Actor, code: str) -> Threat | None:
        bot = self._bots.get(caller.handle)
        if bot is None:
            return threat_in_sight(self._world, caller, code)
        if meant := self._meant.pop(caller.handle, None):
            return meant
        return next(map(_threat, self._known(bot, code, math.inf)), None)

    def _spread(self, caller: Actor, code: str) -> None:
        world, threat = self._world, self._meaning(caller, code)
        at = threat.at if threat else caller.at
        report = IntelReport(world.time, at, f"heard {code} from {caller.name}")
        indoors = code == "VWT" and (is_indoors(world.map, at) or is_indoors(world.map, caller.at))
        suits = self._system(Suits)
        told = [bot for handle in hearers(world, caller) if (bot := self._bots.get(handle))]
        told = [bot for bot in told if bot.policy.calls_out]
        for bot in told + suits.waiting_near(caller):
            suits.learn(bot, code, report, indoors)
        if own := self._bots.get(caller.handle):
            suits.learn(own, code, report._replace(source=f"called {code} itself"), indoors)
        for bot in told:
            # One who is in a firefight has no ear for where the next is.
            if threat and not bot.senses.enemies_in_view:
                self._tell(bot, caller, threat)

    def _tell(self, bot: Bot, caller: Actor, threat: Threat) -> None:
        error, angle = self._rng.uniform(0, bot.tuning[Warnings].error_m), self._rng.uniform(0, math.tau)
        at = point_at_angle(threat.at, angle, error)
        if contact := self._services.senses.tell(bot.actor, caller, threat.target, at):
            contact.kind = threat.kind


def _threat(contact: Contact) -> Threat:
    return Threat(contact.target, contact.kind, contact.at)
