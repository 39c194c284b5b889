"""The base of every model that a map or scenario file is read into."""

import re
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

from sandbox.config.errors import FieldError
from sandbox.config.limits import MAX_NAME_LETTERS
from sandbox.config.messages import shown, suggest


def _without_exponent(value: Any) -> Any:
    return f"{Decimal(value):f}" if isinstance(value, str) and re.fullmatch(r"\d+\.?\d*[eE]\+?\d\d?", value) else value


def _fit_for_a_label(name: str) -> str:
    if not name.strip() or len(name) > MAX_NAME_LETTERS or re.search(r"[\x00-\x1f\x7f-\x9f]", name):
        raise FieldError(f"a name is one line of 1 up to the limit of {MAX_NAME_LETTERS} letters, not {shown(name)}")
    return name


def at_most(most: int, things: str) -> BeforeValidator:
    """Return a validator that refuses too long a list before its items are validated."""

    def check(items: Any) -> Any:
        if isinstance(items, list) and len(items) > most:
            raise FieldError(f"{len(items):,} are more than the limit of {most:,} {things}")
        return items

    return BeforeValidator(check)


Point = tuple[float, float]
Whole = Annotated[int, BeforeValidator(_without_exponent)]
"""An int that may be typed as 1e3."""
Name = Annotated[str, AfterValidator(_fit_for_a_label)]


class Spec(BaseModel):
    """An immutable pydantic model of part of a file, which refuses an unknown key and suggests the nearest one."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, populate_by_name=True, defer_build=True)

    @classmethod
    def known_keys(cls) -> dict[str, str] | None:
        """Return the field names by their key in a file, or None if any key is allowed."""
        return _own_keys(cls)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        if (known := cls.known_keys()) is not None and not given.keys() <= known.keys():
            for key in given:
                if key not in known and key not in known.values():
                    glued = ":" in str(key) and given[key] is None
                    hint = "put a space after the colon" if glued else suggest(key, known)
                    raise FieldError(f"unknown key; {hint}", key)
        if None in given.values():
            # A heading with nothing under it, such as `walls:`, is an empty list.
            empty = [key for key, field in cls.model_fields.items() if field.default in ([], {}, "")]
            return {key: value for key, value in given.items() if value is not None or key not in empty}
        return given

    def given(self) -> dict[str, Any]:
        """Return the fields that were set. To get a checked copy with changes, validate these with the changes."""
        return {key: value for key, value in self if key in self.model_fields_set}

    def cross_check(self, scenario: Any) -> None:
        """Raise `Misfit(cause, key)` if this extension or map object does not fit the rest of the `Scenario`.

        The argument is untyped here because `Scenario` is itself built from specs.
        """


@cache
def _own_keys(spec: type[Spec]) -> dict[str, str]:
    return {field.alias or name: name for name, field in spec.model_fields.items()}


E = TypeVar("E", bound=Spec)


class Extensible(Spec):
    """A spec that modes can add fields to, without this package knowing of them.

    A mode declares its fields, all with defaults, in a `Spec` decorated with `@ActorSpec.extend`,
    and reads them with `actor.extension(ThatSpec)`. Its `cross_check` runs wherever one of them is given.
    """

    model_config = ConfigDict(extra="allow")
    extensions: ClassVar[list[type[Spec]]]

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        cls.extensions = []

    @classmethod
    def extend(cls, extension: type[E]) -> type[E]:
        """A class decorator that adds the fields of `extension` to this spec."""
        if taken := cls.known_keys().keys() & _own_keys(extension):
            raise TypeError(f"{cls.__name__} already has {', '.join(sorted(taken))}")
        cls.extensions.append(extension)
        return extension

    @classmethod
    def known_keys(cls) -> dict[str, str]:
        return {key: name for spec in (cls, *cls.extensions) for key, name in _own_keys(spec).items()}

    def extension(self, extension: type[E]) -> E:
        """Return this spec's values for the fields of `extension`, with defaults for those not given."""
        keys = _own_keys(extension)
        given = self.model_extra or {}
        return extension.model_validate({key: given[key] for key in {**keys, **extension.model_fields} if key in given})

    def extensions_given(self) -> list[Spec]:
        """Return the extensions for which the file gives at least one field."""
        found = map(self.extension, self.extensions) if self.model_extra else ()
        return [extension for extension in found if extension.model_fields_set]

    @model_validator(mode="after")
    def _check_extensions(self) -> "Extensible":
        checked = self.extensions_given()
        if self.model_extra:
            # Keep numbers rather than the words they were typed as, so that equal specs compare equal.
            self.model_extra.clear()
            for extension in checked:
                self.model_extra.update(extension.model_dump(mode="json", by_alias=True, exclude_unset=True))
        return self
