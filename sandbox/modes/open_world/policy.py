"""Whether a bot fights a given enemy."""

import math
from collections.abc import Iterable

from sandbox.bots.authoring import Bot, Priority, Transition, interrupt
from sandbox.bots.behaviours.combat.revenge import Hunt, hunt_killer
from sandbox.bots.hsm.interrupt import Interrupt
from sandbox.bots.policy import BotPolicy
from sandbox.bots.systems.attitude import Grudge
from sandbox.config.spec import Point
from sandbox.config.tunables.tunable import read_curve
from sandbox.modes.open_world.characters import Characters, Decision, Verdict
from sandbox.modes.open_world.spec import Engage, Engaging, ZoneSpec, zone_at
from sandbox.senses.contacts import Contact
from sandbox.world.things import Actor, Thing, Vehicle
from sandbox.world.world import World


def soldier_of(thing: Thing | None) -> Actor | None:
    """A vehicle is judged by the first of its crew."""
    if isinstance(thing, Vehicle):
        return next(filter(None, thing.crew), None)
    return thing if isinstance(thing, Actor) else None


class EngagementPolicy(BotPolicy):
    """Weighs each enemy's level first. Every behaviour that starts a fight asks one of these methods."""

    def __init__(self, world: World, characters: Characters, zones: list[ZoneSpec], actor: Actor) -> None:
        self._world, self._characters, self._zones, self._character = world, characters, zones, characters.of(actor)

    def interrupts(self, bot: Bot) -> Iterable[Interrupt]:
        return [hunt_if_willing if one is hunt_killer else one for one in super().interrupts(bot)]

    def pick_destination(self, bot: Bot) -> Point:
        """A random place, so that bots meet by chance."""
        width, height = bot.map.size
        return bot.map.nearest_open((bot.rng.uniform(1, width - 1), bot.rng.uniform(1, height - 1)))

    def pick_target(self, bot: Bot) -> Contact | None:
        best = super().pick_target(bot)
        if best is None or not self.leaves_alone(bot, best):
            return best
        in_view = (c for c in bot.senses.contacts if c.full and c.visible and not c.passed_by)
        seen = [contact for contact in in_view if bot.senses.interest_in(contact)]
        return min((c for c in seen if not self.leaves_alone(bot, c)), key=lambda c: c.distance, default=None)

    def pick_clue(self, bot: Bot) -> Contact | None:
        clue = super().pick_clue(bot)
        if clue is None or not self.leaves_alone(bot, clue):
            return clue
        clue.examined = True
        return None

    def leaves_alone(self, bot: Bot, contact: Contact) -> bool:
        enemy = soldier_of(self._world.movers.get(contact.target))
        if enemy is None:
            return False
        return not self.decide(bot, enemy) if contact.full and contact.visible else self.avoids(bot, enemy)

    def avoids(self, bot: Bot, enemy: Actor) -> bool:
        """Whether it keeps away from an enemy that is out of sight. It looks for one that it has yet to weigh."""
        verdict, decision = self._overriding_verdict(bot, enemy), self._characters.decision(bot.actor, enemy)
        if verdict is None and decision:
            verdict = self._by_the_odds(bot, enemy, decision)
        return verdict is not None and not verdict.fight

    def decide(self, bot: Bot, enemy: Actor) -> bool:
        """Whether it fights an enemy that it has recognised. A new or changed verdict is logged."""
        decisions, decision = self._character.decisions, self._characters.decision(bot.actor, enemy)
        last = decisions.get(enemy)
        if last and last.verdict and last.verdict.fight and self._is_fighting(bot, enemy):
            return True
        if decision is None:
            for other in [other for other in decisions if self._characters.decision(bot.actor, other) is None]:
                del decisions[other]
            decision = decisions[enemy] = Decision(self._world.time, bot.rng.random())
        verdict = self._overriding_verdict(bot, enemy) or self._by_the_odds(bot, enemy, decision)
        if decision.verdict is None or decision.verdict.fight != verdict.fight:
            bot.emit(Engage(enemy.name, *verdict, self._gap(bot, enemy)))
        decision.verdict = verdict
        return verdict.fight

    def _is_fighting(self, bot: Bot, enemy: Actor) -> bool:
        target = bot.target
        return target is not None and target.target == (enemy.vehicle or enemy).handle

    def _overriding_verdict(self, bot: Bot, enemy: Actor) -> Verdict | None:
        """What overrides the odds, strongest first."""
        mine = self._character
        if self._world.time - mine.attacked_at.get(enemy, -math.inf) < bot.tuning[Engaging].defend_s:
            return Verdict(True, "defends itself")
        if mine.rival is enemy:
            return Verdict(True, "in a duel")
        if zone := zone_at(self._zones, bot.at):
            return Verdict(True, f"in the {zone.rule}")
        if mine.master is enemy:
            return Verdict(False, "it is its master")
        if mine.master and not self._characters.of(mine.master).flagged:
            return Verdict(False, "master not flagged")
        return None

    def _by_the_odds(self, bot: Bot, enemy: Actor, decision: Decision) -> Verdict:
        gap = self._gap(bot, enemy)
        odds = read_curve(bot.tuning[Engaging].odds, gap)
        return Verdict(decision.roll < odds, f"{odds:.0%} at {gap:+d} levels")

    def _gap(self, bot: Bot, enemy: Actor) -> int:
        return self._characters.level(enemy) - self._characters.level(bot.actor)


@interrupt(Priority.REVENGE, to=Hunt, mode="open_world")
def hunt_if_willing(bot: Bot) -> Transition | None:
    """It wants revenge on its killer, and would fight that enemy on sight. This takes the place of `hunt_killer`."""
    killer, policy = bot.blackboard(Grudge).killer, bot.policy
    assert isinstance(policy, EngagementPolicy)
    return hunt_killer.check(bot) if killer and not policy.avoids(bot, killer) else None
