"""What the light game adds to maps, actors and scripts."""

from typing import Literal

from pydantic import Field

from sandbox.config.errors import FieldError
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.game_names import Team
from sandbox.config.scenario.map_spec import PlacedSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Spec


class LightShrineSpec(PlacedSpec):
    """Where its owner's light appears. The team's base is the ground within `radius`."""

    kind: str = "light_shrine"
    radius: float = Field(default=18, gt=0)

    def cross_check(self, scenario: Scenario) -> None:
        if self.owner is None:
            raise FieldError("a light shrine needs an `owner`", "kind")
        if next(shrine for shrine in scenario.map.all(LightShrineSpec) if shrine.owner == self.owner) is not self:
            raise FieldError(f"{self.owner} already has a light shrine", "owner")


class GoalShrineSpec(PlacedSpec):
    """Where lights score. The fortress is the ground within `radius`."""

    kind: str = "goal_shrine"
    radius: float = Field(default=16, gt=0)

    def cross_check(self, scenario: Scenario) -> None:
        if scenario.map.all(GoalShrineSpec)[0] is not self:
            raise FieldError("the map already has a goal shrine", "kind")


class ManaSpec(PlacedSpec):
    """A pickup that refills mana."""

    kind: str = "mana"


class AmmoSpec(PlacedSpec):
    """A pickup that refills ammunition."""

    kind: str = "ammo"


def _needs_the_mode(spec: Spec, scenario: Scenario) -> None:
    if scenario.mode != "light":
        raise FieldError("works only with `mode: light`", min(spec.model_fields_set))


@ActorSpec.extend
class LightActorSpec(Spec):
    """The light game's fields of an actor."""

    calling: Literal["knight", "mage", "rogue"] = "knight"
    role: Literal["escort", "fortress", "rush"] | None = None
    """Its base role; with none, the team shares them out."""
    mana: float | None = Field(default=None, ge=0, le=100)
    carrying: Team | None = None
    """It starts with this team's light."""

    def cross_check(self, scenario: Scenario) -> None:
        _needs_the_mode(self, scenario)
        if self.carrying:
            if not any(shrine.owner == self.carrying for shrine in scenario.map.all(LightShrineSpec)):
                raise FieldError(f"the map has no light shrine for {self.carrying}", "carrying")
            if sum(actor.extension(LightActorSpec).carrying == self.carrying for actor in scenario.actors) > 1:
                raise FieldError(f"two actors cannot both carry the light of {self.carrying}", "carrying")


@Step.extend
class LightStep(Spec):
    """The player's keys, for a script."""

    take: bool = False
    beg: bool = False
    warn: bool = False
    power_up: str | None = None
    drop: Literal["fire", "whirlwind"] | None = None
    lead: str | None = None
    change_side: bool = False

    def cross_check(self, scenario: Scenario) -> None:
        _needs_the_mode(self, scenario)
        for key in ("power_up", "lead"):
            if name := getattr(self, key):
                scenario.check_actor(name, key)
