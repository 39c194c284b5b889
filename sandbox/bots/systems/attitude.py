"""Grudges, rage and calm."""

from sandbox.bots.bot import Bot
from sandbox.bots.errands import call_on, may_go_to
from sandbox.bots.hsm.machine import INVESTIGATE
from sandbox.bots.system import BotSystem
from sandbox.bots.systems.cheers import Cheers
from sandbox.comms.earshot import comrades_near
from sandbox.config.game.roles import Vengeance
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Capture, Death, Resupply, Spawn, Tuned
from sandbox.core.events.voice import Attitude
from sandbox.world.things import Actor

HUNTING = INVESTIGATE - 3


class Grudge:
    """A bot's notes."""

    killer: Actor | None = None
    """The last one, until it is avenged."""
    place: Point = (0.0, 0.0)
    """Where it last saw the killer, or else where it died."""
    rage = 0.0
    hunt_until = 0.0
    aggression = 1.0
    """Its share in `Bot.aggression`."""


class Attitudes(BotSystem):
    hears = (Death, Spawn, Capture, Resupply, Tuned)

    def hear(self, event: Event) -> None:
        bot = self.bot_manager.bot_named(event.actor)
        if isinstance(event, Death):
            self._death(event)
        elif isinstance(event, Capture):
            self._capture(event)
        elif isinstance(event, Tuned):
            for anyone in self.bot_manager.bots.values() if "attitude." in event.key else ():
                self._apply(anyone)
        elif bot and bot.blackboard(Grudge).killer:
            self._apply(bot)
            if isinstance(event, Spawn):
                self._weigh_hunt(bot)

    def forget(self, actor: Actor) -> None:
        for bot in self.bot_manager.bots.values():
            if bot.perception.nemesis == actor.handle and bot.blackboard(Grudge).killer is actor:
                self._calm(bot, f"{actor.name} is gone for good")

    def _death(self, death: Death) -> None:
        victim, killer = self.world.named.get(death.actor or ""), self.world.named.get(death.killer or "")
        if not isinstance(victim, Actor) or not isinstance(killer, Actor) or killer.team == victim.team:
            return
        if (winner := self.bot_manager.bots.get(killer.handle)) and (resented := winner.blackboard(Grudge).killer):
            if resented is victim:
                self._calm(winner, f"took revenge on {victim.name}")
                self.bot_manager.system(Cheers).taunt(winner)
            elif killer.streak >= winner.tuning[Vengeance].calm_streak:
                self._calm(winner, f"{killer.streak} kills in a row")
        if (loser := self.bot_manager.bots.get(victim.handle)) and loser.tuning[Vengeance].enabled:
            self._resent(loser, killer)

    def _resent(self, bot: Bot, killer: Actor) -> None:
        grudge, shooter = bot.blackboard(Grudge), (killer.vehicle or killer).handle
        why = f"killed by {killer.name}"
        if grudge.killer:
            grudge.rage = min(grudge.rage + bot.tuning[Vengeance].rage_per_death, 1)
            why += ", with no revenge since the last death"
        last_known = next(((c.x, c.y) for c in bot.contacts if c.known and c.target == shooter), bot.at)
        grudge.killer, grudge.place, grudge.hunt_until = killer, last_known, 0
        self._apply(bot)
        self.world.emit(Attitude("rage" if grudge.rage else "grudge", grudge.rage, killer.name, why), bot.actor)

    def _capture(self, capture: Capture) -> None:
        at = self.world.named[capture.object].at
        farthest = max(rules.capture_m for rules in self.world.tuning.each(Vengeance))
        near = comrades_near(self.world, capture.team or "", at, farthest)
        hacker = self.bot_manager.bot_named(capture.actor)
        bots = [bot for h in near if (bot := self.bot_manager.bots.get(h))]
        for bot in [bot for bot in bots if bot.distance(at) <= bot.tuning[Vengeance].capture_m] + [hacker]:
            if bot and bot.blackboard(Grudge).killer:
                self._calm(bot, f"had a part in capturing {capture.object}")

    def _calm(self, bot: Bot, why: str) -> None:
        grudge = bot.blackboard(Grudge)
        grudge.killer, grudge.rage, grudge.hunt_until = None, 0.0, 0.0
        self._apply(bot)
        self.world.emit(Attitude("calm", 0.0, None, why), bot.actor)

    def _apply(self, bot: Bot) -> None:
        grudge, rules = bot.blackboard(Grudge), bot.tuning[Vengeance]
        if not rules.enabled:
            grudge.killer, grudge.rage, grudge.hunt_until = None, 0.0, 0.0
        bot.steady("rage", 1 + grudge.rage * (rules.rage_accuracy - 1))
        bot.body.grip = grudge.rage * (1 - rules.rage_recoil)
        aggression = 1 + grudge.rage * (rules.rage_aggression - 1)
        bot.aggression, grudge.aggression = bot.aggression / grudge.aggression * aggression, aggression
        bot.perception.nemesis, bot.perception.spite = (
            (grudge.killer.handle, rules.killer_weight - 1) if grudge.killer else (0, 0)
        )

    def _weigh_hunt(self, bot: Bot) -> None:
        grudge, rules = bot.blackboard(Grudge), bot.tuning[Vengeance]
        odds = rules.hunt_chance + (1 - rules.hunt_chance) * grudge.rage
        near = bot.distance(grudge.place) <= rules.hunt_m and may_go_to(bot, grudge.place)
        if grudge.killer and near and bot.chance(odds):
            grudge.hunt_until = self.world.time + rules.hunt_s
            call_on(bot, HUNTING)
