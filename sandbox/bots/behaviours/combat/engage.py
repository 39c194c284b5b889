"""Fighting a recognised enemy."""

from sandbox.bots.authoring import Bot, Contact, Cue, Parent, Priority, Transition, finish, interrupt
from sandbox.bots.behaviours.combat.barrage import (
    Pinned,
    Throw,
    dive_for_cover,
    is_worth_a_grenade,
    throws_per_second,
)
from sandbox.bots.behaviours.combat.firefight import Firefight
from sandbox.bots.behaviours.combat.from_cover import AtCover, Peek, RunToCover, take_firing_cover
from sandbox.bots.behaviours.combat.shooting import Charge, Shooting, StandAndFire, StrafeFire, TurnToAttacker
from sandbox.bots.behaviours.combat.smoke_screen import ThrowSmoke, screen_from
from sandbox.config.game.danger import Screening
from sandbox.config.game.morale import Objectives
from sandbox.config.game.movement import Strafe
from sandbox.config.game.senses import Recognition
from sandbox.config.game.tactics import Fighting, ShotAt
from sandbox.senses.contacts import TOUCH
from sandbox.world.bodies import TOOL


class Combat(Parent):
    """Keeps a target and a weapon for its children, and weighs each new threat. Ends with no enemy in sight."""

    name = "combat"
    children = {
        Charge: "it does not strafe (`strafe.enabled`)",
        StrafeFire: "it strafes (`strafe.enabled`)",
        StandAndFire: "it must hold its spot",
        RunToCover: "there is cover within `cover.reach_m` (`cover.chance`)",
        Peek: "it is beside cover (`cover.chance`)",
        TurnToAttacker: "it is hit from a new side (`shot_at.turn_chance`)",
        Throw: "the target is within a throw (`chaos.grenades_per_min`)",
        ThrowSmoke: "the target outranges it (`smoke_screen.outranged`)",
        Pinned: "too many bullets pass close (`chaos.pressure_per_miss`)",
    }

    def __init__(self, target: Contact) -> None:
        self._first = target
        self._review_at = self._decided_until = 0.0

    def enter(self, bot: Bot) -> None:
        self._answered_at = bot.now
        bot.blackboard(Firefight).begin(bot)
        self._open_fire(bot, self._first)

    def leave(self, bot: Bot) -> None:
        bot.senses.target = None
        bot.weapons.top_up()

    def pick(self, bot: Bot) -> Transition:
        target = bot.target
        if target is None or not target.full:
            target = bot.pick_target()
            if target is None:
                return finish("no enemy in sight")
            self._open_fire(bot, target)
        if bot.holds_position:
            return Transition(StandAndFire(), "holding its spot")
        if cover := take_firing_cover(bot, target):
            return cover
        if bot.tuning[Strafe].enabled:
            return Transition(StrafeFire(), "knows how to strafe", "strafe.enabled")
        return Transition(Charge(), "runs at it", "strafe.enabled")

    def think(self, bot: Bot) -> Transition | None:
        if bot.weapons.chosen is None:
            return finish("nothing left to fire")
        target = bot.target
        if target is None:
            return None
        if bot.body.hurt_at > self._answered_at and (reaction := self._weigh_attacker(bot, target)):
            return reaction
        if (clue := bot.pick_clue()) and clue.cause == TOUCH and clue is not target:
            clue.examined = True
            return Transition(TurnToAttacker(clue), "somebody has walked into it", "touch.chance")
        if bot.is_suppressed and not isinstance(self.child, AtCover) and (dive := dive_for_cover(bot, target)):
            return dive
        if (
            target.full
            and isinstance(self.child, Shooting | Peek)
            and is_worth_a_grenade(bot, target)
            and bot.chance_per_second(throws_per_second(bot, target))
        ):
            return Transition(Throw(target.at), "the target is within a throw", "chaos.grenades_per_min")
        if bot.is_past(self._review_at) or bot.weapons.needs_reload:
            return self._review(bot, target) or self._screen(bot, target)
        return None

    def _screen(self, bot: Bot, target: Contact) -> Transition | None:
        weapon = bot.weapons.chosen
        outranged = weapon and target.distance > weapon.best_m * bot.tuning[Screening].outranged
        if not (outranged and target.full and isinstance(self.child, Shooting)):
            return None
        return screen_from(bot, target.at, f"{bot.senses.name_of(target)} outranges it")

    def _open_fire(self, bot: Bot, target: Contact) -> None:
        """Changing weapon first would make the best armed bots the slowest to shoot."""
        if (snap_s := bot.tuning[Fighting].snap_shot_s) and bot.weapons.keep_for(target):
            bot.senses.target, self._review_at = target, bot.deadline(snap_s)
        else:
            self._take_on(bot, target)

    def _take_on(self, bot: Bot, target: Contact) -> None:
        bot.weapons.draw_best(target)
        bot.senses.target, self._review_at = target, bot.deadline(bot.tuning[Fighting].review_s)

    def _switch(self, bot: Bot, target: Contact, why: str, tunable: str) -> Transition:
        self._take_on(bot, target)
        return Transition(self.pick(bot).to, why, tunable)

    def _review(self, bot: Bot, target: Contact) -> Transition | None:
        """Look for a better target, and else for a better weapon."""
        other, senses, margin = bot.pick_target(), bot.senses, bot.tuning[Fighting].switch_margin
        if other is not None and other is not target and senses.urgency(other) > margin * senses.urgency(target):
            return self._switch(bot, other, f"{senses.name_of(other)} is more pressing", "combat.switch_margin")
        self._take_on(bot, target)
        return None

    def _weigh_attacker(self, bot: Bot, target: Contact) -> Transition | None:
        """A blast names no attacker, so the bot stays on its target."""
        since, self._answered_at, attacker = self._answered_at, bot.body.hurt_at, bot.senses.attacker
        if attacker is None or attacker is target or attacker.hit_me_at <= since:
            return None
        if not bot.is_past(self._decided_until):
            return None
        rules = bot.tuning[ShotAt]
        self._decided_until = bot.deadline(rules.decide_s)
        # The nearer the newcomer, and the less the present target is shooting back, the better the odds.
        weight = (
            (target.distance + 5) / (attacker.distance + 5) * (1 if bot.senses.is_recent(target.hit_me_at) else 1.5)
        )
        if not bot.chance(rules.turn_chance * weight / (rules.turn_chance * weight + 1 - rules.turn_chance)):
            return None
        if attacker.full and attacker.visible:
            why = f"hit by {bot.senses.name_of(attacker)}, the worse threat"
            return self._switch(bot, attacker, why, "shot_at.turn_chance")
        return Transition(TurnToAttacker(attacker), "hit from a new side", "shot_at.turn_chance")


