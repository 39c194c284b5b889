"""The children of `combat`: ways to stand, move and shoot."""

import math
from typing import TYPE_CHECKING

from sandbox.bots.behaviours.combat.barrage import Throw, wants_grenade
from sandbox.bots.bot import Bot
from sandbox.bots.hsm.state import State, Transition, finish
from sandbox.bots.intents import DRIFT, NO_FOOTWORK, STRAFE
from sandbox.config.game.morale import Chaos, Style
from sandbox.config.game.movement import Strafe
from sandbox.config.game.tactics import Duties, Fighting, ShotAt
from sandbox.senses.contacts import VEHICLE, Contact

if TYPE_CHECKING:
    from sandbox.bots.behaviours.combat.engage import Combat

# Nearer than this, a fight is never routine.
_CLOSE_M = 15.0
# Keeps it from starting and stopping at the very edge of its range.
_SLACK_M = 2.0


class Shooting(State):
    """What the three ways of standing in a firefight share."""

    def __init__(self, combat: "Combat") -> None:
        self.combat = combat

    def think(self, bot: Bot) -> Transition | None:
        target = bot.target
        if target is None:
            return finish("the target is down")
        if not target.full:
            if bot.policy.pick_target(bot) is not None:
                return finish(f"lost sight of {bot.name_of(target)}")
            if wants_grenade(bot, target, bot.tuning[Chaos].hidden_grenade_chance):
                return Transition(Throw(target), f"{bot.name_of(target)} just hid", "chaos.hidden_grenade_chance")
            return Transition(Suppress(), f"{bot.name_of(target)} just hid there", "combat.suppress_s")
        distance, fire_m, vigil = target.distance, self.combat.best_m * bot.tuning[Fighting].fire_range, bot.vigil
        bot.aim_at(target, distance < fire_m or self.risks(bot, target))
        vigil.nearest_m, vigil.farthest_m = (_CLOSE_M, fire_m) if distance < fire_m else (fire_m, math.inf)
        return self.move(bot, target)

    def risks(self, bot: Bot, target: Contact) -> bool:
        """Whether it fires from beyond `combat.fire_range`."""
        return False

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        return None

    def close_in(self, bot: Bot, target: Contact, footwork: int) -> None:
        rules, order = bot.tuning[Fighting], bot.order
        if order and order.kind == "defend":
            leash, out = bot.tuning[Duties].leash_m, bot.distance(order.at)
            if out > leash or (out > 0.8 * leash and bot.travel.goal == order.at):
                bot.stance.footwork = footwork if footwork == STRAFE else NO_FOOTWORK
                bot.travel.go(order.at, rules.advance_pace)
                return
            if out > 0.6 * leash and math.dist(order.at, (target.x, target.y)) > leash:
                bot.stance.footwork = footwork if footwork == STRAFE else NO_FOOTWORK
                bot.travel.stop()
                return
        bot.stance.footwork = footwork
        keep = self.combat.best_m * (1.5 if target.kind >= VEHICLE else rules.keep_range) / bot.aggression
        keep /= bot.tuning[Style].closing
        travel, vigil = bot.travel, bot.vigil
        if target.distance > keep + (_SLACK_M if travel.goal is None else 0):
            travel.go((target.x, target.y), rules.advance_pace, within=2, in_sight=True)
            if keep > vigil.nearest_m:
                vigil.nearest_m = keep
        else:
            if travel.goal is not None:
                travel.stop()
            if keep + _SLACK_M < vigil.farthest_m:
                vigil.farthest_m = keep + _SLACK_M


class Stand(Shooting):
    """Fires from where it is."""

    name = "stand"
    placid = is_routine = True

    def risks(self, bot: Bot, target: Contact) -> bool:
        # It will never get nearer, and would only stare.
        return target.distance < self.combat.reach_m and not bot.actor.vehicle


class Charge(Shooting):
    """Runs at the target with one held drift."""

    name = "charge"
    placid = is_routine = True

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        if bot.tuning[Strafe].enabled:
            return finish("has learnt to strafe", "strafe.enabled")
        self.close_in(bot, target, DRIFT)
        return None


class Strafing(Shooting):
    """Strafes left and right, and bobs in and out of a crouch."""

    name = "strafe"
    placid = is_routine = True

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        if not bot.tuning[Strafe].enabled:
            return finish("has stopped strafing", "strafe.enabled")
        self.close_in(bot, target, STRAFE)
        return None


class Suppress(State):
    """Goes on firing at where the enemy hid."""

    name = "suppress"
    placid = True

    def enter(self, bot: Bot) -> None:
        self._seconds = (
            bot.rand_range(bot.tuning[Fighting].suppress_s) * bot.tuning[Chaos].level * bot.tuning[Style].barrage
        )

    def think(self, bot: Bot) -> Transition | None:
        target = bot.target
        if target is None or bot.in_state_s >= self._seconds:
            return finish("has fired at that spot long enough", "combat.suppress_s")
        if target.full or bot.policy.pick_target(bot) is not None:
            return finish("an enemy is in sight again")
        bot.aim_at(target, fire=True)
        return None


class Turn(State):
    """Leaves its target to find who is shooting it."""

    name = "turn"
    placid = is_routine = True

    def __init__(self, attacker: Contact) -> None:
        self.attacker = attacker

    def enter(self, bot: Bot) -> None:
        bot.aim_at(self.attacker, fire=False)

    def think(self, bot: Bot) -> Transition | None:
        if bot.target is None or bot.in_state_s > bot.tuning[ShotAt].look_s:
            return finish("cannot find who hit it", "shot_at.look_s")
        if self.attacker.full:
            return finish(f"found {bot.name_of(self.attacker)}")
        bot.think_by(bot.machine.since + bot.tuning[ShotAt].look_s)
        return None
