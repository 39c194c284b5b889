"""A local linear model of how the moments depend on the tunables, and the step that it recommends."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sandbox.lab.fitting.moments import Moments
from sandbox.lab.movement.telemetry import Floats

_ROUGHNESS = 0.02
"""The variance of a moment about the model, beyond its own sampling error."""
_CURVATURE = 0.06
"""How fast that grows with a fight's distance from the place that is modelled."""
_TOLERANCE = 0.5
"""The variance of a difference that does not matter."""
_PULL_TO_START, _DAMPING = 0.5, 2.0
_OUTLIER = 3.0


class Observation(NamedTuple):
    """What one fight gave. `steps` has an entry for each fitted tunable."""

    steps: Floats
    moments: Moments


class LinearModel(NamedTuple):
    """The moments that are expected at `centre`, and their slopes, with a row a moment and a column a tunable."""

    centre: Floats
    expected: Moments
    slopes: Floats

    @classmethod
    def around(
        cls, centre: Floats, seen: Sequence[Observation], prior: Floats, doubt: Floats, curvature: float = _CURVATURE
    ) -> "LinearModel":
        """Bayesian regression that trusts near fights most. The slopes start at `prior`, give or take `doubt`."""
        offsets = np.array([each.steps for each in seen]) - centre
        design = np.column_stack([np.ones(len(seen)), offsets])
        values, variances = (np.array(part).T for part in zip(*(each.moments for each in seen), strict=True))
        weights = 1 / (variances + _ROUGHNESS + (curvature * (offsets**2).sum(1)) ** 2)
        precision = np.einsum("mr,ri,rj->mij", weights, design, design, optimize=True)
        diagonal = np.arange(design.shape[1])
        precision[:, diagonal, diagonal] += np.column_stack([np.full(len(prior), 1e-6), doubt**-2.0])
        covariance = np.linalg.inv(precision)
        shift = np.einsum("mij,mj->mi", covariance, (weights * (values - prior @ offsets.T)) @ design)
        return cls(centre, Moments(shift[:, 0], covariance[:, 0, 0]), prior + shift[:, 1:])

    def best_steps(self, target: Moments, importance: Floats, least: Floats, most: Floats) -> Floats:
        """Solve the damped least squares within bounds, one tunable at a time.

        A moment counts for less if it is uncertain, or so far off that it is probably out of reach. With little data
        the pull to the start wins, and the tunables stay near their defaults.
        """
        weights = importance / (_TOLERANCE + target.variances + self.expected.variances)
        steps, errors = self.centre.copy(), self.expected.values - target.values
        for _ in range(60):
            robust = weights / np.maximum(np.abs(errors) / _OUTLIER, 1)
            for place, slope in enumerate(self.slopes.T):
                pull = _PULL_TO_START * steps[place] + _DAMPING * (steps[place] - self.centre[place])
                wanted = steps[place] - (robust @ (slope * errors) + pull) / (
                    robust @ slope**2 + _PULL_TO_START + _DAMPING
                )
                moved = min(max(wanted, least[place]), most[place]) - steps[place]
                steps[place] += moved
                errors += slope * moved
        return steps
