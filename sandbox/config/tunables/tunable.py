"""One tunable: its declaration, and the check that every value for it passes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

from sandbox.config.errors import InputError

Pair = tuple[float, float]
"""The least and the most of a range that random values are drawn from."""
Curve = tuple[tuple[float, float], ...]
"""Points joined by straight lines. The value is constant beyond the first and the last point."""
Value = float | int | bool | str | Pair | Curve
Kind = Literal["number", "pair", "switch", "choice", "curve"]

MAX_CURVE_POINTS = 64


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
    choices: tuple[str, ...] = ()
    over: tuple[float, float, str] = (0, 0, "")
    """A curve's horizontal axis: least, most and unit."""
    by: Mapping[str, Value] = field(default_factory=dict)
    """Defaults for a class or a team, by its name."""
    key: str = ""
    per_bot: bool = False
    """Whether a class or a team can override it."""

    def check(self, value: object) -> Value:
        """Return `value` in this tunable's own form, or raise `InputError`."""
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


# Each of these declares a field of a `Section`. Keywords are defaults for a class or a team: `vet=1.3`.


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
    return Tunable("pair", default, help, low, high, unit, whole=True, by=by)


def switch(default: bool, help: str, **by: bool) -> Any:
    """Declare a value that is true or false."""
    return Tunable("switch", default, help, by=by)


def choice(default: str, choices: tuple[str, ...], help: str, **by: str) -> Any:
    """Declare a value that is one of the words in `choices`."""
    return Tunable("choice", default, help, choices=choices, by=by)


def curve(default: Curve, over: tuple[float, float, str], low: float, high: float, unit: str, help: str) -> Any:
    """Declare a curve. `over` is the least value, the most value and the unit of its horizontal axis."""
    return Tunable("curve", default, help, low, high, unit, over=over)
