"""From a place on a slider or an axis to a round number, and back."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean, median
from typing import Any

from sandbox.config.tunables.tunable import Tunable

_LINEAR_FROM = 0.15
"""A default this far into its range, or farther, gets a linear slider."""
_MAX_BEND = 7.0


@dataclass(frozen=True)
class Scale:
    """Maps a range of values onto 0 to 1."""

    low: float
    high: float
    bend: float = 0
    """0 is linear; more gives the low end more of the travel."""
    whole: bool = False

    @classmethod
    def of(cls, tunable: Tunable, tunables: Mapping[str, Tunable]) -> "Scale":
        """Where the range dwarfs the default, the scale bends to bring the default near the middle.

        Like values share a scale, so that their handles can be compared: each weapon's damage, say.
        """
        alike = [other for other in tunables.values() if _scale_of(other) == _scale_of(tunable)]
        usual = median(fmean(ends_of(other.default)) for other in alike)
        share = (usual - tunable.low) / ((tunable.high - tunable.low) or 1)
        bend = 0.0
        if 0 <= share < _LINEAR_FROM and tunable.low >= 0:
            bend = min(_MAX_BEND, 2 * math.log(1 / share - 1)) if share else 2.0
        return cls(tunable.low, tunable.high, bend, tunable.whole)

    def place(self, value: float) -> float:
        """0 at the low end, 1 at the high."""
        share = (value - self.low) / ((self.high - self.low) or 1)
        return math.log1p(share * math.expm1(self.bend)) / self.bend if self.bend else share

    def value(self, place: float, stops: int = 300) -> float:
        """The round number at `place`, of about `stops` along the whole scale."""
        if not 0 < place < 1:
            return self.low if place <= 0 else self.high
        return self._snap(self._exact(place), self.step(place, stops))

    def beyond(self, place: float, stops: int) -> float:
        """Like `value`, but the scale goes on past its ends."""
        step = self.step(place, stops)
        return round(round(self._exact(place) / step) * step, 10)

    def nudge(self, value: float, notches: int, stops: int = 100) -> float:
        step = self.step(self.place(value), stops)
        return self._snap(value + notches * step, step)

    def _exact(self, place: float) -> float:
        share = math.expm1(place * self.bend) / math.expm1(self.bend) if self.bend else place
        return self.low + share * (self.high - self.low)

    def step(self, place: float, stops: int) -> float:
        step = round_step(self._exact(place + 1 / stops) - self._exact(place))
        return max(1, step) if self.whole else step

    def _snap(self, value: float, step: float) -> float:
        return min(self.high, max(self.low, round(round(value / step) * step, 10)))


def ends_of(value: Any) -> tuple[float, ...]:
    """A pair's two numbers, or the one number."""
    return value if isinstance(value, tuple) else (value,)


def _scale_of(tunable: Tunable) -> tuple[object, ...]:
    return tunable.section, tunable.kind in ("number", "pair"), tunable.low, tunable.high, tunable.unit


def round_step(size: float) -> float:
    """The nearest of 1, 2 and 5 times a power of ten."""
    if size <= 0:
        return 1
    power = 10.0 ** math.floor(math.log10(size))
    return min((digit * power for digit in (1, 2, 5, 10)), key=lambda step: abs(math.log(step / size)))


def round_up(value: float) -> float:
    """A round number for the end of an axis that must reach `value`."""
    step = round_step(abs(value) / 4)
    return round(math.ceil(value / step) * step, 10)


def with_unit(text: str, unit: str) -> str:
    return text + unit if unit in ("", "°", "×") or unit[0] in "°/" else f"{text} {unit}"
