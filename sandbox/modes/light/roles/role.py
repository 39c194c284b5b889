"""The rules for all bots. Each role overrides those that it has its own version of."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from sandbox.bots.authoring import Bot, Parent, State, Transition, finish
from sandbox.bots.hsm.state import Targets
from sandbox.config.spec import Point
from sandbox.modes.light import actions
from sandbox.modes.light import judgement as judge
from sandbox.modes.light.game import Game
from sandbox.modes.light.kit import has_blade, shots_left
from sandbox.modes.light.states import Attack, Lay, PowerUp, Restock, Seek, Steal
from sandbox.modes.light.team import Team
from sandbox.modes.light.things import NEVER, Detour, Pack, Supply
from sandbox.modes.light.tunables import Playing
from sandbox.senses.contacts import Contact

ROLES: dict[str, type["Role"]] = {}
_WEIGH_EVERY_S = 0.5


class Wish(NamedTuple):
    """The child that a role wants now. It goes on for as long as `deed` and `subject` stay the same."""

    deed: Callable[[Any, Any], State]
    subject: Any
    why: str
    tunable: str | None = None


class PresentRole:
    """A bot's blackboard entry."""

    role: "Role | None" = None


SIDE_TRIPS: Targets = {PowerUp: "a teammate begs for a power-up", Restock: "it needs mana or ammunition"}
FIGHTS: Targets = {
    Attack: "an enemy is its to fight",
    Seek: "an enemy that must die got out of sight (`light_bot.seek_s`)",
    Steal: "it is a Rogue, and an enemy light is there to take",
}


