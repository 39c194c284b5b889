"""Runs one fight, tick by tick, with no window."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sandbox.api.scenarios import load_scenario
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.config.validation import validate
from sandbox.match.expectations import Expectations
from sandbox.match.inputs import Tune
from sandbox.match.match import Match
from sandbox.metrics.meter import Meter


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
            scenario = validate(Scenario, {**scenario.given(), **changes})
        self._match = Match(scenario, Tuning({**(tunables or {}), **scenario.values}, scenario.game))
        self._meter, self._expectations = Meter(scenario.game), Expectations(scenario.expect)
        self._changes: list[Tune] = []

    @property
    def time(self) -> float:
        """The seconds that the fight has run so far."""
        return self._match.time

    def set(self, key: str, value: Any) -> None:
        """Change a tunable from the next tick on."""
        self._changes.append(Tune(key, self._match.tuning.tunables.find(key).check(value), "script"))

    def step(self) -> list[dict[str, Any]]:
        """Run one tick, and return its events as the lines of `--events` have them."""
        changes, self._changes = self._changes, []
        events = self._match.step(changes)
        self._meter.feed(events, self.time)
        self._expectations.feed(events)
        return [event.as_dict() for event in events]

    def run(self, seconds: float | None = None) -> list[dict[str, Any]]:
        """Run for this many more seconds, or else to the scenario's end, and return the events of that time."""
        left = self._match.scenario.seconds - self.time if seconds is None else seconds
        return [event for _ in range(round(left * TICKS_PER_SECOND)) for event in self.step()]

    def metrics(self) -> dict[str, float | None]:
        """Return the metrics by name. A metric is None while there has been nothing to measure."""
        return self._meter.measurements.values()

    def summary(self) -> dict[str, Any]:
        """Return what `botfeel run --json` prints, without `tick_ms`."""
        return {**self._match.summary(), "metrics": self.metrics()}

    def failures(self) -> list[str]:
        """Return a line for each of the scenario's expectations that the fight so far does not meet."""
        return self._expectations.failures()
