"""Following up a partial spot: toward it, or around it for an angle."""

import math

from sandbox.bots.authoring import (
    BLOCKED,
    GOING,
    Bot,
    Cue,
    Footwork,
    Parent,
    Priority,
    State,
    Transition,
    finish,
    give_up,
    interrupt,
)
from sandbox.bots.errands import Cooldown
from sandbox.config.game.morale import Style
from sandbox.config.game.tactics import Duties, Investigating
from sandbox.config.spec import Point
from sandbox.senses.contacts import CAUSES, DAMAGE, TOUCH, Contact
from sandbox.world.bodies import Use
from sandbox.world.points import bearing, relative_bearing

_WHY = {
    "sound": "heard something",
    "tracer": "saw tracers from",
    "damage": "was hit from",
    "report": "was told of an enemy",
    "lost": "lost sight of an enemy",
    "sight": "glimpsed an enemy",
    "touch": "was touched by someone",
}
_NEAR_ENOUGH_M, _AT_HAND_M = 2.5, 10.0
# Within this it keeps its eyes on the place, and not on its path.
_WATCH_M = 30.0


def _shrugs_off(bot: Bot, clue: Contact) -> bool:
    """A war is never quiet: a bot that stopped for every far noise would do nothing else."""
    rules, order = bot.tuning[Investigating], bot.order
    if bot.weapons.is_empty and not bot.holds_position:
        return True
    if clue.cause in (DAMAGE, TOUCH):
        return False
    if _off_its_post(bot, clue.at) and clue.distance > _AT_HAND_M and bot.cooling_down(Cooldown.FAR_CLUES):
        return True
    if clue.distance <= rules.busy_m:
        return False
    if order and order.kind in ("goto", "attack", "follow"):
        return True
    if order and order.kind == "defend" and bot.distance(order.at) > bot.tuning[Duties].leash_m:
        return True
    return bot.cooling_down(Cooldown.FAR_CLUES) and clue.distance > rules.reach_m


def _off_its_post(bot: Bot, place: Point) -> bool:
    post = bot.map.post
    return post is not None and math.dist(post, place) > bot.tuning[Duties].leash_m


def _start(clue: Contact) -> Transition:
    return Transition(Investigate(clue), f"{_WHY[CAUSES[clue.cause]]} {clue.distance:.0f} m away")


class Investigate(Parent):
    """Keeps the place in mind, and drops it for a fresher or nearer clue."""

    name = "investigate"
    children = {"LookAtClue": ""}
    transitions = {"Investigate": "a fresher or nearer clue lies another way"}

    def __init__(self, clue: Contact) -> None:
        self._clue, self._whose = clue, clue.target
        self.place: Point = clue.at

    def enter(self, bot: Bot) -> None:
        self._clue.examined = True
        # Each stops at a distance of its own, or all who heard one shot would end in a heap.
        self.near_enough_m = bot.rng.uniform(_NEAR_ENOUGH_M, 2.5 * _NEAR_ENOUGH_M)

    def pick(self, bot: Bot) -> Transition:
        return Transition(LookAtClue(self), "")

    def think(self, bot: Bot) -> Transition | None:
        if self._clue.target == self._whose:
            clue, ahead = self._clue, bot.tuning[Investigating].guess_s
            self.place = clue.x + clue.vx * ahead, clue.y + clue.vy * ahead
            if self._clue.full and bot.senses.interest_in(self._clue) == 0:
                return finish(f"it is {bot.senses.name_of(self._clue)}, which it cannot hurt")
            if bot.leaves_alone(self._clue):
                return finish(f"it is {bot.senses.name_of(self._clue)}, whom it leaves alone")
        fresh = bot.pick_clue()
        if fresh is None:
            return None
        if not (fresh.cause == DAMAGE or fresh is self._clue or fresh.distance < 0.5 * bot.distance(self.place)):
            return None
        if not _same_way(bot, self.place, fresh.at):
            return None if _shrugs_off(bot, fresh) else _start(fresh)
        # Stopping to look again at every shot from ahead would make it stutter.
        self._clue, self._whose, fresh.examined = fresh, fresh.target, True
        return None


def _same_way(bot: Bot, one: Point, other: Point) -> bool:
    return abs(relative_bearing(bot.at, bearing(bot.at, one), other)) < math.radians(bot.senses.fov_deg) / 2


class InvestigateStep(State):
    """A child of `investigate`."""

    def __init__(self, parent: Investigate) -> None:
        self.parent = parent

    def enter(self, bot: Bot) -> None:
        bot.sidestep(Footwork.WARY)