@interrupt(Priority.COMBAT, to=Combat, wakes_on=Cue.ENEMY_IN_VIEW)
def fight(bot: Bot) -> Transition | None:
    """It has recognised an enemy, and does not pass it by (`combat.press_on_chance`)."""
    target = bot.pick_target()
    if target is None or bot.weapons.is_empty or _presses_on(bot, target):
        return None
    why = f"recognised {bot.senses.name_of(target)} at {target.distance:.0f} m"
    return Transition(Combat(target), why, recognition_key(bot, target))


def recognition_key(bot: Bot, target: Contact) -> str:
    """The tunable that sets the time to recognise an enemy at this distance."""
    bands = bot.tuning[Recognition]
    band = "close" if target.distance < bands.close_m else "medium" if target.distance < bands.far_m else "far"
    return f"recognition.{band}_s"


def _presses_on(bot: Bot, target: Contact) -> bool:
    """A bot at work ignores a far enemy. One on its way somewhere may pass it by, and decides once for each."""
    rules = bot.tuning[Fighting]
    if bot.senses.is_recent(target.hit_me_at):
        return False
    if bot.body.slot == TOOL and bot.tools.in_use and target.distance > bot.tuning[Objectives].busy_m:
        return True
    if target.distance < rules.press_on_m:
        return False
    if not target.weighed and bot.order and bot.order.kind in ("goto", "attack") and bot.move_goal:
        target.weighed, target.passed_by = True, bot.chance(rules.press_on_chance)
    return target.passed_by
