"""Following up a partial spot: toward it, or around it for an angle."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.machine import INVESTIGATE, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.locomotion.path_follower import BLOCKED, GOING
from sandbox.bots.scheduling.cues import CLUE
from sandbox.config.game.morale import Style
from sandbox.config.game.senses import Vision
from sandbox.config.game.tactics import Duties, Investigating
from sandbox.config.spec import Point
from sandbox.nav.places import vantage_on
from sandbox.senses.contacts import CAUSES, DAMAGE, Contact
from sandbox.world.points import bearing, turn_to

_WHY = {
    "sound": "heard something",
    "tracer": "saw tracers from",
    "damage": "was hit from",
    "report": "was told of an enemy",
    "lost": "lost sight of an enemy",
    "sight": "glimpsed an enemy",
}
_NEAR_ENOUGH_M = 2.5
# Within this it keeps its eyes on the place, and not on its path.
_WATCH_M = 30.0
_FAR_CLUES = "far clues"


@interrupt(INVESTIGATE, cue=CLUE)
def look_into_it(bot: Bot) -> Transition | None:
    clue = bot.policy.pick_clue(bot)
    if clue is None or clue.examined:
        return None
    bot.perception.busy = _shrugs_off(bot, clue)
    return None if bot.perception.busy else _investigate(clue)


def _shrugs_off(bot: Bot, clue: Contact) -> bool:
    """A war is never quiet: a bot that stopped for every far noise would do nothing else."""
    rules, order = bot.tuning[Investigating], bot.order
    if clue.cause == DAMAGE or clue.distance <= rules.busy_m:
        return False
    if order and order.kind in ("goto", "attack", "follow"):
        return True
    if order and order.kind == "defend" and bot.distance(order.at) > bot.tuning[Duties].leash_m:
        return True
    return bot.cooling_down(_FAR_CLUES) and (clue.distance > rules.reach_m or _off_its_post(bot, (clue.x, clue.y)))


def _off_its_post(bot: Bot, place: Point) -> bool:
    order = bot.order
    return order is not None and order.kind == "defend" and math.dist(order.at, place) > bot.tuning[Duties].leash_m


def _investigate(clue: Contact) -> Transition:
    return Transition(Investigate(clue), f"{_WHY[CAUSES[clue.cause]]} {clue.distance:.0f} m away")


class Investigate(Parent):
    """Keeps the place in mind, and drops it for a fresher or nearer clue."""

    name = "investigate"

    def __init__(self, clue: Contact) -> None:
        self._clue, self._whose = clue, clue.target
        self.place: Point = (clue.x, clue.y)

    def enter(self, bot: Bot) -> None:
        self._clue.examined = True

    def pick(self, bot: Bot) -> Transition:
        return Transition(Look(self), "")

    def think(self, bot: Bot) -> Transition | None:
        if self._clue.target == self._whose:
            clue, ahead = self._clue, bot.tuning[Investigating].guess_s
            self.place = clue.x + clue.vx * ahead, clue.y + clue.vy * ahead
            if self._clue.full and bot.perception.interest[self._clue.kind] == 0:
                return finish(f"it is {bot.name_of(self._clue)}, which it cannot hurt")
            if bot.policy.leaves_alone(bot, self._clue):
                return finish(f"it is {bot.name_of(self._clue)}, whom it leaves alone")
        fresh = bot.policy.pick_clue(bot)
        if fresh is None or fresh.examined:
            return None
        if not (fresh.cause == DAMAGE or fresh is self._clue or fresh.distance < 0.5 * bot.distance(self.place)):
            return None
        if not _same_way(bot, self.place, (fresh.x, fresh.y)):
            return None if _shrugs_off(bot, fresh) else _investigate(fresh)
        # Stopping to look again at every shot from ahead would make it stutter.
        self._clue, self._whose, fresh.examined = fresh, fresh.target, True
        return None


def _same_way(bot: Bot, one: Point, other: Point) -> bool:
    return abs(turn_to(bot.at, bearing(bot.at, one), other)) < math.radians(bot.tuning[Vision].fov_deg) / 2


class Step(State):
    def __init__(self, parent: Investigate) -> None:
        self.parent = parent


class Look(Step):
    """Stops, turns and looks."""

    name = "look"
    placid = True

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[Investigating].look_s)

    def think(self, bot: Bot) -> Transition | None:
        place, rules = self.parent.place, bot.tuning[Investigating]
        bot.look_at(place)
        if bot.in_state_s < self._seconds or (bot.perception.noticing and bot.in_state_s < 3 + self._seconds):
            return None
        if bot.locomotion.rooted:
            return give_up("must stay at its post")
        if _off_its_post(bot, place):
            bot.cool_down(_FAR_CLUES, bot.rand_range(rules.ignore_s))
            return give_up("must stay at its post", "investigate.ignore_s")
        if bot.unarmed:
            return give_up("has nothing to fire")
        if bot.distance(place) > rules.reach_m:
            bot.cool_down(_FAR_CLUES, bot.rand_range(rules.ignore_s))
            return give_up("it is too far off", "investigate.reach_m")
        if bot.chance(rules.circle_chance * bot.tuning[Style].flanking) and not bot.clear_to(place):
            side = bot.rng.choice((-1, 1))
            angle = vantage_on(bot.nav, bot.at, place, rules.circle_m, side) or vantage_on(
                bot.nav, bot.at, place, rules.circle_m, -side
            )
            if angle:
                return Transition(Circle(self.parent, angle), "goes around for an angle", "investigate.circle_chance")
        return Transition(Approach(self.parent), "goes to see", "investigate.circle_chance")


class Approach(Step):
    """Goes straight to the place."""

    name = "approach"
    placid = is_routine = True

    def think(self, bot: Bot) -> Transition | None:
        place = self.parent.place
        way = bot.travel.go(place, bot.tuning[Investigating].pace, _NEAR_ENOUGH_M)
        if way is BLOCKED or bot.travel.locked_door:
            return give_up("cannot get there")
        if way is not GOING:
            return Transition(Search(self.parent), "nobody is here")
        bot.keep_eyes_on(place, _WATCH_M, 2 * _NEAR_ENOUGH_M)
        return None


class Circle(Step):
    """Moves to a spot that sees behind the cover, with its eyes on the place."""

    name = "circle"

    def __init__(self, parent: Investigate, angle: Point) -> None:
        super().__init__(parent)
        self._angle = angle

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self.parent.place)
        if bot.travel.go(self._angle, bot.tuning[Investigating].pace) is not GOING or bot.travel.locked_door:
            return Transition(Approach(self.parent), "sees nobody from this angle")
        return None


class Search(Step):
    """Looks about, where the clue led."""

    name = "search"
    placid = True

    def enter(self, bot: Bot) -> None:
        self._seconds, self._side = bot.rand_range(bot.tuning[Investigating].search_s), bot.rng.choice((-1, 1))
        self._turn_at = bot.now

    def think(self, bot: Bot) -> Transition | None:
        if bot.now >= self._turn_at and not bot.perception.noticing:
            # It works its way round, a cone's width at a time.
            angle = bot.aim_state.gaze + self._side * math.radians(min(bot.tuning[Vision].fov_deg, 120))
            bot.look_along(angle)
            self._turn_at = bot.now + bot.rand_range(bot.tuning[Investigating].look_s) / 2
        return give_up("found nothing", "investigate.search_s") if bot.in_state_s >= self._seconds else None
