"""What a scenario expects to happen."""

import difflib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any, get_type_hints

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializeAsAny,
    TypeAdapter,
    ValidationError,
    field_validator,
    model_validator,
)

from sandbox.config.behaviours import or_from_behaviours
from sandbox.config.errors import FieldError, InputError
from sandbox.config.game_file.files import default_game
from sandbox.config.messages import not_a_number, shown, suggest
from sandbox.config.metrics import METRICS
from sandbox.config.names import BLUNDER_KINDS, VOICE_CODES
from sandbox.config.scenario.game_names import game_being_read
from sandbox.config.spec import Point, Spec, Whole
from sandbox.config.tunables.value_text import read_value
from sandbox.config.validation import validate_part
from sandbox.core.events.base import field_names

# A misspelt word would match no event, and so pass `count: 0` whatever happened.
_WORDS: dict[str, tuple[str, ...]] = {
    "voice.code": VOICE_CODES,
    "spot.level": ("partial", "full"),
    "hack.phase": ("start", "done", "abort"),
    "seat": ("driver", "gunner", "passenger"),
}


ANY_BLUNDER = "any"


class Bounds(Spec):
    """A range of numbers that includes its ends. Either end may be left out."""

    min: float | None = None
    max: float | None = None

    @model_validator(mode="after")
    def _is_a_range(self) -> "Bounds":
        if self.min is None and self.max is None:
            raise FieldError("needs a `min`, a `max` or both")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise FieldError(f"is reversed: min {self.min:g} is more than max {self.max:g}")
        return self

    def admits(self, value: object) -> bool:
        if not isinstance(value, int | float):
            return False
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)

    @property
    def words(self) -> str:
        if self.min is None or self.max is None:
            return f"at most {self.max:g}" if self.min is None else f"at least {self.min:g}"
        return f"{self.min:g} to {self.max:g}"


def _in_order(between: tuple[float, float]) -> tuple[float, float]:
    if between[0] > between[1]:
        raise FieldError(f"is reversed: write [{between[1]:g}, {between[0]:g}]")
    return between


class _Exactly(Spec):
    count: Whole = Field(ge=0)


def _as_count(given: Any) -> Any:
    """Read here, so that a slip gets one message and not one for each member of the union."""
    if isinstance(given, list):
        raise FieldError("wants a whole number, or a range such as {min: 3, max: 20}")
    if isinstance(given, dict):
        bounds = validate_part(Bounds, given)
        for key, end in bounds:
            if end is not None and (end < 0 or end % 1):
                raise FieldError(f"wants a whole number from 0 up, not {end:g}", key)
        return bounds
    try:
        return given if given is None or isinstance(given, Bounds) else validate_part(_Exactly, {"count": given}).count
    except FieldError as misfit:
        raise FieldError(misfit.cause) from None


class Expectation(Spec):
    """One item of a scenario's `expect`."""

    holds: float = Field(default=1, gt=0, le=1)
    """The share of the scenario's seeds on which it must be met."""


class Counted(Expectation):
    """Something that must happen at least once, or `count` times."""

    between: Annotated[tuple[float, float], AfterValidator(_in_order)] | None = None
    count: Annotated[int | Bounds | None, BeforeValidator(_as_count)] = None


class MetricExpectation(Bounds, Expectation):
    """A metric that must end the fight within a range."""

    metric: str

    @model_validator(mode="after")
    def _fits_the_metric(self) -> "MetricExpectation":
        if self.metric not in METRICS:
            raise FieldError(f"{shown(self.metric)} is not a metric; {suggest(self.metric, METRICS)}", "metric")
        for key, end in (("min", self.min), ("max", self.max)):
            if METRICS[self.metric].kind == "share" and not 0 <= (end or 0) <= 1:
                raise FieldError(f"{self.metric} is a share from 0 to 1, not {end:g}", key)
        return self


class PlaceExpectation(Expectation):
    """A soldier or vehicle that must be near a place at a time, or else when the fight ends."""

    actor: str
    t: float | None = Field(default=None, ge=0)
    near: Point
    within: float = Field(default=1, gt=0)


