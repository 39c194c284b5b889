"""The values in force in one fight."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game_file.files import default_game
from sandbox.config.game_file.game import Game
from sandbox.config.tunables.registry import Registry
from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Times, Value
from sandbox.core.tables import Rows

S = TypeVar("S", bound=Section)


if TYPE_CHECKING:

    class Profile(dict):
        """The values for one bot, by section: `bot.tuning[Vision].fov_deg`."""

        def __getitem__(self, section: type[S]) -> S: ...
else:
    # A plain dict is read faster than a subclass.
    Profile = dict


class Tuning:
    """A game's defaults with changes on top.

    A bot's value is built up from the plain key, its team's, its class's, its class's in that team, and its own. Each
    replaces the value so far or, if it is relative, multiplies it. Sections are updated in place, so whoever holds one
    sees a change at once.
    """

    def __init__(self, changes: Mapping[str, object] | None = None, game: Game | None = None) -> None:
        self.game = game or default_game()
        self.changes = {key: self.tunables.find(key).check(value) for key, value in (changes or {}).items()}
        """Every key that was set, scoped ones included."""
        self.version = 0
        """Counts changes, so that what is worked out from tunables can tell when it is stale."""
        self.rows = [Scope(*profile) for profile in self.game.profiles]
        """Whose values each row of a per-bot table holds. Actors with their own values follow the profiles."""
        self._actor_rows: dict[str, int | None] = {}
        self._overrides: dict[str, dict[str, Value]] = {}
        """By plain key, and then by prefix."""
        self._sections: dict[type[Section], list[Any]] = {}
        self._tables: dict[type[Section], NDArray[Any]] = {}
        self._profiles: dict[int, Profile] = {}
        for key in {**self.defaults, **self.changes}:
            self._index(key)

    @property
    def tunables(self) -> Registry:
        return self.game.tunables

    @property
    def defaults(self) -> Mapping[str, Value]:
        return self.tunables.defaults

    def get(self, key: str) -> Value:
        """Return the value that results for a key. It is never relative."""
        self.tunables.find(key)
        prefix, plain = split_scope(key)
        row = self._actor_rows.get(Scope.of(prefix).actor)
        return self.value_for(Scope.of(prefix) if row is None else self.rows[row], plain)

    def value_for(self, scope: Scope, plain: str) -> Value:
        """Return the value that results for the bots of this scope."""
        overrides = self._overrides.get(plain, {})
        layers = map(overrides.get, scope.prefixes()) if overrides else ()
        return self.tunables[plain].resolve(self.defaults[plain], self.changes.get(plain), *layers)

    def own(self, key: str) -> Value | None:
        """Return the key's value as it was given, which may be relative, or None for a scoped key that has none."""
        return self.changes.get(key, self.defaults.get(key))

    def default(self, key: str) -> Value | None:
        """Return a key's default, or None for a scoped key that by default follows the plain key."""
        return self.defaults.get(key)

    def overrides(self, plain: str) -> Mapping[str, Value]:
        """Return the scoped values of a key, by prefix."""
        return self._overrides.get(plain, {})

    def key_in_force(self, scope: Scope, plain: str) -> str:
        """Return the strongest key that gives these bots an absolute value, whose slider therefore reaches them."""
        overrides = self.overrides(plain)
        absolute = (p for p in reversed(scope.prefixes()) if p in overrides and not isinstance(overrides[p], Times))
        return next((f"{prefix}.{plain}" for prefix in absolute), plain)

    def set(self, key: str, value: object) -> None:
        """Change a value, or with None return it to its default. Raises `InputError`."""
        tunable = self.tunables.find(key)
        if value is None:
            self.changes.pop(key, None)
        else:
            self.changes[key] = tunable.check(value)
        self._index(key)
        self.version += 1
        section, name = self.tunables.sections[tunable.section], key.rpartition(".")[2]
        if section in self._sections and name in section.fields:
            self._fill(section, name)

    def adopt(self, game: Game) -> None:
        """Change to the same game with other behaviours. Values that their tunables no longer admit are dropped."""
        gone, self.game = self.game.behaviours.sections.values(), game
        self.changes, self._overrides = game.tunables.accepted(self.changes), {}
        for key in {**self.defaults, **self.changes}:
            self._index(key)
        holders: list[dict[Any, Any]] = [self._sections, self._tables, *self._profiles.values()]
        for section in gone:
            for held in holders:
                held.pop(section, None)
        for row, profile in self._profiles.items():
            profile.update({s: self.each(s)[row if s.per_bot else 0] for s in game.behaviours.sections.values()})

    def __getitem__(self, section: type[S]) -> S:
        """Return the values of a section that is the same for every bot."""
        return self.each(section)[0]

    def each(self, section: type[S]) -> list[S]:
        """Return the section's values for each catalogue entry, or for each of `rows` if it is per bot."""
        if section not in self._sections:
            self._sections[section] = [
                section() for _ in (self.rows if section.per_bot else section.groups(self.game.names))
            ]
            self._fill(section, *section.fields)
        return self._sections[section]

    def set_apart(self, actor: str) -> None:
        """Have an actor get a row of its own when it is next equipped, so that values for it alone reach it."""
        self._actor_rows.setdefault(actor, None)

    def row_of(self, team: str, class_name: str, actor: str = "") -> int:
        """Return the row of the per-bot tables that holds a soldier's values."""
        if actor not in self._actor_rows:
            return self.game.profiles.index((team, class_name))
        row, scope = self._actor_rows[actor], Scope(team, class_name, actor)
        if row is None:
            row = self._actor_rows[actor] = len(self.rows)
            self.rows.append(Scope())
        if self.rows[row] != scope:
            self.rows[row] = scope
            for section, instances in self._sections.items():
                if section.per_bot:
                    instances += [section()] * (row == len(instances))
                    for name in section.fields:
                        setattr(instances[row], name, self.value_for(scope, f"{section.key}.{name}"))
                    self._tables.pop(section, None)
        return row

    def profile(self, team: str, class_name: str, actor: str = "") -> Profile:
        """Return every section except the catalogues, with the values that apply to such a soldier."""
        row = self.row_of(team, class_name, actor)
        if row not in self._profiles:
            sections = (section for section in self.tunables.sections.values() if not section.entries)
            self._profiles[row] = Profile({s: self.each(s)[row if s.per_bot else 0] for s in sections})
        return self._profiles[row]

    def table(self, section: type[S]) -> Rows[S]:
        """Return `each(section)` as an array for kernels. A choice is stored as its index, and curves are left out."""
        if section not in self._tables:
            self._tables[section] = np.zeros(len(self.each(section)), section._row_type())
            self._fill(section, *section.fields)
        return self._tables[section]

    def _index(self, key: str) -> None:
        prefix, plain = split_scope(key)
        if not prefix:
            return
        overrides = self._overrides.setdefault(plain, {})
        overrides.pop(prefix, None)
        if (value := self.own(key)) is not None:
            overrides[prefix] = value
        if actor := Scope.of(prefix).actor:
            self.set_apart(actor)

    def _fill(self, section: type[Section], *names: str) -> None:
        """Write the current values of these fields into the section's instances and its table."""
        tunables, table, groups = self.tunables, self._tables.get(section), section.groups(self.game.names).values()
        for name in names:
            field, keys = section.fields[name], [f"{group}.{name}" for group in groups]
            if section.per_bot and self.overrides(keys[0]):
                values = [self.value_for(scope, keys[0]) for scope in self.rows]
            else:
                values = [self.value_for(Scope(), key) if key in tunables else field.default for key in keys]
                values *= len(self.rows) if section.per_bot else 1
            for instance, value in zip(self._sections[section], values, strict=True):
                setattr(instance, name, value)
            if table is not None and field.kind != "curve":
                choices = tunables.get(keys[0], field).choices
                table[name] = [choices.index(value) for value in values] if field.kind == "choice" else values


def fixed_table(section: type[S], values: Mapping[str, Value], rows: int = 1) -> Rows[S]:
    """Return a table like `Tuning.table`'s that no tuning changes. Fields with no value given are 0."""
    table = np.zeros(rows, section._row_type())
    for name, value in values.items():
        table[name] = value
    return table
