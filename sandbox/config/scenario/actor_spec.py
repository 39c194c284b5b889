"""A soldier that a scenario places by name, and the orders that it can be given."""

from typing import Annotated, Any, Literal

from pydantic import Field, WrapValidator, model_validator

from sandbox.config.errors import FieldError
from sandbox.config.messages import shown
from sandbox.config.scenario.game_names import ActorValues, ClassName, Team
from sandbox.config.spec import Extensible, Name, Point, Spec, Whole


class OrderSpec(Spec):
    """An order for a bot. Exactly one field is given."""

    goto: Point | None = None
    attack: Point | None = None
    defend: Point | None = None
    patrol: list[Point] | None = Field(default=None, min_length=1, fail_fast=True)
    follow: str | None = None

    @model_validator(mode="after")
    def _just_one(self) -> "OrderSpec":
        if len(given := [key for key, value in self if value is not None]) != 1:
            known = ", ".join(type(self).model_fields)
            raise FieldError(f"an order is one of {known}, not {' and '.join(given) or 'nothing'}")
        return self


# pydantic would report a fault once for each side of a union, so this picks the side first.
def _one_order(value: Any, handler: Any) -> Any:
    if isinstance(value, dict):
        return OrderSpec.model_validate(value)
    if value is not None and value != "hold" and not isinstance(value, OrderSpec):
        raise FieldError(f"wants hold, or an order such as {{goto: [10, 20]}}, not {shown(value)}")
    return handler(value)


Order = Annotated[Literal["hold"] | OrderSpec | None, WrapValidator(_one_order)]
StandInName = Literal["novice", "regular", "expert", "none"]


class ActorSpec(Extensible):
    """One entry of a scenario's `actors`: a bot, the player, or a dummy that only the script moves."""

    name: Name
    team: Team
    class_: ClassName = Field(default="", alias="class")
    """With none, the scenario gives it its team's usual class."""
    suit: Literal["anti_infantry", "anti_vehicle", "anti_air"] = "anti_infantry"
    """The suit that it starts in, if its class is exosuit."""
    control: Literal["bot", "player", "dummy"] = "bot"
    stand_in: StandInName | None = None
    """The skill level of the stand-in, a model of a human player, that plays this player or dummy."""
    at: Point | None = None
    """Where it starts. With None, it starts at a spawn of its team."""
    facing: float = 0
    order: Order = None
    set: ActorValues = {}
    """Tunables for this actor alone."""
    health: float | None = Field(default=None, gt=0)
    ammunition: Whole | None = Field(default=None, ge=0, le=1_000_000)
    """Shots in each weapon at the start, spares included."""
    crouched: bool = False
    invulnerable: bool = False
    respawn: bool = False
    joined: bool = True
    """False keeps it out until the script has it `join`."""

    @model_validator(mode="after")
    def _stands_in_for_a_player(self) -> "ActorSpec":
        if self.stand_in and self.control == "bot":
            raise FieldError(
                "a stand-in plays a player: add `control: player`, or `control: dummy` for a further one", "stand_in"
            )
        return self
