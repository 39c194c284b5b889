"""The children of `combat`: ways to stand, move and shoot."""

import math

from sandbox.bots.authoring import VEHICLE, Bot, Contact, Footwork, State, Transition, finish
from sandbox.bots.behaviours.combat.barrage import Throw, barrage_scale, is_worth_a_grenade
from sandbox.config.game.morale import Chaos, Style
from sandbox.config.game.movement import Strafe
from sandbox.config.game.tactics import Duties, Fighting, ShotAt

# Keeps it from starting and stopping at the very edge of its range.
_SLACK_M = 2.0


class Shooting(State):
    """Fires at the target. Subclasses say how the bot moves meanwhile."""

    transitions = {
        "Suppress": "the target hides (`combat.suppress_s`)",
        Throw: "the target hides (`chaos.hidden_grenade_chance`)",
    }

    def think(self, bot: Bot) -> Transition | None:
        target = bot.target
        if target is None:
            return finish("the target is down")
        if not target.full:
            return self._lose_sight(bot, target)
        bot.aim_at(target, fire=bot.can_hit(target))
        return self.move(bot, target)

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        return None

    def _lose_sight(self, bot: Bot, target: Contact) -> Transition:
        name, odds = bot.senses.name_of(target), bot.tuning[Chaos].hidden_grenade_chance * barrage_scale(bot)
        if bot.pick_target() is not None:
            return finish(f"lost sight of {name}")
        if is_worth_a_grenade(bot, target) and bot.chance(odds):
            return Transition(Throw(target), f"{name} just hid", "chaos.hidden_grenade_chance")
        return Transition(Suppress(), f"{name} just hid there", "combat.suppress_s")


def _close_in(bot: Bot, target: Contact, footwork: Footwork) -> None:
    """Advance to its share of the weapon's best range. A defender stays within its leash."""
    rules, order = bot.tuning[Fighting], bot.order
    if order and order.kind == "defend":
        leash, out = bot.tuning[Duties].leash_m, bot.distance(order.at)
        goes_back = out > leash or (out > 0.8 * leash and bot.move_goal == order.at)
        if goes_back or (out > 0.6 * leash and math.dist(order.at, target.at) > leash):
            # A held drift would carry it off its post.
            bot.sidestep(footwork if footwork is Footwork.STRAFE else Footwork.NONE)
            if goes_back:
                bot.move_to(order.at, rules.advance_pace)
            else:
                bot.stop_moving()
            return
    bot.sidestep(footwork)
    best_m = bot.weapons.chosen.best_m if bot.weapons.chosen else 0
    keep_m = best_m * (1.5 if target.kind >= VEHICLE else rules.keep_range) / bot.aggression / bot.tuning[Style].closing
    if bot.is_within(target, keep_m + (_SLACK_M if bot.move_goal is None else 0)):
        bot.stop_moving()
    else:
        bot.move_to(target.at, rules.advance_pace, within=2, in_sight=True)


class StandAndFire(Shooting):
    """Fires from where it is."""

    name = "stand"


class Charge(Shooting):
    """Runs at the target with one held drift."""

    name = "charge"

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        if bot.tuning[Strafe].enabled:
            return finish("has learnt to strafe", "strafe.enabled")
        _close_in(bot, target, Footwork.DRIFT)
        return None


class StrafeFire(Shooting):
    """Strafes left and right, and bobs in and out of a crouch."""

    name = "strafe"

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        if not bot.tuning[Strafe].enabled:
            return finish("has stopped strafing", "strafe.enabled")
        _close_in(bot, target, Footwork.STRAFE)
        return None


class Suppress(State):
    """Goes on firing at where the enemy hid, for `combat.suppress_s` or until an enemy is in sight again."""

    name = "suppress"

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[Fighting].suppress_s) * barrage_scale(bot)

    def think(self, bot: Bot) -> Transition | None:
        target = bot.target
        if target is None or bot.waited(self._seconds):
            return finish("has fired at that spot long enough", "combat.suppress_s")
        if target.full or bot.pick_target() is not None:
            return finish("an enemy is in sight again")
        bot.aim_at(target, fire=True)
        return None


class TurnToAttacker(State):
    """Leaves its target to find who is shooting it, for up to `shot_at.look_s`."""

    name = "turn"

    def __init__(self, attacker: Contact) -> None:
        self._attacker = attacker

    def enter(self, bot: Bot) -> None:
        bot.aim_at(self._attacker, fire=False)

    def think(self, bot: Bot) -> Transition | None:
        if bot.target is None or bot.waited(bot.tuning[ShotAt].look_s):
            return finish("cannot find who hit it", "shot_at.look_s")
        return finish(f"found {bot.senses.name_of(self._attacker)}") if self._attacker.full else None
