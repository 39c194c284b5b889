"""The registry of all tunables. Declaring a subclass of `Section` adds its keys."""

import difflib
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from sandbox.config.errors import InputError
from sandbox.config.names import CLASSES, TEAMS
from sandbox.config.tunables.tunable import Tunable, Value

TUNABLES: dict[str, Tunable] = {}
"""Every tunable by its unscoped key, in the order of declaration."""
SCOPED_DEFAULTS: dict[str, Value] = {}
"""The class and team overrides that are declared, such as `class.vet.aim.accuracy`."""
SECTIONS: dict[str, type["Section"]] = {}
SCOPES = (*(f"class.{name}" for name in CLASSES), *(f"team.{name}" for name in TEAMS))
"""The prefixes that make a key apply to one class or one team."""


class Section:
    """A group of tunables under one key. An instance holds the values in force.

    With `per_bot`, a class or a team can override each value. With `entries`, the section is a
    catalogue: each entry gets every field, as in `weapon.cycler.damage`, and lists where it differs.
    A field that an entry gives as None means nothing for that entry, and gets no key.
    """

    key: ClassVar[str]
    per_bot: ClassVar[bool]
    entries: ClassVar[Mapping[str, Mapping[str, Value | None]]]
    fields: ClassVar[dict[str, Tunable]]

    def __init_subclass__(
        cls, key: str, per_bot: bool = False, entries: Mapping[str, Mapping[str, Value | None]] | None = None
    ) -> None:
        if key in SECTIONS:
            raise TypeError(f"the section {key} is declared twice")
        cls.key, cls.per_bot, cls.entries = key, per_bot, entries or {}
        cls.fields = {name: value for name, value in vars(cls).items() if isinstance(value, Tunable)}
        for name in cls.fields:
            # Python reads an instance's attribute several times faster if its class has none of that name.
            delattr(cls, name)
        SECTIONS[key] = cls
        for prefix, own in ({f"{key}.{name}": own for name, own in cls.entries.items()} or {key: {}}).items():
            for name, declared in cls.fields.items():
                if (default := own.get(name, declared.default)) is not None:
                    _register(replace(declared, key=f"{prefix}.{name}", per_bot=per_bot), default)


def _register(tunable: Tunable, default: Value) -> None:
    TUNABLES[tunable.key] = replace(tunable, default=tunable.check(default))
    for name, value in tunable.by.items():
        scope = f"team.{name}" if name in TEAMS else f"class.{name}"
        if scope not in SCOPES or not tunable.per_bot:
            raise TypeError(f"{tunable.key} cannot have a default for {name}")
        SCOPED_DEFAULTS[f"{scope}.{tunable.key}"] = tunable.check(value)


def split_scope(key: str) -> tuple[str, str]:
    """`class.vet.vision.fov_deg` gives (`class.vet`, `vision.fov_deg`); an unscoped key has scope ''."""
    parts = key.split(".", 2)
    if len(parts) == 3 and parts[0] in ("class", "team"):
        return f"{parts[0]}.{parts[1]}", parts[2]
    return "", key


def find_tunable(key: str) -> Tunable:
    """Return the declaration for a key, scoped or not. Raises `InputError`, which names the nearest key."""
    scope, plain = split_scope(key)
    if scope and scope not in SCOPES:
        kind, name = scope.split(".")
        known = ", ".join(CLASSES if kind == "class" else TEAMS)
        raise InputError(f"{key}: there is no {kind} {name!r}; use one of {known}")
    if plain not in TUNABLES:
        nearest = difflib.get_close_matches(plain[:100], TUNABLES, n=1, cutoff=0)[0]
        raise InputError(f"{key} is not a tunable; did you mean {f'{scope}.' if scope else ''}{nearest}?")
    if scope and not TUNABLES[plain].per_bot:
        raise InputError(f"{key}: {plain} is the same for everyone, so a class or team cannot override it")
    return TUNABLES[plain]
