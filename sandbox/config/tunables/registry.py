"""The tunables of one game."""

import difflib
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace

from sandbox.config.behaviours import NO_BEHAVIOURS, Behaviours, or_from_behaviours
from sandbox.config.errors import InputError
from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.config.tunables.sections import SECTIONS, GameNames, Section
from sandbox.config.tunables.tunable import Tunable, Value


class Registry(dict[str, Tunable]):
    """Every tunable of a game by its unscoped key, with that game's defaults and choices."""

    def __init__(
        self,
        names: GameNames,
        roles: Mapping[str, str],
        values: Mapping[str, Value],
        unused: Collection[str] = (),
        behaviours: Behaviours = NO_BEHAVIOURS,
    ) -> None:
        """`roles` is by class, `values` are those of the game file, and `unused` keys are left out."""
        self.names, self.shipped_sections = names, len(SECTIONS)
        self.sections: dict[str, type[Section]] = SECTIONS | behaviours.sections
        self.defaults: dict[str, Value] = {}
        """Every key that has a default, scoped ones included."""
        for section in self.sections.values():
            for tunable in section.tunables(names):
                if tunable.key not in unused:
                    self._add(tunable, roles, values.get(tunable.key))
        self.defaults |= {key: value for key, value in values.items() if split_scope(key)[0]}

    def _add(self, tunable: Tunable, roles: Mapping[str, str], given: Value | None) -> None:
        key, default = tunable.key, tunable.default
        if tunable.choices_from:
            tunable = replace(tunable, choices=(*tunable.choices, *self.names[tunable.choices_from]))
            if tunable.choices_from == "classes":
                default = next((name for name, role in roles.items() if role == default), "")
            default = default if default in tunable.choices else tunable.choices[0]
        if tunable.per_bot:
            own = {name: tunable.by[role] for name, role in roles.items() if role in tunable.by}
            self.defaults |= {f"class.{name}.{key}": tunable.as_relative(value) for name, value in own.items()}
        elif tunable.by:
            default = tunable.by.get(roles[tunable.entry], default)
        self.defaults[key] = default = tunable.resolve(tunable.check(default), given)
        self[key] = replace(tunable, default=default)

    def find(self, key: str) -> Tunable:
        """Return the declaration for a key, scoped or not. Raises `InputError`, which names the nearest key."""
        prefix, plain = split_scope(key)
        scope = Scope.of(prefix)
        for kind, name, known in (("team", scope.team, "teams"), ("class", scope.class_name, "classes")):
            if (name or prefix == f"{kind}.") and name not in self.names[known]:
                raise InputError(f"{key}: there is no {kind} {name!r}; use one of {', '.join(self.names[known])}")
        if plain not in self:
            nearest = difflib.get_close_matches(plain[:100], self, n=1, cutoff=0)[0]
            hint = f"did you mean {f'{prefix}.' if prefix else ''}{nearest}?"
            is_slip = "." not in plain or difflib.get_close_matches(
                plain[:100].partition(".")[0], self.sections, 1, 0.8
            )
            raise InputError(f"{key} is not a tunable; {hint if is_slip else or_from_behaviours(hint)}")
        if prefix and not self.admits(prefix, plain):
            if self[plain].per_team:
                raise InputError(f"{key}: only a team can override {plain}")
            raise InputError(f"{key}: {plain} is the same for everyone, so a class or team cannot override it")
        return self[plain]

    def admits(self, prefix: str, plain: str) -> bool:
        """Whether the scope of this prefix can have a value of its own for the key."""
        return self[plain].per_bot or (self[plain].per_team and not any(Scope.of(prefix)[1:]))

    def has(self, key: str) -> bool:
        """Like `find`, but it only says whether the key exists."""
        prefix, plain = split_scope(key)
        team, class_name, _ = Scope.of(prefix)
        known = team in ("", *self.names["teams"]) and class_name in ("", *self.names["classes"])
        return known and plain in self and (not prefix or self.admits(prefix, plain))

    def accepted(self, values: Mapping[str, object]) -> dict[str, Value]:
        """Return those of the values, from another game or release, that are valid here."""
        valid = {}
        for key, value in values.items():
            if self.has(key):
                with suppress(InputError):
                    valid[key] = self.find(key).check(value)
        return valid

    @property
    def prefixes(self) -> list[str]:
        """The prefix of each class, and then of each team."""
        return [f"class.{name}" for name in self.names["classes"]] + [f"team.{name}" for name in self.names["teams"]]
