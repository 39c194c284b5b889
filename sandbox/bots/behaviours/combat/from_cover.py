"""The children of `combat` that fight from cover: get there, peek and fire, duck and reload."""

from sandbox.bots.authoring import (
    AIRCRAFT,
    BLOCKED,
    GOING,
    Bot,
    Contact,
    Cover,
    Footwork,
    Obstacle,
    State,
    Transition,
    finish,
)
from sandbox.bots.behaviours.combat.firefight import Firefight
from sandbox.config.game.firing import CoverFighting
from sandbox.config.game.movement import Strafe
from sandbox.config.game.tactics import Fighting

_ON_THE_SPOT_M = 0.3
_LONGEST_RUN_S = 4.0
# It shows itself for at least this long, so that a hit does not have it bobbing.
_LEAST_PEEK_S = 0.8
_RELOADS_UNDER = 0.4
_PUSH_ON_S = 4.0


def take_firing_cover(bot: Bot, target: Contact) -> Transition | None:
    """For a bot in the open. It looks for cover once in each `combat.review_s`."""
    fight = bot.blackboard(Firefight)
    # A defender who can neither hit its enemy nor go to it has no reason to stand in the open.
    outranged = not bot.map.is_in_leash(target.at) and not bot.can_hit(target)
    if not (fight.wants_cover or outranged) or not bot.is_past(fight.seeks_cover_at):
        return None
    rules, weapon = bot.tuning[CoverFighting], bot.weapons.chosen
    fight.seeks_cover_at = bot.deadline(bot.tuning[Fighting].review_s)
    if weapon is None or bot.holds_position or bot.actor.vehicle or target.kind == AIRCRAFT:
        return None
    # It may be about to change to a weapon of longer range.
    best_m = max((other.best_m for other in bot.weapons.usable().values() if other.role == weapon.role), default=0)
    far_m = best_m * rules.range * fight.closeness
    if target.distance < rules.least_m or (target.distance > far_m and bot.map.is_in_leash(target.at)):
        return None
    cover = bot.map.firing_cover(target.at, rules.reach_m * (2 if outranged else 1))
    if cover is None:
        return None
    until, away_m = bot.deadline(bot.rand_range(rules.stay_s)), bot.distance(cover.peek)
    if away_m < 1:
        return Transition(Peek(cover, until), "fights from the cover beside it", "cover.chance")
    return Transition(RunToCover(cover, until), f"there is cover {away_m:.0f} m away", "cover.chance")


class AtCover(State):
    """A step of fighting from one piece of cover."""

    def __init__(self, cover: Cover, until: float) -> None:
        self.cover, self.until = cover, until

    def think(self, bot: Bot) -> Transition | None:
        target = bot.target
        if target is None or not target.full:
            target = bot.pick_target() or target
        if target is None:
            return self.leave_cover(bot, "the target is down", 0)
        if target.full and target.distance < 0.7 * bot.tuning[CoverFighting].least_m:
            return self.leave_cover(bot, f"{bot.senses.name_of(target)} is too near for cover", tunable="cover.least_m")
        if target.full and not bot.map.is_hidden(self.cover.hide, target.at):
            return self.leave_cover(bot, f"its cover is no use against {bot.senses.name_of(target)}", 1)
        return self.act(bot, target)

    def act(self, bot: Bot, target: Contact) -> Transition | None:
        raise NotImplementedError

    def leave_cover(self, bot: Bot, why: str, for_s: float = _PUSH_ON_S, tunable: str | None = None) -> Transition:
        bot.blackboard(Firefight).seeks_cover_at = bot.deadline(for_s)
        return finish(why, tunable)


class RunToCover(AtCover):
    """Runs there by a sheltered way, firing when it can."""

    name = "to_cover"
    transitions = {"Peek": "it is there"}

    def act(self, bot: Bot, target: Contact) -> Transition | None:
        bot.aim_at(target, fire=target.full and bot.can_hit(target))
        result = bot.move_to(self.cover.peek, within=_ON_THE_SPOT_M, cautious=True)
        if result is BLOCKED or bot.waited(_LONGEST_RUN_S):
            return self.leave_cover(bot, "cannot get to its cover")
        return None if result is GOING else Transition(Peek(self.cover, self.until), "is behind cover")


class Peek(AtCover):
    """Stands up or steps out, and fires for `cover.peek_s`. One who can strafe shuffles meanwhile."""

    name = "peek"
    transitions = {"Duck": "it has fired long enough (`cover.peek_s`), must reload, or is hit"}
    _arrived = False

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[CoverFighting].peek_s)

    def act(self, bot: Bot, target: Contact) -> Transition | None:
        bot.aim_at(target, fire=target.full and bot.can_hit(target))
        there = self._arrived = self._arrived or bot.move_to(self.cover.peek, 1, _ON_THE_SPOT_M, True) is not GOING
        if there and bot.tuning[Strafe].enabled:
            bot.sidestep(Footwork.WARY)
        if not bot.waited(_LEAST_PEEK_S):
            return None
        if not target.full:
            if bot.waited(self._seconds + 1) and not bot.senses.is_noticing:
                return self.leave_cover(bot, f"sees no more of {bot.senses.name_of(target)}", 0)
            return None
        if there and bot.line_of_fire is not Obstacle.NOTHING:
            return self.leave_cover(bot, "has no line of fire from its cover")
        if bot.blackboard(Firefight).keeps_missing(bot):
            return self.leave_cover(bot, "keeps missing from here", tunable="line_of_fire.missing_s")
        if bot.is_past(self.until):
            return self.leave_cover(bot, "has been in one place long enough", tunable="cover.stay_s")
        if bot.body.reloading or bot.weapons.needs_reload:
            return Transition(Duck(self.cover, self.until), "must reload")
        if bot.body.hurt_at > bot.activity.entered_at + _LEAST_PEEK_S / 2:
            return Transition(Duck(self.cover, self.until), "is hit")
        if bot.waited(self._seconds):
            return Transition(Duck(self.cover, self.until), "has shown itself long enough", "cover.peek_s")
        return None


class Duck(AtCover):
    """Hides for `cover.duck_s`, and reloads if its magazine is low."""

    name = "duck"
    transitions = {Peek: "it is ready (`cover.duck_s`)"}
    _hidden_at: float | None = None

    def enter(self, bot: Bot) -> None:
        self._seconds, weapon = bot.rand_range(bot.tuning[CoverFighting].duck_s), bot.weapons.chosen
        if weapon and bot.body.loaded[bot.body.slot] < _RELOADS_UNDER * weapon.magazine:
            bot.weapons.reload()

    def act(self, bot: Bot, target: Contact) -> Transition | None:
        bot.aim_at(target, fire=False)
        if bot.move_to(self.cover.hide, within=_ON_THE_SPOT_M, in_sight=True) is GOING and not bot.waited(1.5):
            return None
        bot.crouch()
        self._hidden_at = self._hidden_at or bot.now
        if bot.body.hurt_at > self._hidden_at + 0.3 and not bot.body.hurt_by_blast:
            return self.leave_cover(bot, "is hit behind its cover")
        if bot.is_past(self._hidden_at + self._seconds) and not bot.body.reloading:
            return Transition(Peek(self.cover, self.until), "is ready again", "cover.duck_s")
        return None
