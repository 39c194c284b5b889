"""How a recorded fight began: enough to begin it again, whatever the defaults have since become."""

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
"""What the numbers in frames stand for."""


class RecordedTuning(Tuning):
    """A tuning on the defaults of the release that made a recording."""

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


class Opening(Struct):
    map: dict[str, Any]
    scenario: dict[str, Any]
    defaults: dict[str, Any]
    changes: dict[str, Any]
    legends: dict[str, list[str]]

    @classmethod
    def of(cls, match: Match) -> "Opening":
        scenario = match.scenario.model_dump(mode="json", by_alias=True, exclude_none=True)
        defaults = match.tuning.defaults if isinstance(match.tuning, RecordedTuning) else _declared()
        return cls(scenario.pop("map"), scenario, defaults, dict(match.tuning.changes), LEGENDS)

    def read_map(self) -> MapSpec:
        """Without any kinds of object that this release does not know, so that it can still be drawn."""
        objects = self.map.get("objects", [])
        if isinstance(objects, list):
            objects = [thing for thing in objects if isinstance(thing, dict) and str(thing.get("kind")) in OBJECT_KINDS]
        return validate(MapSpec, self.map | {"objects": objects})

    def read_scenario(self, spec: MapSpec) -> Scenario:
        return validate(Scenario, self.scenario | {"map": spec})

    def tuning(self) -> RecordedTuning:
        return RecordedTuning(_still_valid(self.changes), _still_valid(self.defaults))


def _still_valid(values: Mapping[str, object]) -> dict[str, Value]:
    """If one that is left out mattered, the digests will show it."""
    valid = {}
    for key, value in values.items():
        if split_scope(key)[1] in TUNABLES:
            with suppress(InputError):
                valid[key] = find_tunable(key).check(value)
    return valid
