"""Searches for the tunables under which a scenario's bots move like a recording."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from joblib import cpu_count

from sandbox.config.errors import InputError
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tunables.tunable import Value
from sandbox.lab.experiment import Experiment
from sandbox.lab.fitting.linear_model import LinearModel, Observation
from sandbox.lab.fitting.moments import MOMENTS, moments_of
from sandbox.lab.fitting.preparation import bots_in
from sandbox.lab.fitting.search_space import FITTED, SearchSpace
from sandbox.lab.journal import Journal
from sandbox.lab.movement.profile import MovementProfile
from sandbox.lab.movement.sensitivities import shipped_sensitivities
from sandbox.lab.movement.telemetry import Floats
from sandbox.lab.runs import RunFailure, RunRequest
from sandbox.lab.workers import run_locally

_IMPORTANCE = {
    "combat": 1.5,
    "travel": 0.3,
    "hold": 0.25,
    "overall": 1.0,
    "overall.fired_moving": 4.0,
    "overall.hit_share": 0.4,
}
_BOT_SECONDS_A_ROUND = 6000
_FIGHTS_A_ROUND = 2, 8
_SCATTER = 0.12
"""How far, in steps, a round's fights lie about its centre, so that they also tell of the slopes."""
_LONGEST_MOVE = 0.6


def shipped_slopes() -> Floats:
    """With a row for each of `MOMENTS` and a column for each of `FITTED`."""
    slopes = shipped_sensitivities().slopes
    return np.array([[slopes.get(moment, {}).get(each.key, 0) for each in FITTED] for moment in MOMENTS], float)


class Fitter:
    """Each round runs a few fights about the best tunables so far, corrects a linear model with them, and moves on.

    The model starts from the shipped sensitivities, which is why a few dozen fights are enough.
    """

    def __init__(self, setup: FightSetup, space: SearchSpace, journal: Journal, seed: int, jobs: int | None) -> None:
        self._experiment, self._space, self._journal = Experiment(setup), space, journal
        self._seed, self._jobs, self._finished = seed, jobs, journal.read()
        self.resumed = 0
        """How many fights the journal has spared so far."""
        pairs = math.ceil(_BOT_SECONDS_A_ROUND / (2 * bots_in(setup.scenario) * setup.scenario.seconds))
        self.fights_a_round = max(int(np.clip(2 * pairs, *_FIGHTS_A_ROUND)), (jobs or cpu_count()) // 2 * 2)

    def fit(self, target: MovementProfile, rounds: int, advance: Callable[[], None]) -> dict[str, Value]:
        """Return the fitted tunables. `advance` is called after each fight."""
        space, wanted, seen = self._space, moments_of(target), list[Observation]()
        prior = shipped_slopes()
        importance = np.array([_IMPORTANCE.get(key, _IMPORTANCE[key.partition(".")[0]]) for key in MOMENTS])
        centre, rng = np.zeros(len(FITTED)), np.random.default_rng(self._seed)
        for number in range(rounds):
            # The fights of a pair lie opposite each other and share a seed, so that they differ mostly by the tunables.
            scatter = rng.normal(0, _SCATTER, (self.fights_a_round // 2, len(FITTED)))
            places = [np.clip(centre + way * offset, space.least, space.most) for offset in scatter for way in (1, -1)]
            seeds = [self._seed + (len(seen) + place) // 2 for place in range(len(places))]
            profiles = self.play([space.values(place) for place in places], seeds, advance)
            seen += [Observation(place, moments_of(each)) for place, each in zip(places, profiles, strict=True)]
            model = LinearModel.around(centre, seen, prior, 0.2 + 0.4 * np.abs(prior))
            centre = model.best_steps(wanted, importance, *self._within_reach(centre, 1 - 0.8 * number / rounds))
        return space.values(centre)

    def _within_reach(self, centre: Floats, share: float) -> tuple[Floats, Floats]:
        reach = share * _LONGEST_MOVE
        return np.maximum(centre - reach, self._space.least), np.minimum(centre + reach, self._space.most)

    def check(self, values: dict[str, Value], rounds: int, advance: Callable[[], None]) -> MovementProfile:
        """Run one more round at exactly these values, on seeds that the search did not use."""
        seeds = [self._seed + rounds * self.fights_a_round + place for place in range(self.fights_a_round)]
        return MovementProfile.joined(self.play([values] * len(seeds), seeds, advance))

    def play(
        self, values: Sequence[dict[str, Value]], seeds: Sequence[int], advance: Callable[[], None]
    ) -> list[MovementProfile]:
        runs = [replace(self._experiment.run(*each), measure_movement=True) for each in zip(values, seeds, strict=True)]
        waiting: list[RunRequest] = [run for run in runs if run.key not in self._finished]
        for _ in range(len(runs) - len(waiting)):
            self.resumed += 1
            advance()
        for place, outcome in run_locally(waiting, self._jobs):
            if isinstance(outcome, RunFailure):
                raise InputError(f"a fight with seed {waiting[place].seed} failed: {outcome.cause}")
            self._journal.add(waiting[place].key, outcome)
            self._finished[waiting[place].key] = outcome
            advance()
        return [MovementProfile.unpacked(self._finished[run.key].movement or {}) for run in runs]
