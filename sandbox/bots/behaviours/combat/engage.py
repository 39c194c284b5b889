"""Fighting a recognised enemy."""

from sandbox.bots.behaviours.combat.barrage import Throw, pin_down, wants_grenade
from sandbox.bots.behaviours.combat.shooting import Charge, Shooting, Stand, Strafing, Turn
from sandbox.bots.bot import Bot
from sandbox.bots.hsm.machine import COMBAT, interrupt
from sandbox.bots.hsm.state import INSIDE, Parent, Transition, finish
from sandbox.bots.scheduling.cues import ENEMY_IN_VIEW
from sandbox.bots.threats import RECENT_S, is_fresh_hit
from sandbox.bots.weapons import draw_best_weapon, top_up, usable_weapons
from sandbox.config.game.morale import Chaos, Objectives
from sandbox.config.game.movement import Strafe
from sandbox.config.game.senses import Recognition
from sandbox.config.game.tactics import Fighting, ShotAt
from sandbox.config.names import NOBODY
from sandbox.senses.contacts import Contact
from sandbox.world.bodies import TOOL

# Just short of two placid thinks, so that rounding skips none.
_GRENADE_EVERY_S = 0.39


@interrupt(COMBAT, cue=ENEMY_IN_VIEW)
def fight(bot: Bot) -> Transition | None:
    target = bot.policy.pick_target(bot)
    if target is None or bot.cooling_down("combat") or _presses_on(bot, target):
        return None
    if bot.unarmed and not usable_weapons(bot):
        return None
    return Transition(
        Combat(target), f"recognised {bot.name_of(target)} at {target.distance:.0f} m", band_key(bot, target)
    )


def band_key(bot: Bot, target: Contact) -> str:
    bands = bot.tuning[Recognition]
    band = "close" if target.distance < bands.close_m else "medium" if target.distance < bands.far_m else "far"
    return f"recognition.{band}_s"


def _presses_on(bot: Bot, target: Contact) -> bool:
    """A bot at work ignores a far enemy. One on its way somewhere may pass it by, and decides once for each."""
    rules = bot.tuning[Fighting]
    if is_fresh_hit(bot, target.hit_me_at):
        return False
    if bot.body.slot == TOOL and bot.command.use and target.distance > bot.tuning[Objectives].busy_m:
        return True
    if target.distance < rules.press_on_m:
        return False
    if not target.weighed and bot.order and bot.order.kind in ("goto", "attack") and bot.travel.goal:
        target.weighed, target.passed_by = True, bot.chance(rules.press_on_chance)
    return target.passed_by


class Combat(Parent):
    """Keeps a target and a weapon for its children, and weighs each new threat."""

    name = "combat"

    def __init__(self, target: Contact) -> None:
        self._first = target
        self.best_m = 0.0
        """The range that the weapon in hand is best at."""
        self.reach_m = 0.0
        """How far its bullets fly."""
        self._review_at = self._decided_until = self._answered_at = 0.0

    def enter(self, bot: Bot) -> None:
        self._answered_at = self._grenade_weighed_at = bot.now
        self._take_on(bot, self._first)

    def leave(self, bot: Bot) -> None:
        bot.perception.focus = NOBODY
        top_up(bot)

    def pick(self, bot: Bot) -> Transition:
        target = bot.target
        if target is None or not target.full:
            target = bot.policy.pick_target(bot)
            if target is None:
                return finish("no enemy in sight")
            self._take_on(bot, target)
        if bot.locomotion.rooted:
            return Transition(Stand(self), "holding its spot")
        if bot.tuning[Strafe].enabled:
            return Transition(Strafing(self), "knows how to strafe", "strafe.enabled")
        return Transition(Charge(self), "runs at it", "strafe.enabled")

    def think(self, bot: Bot) -> Transition | None:
        if self.best_m == 0:
            bot.cool_down("combat", RECENT_S)
            return finish("nothing left to fire")
        target = bot.target
        if target is None:
            return None
        if bot.body.hurt_at > self._answered_at and (reaction := self._weigh_attacker(bot, target)):
            return reaction
        if bot.suppression.pressure >= 1 and (dive := pin_down(bot, target)):
            return dive
        if (since := bot.now - self._grenade_weighed_at) >= _GRENADE_EVERY_S:
            self._grenade_weighed_at, odds = bot.now, bot.tuning[Chaos].grenades_per_min * since / 60
            if target.full and isinstance(bot.machine.states[-1], Shooting) and wants_grenade(bot, target, odds):
                return Transition(Throw(target), "the target is within a throw", "chaos.grenades_per_min", INSIDE)
        if bot.now >= self._review_at or (bot.body.loaded[bot.body.slot] == 0 and not bot.body.reloading):
            return self._review(bot, target)
        bot.think_by(self._review_at)
        return None

    def _take_on(self, bot: Bot, target: Contact) -> None:
        weapon = draw_best_weapon(bot, target)
        self.best_m, self._review_at = weapon.best_m if weapon else 0, bot.now + bot.tuning[Fighting].review_s
        self.reach_m = weapon.range_m if weapon else 0
        bot.perception.focus = bot.contacts.index(target)

    def _switch(self, bot: Bot, target: Contact, why: str, tunable: str) -> Transition:
        self._take_on(bot, target)
        return Transition(self.pick(bot).to, why, tunable, INSIDE)

    def _review(self, bot: Bot, target: Contact) -> Transition | None:
        other, interest = bot.policy.pick_target(bot), bot.perception.interest
        if other is not None and other is not target:
            ratio = (
                interest[other.kind] * (target.distance + 5) / max(interest[target.kind] * (other.distance + 5), 1e-6)
            )
            ratio *= (1 + bot.perception.spite) ** (
                (other.target == bot.perception.nemesis) - (target.target == bot.perception.nemesis)
            )
            if ratio > bot.tuning[Fighting].switch_margin:
                return self._switch(bot, other, f"{bot.name_of(other)} is more pressing", "combat.switch_margin")
        self._take_on(bot, target)
        return None

    def _weigh_attacker(self, bot: Bot, target: Contact) -> Transition | None:
        """A blast names no attacker, so the bot stays on its target."""
        since, self._answered_at = self._answered_at, bot.body.hurt_at
        attacker = None if bot.perception.attacker == NOBODY else bot.contacts[bot.perception.attacker]
        if attacker is None or attacker is target or attacker.hit_me_at <= since or bot.now < self._decided_until:
            return None
        rules = bot.tuning[ShotAt]
        self._decided_until = bot.now + rules.decide_s
        # The nearer the newcomer, and the less the present target is shooting back, the better the odds.
        weight = (target.distance + 5) / (attacker.distance + 5) * (1 if is_fresh_hit(bot, target.hit_me_at) else 1.5)
        if not bot.chance(rules.turn_chance * weight / (rules.turn_chance * weight + 1 - rules.turn_chance)):
            return None
        if attacker.full and attacker.visible:
            return self._switch(
                bot, attacker, f"hit by {bot.name_of(attacker)}, the worse threat", "shot_at.turn_chance"
            )
        return Transition(Turn(attacker), "hit from a new side", "shot_at.turn_chance", INSIDE)
