"""Grudges, rage and calm."""

from sandbox.bots.bot import Bot
from sandbox.bots.errands import may_go_to
from sandbox.bots.system import BotSystem
from sandbox.bots.systems.cheers import Cheers
from sandbox.comms.earshot import comrades_near
from sandbox.config.game.roles import Vengeance
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Capture, Death, Resupply, Spawn, Tuned
from sandbox.core.events.voice import Attitude
from sandbox.world.things import Actor


class Grudge:
    """A bot's blackboard entry: whom it resents, and how much."""

    killer: Actor | None = None
    """The last one, until it is avenged."""
    place: Point = (0.0, 0.0)
    """Where it last saw the killer, or else where it died."""
    rage = 0.0
    hunt_until = 0.0


class Attitudes(BotSystem):
    """Starts a grudge at a death, builds it into rage, and calms it at revenge, a streak or a capture."""

    hears = (Death, Spawn, Capture, Resupply, Tuned)

    def hear(self, event: Event) -> None:
        bot = self._bot_named(event.actor)
        if isinstance(event, Death):
            self._death(event)
        elif isinstance(event, Capture):
            self._capture(event)
        elif isinstance(event, Tuned):
            for anyone in self._bots.values() if "attitude." in event.key else ():
                self._apply(anyone)
        elif bot and bot.blackboard(Grudge).killer:
            self._apply(bot)
            if isinstance(event, Spawn):
                self._weigh_hunt(bot)

    def forget(self, actor: Actor) -> None:
        for bot in self._bots.values():
            if bot.blackboard(Grudge).killer is actor:
                self._calm(bot, f"{actor.name} is gone for good")

    def _death(self, death: Death) -> None:
        victim, killer = self._world.named.get(death.actor or ""), self._world.named.get(death.killer or "")
        if not isinstance(victim, Actor) or not isinstance(killer, Actor) or killer.team in victim.allies:
            return
        if (winner := self._bots.get(killer.handle)) and (resented := winner.blackboard(Grudge).killer):
            if resented is victim:
                self._calm(winner, f"took revenge on {victim.name}")
                self._system(Cheers).taunt(winner)
            elif killer.streak >= winner.tuning[Vengeance].calm_streak:
                self._calm(winner, f"{killer.streak} kills in a row")
        if (loser := self._bots.get(victim.handle)) and loser.tuning[Vengeance].enabled:
            self._resent(loser, killer)

    def _resent(self, bot: Bot, killer: Actor) -> None:
        grudge, shooter = bot.blackboard(Grudge), (killer.vehicle or killer).handle
        why = f"killed by {killer.name}"
        if grudge.killer:
            grudge.rage = min(grudge.rage + bot.tuning[Vengeance].rage_per_death, 1)
            why += ", with no revenge since the last death"
        last_known = next((c.at for c in bot.senses.contacts if c.target == shooter), bot.at)
        grudge.killer, grudge.place, grudge.hunt_until = killer, last_known, 0
        self._apply(bot)
        self._world.emit(Attitude("rage" if grudge.rage else "grudge", grudge.rage, killer.name, why), bot.actor)

    def _capture(self, capture: Capture) -> None:
        at = self._world.named[capture.object].at
        farthest = max(rules.capture_m for rules in self._world.tuning.each(Vengeance))
        near = comrades_near(self._world, capture.team or "", at, farthest)
        hacker = self._bot_named(capture.actor)
        bots = [bot for h in near if (bot := self._bots.get(h))]
        for bot in [bot for bot in bots if bot.distance(at) <= bot.tuning[Vengeance].capture_m] + [hacker]:
            if bot and bot.blackboard(Grudge).killer:
                self._calm(bot, f"had a part in capturing {capture.object}")

    def _calm(self, bot: Bot, why: str) -> None:
        grudge = bot.blackboard(Grudge)
        grudge.killer, grudge.rage, grudge.hunt_until = None, 0.0, 0.0
        self._apply(bot)
        self._world.emit(Attitude("calm", 0.0, None, why), bot.actor)

    def _apply(self, bot: Bot) -> None:
        grudge, rules = bot.blackboard(Grudge), bot.tuning[Vengeance]
        if not rules.enabled:
            grudge.killer, grudge.rage, grudge.hunt_until = None, 0.0, 0.0
        bot.scale_aim(1 + grudge.rage * (rules.rage_accuracy - 1), 1 + grudge.rage * (rules.rage_recoil - 1))
        bot.aggression = 1 + grudge.rage * (rules.rage_aggression - 1)
        bot.senses.set_nemesis(grudge.killer, rules.killer_weight)

    def _weigh_hunt(self, bot: Bot) -> None:
        grudge, rules = bot.blackboard(Grudge), bot.tuning[Vengeance]
        odds = rules.hunt_chance + (1 - rules.hunt_chance) * grudge.rage
        near = bot.distance(grudge.place) <= rules.hunt_m and may_go_to(bot, grudge.place)
        if grudge.killer and near and bot.chance(odds):
            grudge.hunt_until = self._world.time + rules.hunt_s
            bot.wake()