class LookAtClue(InvestigateStep):
    """Stops, turns and looks. It gives up if it must stay, or the place is past `investigate.reach_m`."""

    name = "look"
    transitions = {"CircleClue": "it wants an angle (`investigate.circle_chance`)", "ApproachClue": "it goes to see"}

    def enter(self, bot: Bot) -> None:
        super().enter(bot)
        self._seconds = bot.rand_range(bot.tuning[Investigating].look_s)

    def think(self, bot: Bot) -> Transition | None:
        place, rules = self.parent.place, bot.tuning[Investigating]
        bot.look_at(place)
        if not bot.waited(self._seconds) or (bot.senses.is_noticing and not bot.waited(3 + self._seconds)):
            return None
        if bot.holds_position:
            return give_up("must stay at its post")
        if _off_its_post(bot, place):
            bot.cool_down(Cooldown.FAR_CLUES, bot.rand_range(rules.ignore_s))
            return give_up("must stay at its post", "investigate.ignore_s")
        if bot.weapons.is_empty:
            return give_up("has nothing to fire")
        if bot.distance(place) > rules.reach_m:
            bot.cool_down(Cooldown.FAR_CLUES, bot.rand_range(rules.ignore_s))
            return give_up("it is too far off", "investigate.reach_m")
        if bot.chance(rules.circle_chance * bot.tuning[Style].flanking) and not bot.clear_to(place):
            side = bot.rng.choice((-1, 1))
            angle = bot.map.vantage_on(place, rules.circle_m, side) or bot.map.vantage_on(place, rules.circle_m, -side)
            if angle:
                return Transition(
                    CircleClue(self.parent, angle), "goes around for an angle", "investigate.circle_chance"
                )
        return Transition(ApproachClue(self.parent), "goes to see", "investigate.circle_chance")


class ApproachClue(InvestigateStep):
    """Goes straight to the place."""

    name = "approach"
    transitions = {"SearchArea": "nobody is there"}

    def think(self, bot: Bot) -> Transition | None:
        place = self.parent.place
        result = bot.move_to(place, bot.tuning[Investigating].pace, self.parent.near_enough_m)
        if result is BLOCKED or bot.locked_door:
            return give_up("cannot get there")
        if result is not GOING:
            return Transition(SearchArea(self.parent), "nobody is here")
        bot.keep_eyes_on(place, _WATCH_M, 2 * _NEAR_ENOUGH_M)
        return None


class CircleClue(InvestigateStep):
    """Moves to a spot that sees behind the cover, with its eyes on the place."""

    name = "circle"
    transitions = {ApproachClue: "it sees nobody from there"}

    def __init__(self, parent: Investigate, angle: Point) -> None:
        super().__init__(parent)
        self._angle = angle

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self.parent.place)
        if bot.move_to(self._angle, bot.tuning[Investigating].pace) is not GOING or bot.locked_door:
            return Transition(ApproachClue(self.parent), "sees nobody from this angle")
        return None


class SearchArea(InvestigateStep):
    """Looks about where the clue led, for `investigate.search_s`."""

    name = "search"

    def enter(self, bot: Bot) -> None:
        super().enter(bot)
        self._seconds, self._side = bot.rand_range(bot.tuning[Investigating].search_s), bot.rng.choice((-1, 1))
        self._turn_at = bot.now

    def think(self, bot: Bot) -> Transition | None:
        if bot.is_past(self._turn_at) and not bot.senses.is_noticing:
            # It works its way round, a cone's width at a time.
            cone = math.radians(min(bot.senses.fov_deg, 120))
            bot.check_corners(bot.gaze + self._side * cone, cone / 2)
            self._turn_at = bot.deadline(bot.rand_range(bot.tuning[Investigating].look_s) / 2)
        return give_up("found nothing", "investigate.search_s") if bot.waited(self._seconds) else None


@interrupt(Priority.INVESTIGATE, to=Investigate, wakes_on=Cue.CLUE)
def look_into_it(bot: Bot) -> Transition | None:
    """It has heard, felt or been told of an enemy, and is not too busy to look (`investigate.busy_m`)."""
    clue = bot.pick_clue()
    return None if clue is None or _shrugs_off(bot, clue) else _start(clue)


@interrupt(Priority.TURN_TO_DANGER, to=Investigate, wakes_on=Cue.CLUE)
def turn_to_danger(bot: Bot) -> Transition | None:
    """It stands at some errand, and is hit or touched, or senses an enemy close by. A far noise would not stop it."""
    clue = bot.pick_clue()
    if clue is None or bot.move_goal is not None:
        return None
    # A hack is lost if it is broken off, so a hacker keeps its nerve until it is hit.
    hacking = (job := bot.tools.job) is not None and job.use == Use.HACK
    if clue.cause not in (DAMAGE, TOUCH) and (hacking or clue.distance > _AT_HAND_M or not bot.clear_to(clue.at)):
        return None
    return _start(clue) if _is_at_an_errand(bot) and not _shrugs_off(bot, clue) else None


def _is_at_an_errand(bot: Bot) -> bool:
    return Priority.INVESTIGATE < bot.activity.priority < Priority.CAUTION
