"""Celebrations, shared out so that a few cheer in turn; and the taunt for dominating a victim."""

import math
from random import Random

from sandbox.bots.bot import Bot
from sandbox.bots.system import BotSystem
from sandbox.bots.systems.speech import Speech
from sandbox.comms.earshot import comrades_near
from sandbox.config.game.voice import Cheering, Flavour, Voices
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Capture, Death, Wreck
from sandbox.core.rng import stream_seed
from sandbox.world.things import Actor, Vehicle

_TAUNTS, _CHEERS = ("VVB", "VVZ"), ("VVF", "VVE")
_MAX_VICTIMS = 32


class Victims:
    """A bot's blackboard entry: by name, how often it has killed each without being killed in return."""

    def __init__(self) -> None:
        self.unanswered: dict[str, int] = {}


class Cheers(BotSystem):
    """Picks who celebrates a capture or a great kill, and staggers their calls."""

    hears = (Death, Wreck, Capture)

    def start(self) -> None:
        self._rng = Random(stream_seed(self._world.seed, "cheers"))
        self._last: dict[str, tuple[float, Point]] = {}
        """When each side's last celebration ends, and where it is."""
        self._taunted_at: dict[int, float] = {}

    def taunt(self, bot: Bot) -> None:
        """Once, however many reasons one kill gives."""
        if self._taunted_at.get(bot.actor.handle) != self._world.time and bot.policy.calls_out:
            self._taunted_at[bot.actor.handle] = self._world.time
            delay_s = self._rng.uniform(*self._world.tuning[Cheering].first_s)
            self._system(Speech).say_after(bot, self._rng.choice(_TAUNTS), delay_s)

    def hear(self, event: Event) -> None:
        named, rules = self._world.named, self._world.tuning[Cheering]
        actor = named.get(event.actor or "")
        if isinstance(event, Capture):
            console = named[event.object]
            self._celebrate(event.team, [console.at])
        elif isinstance(event, Wreck):
            vehicle = named.get(event.object)
            pesky = isinstance(vehicle, Vehicle) and vehicle.kills >= rules.pesky_kills
            if pesky and isinstance(vehicle, Vehicle) and isinstance(actor, Actor) and vehicle.team not in actor.allies:
                self._celebrate(actor.team, [vehicle.at, actor.at])
        elif isinstance(event, Death) and isinstance(actor, Actor):
            killer = named.get(event.killer or "")
            if isinstance(killer, Actor) and actor.team not in killer.allies:
                self._count_kill(killer, actor)
                if actor.streak >= rules.streak:
                    self._celebrate(killer.team, [actor.at, killer.at])

    def _count_kill(self, killer: Actor, victim: Actor) -> None:
        if loser := self._bots.get(victim.handle):
            loser.blackboard(Victims).unanswered.pop(killer.name, None)
        if winner := self._bots.get(killer.handle):
            unanswered = winner.blackboard(Victims).unanswered
            unanswered[victim.name] = unanswered.pop(victim.name, 0) + 1
            if unanswered[victim.name] >= self._world.tuning[Cheering].domination:
                del unanswered[victim.name]
                self.taunt(winner)
            elif len(unanswered) > _MAX_VICTIMS:
                del unanswered[next(iter(unanswered))]

    def _celebrate(self, team: str | None, places: list[Point]) -> None:
        world, rules, voices, rng = self._world, self._world.tuning[Cheering], self._world.tuning[Voices], self._rng
        if team is None:
            return
        until, at = self._last.get(team, (-math.inf, places[0]))
        if world.time < until and math.dist(at, places[0]) < 2 * voices.range_m:
            return
        near = sorted({handle for place in places for handle in comrades_near(world, team, place, voices.range_m)})
        bots = [bot for handle in near if (bot := self._bots.get(handle)) and bot.policy.calls_out]
        count = min(rng.randint(int(rules.voices[0]), int(rules.voices[1])), len(bots))
        speech, delay_s = self._system(Speech), rng.uniform(*rules.first_s)
        for bot in rng.sample(bots, count):
            if bot.tuning[Flavour].gloats:
                speech.say_after(bot, rng.choice(_TAUNTS), delay_s)
            speech.say_after(bot, rng.choice(_CHEERS), delay_s + voices.gap_s * bot.tuning[Flavour].gloats)
            delay_s += rng.uniform(*rules.stagger_s)
        self._last[team] = world.time + delay_s + voices.gap_s, places[0]