class BlunderExpectation(Counted):
    """Blunders of one kind or of any, by one bot or by any."""

    blunder: str
    actor: str | None = None

    @field_validator("blunder")
    @classmethod
    def _known_kind(cls, kind: str) -> str:
        if kind not in (known := (*BLUNDER_KINDS, ANY_BLUNDER)):
            raise FieldError(f"{shown(kind)} is not a kind of blunder; {suggest(kind, known)}")
        return kind


class EventExpectation(Counted):
    """Events of one kind. Any other key must equal the event's field, or be a range that the field lies in."""

    model_config = ConfigDict(extra="allow")
    event: str

    @classmethod
    def known_keys(cls) -> None:
        """Allow any key here, because the known keys depend on the event."""

    @field_validator("event")
    @classmethod
    def _known_event(cls, event: str) -> str:
        if event not in (kinds := _event_kinds()):
            hint = suggest(event, kinds)
            is_slip = difflib.get_close_matches(event[:100], kinds, 1, 0.7)
            raise FieldError(f"{shown(event)} is not an event; {hint if is_slip else or_from_behaviours(hint)}")
        return event

    @model_validator(mode="after")
    def _typed_as_the_event(self) -> "EventExpectation":
        given, readers = self.model_extra or {}, _readers(_event_kinds()[self.event])
        for key, value in given.items():
            if key not in readers:
                hint = suggest(key, [*readers, "between", "count", "holds"])
                raise FieldError(f"a {self.event} event has no such field; {hint}", key)
            try:
                given[key] = self._read(key, value, readers[key])
            except InputError as error:
                raise FieldError(error.cause, key, *getattr(error, "where", ())) from None
        return self

    def _read(self, key: str, value: Any, reader: TypeAdapter[Any]) -> Any:
        if value is None:
            return None
        game, schema = game_being_read() or default_game(), reader.json_schema()
        kind = schema.get("anyOf", [schema])[0].get("type")
        is_tuned = self.event == "tune" and key == "value"
        if isinstance(value, dict) and (value.keys() & {"min", "max"} if is_tuned else kind in ("number", "integer")):
            return validate_part(Bounds, value)
        if self.event == "tune" and key == "key":
            game.tunables.find(str(value))
        if is_tuned:
            if tunable := (self.model_extra or {}).get("key"):
                return read_value(str(tunable), value, game.tunables)
            raise InputError("needs the `key` that it is a value of")
        words = _WORDS.get(f"{self.event}.{key}") or (
            _WORDS | {"team": game.names["teams"], "class": game.names["classes"]}
        ).get(key)
        if words and value not in words:
            raise InputError(f"{shown(value)} is not known; {suggest(value, words)}")
        with suppress(ValidationError):
            return reader.validate_python(value)
        wanted = {"boolean": "true or false", "integer": "a whole number", "string": "a word"}
        if isinstance(value, list) and kind in ("number", "integer"):
            raise InputError(f"{not_a_number(value)}; a range is written as in {{min: 3, max: 20}}")
        raise InputError(not_a_number(value, wanted.get(kind, "a number")))


_BY_KEY: dict[str, type[Expectation]] = {
    "event": EventExpectation,
    "metric": MetricExpectation,
    "blunder": BlunderExpectation,
    "near": PlaceExpectation,
}


def _of_its_kind(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    for key, kind in _BY_KEY.items():
        if key in given:
            return validate_part(kind, given)
    for key in given:
        if meant := difflib.get_close_matches(str(key)[:100], _BY_KEY, 1, 0.7):
            raise FieldError(f"unknown key; did you mean {meant[0]}?", key)
    raise FieldError("needs one of `event`, `metric`, `blunder` and `near`")


AnyExpectation = Annotated[SerializeAsAny[Expectation], BeforeValidator(_of_its_kind)]


def _event_kinds() -> Mapping[str, type]:
    return (game_being_read() or default_game()).events


@lru_cache(128)
def _readers(kind: type) -> dict[str, TypeAdapter[Any]]:
    types, finite = get_type_hints(kind), ConfigDict(allow_inf_nan=False)
    return {key: TypeAdapter(types[attribute], config=finite) for key, attribute in field_names(kind).items()}
