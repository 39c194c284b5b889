"""Stores how a recorded fight began, so that it can begin the same way after the defaults have changed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct

from sandbox.config.errors import InputError
from sandbox.config.game.vehicles import MODELS
from sandbox.config.game.weapons import WEAPONS
from sandbox.config.names import CLASSES, TEAMS
from sandbox.config.scenario.map_spec import OBJECT_KINDS, MapSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.sections import SCOPED_DEFAULTS, TUNABLES, find_tunable, split_scope
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.tuning import Tuning
from sandbox.config.validation import validate
from sandbox.match.match import Match
from sandbox.world.bodies import Use

LEGENDS = {
    "teams": list(TEAMS),
    "weapons": list(WEAPONS),
    "models": list(MODELS),
    "profiles": [f"{team} {class_name}" for team in TEAMS for class_name in CLASSES],
    "jobs": [use.name.lower() for use in Use],
}
"""The names that the indices in frames stand for. A replay stores these, since a release may reorder them."""


class RecordedTuning(Tuning):
    """A `Tuning` whose defaults are those of the release that made a recording."""

    def __init__(self, changes: Mapping[str, object], defaults: Mapping[str, Value]) -> None:
        super().__init__(changes)
        newer = {key: value for key, value in _declared().items() if split_scope(key)[1] not in defaults}
        self.defaults = newer | dict(defaults)

    def default(self, key: str) -> Value | None:
        return self.defaults.get(key)

    def _first(self, *keys: str) -> Value:
        for key in keys[:-1]:
            if (value := self.changes.get(key, self.defaults.get(key))) is not None:
                return value
        return self.changes.get(keys[-1], self.defaults[keys[-1]])


def _declared() -> dict[str, Value]:
    return {key: tunable.default for key, tunable in TUNABLES.items()} | SCOPED_DEFAULTS


class InitialConditions(Struct):
    """The map, the scenario and every tunable's value at the start of a recorded fight, as plain data."""

    map: dict[str, Any]
    scenario: dict[str, Any]
    defaults: dict[str, Any]
    changes: dict[str, Any]
    legends: dict[str, list[str]]

    @classmethod
    def of(cls, match: Match) -> "InitialConditions":
        scenario = match.scenario.model_dump(mode="json", by_alias=True, exclude_none=True)
        defaults = match.tuning.defaults if isinstance(match.tuning, RecordedTuning) else _declared()
        return cls(scenario.pop("map"), scenario, defaults, dict(match.tuning.changes), LEGENDS)

    def read_map(self) -> MapSpec:
        """Return the map, without any kinds of object that this release does not know."""
        objects = self.map.get("objects", [])
        if isinstance(objects, list):
            objects = [thing for thing in objects if isinstance(thing, dict) and str(thing.get("kind")) in OBJECT_KINDS]
        return validate(MapSpec, self.map | {"objects": objects})

    def read_scenario(self, spec: MapSpec) -> Scenario:
        return validate(Scenario, self.scenario | {"map": spec})

    def tuning(self) -> RecordedTuning:
        return RecordedTuning(_still_valid(self.changes), _still_valid(self.defaults))


def _still_valid(values: Mapping[str, object]) -> dict[str, Value]:
    """Return the values that this release accepts. If a dropped value mattered, the digests will differ."""
    valid = {}
    for key, value in values.items():
        if split_scope(key)[1] in TUNABLES:
            with suppress(InputError):
                valid[key] = find_tunable(key).check(value)
    return valid
