"""Botfeel from Python. This module is the whole public interface; the rest of `sandbox` is internal."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import sandbox.modes  # noqa: F401
from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario import scenario_files as _scenarios
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables import files as _tunables_file
from sandbox.config.tunables.export import exported as _exported
from sandbox.config.tunables.sections import find_tunable as _find_tunable
from sandbox.config.tunables.tuning import Tuning as _Tuning
from sandbox.config.validation import validate as _validate
from sandbox.match.expectations import Expectations as _Expectations
from sandbox.match.inputs import Tune as _Tune
from sandbox.match.match import Match as _Match
from sandbox.metrics.meter import Meter as _Meter

__all__ = [
    "TICKS_PER_SECOND", "Fight", "InputError", "Scenario",
    "export_tunables", "load_scenario", "parse_scenario", "read_tunables",
]  # fmt: skip


def load_scenario(name_or_path: str | Path) -> Scenario:
    """A shipped scenario, a scenario file or a map file. Treat what it returns as opaque."""
    return _scenarios.load_scenario(name_or_path)


def parse_scenario(text: str) -> Scenario:
    """A scenario from its YAML."""
    return _scenarios.parse_scenario(text)


def read_tunables(path: str | Path) -> dict[str, Any]:
    """The values in a tunables file or a preset, by dotted key."""
    return _tunables_file.read_tunables(path)


def export_tunables(tunables: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """What `botfeel export` prints for these values."""
    return json.loads(json.dumps(_exported(tunables or {})))


class Fight:
    """One fight with no window. It reads no `./tunables.yaml`; the scenario's `set` beats `tunables`."""

    def __init__(
        self,
        scenario: Scenario | str | Path,
        *,
        seed: int | None = None,
        tunables: Mapping[str, Any] | None = None,
        stand_in: str | None = None,
    ) -> None:
        scenario = scenario if isinstance(scenario, Scenario) else load_scenario(scenario)
        if changes := {key: value for key, value in (("seed", seed), ("stand_in", stand_in)) if value is not None}:
            scenario = _validate(Scenario, {**scenario.given(), **changes})
        self._match = _Match(scenario, _Tuning({**(tunables or {}), **scenario.set}))
        self._meter, self._expectations = _Meter(), _Expectations(scenario.expect)
        self._changes: list[_Tune] = []

    @property
    def time(self) -> float:
        """Seconds fought so far."""
        return self._match.time

    def set(self, key: str, value: Any) -> None:
        """Change a tunable from the next tick on."""
        self._changes.append(_Tune(key, _find_tunable(key).check(value), "script"))

    def step(self) -> list[dict[str, Any]]:
        """Run one tick, and return its events as the lines of `--events` have them."""
        changes, self._changes = self._changes, []
        events = self._match.step(changes)
        self._meter.feed(events, self.time)
        self._expectations.feed(events)
        return [event.as_dict() for event in events]

    def run(self, seconds: float | None = None) -> list[dict[str, Any]]:
        """Run this much longer, or else to the scenario's end, and return those events."""
        left = self._match.scenario.seconds - self.time if seconds is None else seconds
        return [event for _ in range(round(left * TICKS_PER_SECOND)) for event in self.step()]

    def metrics(self) -> dict[str, float | None]:
        """By name; None where there has been nothing to measure."""
        return self._meter.reading.values()

    def summary(self) -> dict[str, Any]:
        """What `botfeel run --json` prints, without `tick_ms`."""
        return {**self._match.summary(), "metrics": self.metrics()}

    def failures(self) -> list[str]:
        """The scenario's expectations that the fight so far does not meet."""
        return self._expectations.failures()
