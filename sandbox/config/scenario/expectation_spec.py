"""What a scenario expects to happen."""

import difflib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, get_type_hints

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, field_validator, model_validator

from sandbox.config.behaviours import or_from_behaviours
from sandbox.config.errors import FieldError, InputError
from sandbox.config.game_file.files import default_game
from sandbox.config.messages import not_a_number, shown, suggest
from sandbox.config.names import VOICE_CODES
from sandbox.config.scenario.game_names import game_being_read
from sandbox.config.spec import Spec, Whole
from sandbox.config.tunables.value_text import read_value
from sandbox.core.events.base import field_names

# A misspelt word would match no event, and so pass `count: 0` whatever happened.
_WORDS: dict[str, tuple[str, ...]] = {
    "voice.code": VOICE_CODES,
    "spot.level": ("partial", "full"),
    "hack.phase": ("start", "done", "abort"),
    "seat": ("driver", "gunner", "passenger"),
}


class Expectation(Spec):
    """Events that must happen: at least one, or exactly `count`. Any other key must equal the event's field."""

    model_config = ConfigDict(extra="allow")
    event: str
    between: tuple[float, float] | None = None
    count: Whole | None = Field(default=None, ge=0)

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

    @field_validator("between")
    @classmethod
    def _in_order(cls, between: tuple[float, float] | None) -> tuple[float, float] | None:
        if between and between[0] > between[1]:
            raise FieldError(f"is reversed: write [{between[1]:g}, {between[0]:g}]")
        return between

    @model_validator(mode="after")
    def _typed_as_the_event(self) -> "Expectation":
        given, readers = self.model_extra or {}, _readers(_event_kinds()[self.event])
        for key, value in given.items():
            if key not in readers:
                hint = suggest(key, [*readers, "between", "count"])
                raise FieldError(f"a {self.event} event has no such field; {hint}", key)
            try:
                given[key] = self._read(key, value, readers[key])
            except InputError as error:
                raise FieldError(error.cause, key) from None
        return self

    def _read(self, key: str, value: Any, reader: TypeAdapter[Any]) -> Any:
        if value is None:
            return None
        game = game_being_read() or default_game()
        if self.event == "tune" and key == "key":
            game.tunables.find(str(value))
        if self.event == "tune" and key == "value":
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
        schema = reader.json_schema()
        raise InputError(not_a_number(value, wanted.get(schema.get("anyOf", [schema])[0].get("type"), "a number")))


def _event_kinds() -> Mapping[str, type]:
    return (game_being_read() or default_game()).events


@lru_cache(128)
def _readers(kind: type) -> dict[str, TypeAdapter[Any]]:
    types, finite = get_type_hints(kind), ConfigDict(allow_inf_nan=False)
    return {key: TypeAdapter(types[attribute], config=finite) for key, attribute in field_names(kind).items()}
