"""The values in force in one fight."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from sandbox.config.names import CLASSES, TEAMS
from sandbox.config.tunables.sections import (
    SCOPED_DEFAULTS,
    SCOPES,
    SECTIONS,
    TUNABLES,
    Section,
    find_tunable,
    split_scope,
)
from sandbox.config.tunables.tunable import Tunable, Value
from sandbox.core.tables import Rows

S = TypeVar("S", bound=Section)
_PROFILES = [(team, class_name) for team in TEAMS for class_name in CLASSES]


if TYPE_CHECKING:

    class Profile(dict):
        """The values for one team and class, by section: `bot.tuning[Vision].fov_deg`."""

        def __getitem__(self, section: type[S]) -> S: ...
else:
    # A plain dict is read faster than a subclass.
    Profile = dict


class Tuning:
    """Declared defaults with changes on top. A class's override beats a team's, which beats the plain key.

    Sections and tables are updated in place, so whoever holds one sees a change at once.
    """

    def __init__(self, changes: Mapping[str, object] | None = None) -> None:
        self.changes: dict[str, Value] = {key: find_tunable(key).check(value) for key, value in (changes or {}).items()}
        """Every key that was set, scoped ones included."""
        self.version = 0
        """Counts changes, so that what is worked out from tunables can tell when it is stale."""
        self._sections: dict[type[Section], list[Any]] = {}
        self._tables: dict[type[Section], NDArray[Any]] = {}
        self._profiles: dict[tuple[str, str], Profile] = {}

    def get(self, key: str) -> Value:
        """Return a key's value. A scoped key with no override of its own has the value of the plain key."""
        find_tunable(key)
        return self._first(key, split_scope(key)[1])

    def default(self, key: str) -> Value | None:
        """Return a key's default, or None for a scoped key that by default follows the plain key."""
        return SCOPED_DEFAULTS.get(key) if split_scope(key)[0] else TUNABLES[key].default

    def set(self, key: str, value: object) -> None:
        """Change a value, or with None return it to its default. Raises `InputError`."""
        tunable = find_tunable(key)
        if value is None:
            self.changes.pop(key, None)
        else:
            self.changes[key] = tunable.check(value)
        self.version += 1
        section = SECTIONS[tunable.key.split(".")[0]]
        if section in self._sections:
            self._fill(section, key.rpartition(".")[2])

    def __getitem__(self, section: type[S]) -> S:
        """Return the values of a section that is the same for every bot."""
        return self.each(section)[0]

    def each(self, section: type[S]) -> list[S]:
        """Return the section's values for each catalogue entry, or for each `profile_index` if it is per bot."""
        if section not in self._sections:
            rows = len(_PROFILES) if section.per_bot else len(section.entries) or 1
            self._sections[section] = [section() for _ in range(rows)]
            self._fill(section)
        return self._sections[section]

    def profile(self, team: str, class_name: str) -> Profile:
        """Return every section except the catalogues, with the values that apply to this team and class."""
        profile = team, class_name
        if profile not in self._profiles:
            row = _PROFILES.index(profile)
            self._profiles[profile] = Profile(
                {s: self.each(s)[row if s.per_bot else 0] for s in SECTIONS.values() if not s.entries}
            )
        return self._profiles[profile]

    def table(self, section: type[S]) -> Rows[S]:
        """Return `each(section)` as an array for kernels. A choice is stored as its index, and curves are left out."""
        if section not in self._tables:
            columns = [(name, *_column(f)) for name, f in section.fields.items() if f.kind != "curve"]
            self._tables[section] = np.zeros(len(self.each(section)), np.dtype(columns, align=True))
            self._fill(section)
        return self._tables[section]

    def _first(self, *keys: str) -> Value:
        """Return the value of the first of these keys that has one. The last key is the unscoped one."""
        for key in keys:
            value = self.changes.get(key, SCOPED_DEFAULTS.get(key))
            if value is not None:
                return value
        return TUNABLES[keys[-1]].default

    def _is_overridden(self, key: str) -> bool:
        return any(f"{scope}.{key}" in self.changes for scope in SCOPES)

    def _fill(self, section: type[Section], *only: str) -> None:
        """Write the current values into the section's instances and table, for the fields in `only` or for all."""
        layers: list[tuple[str, ...]]
        if section.per_bot:
            layers = [(f"class.{c}.{section.key}", f"team.{t}.{section.key}", section.key) for t, c in _PROFILES]
        else:
            layers = [(f"{section.key}.{entry}",) for entry in section.entries] or [(section.key,)]
        table = self._tables.get(section)
        for name in only or section.fields:
            field = section.fields[name]
            if section.per_bot and not field.by and not self._is_overridden(f"{section.key}.{name}"):
                values = [self._first(f"{section.key}.{name}")] * len(layers)
            else:
                values = [
                    self._first(*[f"{prefix}.{name}" for prefix in prefixes])
                    if f"{prefixes[-1]}.{name}" in TUNABLES
                    else field.default
                    for prefixes in layers
                ]
            for instance, value in zip(self._sections[section], values, strict=True):
                setattr(instance, name, value)
            if table is not None and field.kind != "curve":
                table[name] = [field.choices.index(v) for v in values] if field.choices else values


def _column(field: Tunable) -> tuple[Any, ...]:
    if field.kind == "pair":
        return np.float64, (2,)
    if field.kind == "switch":
        return (np.bool_,)
    return (np.int64,) if field.whole or field.choices else (np.float64,)
