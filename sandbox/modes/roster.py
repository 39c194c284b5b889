"""Who is in the fight: joining, leaving, spawning and respawning."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from sandbox.bots.manager import BotManager
from sandbox.bots.orders import order_from
from sandbox.bots.policy import BotPolicy
from sandbox.config.game.soldiers import Respawn
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Leave
from sandbox.modes.callsigns import callsign
from sandbox.modes.class_dealer import ClassDealer
from sandbox.modes.spawn_sites import SpawnSite, extra_wait, pick_site, spawn_radius, spawn_sites
from sandbox.nav.tactical_points import random_spot_near
from sandbox.world.loadouts import limit_ammunition
from sandbox.world.points import bearing
from sandbox.world.things import Actor

_REVIEW_TICKS = 6
_RETRY_S = 0.5


@dataclass(eq=False)
class Member:
    """An actor's entry in the roster."""

    actor: Actor
    spec: ActorSpec | None
    """None for a bot of the scenario's `teams`."""
    respawns: bool
    joined: bool = True
    delay_share: float = 0.0
    """Where in `respawn.bot_delay_s` this death's wait falls."""
    retry_at: float = 0.0
    site: SpawnSite | None = None
    """Where it means to respawn."""


class Roster:
    """Adds, removes, spawns and respawns the actors. `policy` and `spawn_place` are the mode's methods."""

    def __init__(
        self, scenario: Scenario, bot_manager: BotManager, rng: Random,
        policy: Callable[[Actor, ActorSpec | None], BotPolicy], spawn_place: Callable[[Actor], Point | None],
    ) -> None:  # fmt: skip
        self._world, self._bot_manager, self._rng = bot_manager.world, bot_manager, rng
        self.ask(policy, spawn_place)
        self.members: dict[str, Member] = {}
        self._waiting: dict[Member, float] = {}
        """The dead who will respawn, and when."""
        self._tuning_version = self._world.tuning.version
        self._classes = ClassDealer(scenario, self._world.tuning)

    def ask(
        self, policy: Callable[[Actor, ActorSpec | None], BotPolicy], spawn_place: Callable[[Actor], Point | None]
    ) -> None:
        """Use these methods from now on. A reload gives a user's mode new ones."""
        self._policy, self._spawn_place = policy, spawn_place

    def enlist(
        self, name: str, team: str, class_name: str, control: str = "bot", spec: ActorSpec | None = None,
        respawns: bool = False,
    ) -> Actor:  # fmt: skip
        """Add a soldier, and its `Bot` if it is one. `spawn` brings it into the fight."""
        actor = self._world.add_actor(name, team, class_name, control)
        self.members[name] = Member(actor, spec, respawns)
        if control == "bot":
            bot = self._bot_manager.add(actor, self._policy(actor, spec))
            bot.give_order(order_from(spec.order) if spec else None)
        return actor

    def place(self, spec: ActorSpec) -> Actor:
        actor = self.enlist(spec.name, spec.team, spec.class_, spec.control, spec, spec.respawn)
        actor.suit, actor.body.invulnerable = spec.suit, spec.invulnerable
        self.members[spec.name].joined = False
        if spec.joined:
            self.join(actor)
        return actor

    def recruit(self, team: str) -> Actor:
        """Add a bot of whichever class the team is shortest of, and spawn it."""
        name = callsign(self._rng, self._world.named)
        actor = self.enlist(name, team, self._classes.deal(name, team), respawns=True)
        self._spawn_member(self.members[actor.name])
        return actor

    def join(self, actor: Actor) -> None:
        member = self.members[actor.name]
        if member.joined:
            return
        member.joined, spec = True, member.spec
        if spec and spec.at:
            self.spawn(actor, spec.at, math.radians(spec.facing))
        else:
            self._spawn_member(member)
        if spec:
            actor.body.health = spec.health or actor.body.health
            actor.body.crouched = actor.command.crouch = spec.crouched
            if spec.ammunition is not None:
                limit_ammunition(actor, spec.ammunition)
                if bot := self._bot_manager.bots.get(actor.handle):
                    bot.weapons.assess()

    def leave(self, actor: Actor) -> None:
        """Take an actor out; it can `join` again."""
        member = self.members[actor.name]
        if member.joined:
            member.joined, actor.died_at = False, None
            self._waiting.pop(member, None)
            self._world.emit(Leave(), actor)
            self._world.withdraw(actor)
            if machine := self._bot_manager.machines.get(actor.handle):
                machine.abort("left")

    def discharge(self, actor: Actor) -> None:
        """Forget an actor for good. One that is dead and not coming back goes without a `leave` event."""
        if actor.body.alive or self.members[actor.name].respawns:
            self.leave(actor)
        del self.members[actor.name]
        self._classes.take_back(actor.name)
        self._bot_manager.remove(actor)
        self._world.remove(actor)

    def spawn(self, actor: Actor, near: Point, facing: float, area: str | None = None) -> None:
        """At the nearest free place. `facing` is in radians."""
        self._world.withdraw(actor)
        self._waiting.pop(self.members[actor.name], None)
        self._world.spawn(actor, self._world.find_free_spot(near, actor.body.half_width) or near, facing, area)
        if bot := self._bot_manager.bots.get(actor.handle):
            self._bot_manager.begin_life(bot)

    def usual_place(self, actor: Actor) -> Point | None:
        """At the site that it picked when it died, if that still stands, or at another; else where it began."""
        member, sites = self.members[actor.name], spawn_sites(self._world, actor.team)
        site = member.site if member.site in sites else self._pick_site(actor, sites)
        if site is None:
            return member.spec.at if member.spec else None
        return random_spot_near(self._bot_manager.nav, site.at, spawn_radius(site), self._rng)

    def _pick_site(self, actor: Actor, sites: list[SpawnSite]) -> SpawnSite | None:
        bot = self._bot_manager.bots.get(actor.handle)
        return pick_site(self._world, actor, bot.order if bot else None, sites, self._rng)

    def respawn_at(self, actor: Actor) -> float | None:
        """When a dead actor comes back, if it does."""
        member, rules = self.members.get(actor.name), self._world.tuning[Respawn]
        if member is None or not member.respawns or actor.died_at is None:
            return None
        least, most = rules.bot_delay_s if actor.control == "bot" else (0, 0)
        wait_s = rules.wait_s + extra_wait(self._world, member.site)
        return actor.died_at + wait_s + least + (most - least) * member.delay_share

    def tick(self, news: list[Event]) -> None:
        for event in [event for event in news if type(event) is Death]:
            member = self.members.get(event.actor or "")
            if member and member.respawns and member.joined and not member.actor.body.alive:
                member.delay_share = self._rng.random()
                member.site = self._pick_site(member.actor, spawn_sites(self._world, member.actor.team))
                self._wait(member)
        if self._world.tick % _REVIEW_TICKS == 0:
            if self._tuning_version != self._world.tuning.version:
                self._tuning_version = self._world.tuning.version
                for member in self._waiting:
                    self._wait(member)
            now = self._world.time
            for member in [member for member, back_at in self._waiting.items() if now >= back_at]:
                del self._waiting[member]
                self._spawn_member(member)

    def _wait(self, member: Member) -> None:
        self._waiting[member] = max(self.respawn_at(member.actor) or 0, member.retry_at)

    def _spawn_member(self, member: Member) -> None:
        actor = member.actor
        at = self._spawn_place(actor)
        if at is None:
            member.retry_at = self._world.time + _RETRY_S
            self._wait(member)
            return
        if actor.died_at is not None and self._classes.take_back(actor.name):
            actor.class_name = self._classes.deal(actor.name, actor.team, actor.class_name)
        width, height = self._world.map.size
        inward = bearing(at, (width / 2, height / 2)) + self._rng.uniform(-0.6, 0.6)
        self.spawn(actor, at, math.radians(member.spec.facing) if member.spec and member.spec.at == at else inward)
