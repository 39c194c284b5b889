"""The name and meaning of every metric. Each is a sum over a count, so that runs can be pooled."""

from typing import Literal, NamedTuple

Kind = Literal["share", "seconds", "rate", "total"]
Ratio = tuple[float, float]
"""A sum, and the count that divides it."""


class Metric(NamedTuple):
    """How a metric is formatted, and its title."""

    kind: Kind
    title: str


RANGE_EDGES_M = (15, 50)
RANGES = {"close": "under 15 m", "medium": "15–50 m", "far": "from 50 m"}
SHOT_EDGES = (2, 4, 7, 11)
SHOTS = {"shot_1": "shot 1", "shot_2_3": "2–3", "shot_4_6": "4–6", "shot_7_10": "7–10", "shot_11_up": "11 on"}
HIT_RATES = {"hit_rate": "Bots' hit rate", "player_hit_rate": "Player's hit rate"}
"""The bots' hit rate, then the player's. Each also has a metric for each of `RANGES` and `SHOTS`."""

HEADLINES = {
    "win_rate": Metric("share", "Win rate"),
    "time_to_first_shot_s": Metric("seconds", "Time to first shot"),
    "time_to_kill_s": Metric("seconds", "Time to kill"),
    "outside_cone_share": Metric("share", "Kills from outside the cone"),
    "calls_per_minute": Metric("rate", "Calls a minute"),
    "help_answered_share": Metric("share", "Help calls answered"),
    "stuck_s": Metric("total", "Seconds stuck"),
    "blunders": Metric("rate", "Blunders a minute"),
    "deaths": Metric("total", "Deaths"),
    "player_kills": Metric("total", "Player's kills"),
    "player_deaths": Metric("total", "Player's deaths"),
}
ON_REQUEST = ("blunders",)
"""These need the fight's frames too, which is slow. They are left out where they were not measured."""


def _hit_rates() -> dict[str, Metric]:
    parts = RANGES | {part: label if part == "shot_1" else f"shots {label}" for part, label in SHOTS.items()}
    metrics = {name: Metric("share", title) for name, title in HIT_RATES.items()}
    for name, title in HIT_RATES.items():
        metrics |= {f"{name}_{part}": Metric("share", f"{title}, {label}") for part, label in parts.items()}
    return metrics


METRICS = HEADLINES | _hit_rates()


def format_metric(name: str, value: float | None) -> str:
    """Format a value of the named metric."""
    return format_figure(METRICS[name].kind, value)


def format_figure(kind: Kind, value: float | None) -> str:
    if value is None:
        return "–"
    return {"share": f"{value:.0%}", "seconds": f"{value:.2f} s"}.get(kind, f"{round(value, 1):g}")
