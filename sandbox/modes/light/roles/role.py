"""The rules for all bots. Each role overrides those that it has its own version of."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from sandbox.bots.authoring import Bot, Parent, State, Transition, finish
from sandbox.bots.hsm.state import Targets
from sandbox.config.game.movement import Movement
from sandbox.config.spec import Point
from sandbox.modes.light import actions, queries
from sandbox.modes.light.entities import NEVER, Detour, LightSoldier, Supply
from sandbox.modes.light.loadout import has_blade, shots_left
from sandbox.modes.light.states import Attack, DropDefence, GetSupply, PowerUp, Seek, Steal
from sandbox.modes.light.team import LightTeam
from sandbox.modes.light.tunables import LightTactics
from sandbox.senses.contacts import Contact

_CHECK_EVERY_S = 0.5


class Choice(NamedTuple):
    """The child that a role wants now. It goes on for as long as `state` and `subject` stay the same."""

    state: Callable[[LightTeam, Any], State]
    subject: Any
    why: str
    tunable: str | None = None


class RoleBlackboard:
    """A bot's blackboard entry, through which its policy finds the target that its role chose."""

    role: "Role | None" = None


SIDE_TRIPS: Targets = {PowerUp: "a teammate begs for a power-up", GetSupply: "it needs mana or ammunition"}
FIGHTS: Targets = {
    Attack: "an enemy is its to fight",
    Seek: "an enemy that must die got out of sight (`light_bot.seek_s`)",
    Steal: "it is a Rogue, and an enemy light is there to take",
}


