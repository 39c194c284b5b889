"""A blind trial of two presets: its rounds, their hidden order, and the verdict."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tunables.tunable import Value
from sandbox.match.frame import Frame
from sandbox.metrics.statistics import chance_of_split
from sandbox.view.state.session import Session

_BEYOND_CHANCE = 0.05


class BlindSession(Session):
    """Without the mode's read-out, which may quote tunables or time the bots."""

    @property
    def frame(self) -> Frame:
        return replace(super().frame, status=())


@dataclass
class BlindTrial:
    """Pairs of rounds, each with both presets in a random order."""

    setup: FightSetup
    names: tuple[str, str]
    values: tuple[Mapping[str, Value], Mapping[str, Value]]
    pairs: int
    round_s: float
    rng: Random
    choices: list[int | None] = field(default_factory=list)
    """For each pair, the place in `names` of the preset that was preferred; None for no difference."""

    def __post_init__(self) -> None:
        # A toss for each pair: a liking for whatever came last then favours neither preset.
        self._firsts = [self.rng.randrange(2) for _ in range(self.pairs)]
        self._seeds = [self.rng.randrange(100_000) for _ in range(self.pairs)]

    @property
    def over(self) -> bool:
        return len(self.choices) >= self.pairs

    def _side(self, turn: int) -> int:
        return self._firsts[len(self.choices)] ^ turn

    def round(self, turn: int) -> FightSetup:
        """The first (0) or second (1) round of this pair. Both have the same seed."""
        setup, scenario = self.setup, self.setup.scenario
        update = {"seed": self._seeds[len(self.choices)], "stand_in": "none"}
        values = {**setup.cli_set, **self.values[self._side(turn)]}
        return replace(setup, scenario=scenario.model_copy(update=update), file_values={}, cli_set=values)

    def choose(self, turn: int | None) -> None:
        self.choices.append(None if turn is None else self._side(turn))

    def verdict(self) -> list[str]:
        counts = self.choices.count(0), self.choices.count(1)
        chance, ties = chance_of_split(*counts), self.choices.count(None)
        tally = f"“{self.names[0]}” {counts[0]}, “{self.names[1]}” {counts[1]}"
        odds = f"A coin gives a split this uneven {chance:.1%} of the time (exact binomial test, two-sided)."
        if chance < _BEYOND_CHANCE:
            finding = f"You prefer “{self.names[counts[1] > counts[0]]}”, and that is more than chance."
        else:
            finding = "That could be chance: no preference is shown."
        return [tally + (f", no difference {ties}." if ties else "."), finding, odds]

    def revealed(self) -> list[str]:
        return [
            f"Pair {number}: “{self.names[first]}”, then “{self.names[1 - first]}”. "
            + ("No difference." if chosen is None else f"You chose “{self.names[chosen]}”.")
            for number, (first, chosen) in enumerate(zip(self._firsts, self.choices, strict=False), 1)
        ]
