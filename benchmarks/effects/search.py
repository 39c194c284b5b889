"""Finds the keys that a scene is a witness for."""

from collections.abc import Iterator
from typing import Any
from unittest.mock import patch

from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.sections import SECTIONS, Section
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.snapshot import SNAPSHOT_EVERY_TICKS, Snapshot

from .trials import Control

_SOON_TICKS = 90
Found = Iterator[tuple[str, Any, int]]
"""Key, value, and the tick of the first difference."""


def values_to_try(key: str, tuning: Tuning) -> list[Any]:
    tunable, now = tuning.tunables[key], tuning.get(key)
    ends = tunable.choices or ([False, True] if tunable.kind == "switch" else [tunable.low, tunable.high])
    return [value for value in ends if tunable.check(value) != now]


class Search:
    """Runs the control once, noting when each key is first read. A trial starts from the snapshot before that."""

    def __init__(self, scenario: Scenario) -> None:
        self._control, self._snapshots = Control(scenario), []
        self._first_read: dict[str, int] = {}
        match = self._control.match
        prefixes = {
            id(values): list(section.groups(match.world.game.names).values())[row if section.entries else 0]
            for section in SECTIONS.values()
            for row, values in enumerate(match.tuning.each(section))
        }

        def read(values: Section, field: str) -> Any:
            for name in type(values).fields if field == "__dict__" else [field]:
                self._first_read.setdefault(f"{prefixes.get(id(values))}.{name}", match.tick)
            return object.__getattribute__(values, field)

        while match.tick < self._control.ticks:
            self._snapshots.append(Snapshot(match))
            with patch.object(Section, "__getattribute__", read):
                self._control.at(min(match.tick + SNAPSHOT_EVERY_TICKS, self._control.ticks))
        # What a kernel reads cannot be watched, so every key of its sections counts as read from the start.
        in_kernels = {section.key for section in match.tuning._tables}
        self._first_read |= {
            key: 0 for key, one in match.tuning.tunables.items() if one.section in in_kernels or one.per_team
        }

    def find(self, keys: list[str]) -> Found:
        tuning = self._control.match.tuning
        left = {key: values_to_try(key, tuning) for key in keys if key in self._first_read and key in tuning.tunables}
        left = {key: values for key, values in left.items() if values}
        while left:
            changes = {key: values.pop(0) for key, values in left.items()}
            for key, value, tick in self._among(changes):
                left[key] = []
                yield key, value, tick
            left = {key: values for key, values in left.items() if values}

    def _among(self, changes: dict[str, Any]) -> Found:
        """Most keys do nothing in a given scene, and one run with them all changed clears them all."""
        for key in list(changes):
            if tick := self._try({key: changes[key]}, self._first_read[key] + _SOON_TICKS):
                yield key, changes.pop(key), tick
        while changes and (tick := self._try(changes)):
            suspects = [key for key in changes if self._first_read[key] <= tick] or list(changes)
            # Those first read just before the difference are the likeliest.
            suspects.sort(key=self._first_read.__getitem__, reverse=True)
            while len(suspects) > 1:
                half, rest = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
                suspects = half if self._try({key: changes[key] for key in half}, tick) else rest
            key, value = suspects[0], changes.pop(suspects[0])
            if alone := self._try({key: value}):
                yield key, value, alone

    def _try(self, changes: dict[str, Any], until: int = 0) -> int | None:
        unread_until = max(min(self._first_read[key] for key in changes) - 1, 0)
        return self._control.parts_at(changes, self._snapshots[unread_until // SNAPSHOT_EVERY_TICKS].restore(), until)
