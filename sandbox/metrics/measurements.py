"""The counts behind the metrics, for one period of a fight."""

from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sandbox.config.metrics import HEADLINES, HIT_RATES, METRICS, ON_REQUEST, RANGES, SHOTS, Ratio, format_metric
from sandbox.config.tunables.value_text import format_value

MAX_DEATH_LOCATIONS = 2000
_FROM_EVENTS = [name for name in HEADLINES if name not in ON_REQUEST]
ShotKind = tuple[bool, int, int]
"""Whether a player fired the shot, and its indices in `RANGES` and `SHOTS`."""


class DeathLocation(NamedTuple):
    """Where a soldier died, for maps of deaths."""

    x: float
    y: float
    team: str | None
    player: bool


@dataclass
class Measurements:
    """The sums and counts from which every metric is worked out, between `start_s` and `end_s`."""

    start_s: float = 0.0
    end_s: float = 0.0
    changes: dict[str, Any] = field(default_factory=dict)
    """The tunables whose change started this period, with their new values."""
    sums: dict[str, list[float]] = field(default_factory=lambda: {name: [0, 0] for name in _FROM_EVENTS})
    shots: Counter[ShotKind] = field(default_factory=Counter)
    hits: Counter[ShotKind] = field(default_factory=Counter)
    death_locations: deque[DeathLocation] = field(default_factory=lambda: deque(maxlen=MAX_DEATH_LOCATIONS))

    def add(self, name: str, amount: float, count: int = 1) -> None:
        total = self.sums[name]
        total[0] += amount
        total[1] += count

    def ratios(self) -> dict[str, Ratio]:
        """Return each metric as a sum and a count, which can be pooled with those of other runs."""
        measured = (name for name in METRICS if name in self.sums or name not in ON_REQUEST)
        sums = {name: list(self.sums.get(name, (0, 0))) for name in measured}
        sums["calls_per_minute"][1] = (self.end_s - self.start_s) / 60
        for kind, shots in self.shots.items():
            whose = list(HIT_RATES)[kind[0]]
            for name in (whose, f"{whose}_{list(RANGES)[kind[1]]}", f"{whose}_{list(SHOTS)[kind[2]]}"):
                sums[name][0] += self.hits[kind]
                sums[name][1] += shots
        return {name: (total, 1 if METRICS[name].kind == "total" else count) for name, (total, count) in sums.items()}

    def values(self) -> dict[str, float | None]:
        return values_of(self.ratios())

    def span(self) -> str:
        """Return the period as text, as in "0:00 to 1:30"."""
        return " to ".join(f"{int(t // 60)}:{int(t % 60):02}" for t in (self.start_s, self.end_s))

    def cause(self) -> str:
        """Describe the changes that started this period. The first period has none."""
        parts = [f"{key} = {format_value(value)}" for key, value in list(self.changes.items())[:2]]
        return ", ".join(parts) + (f" and {len(self.changes) - 2} more" if len(self.changes) > 2 else "")

    def lines(self) -> list[str]:
        """Return the metrics as lines for a terminal, leaving out those with nothing measured."""
        values = self.values()
        parts = [f"{name} {format_metric(name, values[name])}" for name in HEADLINES if values.get(name) is not None]
        lines = [", ".join(parts[start : start + 4]) for start in range(0, len(parts), 4)]
        for name in HIT_RATES:
            if values[name] is not None:
                by_part = {part: values[f"{name}_{part}"] for part in RANGES | SHOTS}
                known = ", ".join(f"{part} {value:.0%}" for part, value in by_part.items() if value is not None)
                lines.append(f"{name} {format_metric(name, values[name])}: {known}")
        return lines


def values_of(ratios: dict[str, Ratio]) -> dict[str, float | None]:
    """Divide each sum by its count. A metric is None where there was nothing to measure."""
    return {name: round(total / count, 4) if count else None for name, (total, count) in ratios.items()}
