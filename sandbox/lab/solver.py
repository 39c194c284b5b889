"""Searches for tunables that give some metrics their targets."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import optuna

from sandbox.config.tunables.tunable import Value
from sandbox.lab.bench import Bench
from sandbox.lab.runs import Result, estimate
from sandbox.lab.sweep_spec import Span
from sandbox.lab.workers import all_results
from sandbox.metrics.catalogue import METRICS
from sandbox.metrics.statistics import Estimate

FINALISTS, FINAL_SEEDS, FRESH_SEEDS = 3, 3, 4
"""The last two are multiples of the search's seeds."""
_ASKED_AT_ONCE = 2
"""Fixed, so that the answer does not depend on the number of cores."""
_UNMEASURED = 1e6


class Finding(NamedTuple):
    metric: str
    target: float
    figure: Estimate | None
    """On seeds that played no part in the search."""
    reached: tuple[float, float] | None
    """The least and the most that the search saw."""
    verdict: Literal["met", "missed", "out of reach"]


@dataclass
class Candidate:
    values: dict[str, Value]
    results: list[Result] = field(default_factory=list)


def tolerance(metric: str, target: float) -> float:
    return 0.05 if METRICS[metric].kind == "share" else max(0.1 * target, 0.01)


@dataclass
class Solver:
    bench: Bench
    spans: list[Span]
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
        return range(self._block(1 + FINAL_SEEDS).start, self._block(1 + FINAL_SEEDS + FRESH_SEEDS).start)

    def solve(self, advance: Callable[[], None]) -> tuple[dict[str, Value], list[Finding]]:
        self._search(advance)
        # The best of many noisy trials is partly the luckiest, so the leaders play more seeds before one is picked.
        finalists = sorted(self.tried.values(), key=self._loss)[:FINALISTS]
        for block in range(FINAL_SEEDS):
            self._measure(finalists, self._block(1 + block))
            for _ in range(FINALISTS):
                advance()
        winner = Candidate(min(finalists, key=self._loss).values)
        for block in range(FRESH_SEEDS):
            self._measure([winner], self._block(1 + FINAL_SEEDS + block))
            advance()
        return winner.values, [self._finding(metric, winner) for metric in self.targets]

    @property
    def changed_nothing(self) -> bool:
        return len({tuple(r.digest for r in c.results[: len(self.seeds)]) for c in self.tried.values()}) == 1

    def _block(self, number: int) -> range:
        start = self.seeds.start + number * len(self.seeds)
        return range(start, start + len(self.seeds))

    def _search(self, advance: Callable[[], None]) -> None:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        sampler = optuna.samplers.TPESampler(seed=self.seeds.start % 2**32, n_startup_trials=3 + 2 * len(self.spans))
        study = optuna.create_study(sampler=sampler)
        for corner in self._corners():
            study.enqueue_trial(corner)
        for done in range(0, self.trials, _ASKED_AT_ONCE):
            asked = [study.ask() for _ in range(min(_ASKED_AT_ONCE, self.trials - done))]
            values = [
                {span.key: span.at(trial.suggest_float(span.key, 0, 1)) for span in self.spans} for trial in asked
            ]
            new = {repr(one): Candidate(one) for one in values if repr(one) not in self.tried}
            self._measure(list(new.values()), self.seeds)
            self.tried |= new
            for trial, one in zip(asked, values, strict=True):
                study.tell(trial, self._loss(self.tried[repr(one)]))
                advance()

    def _corners(self) -> list[dict[str, float]]:
        """The ends are tried first: they show what can be reached at all."""
        keys = [span.key for span in self.spans]
        crossed = [{key: float(key == one) for key in keys} for one in keys] if len(keys) > 1 else []
        return [*(dict.fromkeys(keys, share) for share in (0.0, 1.0, 0.5)), *crossed]

    def _measure(self, candidates: list[Candidate], seeds: range) -> None:
        results = iter(all_results([self.bench.run(c.values, seed) for c in candidates for seed in seeds], self.jobs))
        for candidate in candidates:
            candidate.results += [next(results) for _ in seeds]

    def _loss(self, candidate: Candidate) -> float:
        figures = ((estimate(candidate.results, metric), metric, target) for metric, target in self.targets.items())
        return sum(
            ((figure.value - target) / tolerance(metric, target)) ** 2 if figure else _UNMEASURED
            for figure, metric, target in figures
        )

    def _finding(self, metric: str, winner: Candidate) -> Finding:
        target, figure = self.targets[metric], estimate(winner.results, metric)
        seen = [one.value for candidate in self.tried.values() if (one := estimate(candidate.results, metric))]
        reached, room = (min(seen), max(seen)) if seen else None, tolerance(metric, target)
        off = abs(figure.value - target) if figure else math.inf
        # An interval so wide that it holds anything confirms nothing.
        if off <= room + 1e-9 or (figure and figure.low <= target <= figure.high and off <= 2 * room):
            return Finding(metric, target, figure, reached, "met")
        within = reached and reached[0] - room <= target <= reached[1] + room
        return Finding(metric, target, figure, reached, "missed" if within else "out of reach")
