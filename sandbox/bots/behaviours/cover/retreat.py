"""Falling back: facing the threat, to cover, then out of sight; then a regroup, or a run for ammunition."""

import math

from sandbox.bots.authoring import BLOCKED, GOING, Bot, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.bots.behaviours.combat.smoke_screen import ThrowSmoke, screen_from
from sandbox.bots.errands import Cooldown
from sandbox.config.game.morale import Retreating
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.world.bodies import Use
from sandbox.world.points import away_from
from sandbox.world.things import Actor, Terminal

_LONGEST_LEG_S = 8.0
_TERMINALS_TRIED = 3


class Retreat(Parent):
    """Goes through its children in order, leaving out those that it has no need of."""

    name = "retreat"
    children = {
        ThrowSmoke: "it is threatened, and carries smoke (`smoke_screen.chance`)",
        "BackAway": "it is threatened (`retreat.cover_m`)",
        "BreakSight": "it can still be seen",
        "Regroup": "it is hurt",
        "FetchAmmunition": "it is out of ammunition",
    }

    def __init__(self, for_ammunition: bool) -> None:
        self._for_ammunition, self._steps_taken = for_ammunition, 0

    def enter(self, bot: Bot) -> None:
        self._threat = bot.senses.threat_position()
        # A defender's supply run is quick: no creeping from cover to cover.
        hurried = bot.order is not None and bot.order.kind == "defend"
        self._steps_taken = 0 if bot.senses.is_threatened and not hurried else 2

    def leave(self, bot: Bot) -> None:
        bot.senses.target = None
        bot.cool_down(Retreat, bot.tuning[Retreating].again_s)

    def pick(self, bot: Bot) -> Transition:
        reach, step = bot.tuning[Retreating].cover_m, self._steps_taken
        if step == 0 and (smoke := screen_from(bot, self._threat, "covers its retreat")):
            return smoke
        self._steps_taken += 1
        if step == 0:
            if cover := bot.map.cover_from(self._threat, reach):
                return Transition(BackAway(cover, self._threat), "backs toward cover", "retreat.cover_m")
            open_ground = bot.map.nearest_open(away_from(bot.at, self._threat, reach))
            return Transition(BackAway(open_ground, self._threat), "has no cover, so backs off", "retreat.cover_m")
        exposed = step == 1 and bot.clear_to(self._threat)
        if exposed and (hidden := bot.map.cover_from(self._threat, reach, low_ok=False)):
            return Transition(BreakSight(hidden, self._threat), "gets out of sight")
        if not self._for_ammunition:
            return Transition(Regroup(self._threat), "regroups")
        if terminal := _nearest_terminal(bot):
            return Transition(FetchAmmunition(terminal), f"goes to {terminal.name}")
        bot.cool_down(Cooldown.SUPPLIES, bot.tuning[Duties].give_up_s)
        return finish("can reach no terminal")


def _nearest_terminal(bot: Bot) -> Terminal | None:
    ours = sorted((t for t in bot.map.terminals if t.serves(bot.actor.team)), key=lambda t: bot.distance(t.at))
    costs = {terminal: bot.map.route_length(terminal.at) for terminal in ours[:_TERMINALS_TRIED]}
    return min((t for t in costs if costs[t] < math.inf), key=costs.__getitem__, default=None)


class BackAway(State):
    """Walks backward, firing at whoever it sees."""

    name = "back_away"

    def __init__(self, goal: Point, threat: Point) -> None:
        self._goal, self._threat = goal, threat

    def think(self, bot: Bot) -> Transition | None:
        if enemy := bot.pick_target():
            bot.aim_at(enemy, fire=True)
        else:
            bot.look_at(self._threat)
        if bot.move_to(self._goal, bot.tuning[Retreating].pace, 0.6, cautious=True) is not GOING or bot.waited(
            _LONGEST_LEG_S
        ):
            return finish("")
        return None


class BreakSight(BackAway):
    """From low cover to somewhere wholly hidden."""

    name = "break_sight"


class Regroup(State):
    """Joins a comrade, patches itself up, and then pushes again."""

    name = "regroup"

    def __init__(self, threat: Point) -> None:
        self._threat = threat
        self._ready_at = math.inf

    def enter(self, bot: Bot) -> None:
        reach, exposed = bot.tuning[Retreating].regroup_m, bot.distance(self._threat)
        behind = [other for other in bot.comrades.near(reach) if math.dist(other.at, self._threat) > exposed]
        comrade: Actor | None = min(behind, key=lambda other: bot.distance(other.at), default=None)
        self._meeting = comrade.at if comrade else None

    def think(self, bot: Bot) -> Transition | None:
        enemy = bot.pick_target()
        if enemy and bot.now - enemy.hit_me_at < 1:
            return give_up(f"{bot.senses.name_of(enemy)} has followed it")
        if self._meeting and not bot.waited(_LONGEST_LEG_S) and bot.move_to(self._meeting, within=3) is GOING:
            return None
        if self._ready_at == math.inf:
            self._meeting, self._ready_at = None, bot.now + bot.rand_range(bot.tuning[Retreating].regroup_s)
            bot.relax()
            bot.look_at(self._threat)
            bot.crouch()
            bot.weapons.reload()
            if bot.tools.can_mend(bot.actor):
                bot.tools.use(Use.MEND, bot.actor)
        return give_up("pushes again", "retreat.regroup_s") if bot.now >= self._ready_at else None


class FetchAmmunition(State):
    """Runs to a terminal and uses it."""

    name = "resupply"

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def think(self, bot: Bot) -> Transition | None:
        if not bot.weapons.is_empty:
            return give_up("has ammunition again")
        if not self._terminal.serves(bot.actor.team):
            return finish(f"{self._terminal.name} has changed hands")
        if bot.tools.can_reach(self._terminal):
            bot.stop_moving()
            bot.look_at(self._terminal.at)
            bot.tools.use(Use.RESUPPLY, self._terminal)
            if not bot.tools.is_done:
                return None
        elif bot.move_to(self._terminal.at, within=0.5) is not BLOCKED and not bot.locked_door:
            return None
        bot.cool_down(Cooldown.SUPPLIES, bot.tuning[Duties].give_up_s)
        return give_up(f"gets nothing from {self._terminal.name}")


@interrupt(Priority.RETREAT, to=Retreat)
def retreat(bot: Bot) -> Transition | None:
    """It is out of ammunition, or is threatened with its health under `retreat.health`."""
    if bot.weapons.is_empty:
        if bot.holds_position or bot.cooling_down(Cooldown.SUPPLIES):
            return None
        if _nearest_terminal(bot) is None:
            bot.cool_down(Cooldown.SUPPLIES, bot.tuning[Duties].give_up_s)
            return None
        return Transition(Retreat(for_ammunition=True), "is out of ammunition")
    least = bot.tuning[Retreating].health
    if not least or bot.body.health >= least or not bot.senses.is_threatened or bot.cooling_down(Retreat):
        return None
    if bot.order and bot.order.kind in ("hold", "defend"):
        return None
    return Transition(
        Retreat(for_ammunition=False), f"health {bot.body.health:.0f} is under {least:g}", "retreat.health"
    )
