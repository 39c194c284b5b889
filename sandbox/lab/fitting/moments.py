"""Boils a movement profile down to the numbers that a fit tries to match."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from sandbox.lab.movement.profile import MovementProfile
from sandbox.lab.movement.summary import MEASURES, OVERALL, reference_people
from sandbox.lab.movement.telemetry import Floats

MOMENTS = (*MEASURES, *(f"{key}.spread" for key in MEASURES if not key.startswith(OVERALL)))
"""A feature has two: the mean and the spread of its rank among the reference people. An overall figure has one."""
_RANK_UNIT, _SHARE_UNIT, _LOG_UNIT = 0.1, 0.08, 0.2
"""Each moment is scaled so that a difference of 1 is about the least that matters."""
_FEWEST = 3
# One player's windows are alike, and a burst's shots more so, which makes each worth less than an independent case.
_WINDOW_VARIANCE, _SHOT_VARIANCE, _LOG_VARIANCE = 2.0, 0.8, 0.5


class Moments(NamedTuple):
    """An entry for each of `MOMENTS`. One that was not measured has an infinite variance."""

    values: Floats
    variances: Floats


def moments_of(profile: MovementProfile) -> Moments:
    found: dict[str, tuple[float, float]] = {}
    for key, feature in MEASURES.items():
        kind = key.partition(".")[0]
        values = profile.cases[feature.key] if kind == OVERALL else profile.values(kind, feature.key)
        if (count := len(values)) < _FEWEST:
            continue
        if kind != OVERALL:
            ranks = _ranks(key, values) / _RANK_UNIT
            variance = _WINDOW_VARIANCE * max(ranks.var(), 2) / count
            found[key], found[f"{key}.spread"] = (ranks.mean(), variance), (ranks.std(ddof=1), variance / 3)
        elif feature.unit == "%":
            found[key] = profile.figure(feature.key) / _SHARE_UNIT, _SHOT_VARIANCE / count / _SHARE_UNIT**2
        else:
            figure = max(profile.figure(feature.key), 0.01)
            found[key] = math.log(figure) / _LOG_UNIT, _LOG_VARIANCE / count / _LOG_UNIT**2
    return Moments(*np.array([found.get(key, (0, math.inf)) for key in MOMENTS]).T)


@cache
def _yardstick(key: str) -> Floats:
    return np.sort(np.concatenate([game.measures[key].percentiles for game in reference_people()]))


def _ranks(key: str, values: Floats) -> Floats:
    """From 0 to 1. Ranks put all features on one scale, and keep a few wild windows from deciding a mean."""
    yardstick, values = _yardstick(key), values.round(4)
    return (np.searchsorted(yardstick, values) + np.searchsorted(yardstick, values, "right")) / (2 * len(yardstick))
