"""Groups of tunables. Declaring a subclass of `Section` adds its keys to every game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np

from sandbox.config.names import CLASS_ROLES
from sandbox.config.tunables.tunable import Tunable, Value
from sandbox.core.declarations import registry_for

SECTIONS: dict[str, type["Section"]] = {}

GameNames = Mapping[str, Sequence[str]]
"""A game's names by their kind, such as `weapons` or `classes`."""


class Section:
    """A group of tunables under one key. An instance holds the values in force.

    Declare one as `class Homesick(Section, key="homesick", per_bot=True)`. With `per_bot`, a team, a class or an actor
    can override each value. Its docstring is its heading's help in the panel.
    """

    key: ClassVar[str]
    per_bot: ClassVar[bool]
    entries: ClassVar[str | Mapping[str, Mapping[str, Value | None]]]
    """With these the section is a catalogue, and each entry gets every field, as in `weapon.pump.damage`. They are
    either the kind of thing that the game file lists, such as "weapons", or a fixed table of where each entry differs.
    A field that such a table gives as None means nothing for that entry, and gets no key."""
    fields: ClassVar[dict[str, Tunable]]

    def __init_subclass__(
        cls, key: str, per_bot: bool = False, entries: str | Mapping[str, Mapping[str, Value | None]] = ""
    ) -> None:
        registry = registry_for(cls, SECTIONS, "sections")
        if key in SECTIONS or key in registry:
            raise TypeError(f"another section already has the key {key}")
        cls.key, cls.per_bot, cls.entries = key, per_bot, entries
        cls.fields = {name: value for name, value in vars(cls).items() if isinstance(value, Tunable)}
        for name, field in cls.fields.items():
            # Python reads an instance's attribute several times faster if its class has none of that name.
            delattr(cls, name)
            if field.by and not (per_bot or entries == "classes"):
                raise TypeError(f"{key}.{name} is the same for everyone, so it cannot have a default for a role")
            if unknown := field.by.keys() - CLASS_ROLES:
                raise TypeError(f"{key}.{name}: {unknown.pop()} is not a role; use one of {', '.join(CLASS_ROLES)}")
        registry[key] = cls

    @classmethod
    def _row_type(cls) -> np.dtype[Any]:
        """The layout of an instance as kernels read it."""
        return np.dtype([(name, *_column(f)) for name, f in cls.fields.items() if f.kind != "curve"], align=True)

    @classmethod
    def groups(cls, names: GameNames) -> dict[str, str]:
        """Return how the keys of each catalogue entry begin. A plain section has one entry, with no name."""
        if not cls.entries:
            return {"": cls.key}
        return {
            entry: f"{cls.key}.{entry}"
            for entry in (names[cls.entries] if isinstance(cls.entries, str) else cls.entries)
        }

    @classmethod
    def tunables(cls, names: GameNames) -> Iterator[Tunable]:
        """Yield the section's tunables in a game that has these names."""
        for entry, group in cls.groups(names).items():
            own = {} if isinstance(cls.entries, str) else cls.entries[entry]
            for name, field in cls.fields.items():
                if (default := own.get(name, field.default)) is not None:
                    key = f"{group}.{name}"
                    yield replace(field, key=key, section=cls.key, entry=entry, per_bot=cls.per_bot, default=default)


def _column(field: Tunable) -> tuple[Any, ...]:
    if field.kind == "pair":
        return np.float64, (2,)
    if field.kind == "switch":
        return (np.bool_,)
    return (np.int64,) if field.whole or field.kind == "choice" else (np.float64,)