class Role(Parent):
    """At each think it goes down its priorities, and changes child if the first that applies is a new one."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            ROLES[cls.name] = cls

    def __init__(self, game: Game, team: Team, pack: Pack) -> None:
        self.game, self.team, self.pack = game, team, pack
        self.doing: Wish | None = None
        self._weighed_at = {"pleas": NEVER, "supplies": NEVER}

    def enter(self, bot: Bot) -> None:
        bot.blackboard(PresentRole).role = self

    def leave(self, bot: Bot) -> None:
        bot.blackboard(PresentRole).role = None

    def pick(self, bot: Bot) -> Transition:
        self.doing = None
        return self._begin(self.wish(bot))

    def think(self, bot: Bot) -> Transition | None:
        if self.pack.role != self.name:
            return finish("")
        self._speak_up(bot)
        wish, doing = self.wish(bot), self.doing
        if doing and wish.deed is doing.deed and wish.subject == doing.subject:
            return None
        return self._begin(wish)

    def _begin(self, wish: Wish) -> Transition:
        self.doing = wish
        return Transition(wish.deed(self, wish.subject), wish.why, wish.tunable)

    def wish(self, bot: Bot) -> Wish:
        seen = judge.in_sight(bot)
        return (
            self.theft(bot, seen)
            or self.kill_bearer(bot, seen)
            or self.self_defence(bot, seen)
            or self.power_up(bot)
            or self.fight(bot, seen)
            or self.resupply(bot)
            or self.routine(bot)
        )

    def routine(self, bot: Bot) -> Wish:
        raise NotImplementedError

    def subject_of(self, *deeds: object) -> Any:
        return self.doing.subject if self.doing and self.doing.deed in deeds else None

    def _speak_up(self, bot: Bot) -> None:
        game, rules, body, team = self.game, bot.tuning[Playing], bot.body, bot.actor.team
        if body.health < body.full_health * rules.beg_under and bot.now - self.pack.begged_at >= rules.beg_every_s:
            actions.beg(game, bot.actor)
        if (
            bot.senses.enemies_in_view >= rules.unsafe_by
            and bot.now - game.warned_at.get(team, NEVER) >= rules.warn_every_s
        ):
            enemies = sum(game.in_fortress(judge.place(contact)) for contact in judge.in_sight(bot))
            friends = sum(game.in_fortress(pack.actor.at) for pack in game.living(team))
            on_the_way = any(b is not bot.actor and not game.in_fortress(b.at) for b in game.bearers(team))
            if on_the_way and enemies - friends >= rules.unsafe_by:
                actions.warn(game, bot.actor)

    # Enemies

    def attack(self, bot: Bot, among: list[Contact], why: str, tunable: str | None = None) -> Wish | None:
        target = judge.nearest(bot, among)
        if target is None or not (shots_left(bot.actor) or has_blade(bot.actor)):
            return None
        return Wish(Attack, target, f"{bot.senses.name_of(target)} {why}", tunable)

    def seek(self, bot: Bot, marked: Callable[[Contact], bool]) -> Wish | None:
        """After the marked enemy that it was fighting, if that just got out of sight."""
        lost = self.subject_of(Attack, Seek, Steal)
        if not isinstance(lost, Contact) or not lost.known or lost.full or bot.cooling_down(lost.target):
            return None
        if bot.now - lost.seen_at < bot.tuning[Playing].seek_s and marked(lost):
            return Wish(Seek, lost, f"lost sight of {bot.senses.name_of(lost)}", "light_bot.seek_s")
        return None

    def theft(self, bot: Bot, seen: list[Contact]) -> Wish | None:
        game = self.game
        if self.pack.calling != "rogue" or bot.holds_position or game.light_of(bot.actor):
            return None
        if prey := judge.nearest(bot, (c for c in seen if judge.is_bearer(game, c) and not bot.cooling_down(c.target))):
            return Wish(Steal, prey, f"a Rogue, and {bot.senses.name_of(prey)} has a light")
        for light in game.lights.values():
            if light.lies_at and light.dropped and light.owner != bot.actor.team and not bot.cooling_down(light):
                run_s = bot.distance(light.lies_at) / judge.run_m_s(bot)
                if light is self.subject_of(Steal) or bot.now + run_s < light.since + game.rules.return_s:
                    return Wish(Steal, light, f"a Rogue, and the light of {light.owner} has fallen", "light.return_s")
        return None

    def kill_bearer(self, bot: Bot, seen: list[Contact]) -> Wish | None:
        bearers = [contact for contact in seen if judge.is_bearer(self.game, contact)]
        return self.attack(bot, bearers, "bears a light") or self.seek(bot, lambda c: judge.is_bearer(self.game, c))

    def self_defence(self, bot: Bot, seen: list[Contact]) -> Wish | None:
        return self.attack(bot, [contact for contact in seen if judge.attacks_me(bot, contact)], "is attacking it")

    def fight(self, bot: Bot, seen: list[Contact]) -> Wish | None:
        return self.attack(bot, seen, "is in sight")

    # Side trips

    def heading_for(self) -> Point | None:
        """The goal that a side trip must not lead more than X away from, if this role has one."""
        return None

    def weigh(self, bot: Bot, to: Point, nodes: float) -> float | None:
        """The route's length to a side trip, or None if that is over `nodes` away or over X out of its way."""
        limit, goal, x = nodes * self.game.rules.node_m, self.heading_for(), bot.tuning[Playing].detour_m
        if bot.distance(to) > limit:
            return None
        cost = judge.route_m(bot, bot.at, to)
        if cost == math.inf:
            return None
        taken, verdict = cost <= limit, f"{cost:.0f} m" + (f" of {limit:.0f}" if limit < math.inf else "")
        if taken and goal:
            extra = judge.route_m(bot, to, goal) - judge.route_m(bot, bot.at, goal)
            taken, verdict = extra <= x, f"{extra:+.0f} m of {x:g}"
        if taken or not (self.pack.weighed and self.pack.weighed.taken and self.pack.weighed.t == bot.now):
            self.pack.weighed = Detour(bot.now, to, goal, verdict, taken)
        return cost if taken else None

    def _due(self, bot: Bot, what: str) -> bool:
        if due := bot.now - self._weighed_at[what] >= _WEIGH_EVERY_S and not bot.holds_position:
            self._weighed_at[what] = bot.now
        return due

    def can_answer(self, bot: Bot, mate: Pack) -> bool:
        game = self.game
        fresh = bot.now - mate.begged_at < game.teamwork.plea_s or mate is self.subject_of(PowerUp)
        asks = mate.begging and fresh and mate.actor.body.alive
        able = self.pack.mana >= game.magic.power_mana and mate.actor.team == bot.actor.team
        return asks and able and mate is not self.pack and not bot.cooling_down(mate)

    def power_nodes(self, bot: Bot) -> float:
        return bot.tuning[Playing].power_nodes

    def power_up(self, bot: Bot) -> Wish | None:
        """The one that it is on its way to comes first, but is weighed anew, as teammates move."""
        first = [mate] if (mate := self.subject_of(PowerUp)) and self.can_answer(bot, mate) else []
        if not self._due(bot, "pleas"):
            return self.doing if first else None
        for mate in (*first, *self.game.packs.values()):
            if mate.begging and self.can_answer(bot, mate):
                cost = self.weigh(bot, mate.actor.at, self.power_nodes(bot))
                if cost is not None:
                    key = "light_bot.detour_m" if self.heading_for() else "light_bot.power_nodes"
                    return Wish(PowerUp, mate, f"{mate.actor.name} begs, {cost:.0f} m away", key)
        return None

    def supply_nodes(self, bot: Bot) -> float:
        return bot.tuning[Playing].supply_nodes

    def wants(self, bot: Bot, supply: Supply) -> bool:
        return self.game.share(self.pack, supply.kind) < bot.tuning[Playing].need

    def resupply(self, bot: Bot) -> Wish | None:
        game = self.game
        if (
            (supply := self.subject_of(Restock))
            and self.wants(bot, supply)
            and not judge.looks_empty(game, bot, supply)
        ):
            return self.doing
        if not self._due(bot, "supplies"):
            return None
        # With nothing to fight with, no source is too far.
        helpless = not (shots_left(bot.actor) or has_blade(bot.actor) or self.heading_for())
        offers = []
        for place, supply in enumerate(game.supplies):
            if self.wants(bot, supply) and not judge.looks_empty(game, bot, supply):
                nodes = math.inf if helpless and supply.kind == "ammo" else self.supply_nodes(bot)
                if (cost := self.weigh(bot, supply.at, nodes)) is not None:
                    offers.append((cost, place, self.pack.weighed))
        if not offers:
            return None
        cost, place, self.pack.weighed = min(offers)
        key = "light_bot.detour_m" if self.heading_for() else "light_bot.supply_nodes"
        return Wish(Restock, game.supplies[place], f"needs {game.supplies[place].kind}, {cost:.0f} m away", key)

    def lay_defence(self, bot: Bot, shrines: list[Point]) -> Wish | None:
        """At the shrine that has the fewest of its team's."""
        game = self.game
        if self.pack.mana < game.magic.defence_mana:
            return None
        ours, reach = [d.anchor for d in game.defences if d.team == bot.actor.team], game.rules.goal_m + 1
        laid = {
            at: sum(math.dist(at, anchor) <= reach for anchor in ours) for at in shrines if not bot.cooling_down(at)
        }
        bare = [at for at, count in laid.items() if count < bot.tuning[Playing].defences]
        if self.subject_of(Lay) in bare:
            return self.doing
        return (
            Wish(Lay, min(bare, key=laid.__getitem__), "has mana for a defence", "light_bot.defences") if bare else None
        )
