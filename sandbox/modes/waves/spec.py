"""What waves adds to maps, scripts and events, and who is on which side."""

from dataclasses import dataclass

from pydantic import Field, model_validator

from sandbox.config.errors import FieldError
from sandbox.config.messages import shown, suggest
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.game_names import ClassName
from sandbox.config.scenario.map_spec import PlacedSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point, Spec
from sandbox.core.events.base import Event

MAX_COMPANIONS = 3
_MAX_POINTS = 200
_MAX_RADIUS_M = 100_000


class SpawnAreaSpec(PlacedSpec):
    """Its two regions are circles about `at`."""

    kind: str = "spawn_area"
    inner: float = Field(default=10, ge=0, le=_MAX_RADIUS_M)
    outer: float = Field(default=60, gt=0, le=_MAX_RADIUS_M)
    points: list[Point] = Field(default=[], max_length=_MAX_POINTS, fail_fast=True)
    """With none, `at` is its one point."""
    types: list[ClassName] | None = Field(default=None, min_length=1, fail_fast=True)
    """With none, every class."""
    enabled: bool = True

    def cross_check(self, scenario: Scenario) -> None:
        for place, point in enumerate(self.points):
            scenario.map.check_inside(point, "points", place)

    @model_validator(mode="after")
    def _leaves_a_ring(self) -> "SpawnAreaSpec":
        if self.inner >= self.outer:
            raise FieldError(f"inner ({self.inner:g} m) must be less than outer ({self.outer:g} m)", "inner")
        return self


@Step.extend
class AreaStep(Spec):
    """Switches a spawn area, by name."""

    enable_area: str | None = None
    disable_area: str | None = None

    def cross_check(self, scenario: Scenario) -> None:
        known = [area.name for area in scenario.map.all(SpawnAreaSpec) if area.name]
        for key, name in self:
            if name is not None and name not in known:
                raise FieldError(f"no spawn area is named {shown(name)}; {suggest(name, known)}", key)


@dataclass(slots=True)
class AreaSwitched(Event):
    """Waves: a spawn area is switched on or off."""

    event = "area"
    object: str
    enabled: bool


def enemy_teams(scenario: Scenario) -> list[str]:
    """The areas' owners. The first also gets the areas that have none."""
    humans = {actor.team for actor in scenario.actors if actor.control != "bot"}
    owners: list[str] = [area.owner for area in scenario.map.all(SpawnAreaSpec) if area.owner]
    game = scenario.game
    # The first team is the player's by custom, so it is the last to be made the enemy.
    teams = sorted(game.teams, key=lambda team: team == game.rivals[0])
    hostile = (team for team in teams if not game.allies[team] & humans)
    return list(dict.fromkeys(owners)) or [next(hostile, game.rivals[1])]


def companions(scenario: Scenario) -> list[ActorSpec]:
    """The listed bots on a human's side or, with no human, all who are not the director's."""
    humans, enemies = {actor.team for actor in scenario.actors if actor.control != "bot"}, enemy_teams(scenario)
    bots = [actor for actor in scenario.actors if actor.control == "bot" and actor.team not in enemies]
    return [bot for bot in bots if bot.team in humans or not humans]
