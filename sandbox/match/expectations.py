"""Checks a scenario's `expect` list against the events."""

import difflib
from collections import defaultdict
from collections.abc import Iterable

from sandbox.config.scenario.expectation_spec import Expectation
from sandbox.core.events.base import Event

_SHOWN = 3


class Expectations:
    """Is fed a fight's events, and counts those that match each expectation."""

    def __init__(self, expected: list[Expectation]) -> None:
        self._expected = expected
        self._kinds = {expectation.event for expectation in expected}
        self._counts = [0] * len(expected)
        self._other_times: list[list[float]] = [[] for _ in expected]
        self._states: dict[str | None, dict[str, None]] = defaultdict(dict)
        """By actor, and under None for all: the state paths that were entered, in order."""

    def feed(self, events: Iterable[Event]) -> None:
        for record in (event.as_dict() for event in events if event.event in self._kinds):
            if record["event"] == "state":
                self._states[None][record["to"]] = self._states[record["actor"]][record["to"]] = None
            for place, expectation in enumerate(self._expected):
                wanted = {"event": expectation.event, **(expectation.model_extra or {})}
                if all(_plain(record.get(key)) == _plain(value) for key, value in wanted.items()):
                    start, end = expectation.between or (record["t"], record["t"])
                    if start <= record["t"] <= end:
                        self._counts[place] += 1
                    elif len(self._other_times[place]) < _SHOWN:
                        self._other_times[place].append(record["t"])

    def failures(self) -> list[str]:
        """Return a message for each expectation that the events so far do not meet."""
        return [
            _describe(expectation, count, times) + self._nearest_states(expectation)
            for expectation, count, times in zip(self._expected, self._counts, self._other_times, strict=True)
            if (count == 0 if expectation.count is None else count != expectation.count)
        ]

    def _nearest_states(self, expectation: Expectation) -> str:
        """For a state path that was never entered, such as a misspelt one, or a parent's name alone."""
        wanted = expectation.model_extra or {}
        entered = self._states.get(wanted.get("actor"), {})
        if expectation.event != "state" or not wanted.get("to") or wanted["to"] in entered:
            return ""
        nearest = difflib.get_close_matches(wanted["to"], entered, _SHOWN)
        return f"; the nearest states entered were {', '.join(nearest)}" if nearest else ""


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def _describe(expectation: Expectation, count: int, other_times: list[float]) -> str:
    fields = ", ".join(f"{key}: {value}" for key, value in (expectation.model_extra or {}).items())
    text = f"expected {'at least 1' if expectation.count is None else expectation.count} {expectation.event}"
    text += f" ({fields})" if fields else ""
    if expectation.between:
        text += f" between {expectation.between[0]:g} and {expectation.between[1]:g} s"
    text += f", got {count}"
    return text + (f"; it happened at {', '.join(f'{t:.2f}' for t in other_times)} s" if other_times else "")
