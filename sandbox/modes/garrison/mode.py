"""Ties the garrison's parts to the fight."""

import logging
import math
from typing import TypeVar

from sandbox.bots.manager import BotManager
from sandbox.bots.policy import BotPolicy
from sandbox.comms.units import Units
from sandbox.config.game.soldiers import Rules
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, DoorMoved, Hit, Spawn, Spot
from sandbox.modes.garrison import display
from sandbox.modes.garrison.bulletin import Bulletin
from sandbox.modes.garrison.calls import Calls
from sandbox.modes.garrison.devices import Devices, Fitting
from sandbox.modes.garrison.guard import Badge, Guard
from sandbox.modes.garrison.mission import Heist, Item
from sandbox.modes.garrison.noticing import Noticing
from sandbox.modes.garrison.policy import GuardPolicy
from sandbox.modes.garrison.sounds import Sounds
from sandbox.modes.garrison.spec import GuardSpec, SneakStep
from sandbox.modes.garrison.tunables import CALM, LEVELS, Stealth
from sandbox.modes.marks import Mark
from sandbox.modes.mode import Mode, ModeAction
from sandbox.senses.update import SWEEP_TICKS
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor, Door, Mover

T = TypeVar("T", Item, Fitting)


class Garrison(Mode):
    """A bot is a guard if it has an `npc` type, or is on no human's team."""

    name = "garrison"
    actions = (
        ModeAction("toss", "T", "Throw a stone"),
        ModeAction("take", "X", "Take an item"),
        ModeAction("cut", "Z", "Cut an alarm"),
    )
    overlays = ("who_told_whom", "squads")
    featured = ("stealth.footsteps_m", "stealth.repeats", "signal.shout_m", "alert.threat.cool_s", "guard.losses")

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.guards: dict[str, Guard] = {}
        self.intruders: list[Actor] = []
        self.units, self.bulletin = Units(), Bulletin(self.world)
        self.calls, self.devices, self.noticing = Calls(self), Devices(self), Noticing(self)
        self.sounds, self.heist = Sounds(self), Heist(self)
        self._human_teams = [spec.team for spec in scenario.actors if spec.control != "bot"]
        fields = [(spec.team, spec.extension(GuardSpec)) for spec in reversed(scenario.actors)]
        self._squad_kinds: dict[tuple[str, str], str] = {
            (team, own.squad): own.npc for team, own in fields if own.squad and own.npc
        }

    def _kind_of(self, actor: Actor, own: GuardSpec) -> str | None:
        kind = own.npc or self._squad_kinds.get((actor.team, own.squad or ""))
        return kind or (None if actor.team in self._human_teams else "patrol")

    def policy(self, actor: Actor, spec: ActorSpec | None) -> BotPolicy:
        kind = self._kind_of(actor, spec.extension(GuardSpec) if spec else GuardSpec())
        return GuardPolicy(armed=kind != "non_combat") if kind else BotPolicy()

    def start(self) -> None:
        super().start()
        for member in self.roster.members.values():
            actor, own = member.actor, member.spec.extension(GuardSpec) if member.spec else GuardSpec()
            if (bot := self.bot_manager.bots.get(actor.handle)) and (kind := self._kind_of(actor, own)):
                guard = Guard(self, bot, kind, self.units.enrol(actor, own.squad, own.groups), own)
                self.guards[actor.name] = bot.blackboard(Badge).guard = guard
            else:
                self.intruders.append(actor)
        posted = {guard.actor.team for guard in self.guards.values()}
        self.intruders = [actor for actor in self.intruders if posted != {actor.team}]

    def on_duty(self) -> list[Guard]:
        return [guard for guard in self.guards.values() if guard.actor.body.alive]

    def comrades(self, guard: Guard, below: int = len(LEVELS)) -> list[Guard]:
        """The living, under an alert level. In an alarm that rules out most, so it is asked first."""
        others = [other for other in self.guards.values() if other.level < below and other is not guard]
        return [other for other in others if other.actor.team == guard.actor.team and other.actor.body.alive]

    def on_same_side(self, one: Point, other: Point) -> bool:
        return line_of_sight(self.world.walls, float(one[0]), float(one[1]), float(other[0]), float(other[1]))

    def tick(self, news: list[Event]) -> None:
        for event in news:
            self._take_in(event)
        self.sounds.tick()
        if self.world.tick % SWEEP_TICKS == 0:
            busy, guards = self.noticing.busy_guards(), self.on_duty()
            for guard in guards:
                guard.attune()
                self.noticing.look_round(guard, busy)
                guard.cool_off()
            if all(guard.level == CALM for guard in guards):
                self.bulletin.all_clear()
                self.noticing.tidy_up()
            self.heist.tick()
        self.calls.tick()
        self.devices.tick()

    def _take_in(self, event: Event) -> None:
        guard, actor = self.guards.get(event.actor or ""), self.world.named.get(event.actor or "")
        if isinstance(event, Spot) and not event.empty and guard and guard.actor.body.alive:
            self.heist.times_seen += event.level == "full"
            self.noticing.spotted(guard, event)
        elif isinstance(event, Hit) and isinstance(actor, Mover):
            victim = self.guards.get(event.target)
            if victim and victim.actor.body.alive and actor.team != victim.actor.team:
                self.noticing.hit(victim, actor)
        elif isinstance(event, Death) and isinstance(actor, Actor):
            self.heist.drop_all(actor)
            if guard:
                self._fall(guard, event)
        elif isinstance(event, Spawn) and guard:
            guard.begin_life()
        elif isinstance(event, DoorMoved) and isinstance(door := self.world.named[event.object], Door):
            self.noticing.door_moved(door, opened_by_intruder=actor in self.intruders)

    def _fall(self, victim: Guard, death: Death) -> None:
        at = victim.actor.at
        corpse = self.noticing.leave_trace("corpse", at, f"found {victim.name}'s corpse")
        for guard in self.comrades(victim):
            if guard.bot.distance(at) <= self.tuning[Stealth].witness_m and guard.bot.clear_to(at):
                self.noticing.find(guard, corpse, f"saw {victim.name} fall")
        # A script's `kill` has no weapon, and is silent.
        if death.weapon:
            self.sounds.scream(victim.actor)

    def _within_reach(self, actor: Actor, things: list[T], name: str = "") -> T | None:
        near = [
            thing
            for thing in things
            if name in ("", thing.name)
            and math.dist(actor.at, thing.spec.at) <= self.tuning[Rules].reach_m
            and self.on_same_side(actor.at, thing.spec.at)
        ]
        return min(near, key=lambda thing: math.dist(actor.at, thing.spec.at), default=None)

    def _item_for(self, actor: Actor, name: str = "") -> Item | None:
        return self._within_reach(actor, [item for item in self.heist.items if not item.holder], name)

    def _fitting_for(self, actor: Actor, name: str = "") -> Fitting | None:
        return self._within_reach(actor, [fitting for fitting in self.devices.all if not fitting.cut], name)

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        if actor is None or not actor.body.alive:
            return
        if name == "toss":
            self.sounds.toss(actor, at)
        elif name == "take" and (item := self._item_for(actor, option)):
            self.heist.take(actor, item)
        elif name == "cut" and (fitting := self._fitting_for(actor, option)):
            self.devices.cut(actor, fitting)
        elif option:
            logging.getLogger("botfeel").warning(
                "at %.1f s, %s cannot %s %s: it is out of reach, or gone", self.world.time, actor.name, name, option
            )

    def direct(self, step: Step, actor: Actor | None) -> None:
        sneak = step.extension(SneakStep)
        if sneak.toss_at:
            self.act(actor, "toss", sneak.toss_at, "")
        for deed, name in (("take", sneak.take_item), ("cut", sneak.cut)):
            if name:
                self.act(actor, deed, (0, 0), name)

    @property
    def hint(self) -> str:
        player = next((actor for actor in self.intruders if actor.control == "player" and actor.body.alive), None)
        if player and (item := self._item_for(player)):
            return f"In reach: take {item.name}"
        return f"In reach: cut {fitting.name}" if player and (fitting := self._fitting_for(player)) else ""

    def score(self, team: str) -> float:
        outcome = self.heist.outcome
        return int(outcome is not None and outcome.result == "won" and outcome.team == team)

    def status(self) -> list[str]:
        return display.read_out(self)

    def marks(self, overlay: str) -> list[Mark]:
        if overlay:
            return display.squads(self) if overlay == "squads" else display.who_told_whom(self)
        return display.scenery(self) + display.signals(self)
