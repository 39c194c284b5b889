"""A group's movement as figures alone, which is the form in which the reference people ship."""

from functools import cache

import msgspec
import numpy as np

from sandbox.config.shipped import ASSETS
from sandbox.lab.movement.features import FEATURES, KINDS, Feature
from sandbox.lab.movement.figures import FIGURES
from sandbox.lab.movement.profile import MovementProfile

REFERENCE_FILE = ASSETS / "movement" / "people.json"
OVERALL = "overall"
"""Stands in for a kind of window, for the figures that belong to none."""
MEASURES: dict[str, Feature] = {f"{kind}.{each.key}": each for kind in KINDS for each in FEATURES} | {
    f"{OVERALL}.{figure.key}": figure for figure in FIGURES
}
"""Everything that is compared, by keys such as `combat.still` and `overall.burst_shots`."""
_PERCENTILES = np.arange(1, 100, 2)


class Distribution(msgspec.Struct, frozen=True):
    """One measure of one group. `value` is a feature's mean over the windows, or the figure itself."""

    count: int
    value: float
    percentiles: list[float]
    """The 1st, the 3rd and so on to the 99th, which stand in for the values."""

    def percentile(self, percent: float) -> float:
        return float(np.interp(percent, _PERCENTILES, self.percentiles))


class MovementSummary(msgspec.Struct, frozen=True):
    """A named group's measures. One that was never measured is absent."""

    name: str
    minutes: float
    windows: dict[str, int]
    measures: dict[str, Distribution]
    credit: str = ""

    @classmethod
    def of(cls, name: str, profile: MovementProfile, credit: str = "") -> "MovementSummary":
        measures = {}
        for key, feature in MEASURES.items():
            kind = key.partition(".")[0]
            values = profile.cases[feature.key] if kind == OVERALL else profile.values(kind, feature.key)
            if len(values):
                value = profile.figure(feature.key) if kind == OVERALL else float(values.mean())
                measures[key] = Distribution(
                    len(values), round(value, 4), np.percentile(values, _PERCENTILES).round(4).tolist()
                )
        return cls(
            name, round(profile.minutes, 1), {kind: len(profile.windows[kind]) for kind in KINDS}, measures, credit
        )


@cache
def reference_people() -> list[MovementSummary]:
    return msgspec.json.decode(REFERENCE_FILE.read_bytes(), type=list[MovementSummary])
