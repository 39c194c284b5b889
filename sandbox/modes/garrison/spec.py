"""What the garrison adds to actors, maps and scripts."""

from typing import Literal

from pydantic import Field

from sandbox.config.errors import FieldError
from sandbox.config.limits import MAX_MAP_SIDE_M
from sandbox.config.messages import shown, suggest
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.map_spec import PlacedSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Name, Point, Spec, Whole


@ActorSpec.extend
class GuardSpec(Spec):
    """The garrison's fields of an actor."""

    npc: Literal["non_combat", "patrol", "tactical", "elite", "sentry", "sniper"] | None = None
    """With none, it is of its squad's type, or else a patrol."""
    squad: Name | None = None
    groups: list[Whole] = Field(default=[], max_length=64)
    radio: bool = False
    carries: list[Literal["whistle", "flare"]] | None = None
    retreat_after: Whole | None = Field(default=None, ge=1)
    """Its squad's own `guard.losses`."""


class AlarmSpec(PlacedSpec):
    """A switch, with a bell and a light."""

    kind: str = "alarm"


class SirenSpec(PlacedSpec):
    """It sounds while any alarm rings."""

    kind: str = "siren"


class SearchlightSpec(PlacedSpec):
    """A beam that sweeps from side to side, and follows an intruder that it finds."""

    kind: str = "searchlight"
    facing: float = 0
    sweep_deg: float = Field(default=90, ge=0, le=360)
    reach: float = Field(default=22, gt=0, le=MAX_MAP_SIDE_M)
    radius: float = Field(default=3.5, gt=0, le=MAX_MAP_SIDE_M)
    """Of its pool of light."""


class ItemSpec(PlacedSpec):
    """Something to steal. The intruders win with all the `vital` ones."""

    kind: str = "item"
    vital: bool = False


class EscapeSpec(PlacedSpec):
    """Where the vital items must be brought."""

    kind: str = "escape"
    radius: float = Field(default=4, gt=0, le=MAX_MAP_SIDE_M)


@Step.extend
class SneakStep(Spec):
    """The player's three actions."""

    toss_at: Point | None = None
    take_item: str | None = None
    cut: str | None = None

    def cross_check(self, scenario: Scenario) -> None:
        for key, what, kinds in (
            ("take_item", "item", (ItemSpec,)),
            ("cut", "alarm, siren or searchlight", (AlarmSpec, SirenSpec, SearchlightSpec)),
        ):
            known = [thing.name for thing in scenario.map.objects if isinstance(thing, kinds) and thing.name]
            if (name := getattr(self, key)) is not None and name not in known:
                raise FieldError(f"no {what} is named {shown(name)}; {suggest(name, known)}", key)
        if self.toss_at:
            scenario.map.check_inside(self.toss_at, "toss_at")
