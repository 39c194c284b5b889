"""The designer's tunables as they stand, saved or not, and the way back through their edits."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sandbox.config.tunables.registry import Registry
from sandbox.config.tunables.tunable import Value

MAX_UNDO_STEPS = 1000


class DraftEntry(NamedTuple):
    """Where one key stands."""

    value: Value | None
    """What the tunables file is to say; None for nothing."""
    edited: bool
    """Edited since the start, so that it beats the scenario and the command line."""


DraftStep = dict[str, DraftEntry]


class TuningDraft:
    """The edited values, with their undo and redo stacks."""

    def __init__(
        self, file_values: Mapping[str, Value], pinned: Mapping[str, Value], defaults: Mapping[str, Value]
    ) -> None:
        self.values, self.defaults = dict(file_values), defaults
        self.pinned = pinned
        """What the scenario and the command line set. It holds until the key is edited."""
        self.edited: set[str] = set()
        self.undo_steps: deque[DraftStep] = deque(maxlen=MAX_UNDO_STEPS)
        self.redo_steps: deque[DraftStep] = deque(maxlen=MAX_UNDO_STEPS)
        self._before: DraftStep = {}

    def or_default(self, key: str, value: Value | None) -> Value | None:
        """None for a class's or team's key that just follows the plain one."""
        return self.defaults.get(key) if value is None else value

    def entry(self, key: str) -> DraftEntry:
        return DraftEntry(self.values.get(key), key in self.edited)

    def is_pinned(self, key: str) -> bool:
        return key in self.pinned and key not in self.edited

    def in_force(self, key: str) -> Value | None:
        return self.pinned[key] if self.is_pinned(key) else self.values.get(key)

    def own(self) -> dict[str, Value]:
        """What a preset holds: values off their default, and edits that beat the scenario."""
        return {
            key: value
            for key, value in self.values.items()
            if value != self.defaults.get(key) or (key in self.pinned and key in self.edited)
        }

    def differences(self, other: Mapping[str, Value], keys: Iterable[str] | None = None) -> dict[str, Value | None]:
        """What must be written to a file that holds `other`. To state a default is no difference."""
        return {
            key: self.values.get(key)
            for key in ({**self.values, **other} if keys is None else keys)
            if self.or_default(key, self.values.get(key)) != self.or_default(key, other.get(key))
        }

    def change(self, entries: DraftStep) -> None:
        """Changes add up to one step of undo, until `end_step`."""
        self._before = {**self._swap(entries), **self._before}

    def adopt(self, tunables: Registry) -> None:
        """Change to the tunables of other behaviours, and forget every value that they refuse."""
        self.values, self.defaults = tunables.accepted(self.values), tunables.defaults
        for step in (*self.undo_steps, *self.redo_steps, self._before):
            for key, (value, _) in list(step.items()):
                if not (tunables.has(key) if value is None else tunables.accepted({key: value})):
                    del step[key]

    def end_step(self) -> None:
        if any(self._matters(key, before) for key, before in self._before.items()):
            self.undo_steps.append(self._before)
            self.redo_steps.clear()
        self._before = {}

    def undo_or_redo(self, back: bool) -> DraftStep:
        """Undo or redo a step, and return it."""
        self.end_step()
        source, target = (self.undo_steps, self.redo_steps) if back else (self.redo_steps, self.undo_steps)
        if not source:
            return {}
        step = source.pop()
        target.append(self._swap(step))
        return step

    def _matters(self, key: str, before: DraftEntry) -> bool:
        unpinned = key in self.pinned and before.edited != (key in self.edited)
        return unpinned or self.or_default(key, before.value) != self.or_default(key, self.values.get(key))

    def _swap(self, entries: DraftStep) -> DraftStep:
        before = {key: self.entry(key) for key in entries}
        for key, (value, edited) in entries.items():
            if value is None:
                self.values.pop(key, None)
            else:
                self.values[key] = value
            (self.edited.add if edited else self.edited.discard)(key)
        return before
