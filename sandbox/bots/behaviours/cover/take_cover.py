"""Getting out of the line of fire that it cannot answer."""

import math

from sandbox.bots.authoring import GOING, Bot, Cue, Parent, Priority, State, Transition, finish, interrupt
from sandbox.bots.behaviours.combat.smoke_screen import ThrowSmoke, screen_from
from sandbox.config.game.danger import UnderFire
from sandbox.config.spec import Point
from sandbox.world.points import away_from, relative_bearing

_LONGEST_RUN_S = 5.0
# It gives each place, and each decision, this long before it judges it.
_SETTLE_S = 1.0
# A hit this soon after it got down was already on its way.
_IN_FLIGHT_S = 0.1
_AGAIN_S = 2.0
_RUNNING_M_S = 2.0
_WEAVE_M = (3.0, 7.0)


class LastThreat:
    """A bot's blackboard entry: where the fire came from that it last hid from. A guard picks its posts by it."""

    at: Point = (0.0, 0.0)
    t = -math.inf


class TakeCover(Parent):
    """Lasts until the fire has stopped for `under_fire.hide_s`, or it sees an enemy that it can hit."""

    name = "take_cover"
    children = {
        "RunForCover": "there is cover within `under_fire.cover_m`",
        ThrowSmoke: "there is none, and it carries smoke (`smoke_screen.chance`)",
        "Weave": "there is none",
    }

    def __init__(self, threat: Point, cover: Point | None) -> None:
        self.threat, self.cover = threat, cover

    def enter(self, bot: Bot) -> None:
        self._began_at, self._hide_s = bot.now, bot.rand_range(bot.tuning[UnderFire].hide_s)
        self._seen_hurt_at = bot.body.hurt_at

    def leave(self, bot: Bot) -> None:
        memory = bot.blackboard(LastThreat)
        memory.at, memory.t = self.threat, bot.now
        bot.senses.forget_unanswered_fire()
        bot.cool_down(TakeCover, _AGAIN_S)

    def pick(self, bot: Bot) -> Transition:
        if self.cover:
            return Transition(RunForCover(self), "runs for cover", "under_fire.cover_m")
        if smoke := screen_from(bot, self.threat, "has no cover, so makes some"):
            return smoke
        return Transition(Weave(self), "has no cover, so keeps moving", "under_fire.cover_m")

    def think(self, bot: Bot) -> Transition | None:
        if bot.body.hurt_at > self._seen_hurt_at:
            self.threat, self._seen_hurt_at = bot.senses.threat_position(), bot.body.hurt_at
        enemy = bot.senses.most_urgent
        if enemy and bot.weapons.could_hit(enemy) and bot.is_past(self._began_at + _SETTLE_S / 2):
            return finish(f"can answer {bot.senses.name_of(enemy)}")
        if bot.is_past(max(bot.senses.last_shot_at_me, self._began_at + _SETTLE_S) + self._hide_s):
            return finish("the fire has stopped", "under_fire.hide_s")
        return None

    def look_for_cover(self, bot: Bot) -> bool:
        """Somewhere other than here."""
        self.cover = bot.map.cover_from(self.threat, bot.tuning[UnderFire].cover_m, elsewhere=True)
        return self.cover is not None


class CoverStep(State):
    """A child of `take_cover`."""

    def __init__(self, parent: TakeCover) -> None:
        self.parent = parent


class RunForCover(CoverStep):
    """Runs there by the least exposed way."""

    name = "run"
    transitions = {"KeepDown": "it is there"}

    def think(self, bot: Bot) -> Transition | None:
        cover = self.parent.cover
        if cover and bot.move_to(cover, within=0.4, cautious=True) is GOING and not bot.waited(_LONGEST_RUN_S):
            return None
        return Transition(KeepDown(self.parent), "keeps its head down", "under_fire.hide_s")


class KeepDown(CoverStep):
    """Crouches, reloads and watches."""

    name = "hide"

    def enter(self, bot: Bot) -> None:
        bot.crouch()
        bot.weapons.top_up()

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self.parent.threat)
        if bot.body.hurt_at < bot.activity.entered_at + _IN_FLIGHT_S or not bot.waited(_SETTLE_S):
            return None
        self.parent.look_for_cover(bot)
        return finish("is hit here too")


class Weave(CoverStep):
    """Dashes from side to side and away, with its eyes on where the fire comes from."""

    name = "weave"
    _goal: Point | None = None

    def enter(self, bot: Bot) -> None:
        self._side = bot.rng.choice((-1, 1))

    def think(self, bot: Bot) -> Transition | None:
        threat = self.parent.threat
        bot.look_at(threat)
        if self._goal and bot.move_to(self._goal, within=1.2, in_sight=True) is GOING:
            return None
        if self._goal and bot.waited(_SETTLE_S) and self.parent.look_for_cover(bot):
            return finish("")
        self._side *= bot.rng.choice((-1, -1, 1))
        metres, veer = bot.rand_range(_WEAVE_M), bot.rng.uniform(0.9, 1.5)
        ways = ((metres, veer), (metres, -veer), (metres, 2.2), (metres, -2.2), (1.5, 1.6), (1.5, -1.6), (2.0, 0.0))
        dashes = (away_from(bot.at, threat, out, self._side * angle) for out, angle in ways)
        self._goal = next(filter(bot.map.can_step_to, dashes), None)
        bot.crouch(self._goal is None)
        if self._goal:
            bot.move_to(self._goal, within=1.2, in_sight=True)
        return None


@interrupt(Priority.TAKE_COVER, to=TakeCover, wakes_on=Cue.UNANSWERED_FIRE)
def take_cover(bot: Bot) -> Transition | None:
    """It has taken `under_fire.hits` without shooting back, and is neither about to, nor running clear."""
    if not bot.senses.has_had_enough or bot.now - bot.senses.last_shot_at_me > _stale_s(bot):
        return None
    if bot.holds_position or bot.cooling_down(TakeCover) or _is_about_to_answer(bot):
        return None
    threat, body = bot.senses.threat_position(), bot.body
    running = bot.move_goal is not None and math.hypot(body.vx, body.vy) > _RUNNING_M_S
    if running and abs(relative_bearing(bot.at, math.atan2(body.vy, body.vx), threat)) > math.pi / 4:
        return None
    # If it should be hidden here already, then the fire comes from somewhere else than it thinks.
    elsewhere = body.crouched or not bot.clear_to(threat)
    cover = bot.map.cover_from(threat, bot.tuning[UnderFire].cover_m, elsewhere=elsewhere)
    if running and cover is None:
        bot.cool_down(TakeCover, _SETTLE_S)
        return None
    return Transition(TakeCover(threat, cover), "is under fire that it cannot answer", "under_fire.hits")


def _stale_s(bot: Bot) -> float:
    """Fire that stopped this long ago, as when it has panicked out of the line already, needs no more."""
    return bot.tuning[UnderFire].delay_s[1] + 0.45


def _is_about_to_answer(bot: Bot) -> bool:
    waited_s, patience_s = bot.senses.unanswered_s, bot.tuning[UnderFire].patience_s
    if (target := bot.pick_target()) and bot.weapons.could_hit(target):
        # It may be reloading, or moving for a line.
        return waited_s < patience_s or bot.move_goal is not None
    attacker = bot.senses.attacker
    if attacker is None or not (bot.weapons.could_hit(attacker) and bot.clear_to(attacker.at)):
        return False
    return waited_s < (patience_s if bot.senses.is_noticing else min(patience_s, _SETTLE_S))
