"""The waves mode."""

import logging
import math
from collections.abc import Mapping, Sequence

from sandbox.bots.manager import BotManager
from sandbox.bots.orders import Order
from sandbox.bots.policy import BotPolicy
from sandbox.config.errors import FieldError
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death
from sandbox.modes.marks import Mark
from sandbox.modes.mode import Mode, ModeAction
from sandbox.modes.spawn_sites import spawn_radius, spawn_sites
from sandbox.modes.waves.areas import SpawnArea
from sandbox.modes.waves.assault import AttackerPolicy
from sandbox.modes.waves.director import Director
from sandbox.modes.waves.display import area_marks, flank_marks, target_marks
from sandbox.modes.waves.spec import MAX_COMPANIONS, AreaStep, AreaSwitched, SpawnAreaSpec, companions, enemy_teams
from sandbox.modes.waves.tunables import Directing
from sandbox.nav.tactical_points import random_spot_near
from sandbox.world.things import Actor


class Waves(Mode):
    """A team scores for each of the other side that it kills."""

    name = "waves"
    actions = (ModeAction("switch_area", "T", "Switch the spawn area nearest the cursor", for_designer=True),)
    overlays = ("spawn_areas", "flanking", "targets")
    featured = ("director.least", "director.most", "director.income", "director.interval_s", "flank.angles")

    @classmethod
    def check(cls, scenario: Scenario) -> None:
        if len(bots := companions(scenario)) > MAX_COMPANIONS:
            cause = f"{len(bots)} bot companions are more than the limit of {MAX_COMPANIONS} in waves"
            raise FieldError(cause, "actors", scenario.actors.index(bots[MAX_COMPANIONS]))

    @classmethod
    def soldiers(cls, scenario: Scenario, tuning: Tuning) -> list[Scope]:
        bought = [Scope(team, name) for team in enemy_teams(scenario) for name in scenario.game.classes_of(team)]
        return [*super().soldiers(scenario, tuning), *bought]

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.enemy_teams = enemy_teams(scenario)
        self.areas = [
            SpawnArea(spec.name or f"area-{number}", spec.owner or self.enemy_teams[0], spec, spec.enabled)
            for number, spec in enumerate(scenario.map.all(SpawnAreaSpec), 1)
        ]
        self.director = Director(bot_manager, self.roster, self.areas, self.rng)
        if not self.areas:
            logging.getLogger("botfeel").warning("the map has no spawn_area, so the director can send no enemies")

    def start(self) -> None:
        super().start()
        members, listed = self.roster.members, companions(self.scenario)
        humans = [members[spec.name].actor for spec in self.scenario.actors if spec.control != "bot"]
        self.director.players = humans + [members[spec.name].actor for spec in listed]
        for spec in listed:
            leader = next((human for human in humans if human.team == spec.team), None)
            if leader and spec.order is None:
                order = Order("follow", leader=leader.name, giver=leader.name)
                self.bot_manager.bots[members[spec.name].actor.handle].give_order(order)

    def policy(self, actor: Actor, spec: ActorSpec | None) -> BotPolicy:
        return AttackerPolicy() if actor.team in self.enemy_teams else BotPolicy()

    def spawn_place(self, actor: Actor) -> Point | None:
        """A player comes back at whichever spawn is farthest from the enemies, who gather where it fell."""
        sites, enemies = spawn_sites(self.world, actor.team), self.director.enemies
        if not (sites and enemies and actor in self.director.players):
            return super().spawn_place(actor)
        site = max(sites, key=lambda site: min(bot.distance(site.at) for bot in enemies))
        return random_spot_near(self.bot_manager.nav, site.at, spawn_radius(site), self.rng)

    def tick(self, news: list[Event]) -> None:
        for event in news:
            killer = self.world.named.get(event.killer or "") if type(event) is Death else None
            if isinstance(killer, Actor) and event.team not in killer.allies:
                self.scores[killer.team] += 1
        self._leash_companions()
        self.director.tick()

    def _leash_companions(self) -> None:
        """A companion fights as a defender does, with its leader for its post. It stays where the leader fell."""
        for player in self.director.players:
            bot = self.bot_manager.bots.get(player.handle)
            if bot and bot.order and bot.order.kind == "follow" and (leader := bot.comrades.named(bot.order.leader)):
                bot.map.post = leader.at

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        if name == "switch_area" and self.areas:
            area = min(self.areas, key=lambda area: math.dist(area.spec.at, at))
            self._switch(area, not area.enabled, actor)

    def direct(self, step: Step, actor: Actor | None) -> None:
        given = step.extension(AreaStep)
        for area in self.areas:
            if area.name in (given.enable_area, given.disable_area):
                self._switch(area, area.name == given.enable_area, actor)

    def _switch(self, area: SpawnArea, enabled: bool, by: Actor | None) -> None:
        area.enabled = enabled
        self.world.emit(AreaSwitched(area.name, enabled), by, area.spec.at)

    def status(self) -> list[str]:
        director, (least, most), observers = self.director, self.director.bounds(), self.director.observers()
        killed = sum(count for team, count in self.scores.items() if team not in self.enemy_teams)
        saving = director.saving_for
        saving_text = f", saving for {saving} ({director.enemy_types()[saving].cost:g})" if saving else ""
        income = director.value_now(self.tuning[Directing].income)
        ready = [area.name for area in self.areas if not area.why_unusable(self.world, observers)]
        off = [area.name for area in self.areas if not area.enabled]
        return [
            f"Enemies {len(director.enemies)} ({least} to {most}), killed {killed}",
            f"Points {director.points:.0f}, +{income:.1f} a second{saving_text}",
            f"Areas ready: {', '.join(ready) or 'none'}" + (f"; off: {', '.join(off)}" if off else ""),
        ]

    def marks(self, overlay: str) -> list[Mark]:
        if overlay == "flanking":
            return flank_marks(self.director, self.bot_manager, self.enemy_teams[0])
        if overlay == "targets":
            return target_marks(self.director)
        return area_marks(self.director, self.world, in_full=overlay == "spawn_areas")

    def series(self) -> Mapping[str, Sequence[tuple[float, float]]]:
        return self.director.history
