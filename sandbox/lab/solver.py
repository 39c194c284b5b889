"""Searches for tunables that give some metrics their targets."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import optuna

from sandbox.config.metrics import METRICS
from sandbox.config.tunables.tunable import Value
from sandbox.lab.experiment import Experiment
from sandbox.lab.runs import RunResult, estimate
from sandbox.lab.sweep_spec import SearchRange
from sandbox.lab.workers import run_all
from sandbox.metrics.statistics import Estimate

FINALISTS, FINAL_SEEDS, FRESH_SEEDS = 3, 3, 4
"""How many candidates are run again, and on how many blocks of seeds they and then the winner are run."""
_TRIALS_PER_BATCH = 2
"""Fixed, so that the answer does not depend on the number of cores."""
_UNMEASURED_LOSS = 1e6


class TargetResult(NamedTuple):
    """How close the chosen values came to one target."""

    metric: str
    target: float
    figure: Estimate | None
    """Measured on seeds that played no part in the search."""
    reached: tuple[float, float] | None
    """The least and the most that the metric was during the search."""
    verdict: Literal["met", "missed", "out of reach"]


@dataclass
class Candidate:
    """One set of values that the search tried, and its runs so far."""

    values: dict[str, Value]
    results: list[RunResult] = field(default_factory=list)


def tolerance(metric: str, target: float) -> float:
    """Return how far from its target a metric may be and still meet it."""
    return 0.05 if METRICS[metric].kind == "share" else max(0.1 * target, 0.01)


@dataclass
class Solver:
    """Searches the ranges with Optuna, reruns the best candidates, and confirms the winner on fresh seeds."""

    experiment: Experiment
    ranges: list[SearchRange]
    targets: dict[str, float]
    trials: int
    seeds: range
    jobs: int | None = None
    tried: dict[str, Candidate] = field(default_factory=dict)

    @property
    def steps(self) -> int:
        """How often `solve` calls `advance`. Each step is the work of one trial."""
        return self.trials + FINALISTS * FINAL_SEEDS + FRESH_SEEDS

    @property
    def fresh_seeds(self) -> range:
        return range(self._seed_block(1 + FINAL_SEEDS).start, self._seed_block(1 + FINAL_SEEDS + FRESH_SEEDS).start)

    def solve(self, advance: Callable[[], None]) -> tuple[dict[str, Value], list[TargetResult]]:
        """Return the best values found, and how they fare against each target."""
        self._search(advance)
        # The best of many noisy trials is partly the luckiest, so the leaders play more seeds before one is picked.
        finalists = sorted(self.tried.values(), key=self._loss)[:FINALISTS]
        for block in range(FINAL_SEEDS):
            self._measure(finalists, self._seed_block(1 + block))
            for _ in range(FINALISTS):
                advance()
        winner = Candidate(min(finalists, key=self._loss).values)
        for block in range(FRESH_SEEDS):
            self._measure([winner], self._seed_block(1 + FINAL_SEEDS + block))
            advance()
        return winner.values, [self._target_result(metric, winner) for metric in self.targets]

    @property
    def changed_nothing(self) -> bool:
        """Whether every candidate gave the same fights."""
        return len({tuple(r.digest for r in c.results[: len(self.seeds)]) for c in self.tried.values()}) == 1

    def _seed_block(self, number: int) -> range:
        start = self.seeds.start + number * len(self.seeds)
        return range(start, start + len(self.seeds))

    def _search(self, advance: Callable[[], None]) -> None:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        sampler = optuna.samplers.TPESampler(seed=self.seeds.start % 2**32, n_startup_trials=3 + 2 * len(self.ranges))
        study = optuna.create_study(sampler=sampler)
        for corner in self._corners():
            study.enqueue_trial(corner)
        for done in range(0, self.trials, _TRIALS_PER_BATCH):
            asked = [study.ask() for _ in range(min(_TRIALS_PER_BATCH, self.trials - done))]
            values = [
                {bounds.key: bounds.at(trial.suggest_float(bounds.key, 0, 1)) for bounds in self.ranges}
                for trial in asked
            ]
            new = {repr(one): Candidate(one) for one in values if repr(one) not in self.tried}
            self._measure(list(new.values()), self.seeds)
            self.tried |= new
            for trial, one in zip(asked, values, strict=True):
                study.tell(trial, self._loss(self.tried[repr(one)]))
                advance()

    def _corners(self) -> list[dict[str, float]]:
        """Return the ends and the middle of the ranges. They are tried first, to show what can be reached."""
        keys = [bounds.key for bounds in self.ranges]
        crossed = [{key: float(key == one) for key in keys} for one in keys] if len(keys) > 1 else []
        return [*(dict.fromkeys(keys, share) for share in (0.0, 1.0, 0.5)), *crossed]

    def _measure(self, candidates: list[Candidate], seeds: range) -> None:
        runs = [self.experiment.run(c.values, seed, "blunders" in self.targets) for c in candidates for seed in seeds]
        results = iter(run_all(runs, self.jobs))
        for candidate in candidates:
            candidate.results += [next(results) for _ in seeds]

    def _loss(self, candidate: Candidate) -> float:
        figures = ((estimate(candidate.results, metric), metric, target) for metric, target in self.targets.items())
        return sum(
            ((figure.value - target) / tolerance(metric, target)) ** 2 if figure else _UNMEASURED_LOSS
            for figure, metric, target in figures
        )

    def _target_result(self, metric: str, winner: Candidate) -> TargetResult:
        target, figure = self.targets[metric], estimate(winner.results, metric)
        seen = [one.value for candidate in self.tried.values() if (one := estimate(candidate.results, metric))]
        reached, margin = (min(seen), max(seen)) if seen else None, tolerance(metric, target)
        off = abs(figure.value - target) if figure else math.inf
        # An interval so wide that it holds anything confirms nothing.
        if off <= margin + 1e-9 or (figure and figure.low <= target <= figure.high and off <= 2 * margin):
            return TargetResult(metric, target, figure, reached, "met")
        within = reached and reached[0] - margin <= target <= reached[1] + margin
        return TargetResult(metric, target, figure, reached, "missed" if within else "out of reach")
