"""The children of `combat` that fight in the open."""

from sandbox.bots.authoring import AIRCRAFT, Bot, Contact, Footwork, State, Transition, finish
from sandbox.bots.behaviours.combat.barrage import Throw, barrage_scale, is_worth_a_grenade
from sandbox.bots.behaviours.combat.firefight import Firefight
from sandbox.bots.behaviours.combat.from_cover import Peek, RunToCover, take_firing_cover
from sandbox.bots.behaviours.combat.reposition import Reposition, move_for_a_line
from sandbox.config.game.morale import Chaos
from sandbox.config.game.movement import Strafe
from sandbox.config.game.tactics import Duties, Fighting, ShotAt
from sandbox.world.points import away_from

# Keeps it from starting and stopping at the very edge of its range.
_SLACK_M = 2.0
_BACK_M = 4.0


class Shooting(State):
    """Fires at the target. Subclasses say how the bot moves meanwhile."""

    transitions = {
        "Suppress": "the target hides (`combat.suppress_s`)",
        Throw: "the target hides (`chaos.hidden_grenade_chance`)",
    }
    _down_at = 0.0

    def think(self, bot: Bot) -> Transition | None:
        target = bot.target
        if target is None:
            return None if self._expects_more(bot) else finish("the target is down")
        if not target.full:
            return self._lose_sight(bot, target)
        bot.aim_at(target, fire=bot.can_hit(target))
        return self.move(bot, target)

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        return None

    def _expects_more(self, bot: Bot) -> bool:
        """It does not turn its back on somebody whom it is about to recognise."""
        self._down_at = self._down_at or bot.now
        if bot.pick_target() or not bot.senses.is_noticing:
            return False
        bot.stop_moving()
        return not bot.is_past(self._down_at + bot.tuning[Fighting].hold_angle_s)

    def _lose_sight(self, bot: Bot, target: Contact) -> Transition | None:
        name, rules = bot.senses.name_of(target), bot.tuning[Fighting]
        if bot.pick_target() is not None:
            return finish(f"lost sight of {name}")
        if bot.cooling_down(Suppress) or not bot.can_hit(target) or target.kind == AIRCRAFT:
            # It keeps its sights on the place, since one who has just bobbed up is likely to do so again.
            bot.aim_at(target, fire=False)
            waited = bot.is_past(max(target.seen_at, 0) + rules.hold_angle_s)
            return finish(f"{name} has not come out again", "combat.hold_angle_s") if waited else None
        bot.cool_down(Suppress, rules.suppress_again_s)
        odds = bot.tuning[Chaos].hidden_grenade_chance * barrage_scale(bot)
        if is_worth_a_grenade(bot, target) and bot.chance(odds):
            return Transition(Throw(target.at), f"{name} just hid", "chaos.hidden_grenade_chance")
        return Transition(Suppress(), f"{name} just hid there", "combat.suppress_s")


class StandAndFire(Shooting):
    """Fires from where it is."""

    name = "stand"


class Manoeuvring(Shooting):
    """Fires while it makes for the range that suits its weapon, for cover, or for a clear line."""

    transitions = {
        **Shooting.transitions,
        RunToCover: "there is cover within `cover.reach_m` (`cover.chance`)",
        Peek: "it is beside cover (`cover.chance`)",
        Reposition: "its line of fire is blocked, or it keeps missing (`line_of_fire.missing_s`)",
    }

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        if better := move_for_a_line(bot, target) or take_firing_cover(bot, target):
            return better
        bot.sidestep(self.footwork(bot, closing=_keep_range(bot, target)))
        return None

    def footwork(self, bot: Bot, closing: bool) -> Footwork:
        raise NotImplementedError


def _keep_range(bot: Bot, target: Contact) -> bool:
    """Close in, back off or stay, and return whether it is closing in. A defender stays within its leash."""
    pace, post = bot.tuning[Fighting].advance_pace, bot.map.post
    if post:
        leash, out = bot.tuning[Duties].leash_m, bot.distance(post)
        if out > leash or (out > 0.8 * leash and bot.move_goal == post):
            bot.move_to(post, pace)
            return False
        if out > 0.6 * leash and not bot.map.is_in_leash(target.at):
            bot.stop_moving()
            return False
    fight, slack_m = bot.blackboard(Firefight), _SLACK_M if bot.move_goal is None else 0
    if not bot.is_within(target, fight.wanted_range(bot, target) + slack_m):
        if fight.wary and fight.is_held_back(bot, target):
            bot.stop_moving()
            return False
        bot.move_to(target.at, pace, within=2, in_sight=True)
        return True
    least_m = bot.weapons.least_range
    if least_m and bot.is_within(target, least_m - slack_m):
        behind = (away_from(bot.at, target.at, _BACK_M, veer) for veer in (0, 0.8, -0.8))
        if spot := next(filter(bot.map.can_step_to, behind), None):
            bot.move_to(spot, in_sight=True)
            return False
    bot.stop_moving()
    return False


class Charge(Manoeuvring):
    """Runs at the target with one held drift. Once near enough, it stands for `combat.stand_s` between sidesteps."""

    name = "charge"
    _stepping, _change_at = True, 0.0

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        if bot.tuning[Strafe].enabled:
            return finish("has learnt to strafe", "strafe.enabled")
        return super().move(bot, target)

    def footwork(self, bot: Bot, closing: bool) -> Footwork:
        if closing and self._change_at == 0:
            return Footwork.DRIFT
        # A drift that was held at one range would carry it round its enemy like a compass.
        if bot.is_past(self._change_at):
            rules, self._stepping = bot.tuning[Fighting], not self._stepping
            self._change_at = bot.deadline(bot.rand_range(rules.step_s if self._stepping else rules.stand_s))
        return Footwork.DRIFT if self._stepping else Footwork.NONE


class StrafeFire(Manoeuvring):
    """Strafes left and right, and bobs in and out of a crouch."""

    name = "strafe"

    def move(self, bot: Bot, target: Contact) -> Transition | None:
        if not bot.tuning[Strafe].enabled:
            return finish("has stopped strafing", "strafe.enabled")
        return super().move(bot, target)

    def footwork(self, bot: Bot, closing: bool) -> Footwork:
        return Footwork.STRAFE


class Suppress(State):
    """Goes on firing at where the enemy hid for `combat.suppress_s`, and at the enemy if it comes out meanwhile."""

    name = "suppress"

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[Fighting].suppress_s) * barrage_scale(bot)
        if bot.tuning[Strafe].enabled:
            bot.sidestep(Footwork.WARY)

    def think(self, bot: Bot) -> Transition | None:
        target = bot.target
        if target is None or bot.waited(self._seconds):
            return finish("has fired at that spot long enough", "combat.suppress_s")
        if not target.full and bot.pick_target() is not None:
            return finish("another enemy is in sight")
        bot.aim_at(target, fire=True)
        return None


class TurnToAttacker(State):
    """Leaves its target to find who is shooting or shoving it, for up to `shot_at.look_s`."""

    name = "turn"

    def __init__(self, attacker: Contact) -> None:
        self._attacker = attacker

    def enter(self, bot: Bot) -> None:
        bot.aim_at(self._attacker, fire=False)
        if not (bot.holds_position or bot.actor.vehicle):
            bot.sidestep(Footwork.STRAFE if bot.tuning[Strafe].enabled else Footwork.DRIFT)

    def think(self, bot: Bot) -> Transition | None:
        if bot.target is None or bot.waited(bot.tuning[ShotAt].look_s):
            return finish("cannot find who hit it", "shot_at.look_s")
        return finish(f"found {bot.senses.name_of(self._attacker)}") if self._attacker.full else None
