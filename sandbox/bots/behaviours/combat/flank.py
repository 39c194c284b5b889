"""Working round an enemy, from an outer radius in to an inner one."""

import math

from sandbox.bots.authoring import BLOCKED, Bot, Cue, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.bots.errands import may_go_to
from sandbox.bots.systems.flanks import Flanks
from sandbox.config.game.flanking import Flanking
from sandbox.config.spec import Point
from sandbox.senses.contacts import VEHICLE, Contact
from sandbox.world.points import bearing, point_at_angle

_STRIDE = math.radians(30)
_ON_LINE, _OFF_LINE = math.radians(8), math.radians(25)
# The way round keeps this far outside the inner radius, so that cutting a corner does not end it.
_BERTH_M = 3.5
# Each stride round also comes this much nearer, which makes a spiral.
_CLOSING = 0.8


class Flank(Parent):
    """Keeps choosing the best angle on its enemy, and ends at `flank.inner_m` or after `flank.give_up_s`."""

    name = "flank"
    children = {"GoRound": "it is off its angle (`flank.angles`)", "CloseIn": "it is on its angle"}

    def __init__(self, enemy: Contact) -> None:
        self._enemy, self._whose = enemy, enemy.target
        self.centre: Point = enemy.at

    def enter(self, bot: Bot) -> None:
        self._began_at = bot.now
        self._choose_angle(bot, None)

    def leave(self, bot: Bot) -> None:
        bot.system(Flanks).claim(bot, self._whose, self.centre, bearing(self.centre, bot.at), False)

    def pick(self, bot: Bot) -> Transition:
        angle = f"the angle at {math.degrees(self.bearing):.0f}°"
        if abs(self.way_round(bot)) > _ON_LINE:
            return Transition(GoRound(self), f"goes round to {angle}", "flank.angles")
        return Transition(CloseIn(self), f"is on {angle}", "flank.angles")

    def think(self, bot: Bot) -> Transition | None:
        enemy, rules = self._enemy, bot.tuning[Flanking]
        if enemy.target != self._whose or not enemy.known:
            return finish("its enemy is gone")
        self.centre = enemy.x, enemy.y
        distance, nearest = bot.distance(self.centre), bot.pick_target()
        if not bot.policy.flanks(bot):
            return finish("has stopped flanking", "flank.enabled")
        if distance > rules.outer_m + 2 * _BERTH_M:
            return finish(f"{bot.senses.name_of(enemy)} has drawn away", "flank.outer_m")
        if distance <= rules.inner_m or (nearest and nearest.distance <= rules.inner_m):
            return self._attack(bot, "is near enough to attack", "flank.inner_m")
        if bot.now - self._began_at > rules.give_up_s:
            return self._attack(bot, "has flanked for long enough", "flank.give_up_s")
        if bot.now - self._chosen_at >= rules.repick_s:
            self._choose_angle(bot, self.bearing)
        bot.look_at(self.centre)
        return None

    def way_round(self, bot: Bot) -> float:
        return math.remainder(self.bearing - bearing(self.centre, bot.at), math.tau)

    def _choose_angle(self, bot: Bot, present: float | None) -> None:
        flanks = bot.system(Flanks)
        self.bearing, self._chosen_at = flanks.best_angle(bot, self._whose, self.centre, present), bot.now
        flanks.claim(bot, self._whose, self.centre, self.bearing, True)

    def _attack(self, bot: Bot, why: str, tunable: str) -> Transition:
        bot.cool_down(Flank, bot.tuning[Flanking].again_s)
        return finish(why, tunable)


class FlankStep(State):
    """A child of `flank`."""

    def __init__(self, parent: Flank) -> None:
        self.parent = parent

    def run_to(self, bot: Bot, place: Point) -> Transition | None:
        rules = bot.tuning[Flanking]
        if bot.move_to(place, rules.pace, cautious=True) is not BLOCKED and not bot.locked_door:
            return None
        bot.cool_down(Flank, rules.again_s)
        return give_up("there is no way round")


class GoRound(FlankStep):
    """Spirals round the enemy, outside the inner radius."""

    name = "round"
    _stride_to: Point | None = None

    def think(self, bot: Bot) -> Transition | None:
        centre, left = self.parent.centre, self.parent.way_round(bot)
        if abs(left) <= _ON_LINE:
            return finish("")
        # A stride is finished before the next is chosen, or a wall would have it turning back and forth.
        if self._stride_to is None or self._for != self.parent.bearing or bot.distance(self._stride_to) < 2:
            out = max(bot.distance(centre) * _CLOSING, bot.tuning[Flanking].inner_m + _BERTH_M)
            stride = point_at_angle(centre, bearing(centre, bot.at) + min(max(left, -_STRIDE), _STRIDE), out)
            self._stride_to = bot.map.nearest_open(stride)
            self._for: float = self.parent.bearing
        return self.run_to(bot, self._stride_to)


class CloseIn(FlankStep):
    """Runs in along its angle."""

    name = "close"
    _for: float | None = None

    def think(self, bot: Bot) -> Transition | None:
        parent = self.parent
        # A detour round a wall is no reason to start over; a new angle, or an enemy in plain view, is.
        moved = self._for not in (None, parent.bearing) or bot.clear_to(parent.centre)
        self._for = parent.bearing
        if moved and abs(parent.way_round(bot)) > _OFF_LINE:
            return finish("")
        return self.run_to(bot, parent.centre)


@interrupt(Priority.FLANK, to=Flank, wakes_on=Cue.ENEMY_KNOWN)
def flank(bot: Bot) -> Transition | None:
    """It flanks (`flank.enabled`), and its enemy is between `flank.inner_m` and `flank.outer_m` away."""
    if not bot.policy.flanks(bot) or (enemy := bot.policy.pick_flank(bot)) is None:
        return None
    rules, place = bot.tuning[Flanking], enemy.at
    distance = bot.distance(place)
    if not rules.inner_m < distance <= rules.outer_m or enemy.kind >= VEHICLE:
        return None
    if bot.weapons.is_empty or bot.cooling_down(Flank) or not may_go_to(bot, place):
        return None
    return Transition(Flank(enemy), f"{bot.senses.name_of(enemy)} is {distance:.0f} m away", "flank.outer_m")