class Role(Parent):
    """At each think it tries the rules in `choose` in order, and changes child if the first that applies is new."""

    def __init__(self, team: LightTeam, soldier: LightSoldier) -> None:
        self.game, self.team, self.soldier = team.game, team, soldier
        self.current: Choice | None = None
        self._checked_at: dict[type[State], float] = {PowerUp: NEVER, GetSupply: NEVER}

    def enter(self, bot: Bot) -> None:
        bot.blackboard(RoleBlackboard).role = self

    def leave(self, bot: Bot) -> None:
        bot.blackboard(RoleBlackboard).role = None

    def pick(self, bot: Bot) -> Transition:
        self.current = None
        return self._begin(self.choose(bot))

    def think(self, bot: Bot) -> Transition | None:
        if self.soldier.role != self.name:
            return finish("")
        self._make_calls(bot)
        choice, current = self.choose(bot), self.current
        if current and choice.state is current.state and choice.subject == current.subject:
            return None
        return self._begin(choice)

    def _begin(self, choice: Choice) -> Transition:
        self.current = choice
        return Transition(choice.state(self.team, choice.subject), choice.why, choice.tunable)

    def choose(self, bot: Bot) -> Choice:
        seen = queries.in_sight(bot)
        return (
            self.steal(bot, seen)
            or self.kill_bearer(bot, seen)
            or self.self_defence(bot, seen)
            or self.power_up(bot)
            or self.fight(bot, seen)
            or self.resupply(bot)
            or self.default_choice(bot)
        )

    def default_choice(self, bot: Bot) -> Choice:
        """What the role does when no other rule applies."""
        raise NotImplementedError

    def subject_of(self, *states: object) -> Any:
        """The subject of the present child, if that is one of these states."""
        return self.current.subject if self.current and self.current.state in states else None

    def _make_calls(self, bot: Bot) -> None:
        game, rules, body, team = self.game, bot.tuning[LightTactics], bot.body, bot.actor.team
        if body.health < body.full_health * rules.beg_under and bot.now - self.soldier.begged_at >= rules.beg_every_s:
            actions.beg(game, bot.actor)
        many = bot.senses.enemies_in_view >= rules.unsafe_by
        if many and bot.now - game.warned_at.get(team, NEVER) >= rules.warn_every_s:
            enemies = sum(game.in_fortress(contact.at) for contact in queries.in_sight(bot))
            friends = sum(game.in_fortress(soldier.actor.at) for soldier in game.living(team))
            on_the_way = any(b is not bot.actor and not game.in_fortress(b.at) for b in game.bearers(team))
            if on_the_way and enemies - friends >= rules.unsafe_by:
                actions.warn(game, bot.actor)

    # Enemies

    def attack(self, bot: Bot, among: list[Contact], why: str, tunable: str | None = None) -> Choice | None:
        target = queries.nearest(bot, among)
        if target is None or not (shots_left(bot.actor) or has_blade(bot.actor)):
            return None
        return Choice(Attack, target, f"{bot.senses.name_of(target)} {why}", tunable)

    def seek(self, bot: Bot, marked: Callable[[Contact], bool]) -> Choice | None:
        """Go after the enemy that it was fighting, if that has just got out of sight and is `marked`."""
        lost = self.subject_of(Attack, Seek, Steal)
        if not isinstance(lost, Contact) or not lost.known or lost.full or bot.cooling_down(lost.target):
            return None
        if bot.now - lost.seen_at < bot.tuning[LightTactics].seek_s and marked(lost):
            return Choice(Seek, lost, f"lost sight of {bot.senses.name_of(lost)}", "light_bot.seek_s")
        return None

    def steal(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        game = self.game
        if self.soldier.calling != "rogue" or bot.holds_position or game.light_of(bot.actor):
            return None
        bearers = (c for c in seen if queries.is_bearer(game, c) and not bot.cooling_down(c.target))
        if target := queries.nearest(bot, bearers):
            return Choice(Steal, target, f"a Rogue, and {bot.senses.name_of(target)} has a light")
        for light in game.lights.values():
            if light.lies_at and light.dropped and light.owner not in bot.actor.allies and not bot.cooling_down(light):
                run_s = bot.distance(light.lies_at) / bot.tuning[Movement].run_m_s
                if light is self.subject_of(Steal) or bot.now + run_s < light.since + game.rules.return_s:
                    return Choice(Steal, light, f"a Rogue, and the light of {light.owner} has fallen", "light.return_s")
        return None

    def kill_bearer(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        is_bearer = partial(queries.is_bearer, self.game)
        return self.attack(bot, list(filter(is_bearer, seen)), "bears a light") or self.seek(bot, is_bearer)

    def self_defence(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        return self.attack(
            bot, [contact for contact in seen if bot.senses.is_recent(contact.hit_me_at)], "is attacking it"
        )

    def fight(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        return self.attack(bot, seen, "is in sight")

    # Side trips

    def heading_for(self) -> Point | None:
        """The goal that a side trip must not lead more than `light_bot.detour_m` away from, if this role has one."""
        return None

    def detour_cost(self, bot: Bot, to: Point, nodes: float) -> float | None:
        """The route's length to a side trip, or None if that is over `nodes` away or too far out of its way."""
        limit, goal, max_extra_m = nodes * self.game.rules.node_m, self.heading_for(), bot.tuning[LightTactics].detour_m
        if bot.distance(to) > limit:
            return None
        cost = bot.map.route_length(to, bot.at)
        if cost == math.inf:
            return None
        taken, verdict = cost <= limit, f"{cost:.0f} m" + (f" of {limit:.0f}" if limit < math.inf else "")
        if taken and goal:
            extra = bot.map.route_length(goal, to) - bot.map.route_length(goal, bot.at)
            taken, verdict = extra <= max_extra_m, f"{extra:+.0f} m of {max_extra_m:g}"
        last = self.soldier.last_detour
        if taken or not (last and last.taken and last.t == bot.now):
            self.soldier.last_detour = Detour(bot.now, to, goal, verdict, taken)
        return cost if taken else None

    def _due(self, bot: Bot, what: type[State]) -> bool:
        if due := bot.now - self._checked_at[what] >= _CHECK_EVERY_S and not bot.holds_position:
            self._checked_at[what] = bot.now
        return due

    def can_answer(self, bot: Bot, mate: LightSoldier) -> bool:
        game = self.game
        fresh = bot.now - mate.begged_at < game.teamwork.plea_s or mate is self.subject_of(PowerUp)
        asks = mate.begging and fresh and mate.actor.body.alive
        able = self.soldier.mana >= game.magic.power_mana and mate.actor.team == bot.actor.team
        return asks and able and mate is not self.soldier and not bot.cooling_down(mate)

    def power_nodes(self, bot: Bot) -> float:
        return bot.tuning[LightTactics].power_nodes

    def power_up(self, bot: Bot) -> Choice | None:
        """The one that it is on its way to comes first, but is weighed anew, as teammates move."""
        first = [mate] if (mate := self.subject_of(PowerUp)) and self.can_answer(bot, mate) else []
        if not self._due(bot, PowerUp):
            return self.current if first else None
        for mate in (*first, *self.game.soldiers.values()):
            if mate.begging and self.can_answer(bot, mate):
                cost = self.detour_cost(bot, mate.actor.at, self.power_nodes(bot))
                if cost is not None:
                    key = "light_bot.detour_m" if self.heading_for() else "light_bot.power_nodes"
                    return Choice(PowerUp, mate, f"{mate.actor.name} begs, {cost:.0f} m away", key)
        return None

    def supply_nodes(self, bot: Bot) -> float:
        return bot.tuning[LightTactics].supply_nodes

    def wants(self, bot: Bot, supply: Supply) -> bool:
        return self.game.share(self.soldier, supply.kind) < bot.tuning[LightTactics].need

    def resupply(self, bot: Bot) -> Choice | None:
        game = self.game
        supply = self.subject_of(GetSupply)
        if supply and self.wants(bot, supply) and not queries.looks_empty(game, bot, supply):
            return self.current
        if not self._due(bot, GetSupply):
            return None
        # With nothing to fight with, no source is too far.
        helpless = not (shots_left(bot.actor) or has_blade(bot.actor) or self.heading_for())
        offers = []
        for place, supply in enumerate(game.supplies):
            if self.wants(bot, supply) and not queries.looks_empty(game, bot, supply):
                nodes = math.inf if helpless and supply.kind == "ammo" else self.supply_nodes(bot)
                if (cost := self.detour_cost(bot, supply.at, nodes)) is not None:
                    offers.append((cost, place, self.soldier.last_detour))
        if not offers:
            return None
        cost, place, self.soldier.last_detour = min(offers)
        key = "light_bot.detour_m" if self.heading_for() else "light_bot.supply_nodes"
        return Choice(GetSupply, game.supplies[place], f"needs {game.supplies[place].kind}, {cost:.0f} m away", key)

    def drop_defence(self, bot: Bot, shrines: list[Point]) -> Choice | None:
        """At the shrine that has the fewest of its team's."""
        game = self.game
        if self.soldier.mana < game.magic.defence_mana:
            return None
        ours, reach = [d.anchor for d in game.defences if d.team == bot.actor.team], game.rules.goal_m + 1
        reachable = (at for at in shrines if not bot.cooling_down(at))
        laid = {at: sum(math.dist(at, anchor) <= reach for anchor in ours) for at in reachable}
        bare = [at for at, count in laid.items() if count < bot.tuning[LightTactics].defences]
        if self.subject_of(DropDefence) in bare:
            return self.current
        if not bare:
            return None
        return Choice(DropDefence, min(bare, key=laid.__getitem__), "has mana for a defence", "light_bot.defences")
