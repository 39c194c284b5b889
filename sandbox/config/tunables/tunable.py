"""One tunable: its declaration, and the check that every value for it passes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

from sandbox.config.errors import InputError

Pair = tuple[float, float]
"""The least and the most of a range. Its tunable's `pick` says how a value is taken from it."""
Curve = tuple[tuple[float, float], ...]
"""Points joined by straight lines. The value is constant beyond the first and the last point."""


@dataclass(frozen=True)
class Times:
    """A relative value, written `{times: 1.3}`. A pair of factors scales the two ends of a range."""

    times: float | Pair


Value = float | int | bool | str | Pair | Curve | Times
Kind = Literal["number", "pair", "switch", "choice", "curve"]

Pick = Literal["uniform", "whole", "skewed", "close_to_far", "distance_and_luck"]
PICKS: dict[Pick, str] = {
    "uniform": "drawn evenly",
    "whole": "a whole number, drawn evenly",
    "skewed": "drawn mostly low",
    "close_to_far": "set by distance, not drawn",
    "distance_and_luck": "set by distance and luck",
}
"""The ways in which a value is taken from a pair, each with its description."""

MAX_CURVE_POINTS = 64
MAX_FACTOR = 1000


@dataclass(frozen=True)
class Tunable:
    """The declaration of one value that designers can change: its kind, default, range, unit and help."""

    kind: Kind
    default: Value
    help: str
    low: float = 0
    high: float = 0
    unit: str = ""
    whole: bool = False
    pick: Pick = "uniform"
    """How a value is taken from a pair."""
    choices: tuple[str, ...] = ()
    choices_from: str = ""
    """The kind of a game's entries, such as "weapons", whose names are further choices."""
    over: tuple[float, float, str] = (0, 0, "")
    """A curve's horizontal axis: least, most and unit."""
    by: Mapping[str, Value] = field(default_factory=dict)
    """Defaults for the classes of a role, by that role."""
    key: str = ""
    section: str = ""
    entry: str = ""
    """Its entry in a catalogue."""
    per_bot: bool = False
    """Whether a team, a class or an actor can override it."""
    per_team: bool = False
    """Whether a team alone can."""

    def check(self, value: object) -> Value:
        """Return `value` in this tunable's own form, or raise `InputError`."""
        if isinstance(value, Times | Mapping):
            return self._times(vars(value) if isinstance(value, Times) else value)
        if self.kind == "number":
            return self._number(value)
        if self.kind == "pair":
            return self._pair(value)
        if self.kind == "curve":
            return self._curve(value)
        if self.kind == "switch":
            if not isinstance(value, bool):
                raise self._refuse(f"wants true or false, not {value!r}")
            return value
        if not isinstance(value, str) or value not in self.choices:
            raise self._refuse(f"wants one of {', '.join(self.choices)}, not {value!r}")
        return value

    def resolve(self, start: Value, *layers: Value | None) -> Value:
        """Return what `start` becomes when each layer in turn replaces it or multiplies it, kept within the range."""
        value: Any = start
        for layer in layers:
            if isinstance(layer, Times):
                least, most = layer.times if isinstance(layer.times, tuple) else (layer.times, layer.times)
                if self.kind == "curve":
                    value = tuple((x, y * most) for x, y in value)
                else:
                    value = (value[0] * least, value[1] * most) if self.kind == "pair" else value * most
            elif layer is not None:
                value = start = layer
        if value is start:
            return start
        if self.kind == "curve":
            return tuple((x, self._fitted(y)) for x, y in value)
        return (self._fitted(min(value)), self._fitted(max(value))) if self.kind == "pair" else self._fitted(value)

    def as_relative(self, value: object, to: Value | None = None) -> Value:
        """Return `value` as a multiple of `to`, or of the default. A count, a switch or a zero stays as it is."""
        own, base = self.check(value), self.check(self.default if to is None else to)
        if self.kind not in ("number", "pair") or (self.kind == "number" and self.whole) or isinstance(own, Times):
            return own
        ends: Any = zip(own, base, strict=True) if isinstance(own, tuple) and isinstance(base, tuple) else [(own, base)]
        factors = [float(f"{mine / usual:.10g}") if usual else math.nan for mine, usual in ends if mine or usual]
        if not factors or not all(0 < factor <= MAX_FACTOR for factor in factors):
            return own
        return Times(factors[0] if factors[0] == factors[-1] else (factors[0], factors[-1]))

    def _fitted(self, number: float) -> float:
        # Nine figures drop the error of a product, so that 0.2 times 0.8 is 0.16.
        number = min(max(float(f"{number:.9g}"), float(self.low)), float(self.high))
        return math.floor(number + 0.5) if self.whole else number

    def _times(self, given: Mapping[str, Any]) -> Times:
        if self.kind in ("switch", "choice"):
            raise self._refuse("is not a number, so it cannot be relative")
        if list(given) != ["times"]:
            raise self._refuse("wants a value, or a relative one such as {times: 1.3}")
        factor = given["times"]
        if self.kind == "pair" and isinstance(factor, list | tuple) and len(factor) == 2:
            return Times(
                (self._within(factor[0], 0, MAX_FACTOR, "times"), self._within(factor[1], 0, MAX_FACTOR, "times"))
            )
        return Times(self._within(factor, 0, MAX_FACTOR, "times"))

    def _refuse(self, cause: str) -> InputError:
        return InputError(f"{self.key} {cause}")

    def _within(self, value: object, low: float, high: float, unit: str) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self._refuse(f"wants a number, not {value!r}")
        if not low <= value <= high:
            raise self._refuse(f"is {value}, outside its range of {low:g} to {high:g} {unit}".rstrip())
        return float(value)

    def _number(self, value: object) -> float:
        number = self._within(value, self.low, self.high, self.unit)
        if self.whole and number != math.floor(number):
            raise self._refuse(f"wants a whole number, not {number:g}")
        return int(number) if self.whole else number

    def _pair(self, value: object) -> Pair:
        ends = value if isinstance(value, list | tuple) else (value, value)
        if len(ends) != 2:
            raise self._refuse(f"wants one number or two, [least, most], not {len(ends)}")
        least, most = map(self._number, ends)
        if least > most:
            raise self._refuse(f"is reversed: write [{most:g}, {least:g}]")
        return least, most

    def _curve(self, value: object) -> Curve:
        points = value if isinstance(value, list | tuple) else [(self.over[0], value)]
        if not 0 < len(points) <= MAX_CURVE_POINTS or not all(
            isinstance(point, list | tuple) and len(point) == 2 for point in points
        ):
            raise self._refuse(f"wants 1 to {MAX_CURVE_POINTS} points, as in [[0, 1], [60, 5]]")
        curve = tuple((self._within(x, *self.over), self._number(y)) for x, y in points)
        if any(left[0] >= right[0] for left, right in pairwise(curve)):
            raise self._refuse("wants its points in rising order of their first number")
        return curve


