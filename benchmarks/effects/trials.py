"""One scene, run with and without a change."""

from collections.abc import Iterator, Mapping

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.inputs import Tune
from sandbox.match.logs import TRACE_EVERY_TICKS, trace_rows
from sandbox.match.match import Match


def start(scenario: Scenario) -> Match:
    return Match(scenario, Tuning(scenario.set, scenario.game))


def happenings(match: Match, changes: Mapping[str, object]) -> Iterator[list[object]]:
    """Each tick's events and trace. The `tune` event and every `why` are left out: they only quote the value."""
    inputs = [Tune(key, value) for key, value in changes.items()]
    while True:
        events = [event.as_dict() | {"why": None} for event in match.step(inputs) if event.event != "tune"]
        yield [*events, *(trace_rows(match) if match.tick % TRACE_EVERY_TICKS == 0 else ())]
        inputs = []


class Control:
    """The unchanged fight, run only as far as it is asked about."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.match = scenario, start(scenario)
        self.ticks = round(scenario.seconds * TICKS_PER_SECOND)
        self._ahead = happenings(self.match, {})
        self._past: list[list[object]] = []

    def at(self, tick: int) -> list[object]:
        while len(self._past) < tick:
            self._past.append(next(self._ahead))
        return self._past[tick - 1]

    def parts_at(self, changes: Mapping[str, object], twin: Match | None = None, until: int = 0) -> int | None:
        """The first tick at which a twin differs, once it is given `changes`; None if it never does."""
        twin = twin or start(self.scenario)
        ticks = range(twin.tick + 1, min(until or self.ticks, self.ticks) + 1)
        return next((t for t, seen in zip(ticks, happenings(twin, changes), strict=False) if seen != self.at(t)), None)
