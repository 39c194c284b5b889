"""Falling back: facing the threat, to cover, then out of sight; then a regroup, or a run for ammunition."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.machine import interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.locomotion.path_follower import BLOCKED, GOING
from sandbox.bots.scheduling.cues import HURT_OR_EMPTY
from sandbox.bots.threats import away_from, is_threatened, threat_place
from sandbox.comms.earshot import comrades_near
from sandbox.config.game.morale import Retreating
from sandbox.config.game.tactics import Duties
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.nav.places import cover_from
from sandbox.world.bodies import Use
from sandbox.world.reach import can_mend, within_reach
from sandbox.world.things import Actor, Terminal

RETREAT = 60
_LONGEST_LEG_S = 8.0
_TERMINALS_TRIED = 3


@interrupt(RETREAT, every=5, alarm=True, cue=HURT_OR_EMPTY)
def retreat(bot: Bot) -> Transition | None:
    if bot.unarmed:
        if bot.locomotion.rooted or bot.cooling_down("supplies"):
            return None
        return Transition(Retreat(for_ammunition=True), "is out of ammunition")
    least = bot.tuning[Retreating].health
    if bot.body.health >= least or not is_threatened(bot) or bot.cooling_down("retreat"):
        return None
    if bot.order and bot.order.kind in ("hold", "defend"):
        return None
    return Transition(
        Retreat(for_ammunition=False), f"health {bot.body.health:.0f} is under {least:g}", "retreat.health"
    )


class Retreat(Parent):
    """Goes through its children in order, leaving out those that it has no need of."""

    name = "retreat"

    def __init__(self, for_ammunition: bool) -> None:
        self._for_ammunition, self._steps_taken = for_ammunition, 0

    def enter(self, bot: Bot) -> None:
        self._threat = threat_place(bot)
        # A defender's supply run is quick: no creeping from cover to cover.
        hurried = bot.order is not None and bot.order.kind == "defend"
        self._steps_taken = 0 if is_threatened(bot) and not hurried else 2

    def leave(self, bot: Bot) -> None:
        bot.perception.focus = NOBODY
        bot.cool_down("retreat", bot.tuning[Retreating].again_s)

    def pick(self, bot: Bot) -> Transition:
        reach, step = bot.tuning[Retreating].cover_m, self._steps_taken
        self._steps_taken += 1
        if step == 0:
            if cover := cover_from(bot.nav, bot.at, self._threat, reach):
                return Transition(BackAway(cover, self._threat), "backs toward cover", "retreat.cover_m")
            open_ground = bot.nav.nearest_open(away_from(bot.at, self._threat, reach))
            return Transition(BackAway(open_ground, self._threat), "has no cover, so backs off", "retreat.cover_m")
        exposed = step == 1 and bot.clear_to(self._threat)
        if exposed and (hidden := cover_from(bot.nav, bot.at, self._threat, reach, low_ok=False)):
            return Transition(BreakSight(hidden, self._threat), "gets out of sight")
        if not self._for_ammunition:
            return Transition(Regroup(self._threat), "regroups")
        if terminal := _nearest_terminal(bot):
            return Transition(Resupply(terminal), f"goes to {terminal.name}")
        bot.cool_down("supplies", bot.tuning[Duties].give_up_s)
        return finish("can reach no terminal")


def _nearest_terminal(bot: Bot) -> Terminal | None:
    team = bot.actor.team
    ours = sorted((t for t in bot.world.terminals if t.serves(team)), key=lambda t: bot.distance(t.at))
    costs = {terminal: bot.nav.cost(bot.at, terminal.at, team) for terminal in ours[:_TERMINALS_TRIED]}
    return min((t for t in costs if costs[t] < math.inf), key=costs.__getitem__, default=None)


class BackAway(State):
    """Walks backward, firing at whoever it sees."""

    name = "back_away"

    def __init__(self, goal: Point, threat: Point) -> None:
        self._goal, self._threat = goal, threat

    def think(self, bot: Bot) -> Transition | None:
        if enemy := bot.policy.pick_target(bot):
            bot.aim_at(enemy, fire=True)
        else:
            bot.aim_state.trigger = False
            bot.look_at(self._threat)
        if bot.travel.go(self._goal, bot.tuning[Retreating].pace, 0.6) is not GOING or bot.in_state_s > _LONGEST_LEG_S:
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
        near = map(bot.world.actor, comrades_near(bot.world, bot.actor.team, bot.at, reach))
        behind = [other for other in near if other is not bot.actor and math.dist(other.at, self._threat) > exposed]
        comrade: Actor | None = min(behind, key=lambda other: bot.distance(other.at), default=None)
        self._meeting = comrade.at if comrade else None

    def think(self, bot: Bot) -> Transition | None:
        enemy = bot.policy.pick_target(bot)
        if enemy and bot.now - enemy.hit_me_at < 1:
            return give_up(f"{bot.name_of(enemy)} has followed it")
        if self._meeting and bot.in_state_s < _LONGEST_LEG_S and bot.travel.go(self._meeting, within=3) is GOING:
            return None
        if self._ready_at == math.inf:
            self._meeting, self._ready_at = None, bot.now + bot.rand_range(bot.tuning[Retreating].regroup_s)
            bot.relax()
            bot.look_at(self._threat)
            bot.stance.crouch = bot.command.reload = True
            if can_mend(bot.actor, bot.actor):
                bot.use(Use.MEND, bot.actor)
        return give_up("pushes again", "retreat.regroup_s") if bot.now >= self._ready_at else None


class Resupply(State):
    """Runs to a terminal and uses it."""

    name = "resupply"

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def think(self, bot: Bot) -> Transition | None:
        if not bot.unarmed:
            return give_up("has ammunition again")
        if not self._terminal.serves(bot.actor.team):
            return finish(f"{self._terminal.name} has changed hands")
        if within_reach(bot.world, bot.actor, self._terminal):
            bot.travel.stop()
            bot.look_at(self._terminal.at)
            bot.use(Use.RESUPPLY, self._terminal)
            if bot.actor.handle not in bot.world.use_spent:
                return None
        elif bot.travel.go(self._terminal.at, within=0.5) is not BLOCKED and not bot.travel.locked_door:
            return None
        bot.cool_down("supplies", bot.tuning[Duties].give_up_s)
        return give_up(f"gets nothing from {self._terminal.name}")
