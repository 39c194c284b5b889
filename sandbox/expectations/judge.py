"""Measures one fight, and holds it to its scenario's expectations."""

from collections.abc import Sequence

from sandbox.blunders.finder import BlunderFinder
from sandbox.config.scenario.expectation_spec import BlunderExpectation, Expectation, MetricExpectation
from sandbox.core.events.base import Event
from sandbox.expectations.checks import EventCheck, Observed, PlaceCheck, check_of
from sandbox.match.match import Match
from sandbox.metrics.measurements import Measurements
from sandbox.metrics.meter import Meter


class Judge:
    """Make it before the match's first step, and call `note` after each one."""

    def __init__(self, match: Match, counts_blunders: bool = False) -> None:
        """The search for blunders is slow, so it runs only with `counts_blunders` or for an expectation."""
        expected = match.scenario.expect
        self.meter = Meter(match.scenario.game)
        self.finder = BlunderFinder.of_match(match) if counts_blunders or any(map(_needs_blunders, expected)) else None
        self._checks = [check_of(expectation) for expectation in expected]
        self._places = [check for check in self._checks if isinstance(check, PlaceCheck)]
        self._by_event: dict[str, list[EventCheck]] = {}
        for check in self._checks:
            if isinstance(check, EventCheck):
                self._by_event.setdefault(check.expected.event, []).append(check)
        for place in self._places:
            place.look(match)

    def note(self, match: Match, events: Sequence[Event]) -> None:
        """Take in the step that the match has just made."""
        self.meter.feed(events, match.time)
        if self.finder:
            self.finder.note(match, events)
        for event in events:
            if checks := self._by_event.get(event.event):
                record = event.as_dict()
                for check in checks:
                    check.feed(record)
        for place in self._places:
            place.look(match)

    @property
    def measurements(self) -> Measurements:
        if self.finder:
            self.finder.count_in(self.meter.measurements)
        return self.meter.measurements

    def findings(self) -> list[str | None]:
        """Return, for each expectation in order, how the fight so far fails it, or None if it meets it."""
        observed = Observed(self.measurements.values(), self.finder.blunders if self.finder else [])
        shortfalls = ((check, check.shortfall(observed)) for check in self._checks)
        return [shortfall and f"expected {check.wanted}, {shortfall}" for check, shortfall in shortfalls]

    def failures(self) -> list[str]:
        return [finding for finding in self.findings() if finding]


def _needs_blunders(expected: Expectation) -> bool:
    is_their_rate = isinstance(expected, MetricExpectation) and expected.metric == "blunders"
    return is_their_rate or isinstance(expected, BlunderExpectation)
