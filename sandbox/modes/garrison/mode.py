"""The garrison mode, which passes events and player actions to its systems."""

import logging
import math
from typing import TypeVar

from sandbox.bots.manager import BotManager
from sandbox.bots.policy import BotPolicy
from sandbox.config.game.soldiers import Rules
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, DoorMoved, Hit, Spawn, Spot
from sandbox.modes.garrison import display
from sandbox.modes.garrison.devices import MapDevice
from sandbox.modes.garrison.force import GuardForce, comrades
from sandbox.modes.garrison.guard import Guard
from sandbox.modes.garrison.mission import Item
from sandbox.modes.garrison.policy import GuardPolicy
from sandbox.modes.garrison.spec import GuardSpec, SneakStep
from sandbox.modes.garrison.systems import GarrisonSystems, GuardBlackboard
from sandbox.modes.garrison.tunables import CALM, Stealth
from sandbox.modes.marks import Mark
from sandbox.modes.mode import Mode, ModeAction
from sandbox.senses.update import SWEEP_TICKS
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor, Door, Mover

T = TypeVar("T", Item, MapDevice)


class Garrison(Mode):
    """A bot is a guard if it has an `npc` type, or is on no human's team."""

    name = "garrison"
    actions = (
        ModeAction("toss", "T", "Throw a stone"),
        ModeAction("take", "X", "Take an item"),
        ModeAction("cut", "Z", "Cut an alarm"),
    )
    overlays = ("who_told_whom", "squads")
    arms = ("pistol", "sniper")
    featured = ("stealth.footsteps_m", "stealth.repeats", "signal.shout_m", "alert.threat.cool_s", "guard.losses")

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.force = GuardForce(bot_manager.senses)
        self.systems = GarrisonSystems(self.force, self.roster)
        self._human_teams = [spec.team for spec in scenario.actors if spec.control != "bot"]
        fields = [(spec.team, spec.extension(GuardSpec)) for spec in reversed(scenario.actors)]
        self._squad_kinds = {(str(team), own.squad): own.npc for team, own in fields if own.squad and own.npc}

    def _kind_of(self, actor: Actor, own: GuardSpec) -> str | None:
        kind = own.npc or self._squad_kinds.get((actor.team, own.squad or ""))
        return kind or (None if actor.team in self._human_teams else "patrol")

    def policy(self, actor: Actor, spec: ActorSpec | None) -> BotPolicy:
        kind = self._kind_of(actor, spec.extension(GuardSpec) if spec else GuardSpec())
        return GuardPolicy(armed=kind != "non_combat") if kind else BotPolicy()

    def start(self) -> None:
        super().start()
        force = self.force
        for member in self.roster.members.values():
            actor, own = member.actor, member.spec.extension(GuardSpec) if member.spec else GuardSpec()
            if (bot := self.bot_manager.bots.get(actor.handle)) and (kind := self._kind_of(actor, own)):
                squad, entry = force.units.enrol(actor, own.squad, own.groups), bot.blackboard(GuardBlackboard)
                guard = Guard(self.world, bot, kind, squad, own, member.spec.ammunition if member.spec else None)
                force.guards[actor.name], entry.guard, entry.systems = guard, guard, self.systems
            else:
                force.intruders.append(actor)
        guard_teams = {guard.actor.team for guard in force.guards.values()}
        force.intruders = [actor for actor in force.intruders if guard_teams != {actor.team}]

    def tick(self, news: list[Event]) -> None:
        for event in news:
            self._on_event(event)
        self.systems.sounds.tick()
        if self.world.tick % SWEEP_TICKS == 0:
            busy, guards = self.systems.detection.busy_guards(), self.force.living()
            for guard in guards:
                guard.update_senses()
                self.systems.detection.look(guard, busy)
                guard.decay_alert()
            if all(guard.level == CALM for guard in guards):
                self.force.log.all_clear()
                self.systems.detection.clear_found_evidence()
            self.systems.mission.tick()
        self.systems.calls.tick()
        self.systems.devices.tick()

    def _on_event(self, event: Event) -> None:
        guard, actor = self.force.guards.get(event.actor or ""), self.world.named.get(event.actor or "")
        if isinstance(event, Spot) and not event.empty and guard and guard.actor.body.alive:
            self.systems.mission.times_seen += event.level == "full"
            self.systems.detection.on_spot(guard, event)
        elif isinstance(event, Hit) and isinstance(actor, Mover):
            victim = self.force.guards.get(event.target)
            if victim and victim.actor.body.alive and actor.team not in victim.actor.allies:
                self.systems.detection.on_hit(victim, actor)
        elif isinstance(event, Death) and isinstance(actor, Actor):
            self.systems.mission.drop_all(actor)
            if guard:
                self._on_guard_death(guard, event)
        elif isinstance(event, Spawn) and guard:
            guard.begin_life()
        elif isinstance(event, DoorMoved) and isinstance(door := self.world.named[event.object], Door):
            self.systems.detection.on_door_moved(door, opened_by_intruder=actor in self.force.intruders)

    def _on_guard_death(self, victim: Guard, death: Death) -> None:
        at = victim.actor.at
        corpse = self.systems.detection.leave_evidence("corpse", at, f"found {victim.name}'s corpse")
        for guard in comrades(victim, self.force.near(at, self.tuning[Stealth].witness_m)):
            if guard.bot.clear_to(at):
                self.systems.detection.find(guard, corpse, f"saw {victim.name} fall")
        # A script's `kill` has no weapon, and is silent.
        if death.weapon:
            self.systems.sounds.scream(victim.actor)

    def _within_reach(self, actor: Actor, things: list[T], name: str = "") -> T | None:
        reach_m, walls = self.tuning[Rules].reach_m, self.world.walls
        near = [t for t in things if name in ("", t.name) and math.dist(actor.at, t.spec.at) <= reach_m]
        near = [thing for thing in near if line_of_sight(walls, *actor.at, *thing.spec.at)]
        return min(near, key=lambda thing: math.dist(actor.at, thing.spec.at), default=None)

    def _item_for(self, actor: Actor, name: str = "") -> Item | None:
        return self._within_reach(actor, [item for item in self.systems.mission.items if not item.holder], name)

    def _device_for(self, actor: Actor, name: str = "") -> MapDevice | None:
        return self._within_reach(actor, [device for device in self.systems.devices.all if not device.cut], name)

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        if actor is None or not actor.body.alive:
            return
        if name == "toss":
            self.systems.sounds.toss(actor, at)
        elif name == "take" and (item := self._item_for(actor, option)):
            self.systems.mission.take(actor, item)
        elif name == "cut" and (device := self._device_for(actor, option)):
            self.systems.devices.cut(actor, device)
        elif option:
            message = "at %.1f s, %s cannot %s %s: it is out of reach, or gone"
            logging.getLogger("botfeel").warning(message, self.world.time, actor.name, name, option)

    def direct(self, step: Step, actor: Actor | None) -> None:
        sneak = step.extension(SneakStep)
        if sneak.toss_at:
            self.act(actor, "toss", sneak.toss_at, "")
        for action, name in (("take", sneak.take_item), ("cut", sneak.cut)):
            if name:
                self.act(actor, action, (0, 0), name)

    def _hint(self) -> str:
        """What the player could take or cut from where it stands."""
        player = next((a for a in self.force.intruders if a.control == "player" and a.body.alive), None)
        if player and (item := self._item_for(player)):
            return f"In reach: take {item.name}"
        return f"In reach: cut {device.name}" if player and (device := self._device_for(player)) else ""

    def score(self, team: str) -> float:
        outcome = self.systems.mission.outcome
        return int(outcome is not None and outcome.result == "won" and outcome.team == team)

    def status(self) -> list[str]:
        return display.status_lines(self.systems, self._hint())

    def marks(self, overlay: str) -> list[Mark]:
        if overlay:
            return display.squads(self.systems) if overlay == "squads" else display.who_told_whom(self.systems)
        return display.scenery(self.systems) + display.signals(self.systems)
