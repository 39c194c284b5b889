"""Values part of the way from one preset to another."""

from collections.abc import Mapping
from typing import Any

from sandbox.config.game_file.game import Game
from sandbox.config.tunables.tunable import MAX_CURVE_POINTS, Times, Tunable, Value, read_curve
from sandbox.config.tuning.tuning import Tuning


def blend(first: Mapping[str, Value], second: Mapping[str, Value], share: float, game: Game) -> dict[str, Value | None]:
    """Return every key of either preset, `share` of the way to the second. None stands for no value of its own.

    What cannot lie in between, such as a switch, changes halfway.
    """
    ends, values = (Tuning(first, game), Tuning(second, game)), dict[str, Value | None]()
    for key in {**first, **second}:
        tunable, own = game.tunables.find(key), [end.own(key) for end in ends]
        if not 0 < share < 1 or own[0] == own[1] or tunable.kind in ("switch", "choice"):
            values[key] = own[share >= 0.5]
        elif all(value is None or (isinstance(value, Times) and not isinstance(value.times, tuple)) for value in own):
            values[key] = Times(_between(*(getattr(value, "times", 1.0) for value in own), share))
        else:
            values[key] = _absolute(tunable, ends[0].get(key), ends[1].get(key), share)
    return values


def _between(*ends_and_share: float) -> float:
    start, end, share = ends_and_share
    return min(max(float(f"{start + (end - start) * share:.4g}"), min(start, end)), max(start, end))


def _absolute(tunable: Tunable, start: Any, end: Any, share: float) -> Value:
    def between(one: float, other: float) -> float:
        return round(_between(one, other, share)) if tunable.whole else _between(one, other, share)

    if tunable.kind == "curve":
        along = sorted({x for x, _ in (*start, *end)})[:MAX_CURVE_POINTS]
        return tunable.check([(x, between(read_curve(start, x), read_curve(end, x))) for x in along])
    return tunable.check(sorted(map(between, start, end)) if tunable.kind == "pair" else between(start, end))
