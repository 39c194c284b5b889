"""95% confidence intervals, and the significance test for a blind trial."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from sandbox.config.metrics import Ratio

_Z = 1.96
_T_TABLE = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    """A measured value and its 95% confidence interval."""

    value: float
    low: float
    high: float
    """Infinite where there is only one run to go by."""


def student_t(degrees_of_freedom: int) -> float:
    """Return the 97.5th percentile of Student's t distribution, to within 0.01."""
    return (
        _T_TABLE[degrees_of_freedom - 1]
        if degrees_of_freedom <= len(_T_TABLE)
        else _Z + 2.372 / degrees_of_freedom + 3.3 / degrees_of_freedom**2
    )


def wilson(share: float, count: float) -> Estimate:
    """Return the Wilson score interval for a share of `count` trials."""
    pull = _Z**2 / count
    middle, half = share + pull / 2, math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return Estimate(share, max((middle - half) / (1 + pull), 0), min((middle + half) / (1 + pull), 1))


def pooled(runs: Sequence[Ratio], share: bool = False) -> Estimate | None:
    """Return the total of the sums over the total of the counts, or None if nothing was counted.

    Events within one run are correlated, so the interval treats whole runs as the samples.
    """
    runs = [run for run in runs if run[1]]
    if not runs:
        return None
    size, count = len(runs), sum(count for _, count in runs)
    value = sum(total for total, _ in runs) / count
    half = math.inf
    if size > 1:
        scatter = sum((total - value * part) ** 2 for total, part in runs)
        half = student_t(size - 1) * math.sqrt(scatter * size / (size - 1)) / count
    if not share:
        return Estimate(value, max(value - half, 0), value + half)
    # As many independent trials as would give this scatter, but no fewer than runs and no more than were made.
    effective = value * (1 - value) * (_Z / half) ** 2 if half else count
    return wilson(value, min(max(effective, size), count))


def difference(one: Estimate, other: Estimate) -> Estimate:
    """Return the difference of two independent estimates, by Newcombe's method."""
    gap = one.value - other.value
    below = math.hypot(one.value - one.low, other.high - other.value)
    return Estimate(gap, gap - below, gap + math.hypot(one.high - one.value, other.value - other.low))


def binomial_tail(least: int, trials: int, odds: float) -> float:
    """Return the probability of at least `least` successes, where each trial has these `odds`, above 0 and below 1."""
    hit, miss, ways = math.log(odds), math.log1p(-odds), math.lgamma(trials + 1)
    return sum(
        math.exp(ways - math.lgamma(wins + 1) - math.lgamma(trials - wins + 1) + wins * hit + (trials - wins) * miss)
        for wins in range(least, trials + 1)
    )


def exact_interval(wins: int, trials: int) -> Estimate:
    """Return the Clopper-Pearson interval. It leaves out one half just when the exact two-sided test does."""

    def lowest(count: int) -> float:
        low, high = 0.0, 1.0
        for _ in range(30):
            middle = (low + high) / 2
            low, high = (middle, high) if binomial_tail(count, trials, middle) < 0.025 else (low, middle)
        return low

    return Estimate(wins / trials, lowest(wins), 1 - lowest(trials - wins))