def read_curve(curve: Curve, x: float) -> float:
    """Return the curve's value at `x`."""
    if x <= curve[0][0]:
        return curve[0][1]
    for (x0, y0), (x1, y1) in pairwise(curve):
        if x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    return curve[-1][1]


# Each of these declares a field of a `Section`. A keyword is the default for the classes of a role: `veteran=0.16`.
# It is kept as a multiple of the plain default where that has a meaning, so that a value for all bots reaches them.


def number(default: float, low: float, high: float, unit: str, help: str, **by: float) -> Any:
    """Declare a number from `low` to `high`."""
    return Tunable("number", default, help, low, high, unit, by=by)


def count(default: int, low: int, high: int, unit: str, help: str, **by: int) -> Any:
    """Declare a whole number."""
    return Tunable("number", default, help, low, high, unit, whole=True, by=by)


def pair(default: Pair, low: float, high: float, unit: str, help: str, **by: Pair) -> Any:
    """Declare a range, [least, most], that random values are drawn from."""
    return Tunable("pair", default, help, low, high, unit, by=by)


def count_pair(default: Pair, low: int, high: int, unit: str, help: str, **by: Pair) -> Any:
    """Declare a range of whole numbers."""
    return Tunable("pair", default, help, low, high, unit, whole=True, pick="whole", by=by)


def skewed_pair(default: Pair, low: float, high: float, unit: str, help: str, **by: Pair) -> Any:
    """Declare a range that `rand_skewed` draws from."""
    return Tunable("pair", default, help, low, high, unit, pick="skewed", by=by)


def close_to_far(default: Pair, low: float, high: float, unit: str, help: str, **by: Pair) -> Any:
    """Declare the values for a close and a far target. Nothing is drawn: distance sets the value between them."""
    return Tunable("pair", default, help, low, high, unit, pick="close_to_far", by=by)


def distance_band(default: Pair, low: float, high: float, unit: str, help: str, **by: Pair) -> Any:
    """Declare a range in which the value depends partly on distance and partly on luck."""
    return Tunable("pair", default, help, low, high, unit, pick="distance_and_luck", by=by)


def switch(default: bool, help: str, **by: bool) -> Any:
    """Declare a value that is true or false."""
    return Tunable("switch", default, help, by=by)


def choice(default: str, choices: tuple[str, ...], help: str, **by: str) -> Any:
    """Declare a value that is one of the words in `choices`."""
    return Tunable("choice", default, help, choices=choices, by=by)


def entry_of(kind: str, default: str, help: str, also: tuple[str, ...] = ()) -> Any:
    """Declare a value that names one of the game's entries of a `kind`, such as "weapons", or is one of `also`.

    For "classes", the default is a role. In a game that lacks the default, it is the first choice.
    """
    return Tunable("choice", default, help, choices=also, choices_from=kind)


def curve(default: Curve, over: tuple[float, float, str], low: float, high: float, unit: str, help: str) -> Any:
    """Declare a curve. `over` is the least value, the most value and the unit of its horizontal axis."""
    return Tunable("curve", default, help, low, high, unit, over=over)
