"""One step of a scenario's script."""

from typing import Annotated, Any

from pydantic import Field, WrapValidator, field_validator, model_validator

from sandbox.config.errors import FieldError
from sandbox.config.limits import MAX_SECONDS
from sandbox.config.messages import shown
from sandbox.config.names import VOICE_CODES
from sandbox.config.scenario.actor_spec import Order
from sandbox.config.scenario.game_names import TunableValues
from sandbox.config.spec import Extensible, Point, Spec, Whole


class _Place(Spec):
    at: Point


def _place_or_name(value: Any, handler: Any) -> Any:
    """Pick the side of the union first, since pydantic would report a fault once for each side."""
    return handler(value) if value is None or isinstance(value, str) else _Place(at=value).at


class Step(Extensible):
    """One entry of a scenario's `script`: what happens at time `t`."""

    t: float = Field(ge=0, le=MAX_SECONDS)
    actor: str | None = None
    set: TunableValues = {}
    move_to: Point | None = None
    face: float | None = None
    crouch: bool | None = None
    fire_at: Annotated[Point | str | None, WrapValidator(_place_or_name)] = None
    """A place, or an actor or vehicle to track."""
    shots: Whole = Field(default=1, ge=1)
    throw_at: Point | None = None
    slot: Whole | None = Field(default=None, ge=1, le=3)
    use: str | None = None
    """A door, terminal, console, vehicle or soldier within reach."""
    place: Point | None = None
    kill: str | None = None
    say: str | None = None
    order: Order = None
    join: bool = False
    leave: bool = False

    @field_validator("say")
    @classmethod
    def _known_code(cls, code: str | None) -> str | None:
        if code is not None and code not in VOICE_CODES:
            raise FieldError(f"{shown(code)} is not a voice code; use one of {', '.join(VOICE_CODES)}")
        return code

    @model_validator(mode="after")
    def _does_something(self) -> "Step":
        fields = type(self).model_fields
        actions = [key for key in fields if key not in ("t", "actor") and getattr(self, key) != fields[key].default]
        if "shots" in actions and self.fire_at is None:
            raise FieldError("needs a `fire_at` to shoot at", "shots")
        if self.join and self.leave:
            raise FieldError("a step cannot both join and leave", "leave")
        if not actions and not self.model_extra:
            raise FieldError("this step does nothing; give it something such as move_to or set")
        if self.actor is None and (personal := [action for action in actions if action not in ("set", "kill")]):
            raise FieldError("needs an `actor` to do it", personal[0])
        return self
