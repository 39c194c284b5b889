"""What came of a scenario's expectations over all its seeds."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from sandbox.config.scenario.expectation_spec import Expectation
from sandbox.expectations.checks import check_of


class ExpectationResult(NamedTuple):
    """One expectation over the seeds that were tried."""

    wanted: str
    tried: int
    needed: int
    """How many of the seeds must meet it."""
    failed: dict[int, str]
    """How each seed that did not meet it fell short."""

    @property
    def held(self) -> int:
        return self.tried - len(self.failed)

    @property
    def failure(self) -> str | None:
        if self.held >= self.needed:
            return None
        seed, first = next(iter(self.failed.items()))
        if self.tried == 1:
            return first
        return f"held on {self.held} of {self.tried} seeds, and needs {self.needed}; with seed {seed}, {first}"


@dataclass
class ScenarioResult:
    """Collects each seed's `Judge.findings`."""

    name: str
    expected: list[Expectation]
    findings: dict[int, list[str | None]] = field(default_factory=dict)
    seconds: float = 0.0
    """The real time that the fights took."""
    error: str | None = "it did not run to its end"
    """Why it cannot be judged. It is None once every seed has been run."""

    def each(self) -> list[ExpectationResult]:
        tried = len(self.findings)
        return [
            ExpectationResult(
                check_of(expectation).wanted,
                tried,
                # Rounded first, because 0.7 times 10 is a little over 7.
                max(math.ceil(round(expectation.holds * tried, 9)), 1),
                {seed: finding for seed, found in self.findings.items() if (finding := found[place])},
            )
            for place, expectation in enumerate(self.expected)
        ]

    def failures(self) -> list[str]:
        return [result.failure for result in self.each() if result.failure]

    def seed_to_log(self) -> int:
        """The first seed that fails an expectation, or else the first. An expectation that is not met comes first."""
        results = self.each()
        to_blame = [seed for result in results if result.failure for seed in result.failed]
        return min(to_blame or [seed for result in results for seed in result.failed] or self.findings)

    def lines(self) -> list[str]:
        """For a terminal: on how many seeds each expectation held."""
        results = self.each()
        lines = [f"held on {one.held} of {one.tried} seeds, needs {one.needed}: {one.wanted}" for one in results]
        met = sum(not result.failure for result in results)
        return [*lines, f"{met} of {len(results)} expectations met"] if results else []
