"""How each kind of expectation is checked against one fight."""

import difflib
import math
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from sandbox.blunders.detector import Blunder
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.expectation_spec import (
    ANY_BLUNDER,
    BlunderExpectation,
    Bounds,
    Counted,
    EventExpectation,
    Expectation,
    MetricExpectation,
    PlaceExpectation,
)
from sandbox.config.spec import Point
from sandbox.match.match import Match
from sandbox.world.things import Mover

_SHOWN = 3


class Observed(NamedTuple):
    """What has been measured of a fight so far."""

    metrics: dict[str, float | None]
    blunders: list[Blunder]


class Check(ABC):
    """Follows one fight for one expectation."""

    @property
    @abstractmethod
    def wanted(self) -> str:
        """The expectation in words, to follow "expected"."""

    @abstractmethod
    def shortfall(self, observed: Observed) -> str | None:
        """What happened instead, or None if the expectation is met."""


class EventCheck(Check):
    """Counts the events that match."""

    def __init__(self, expected: EventExpectation) -> None:
        self.expected, self._fields, self._count = expected, expected.model_extra or {}, 0
        self._other_times: list[float] = []
        self._out_of_range: list[str] = []
        self._states: dict[str, None] = {}
        """The state paths that its actor entered, in order."""

    def feed(self, record: dict[str, Any]) -> None:
        """Take an event of its kind, as the log has it."""
        if record["event"] == "state" and self._fields.get("actor") in (None, record["actor"]):
            self._states[record["to"]] = None
        wrong = [key for key, value in self._fields.items() if not _matches(value, record.get(key))]
        if not wrong and _is_in_time(self.expected, record["t"], record["t"]):
            self._count += 1
        elif not wrong and len(self._other_times) < _SHOWN:
            self._other_times.append(record["t"])
        elif len(wrong) == 1 and len(self._out_of_range) < _SHOWN and isinstance(self._fields[wrong[0]], Bounds):
            self._out_of_range.append(f"{wrong[0]} {record.get(wrong[0], 'absent')} at {record['t']:.2f} s")

    @property
    def wanted(self) -> str:
        return _counted(self.expected, self.expected.event, self._fields)

    def shortfall(self, observed: Observed) -> str | None:
        if _is_right_count(self.expected, self._count):
            return None
        parts = [f"got {self._count}"]
        if self._other_times:
            parts.append(f"it happened at {', '.join(f'{t:.2f}' for t in self._other_times)} s")
        if self._out_of_range and not self._count:
            parts.append(f"others had {', '.join(self._out_of_range)}")
        # For a state path that was never entered, such as a misspelt one, or a parent's name alone.
        path = self._fields.get("to")
        if self._states and path and path not in self._states:
            nearest = difflib.get_close_matches(path, self._states, _SHOWN)
            parts += [f"the nearest states entered were {', '.join(nearest)}"] if nearest else []
        return "; ".join(parts)


class BlunderCheck(Check):
    """Counts the blunders that match. One counts if any part of it lies within `between`."""

    def __init__(self, expected: BlunderExpectation) -> None:
        self._expected = expected

    @property
    def wanted(self) -> str:
        kind, actor = self._expected.blunder, self._expected.actor
        what = "blunder" if kind == ANY_BLUNDER else f"{kind} blunder"
        return _counted(self._expected, what, {"actor": actor} if actor else {})

    def shortfall(self, observed: Observed) -> str | None:
        expected = self._expected
        found = [
            blunder
            for blunder in observed.blunders
            if expected.blunder in (ANY_BLUNDER, blunder.kind) and expected.actor in (None, blunder.actor)
            if _is_in_time(expected, blunder.t, blunder.end)
        ]
        if _is_right_count(expected, len(found)):
            return None
        return "; ".join([f"got {len(found)}", *(f"at {b.t:.1f} s {b.actor} {b.why}" for b in found[:_SHOWN])])


class MetricCheck(Check):
    """Compares a metric with its range. One that had nothing to measure meets no range."""

    def __init__(self, expected: MetricExpectation) -> None:
        self._expected = expected

    @property
    def wanted(self) -> str:
        return f"{self._expected.metric} of {self._expected.words}"

    def shortfall(self, observed: Observed) -> str | None:
        if (value := observed.metrics.get(self._expected.metric)) is None:
            return "but there was nothing to measure it by"
        return None if self._expected.admits(value) else f"got {value:g}"


class PlaceCheck(Check):
    """Notes where a soldier or vehicle is at the tick nearest to the expected time."""

    def __init__(self, expected: PlaceExpectation) -> None:
        self._expected = expected
        self._tick = None if expected.t is None else round(min(expected.t, 1e9) * TICKS_PER_SECOND)
        self._found: Point | str = "but the fight did not last that long"

    def look(self, match: Match) -> None:
        if self._tick in (None, match.tick):
            mover = match.world.named.get(self._expected.actor)
            if not isinstance(mover, Mover):
                self._found = "but nobody had that name"
            else:
                self._found = mover.at if mover.body.alive else "but it was dead, or out of the fight"

    @property
    def wanted(self) -> str:
        expected, (x, y) = self._expected, self._expected.near
        when = "the end" if expected.t is None else f"{expected.t:g} s"
        return f"{expected.actor} within {expected.within:g} m of [{x:g}, {y:g}] at {when}"

    def shortfall(self, observed: Observed) -> str | None:
        if isinstance(self._found, str):
            return self._found
        (x, y), off = self._found, math.dist(self._found, self._expected.near)
        return None if off <= self._expected.within else f"but it was {off:.2f} m away, at [{x:.1f}, {y:.1f}]"


_CHECKS: dict[type, Any] = {
    EventExpectation: EventCheck,
    BlunderExpectation: BlunderCheck,
    MetricExpectation: MetricCheck,
    PlaceExpectation: PlaceCheck,
}


def check_of(expected: Expectation) -> Check:
    return _CHECKS[type(expected)](expected)


def _matches(wanted: object, value: object) -> bool:
    return wanted.admits(value) if isinstance(wanted, Bounds) else _plain(wanted) == _plain(value)


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def _is_in_time(expected: Counted, start: float, end: float) -> bool:
    return expected.between is None or (start <= expected.between[1] and end >= expected.between[0])


def _is_right_count(expected: Counted, count: int) -> bool:
    return count > 0 if expected.count is None else _matches(expected.count, count)


def _in_words(wanted: object) -> str:
    return wanted.words if isinstance(wanted, Bounds) else str(wanted)


def _counted(expected: Counted, what: str, fields: dict[str, Any]) -> str:
    text = f"{'at least 1' if expected.count is None else _in_words(expected.count)} {what}"
    if fields:
        text += f" ({', '.join(f'{key}: {_in_words(value)}' for key, value in fields.items())})"
    if expected.between:
        text += f" between {expected.between[0]:g} and {expected.between[1]:g} s"
    return text
