"""Running from a live grenade."""

import math

from sandbox.bots.authoring import GOING, Bot, Cue, LiveGrenade, Parent, Priority, State, Transition, finish, interrupt
from sandbox.config.game.movement import Movement
from sandbox.config.spec import Point
from sandbox.world.points import bearing, point_at_angle

_MARGIN_M = 1.0
_WAYS = 16


class FleeGrenade(Parent):
    """Lasts until every grenade that it has noticed has burst."""

    name = "flee_grenade"
    children = {"GetClear": ""}

    def __init__(self, grenade: LiveGrenade) -> None:
        self._grenades = [grenade]

    def leave(self, bot: Bot) -> None:
        bot.senses.target = None

    def pick(self, bot: Bot) -> Transition:
        return Transition(GetClear(self), "")

    def enter(self, bot: Bot) -> None:
        self.threat = bot.senses.threat_position()
        self.refuge = _refuge(bot, self._grenades)

    def think(self, bot: Bot) -> Transition | None:
        known = [grenade for grenade in self._grenades if grenade.bursts_at > bot.now]
        if (seen := bot.senses.live_grenade) and not any(math.dist(seen.at, one.at) < _MARGIN_M for one in known):
            # It has bounced, or another has landed.
            known = [*(one for one in known if abs(one.bursts_at - seen.bursts_at) > 0.01), seen]
            self.refuge = _refuge(bot, known)
        self._grenades = known
        return None if known else finish("the grenade has burst")


def _refuge(bot: Bot, grenades: list[LiveGrenade]) -> Point:
    """The nearest spot that is out of the blasts or behind a wall; else the safest within its reach."""
    here, newest = bot.at, grenades[-1]
    reach_m = max((newest.bursts_at - bot.now) * bot.tuning[Movement].run_m_s, 1.0)

    def risk(spot: Point) -> float:
        exposed = (grenade for grenade in grenades if bot.map.is_clear(grenade.at, spot))
        return sum(max(grenade.radius_m + _MARGIN_M - math.dist(grenade.at, spot), 0) for grenade in exposed)

    # No two bots pick quite the same way.
    away = bearing(newest.at, here) + bot.rng.uniform(-0.3, 0.3)
    best, least = here, risk(here)
    for metres in (1.5, 3.0, 4.5, 6.0, newest.radius_m + _MARGIN_M + 0.5):
        for way in range(_WAYS if least > 0 else 0):
            spot = point_at_angle(here, away + (way + 1) // 2 * (-1) ** way * math.tau / _WAYS, min(metres, reach_m))
            if risk(spot) < least and bot.map.can_step_to(spot):
                best, least = spot, risk(spot)
    return best


class GetClear(State):
    """Runs with its back turned. Once it is clear it crouches, and fires at whoever it sees."""

    name = "run"

    def __init__(self, parent: FleeGrenade) -> None:
        self._parent = parent

    def think(self, bot: Bot) -> Transition | None:
        refuge = self._parent.refuge
        running = bot.move_to(refuge, within=0.4, in_sight=True) is GOING
        enemy = bot.pick_target()
        bot.crouch(not running and enemy is None)
        if running and bot.distance(refuge) > 2:
            bot.look_about()
        elif enemy:
            bot.aim_at(enemy, fire=bot.can_hit(enemy))
        else:
            bot.look_at(self._parent.threat)
        return None


@interrupt(Priority.FLEE_GRENADE, to=FleeGrenade, wakes_on=Cue.LIVE_GRENADE)
def flee_grenade(bot: Bot) -> Transition | None:
    """It has noticed a live grenade that would catch it (`live_grenade.chance`)."""
    grenade = bot.senses.live_grenade
    if grenade is None or bot.holds_position:
        return None
    why = f"a grenade is landing {bot.distance(grenade.at):.0f} m away"
    return Transition(FleeGrenade(grenade), why, "live_grenade.chance")
