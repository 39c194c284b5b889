"""A plot for each topic of the specification. Every curve is measured from the fight's own kernels."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from sandbox.config.game.senses import Vision
from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.kit.formulas import Formulas
from sandbox.kit.rig import CENTRE, Plan, Rig
from sandbox.lab.charts import round_step
from sandbox.world.points import point_at_angle

WIDTH, HEIGHT = 640, 280
LEFT, RIGHT, TOP, BOTTOM = 60, WIDTH - 20, 34, HEIGHT - 46
Curve = Sequence[tuple[float, float]]


class Axis(NamedTuple):
    """It runs between round numbers, and from `start` to `end` in the picture."""

    label: str
    ticks: list[float]
    start: float
    end: float

    @classmethod
    def over(cls, label: str, values: Iterable[float], start: float, end: float) -> "Axis":
        low, *_, high = sorted([0.0, *values])
        step = round_step((high - low) / 6)
        first = math.floor(low / step + 1e-6)
        last = max(math.ceil(high / step - 1e-6), first + 1)
        return cls(label, [n * step for n in range(first, last + 1)], start, end)

    def place(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.start + (self.end - self.start) * share, 1)


class Plot(NamedTuple):
    """Labelled curves on two axes."""

    x: Axis
    y: Axis
    curves: dict[str, Curve]

    @classmethod
    def of(cls, across: str, up: str, curves: dict[str, Curve]) -> "Plot":
        xs, ys = zip(*(point for curve in curves.values() for point in curve), strict=True)
        return cls(Axis.over(across, xs, LEFT, RIGHT), Axis.over(up, ys, BOTTOM, TOP), curves)


def _over_time(values: Iterable[float]) -> Curve:
    return [(tick * TICK_S, value) for tick, value in enumerate(values, 1)]


def _sight(formulas: Formulas) -> Plot:
    reaches = (formulas.values[Vision].range_m * np.linspace(1.05, 0.05, 21) - 1e-6).tolist()

    def farthest(degrees: int) -> float:
        return next((far for far in reaches if formulas.in_cone(math.radians(degrees), far, 0.0)), 0.0)

    curve = [(degrees, farthest(degrees)) for degrees in range(-180, 181)]
    return Plot.of("Angle off the facing (°)", "Farthest seen (m)", {"In view": curve})


def _recognition(formulas: Formulas) -> Plot:
    distances = np.linspace(0, formulas.values[Vision].range_m, 301).tolist()
    curves: dict[str, Curve] = {
        f"Luck {luck:g}": [(far, formulas.recognition_time(far, luck)) for far in distances] for luck in (0.0, 0.5, 1.0)
    }
    return Plot.of("Distance (m)", "Time to recognise (s)", curves)


def _reaction(formulas: Formulas) -> Plot:
    times = sorted(formulas.reaction_time() for _ in range(2000))[5::10]
    return Plot.of("Time (s)", "Has reacted (%)", {"2,000 draws": [(t, n / 2) for n, t in enumerate(times)]})


def _turning(formulas: Formulas) -> Plot:
    curves = {}
    for degrees in (30, 90, 150):
        rig = Rig(formulas.tuning, formulas.soldier, degrees)
        rig.plan = Plan("AtPoint", point_at_angle(CENTRE, math.radians(degrees), 30))
        for _ in range(round(1.5 * TICKS_PER_SECOND)):
            rig.step()
        curves[f"To {degrees}°"] = _over_time(math.degrees(tick["out"]["gaze"]) for tick in rig.ticks)
    return Plot.of("Time (s)", "View (°)", curves)


def _aim(formulas: Formulas) -> Plot:
    shots, curves = range(1, 17), dict[str, Curve]()
    for far in (10.0, 60.0):
        errors = [formulas.first_error(far)]
        errors += (formulas.next_error(far, errors[-1]) for _ in shots[1:])
        curves[f"Error at {far:g} m"] = list(zip(shots, map(math.degrees, errors), strict=True))
    curves["Spread"] = [(n, math.degrees(formulas.spread(n, False))) for n in shots]
    return Plot.of("Shot of the burst", "Standard deviation (°)", curves)


def _firefight(formulas: Formulas, footwork: str) -> Rig:
    rig = Rig(formulas.tuning, formulas.soldier, 1)
    rig.plan = Plan("AtPoint", (CENTRE[0] + 100, CENTRE[1]), fire=footwork == "None", footwork=footwork)
    for _ in range(8 * TICKS_PER_SECOND):
        rig.step()
    return rig


def _bursts(formulas: Formulas) -> Plot:
    fired = np.cumsum([tick["out"]["shoots"] for tick in _firefight(formulas, "None").ticks]).tolist()
    return Plot.of("Time (s)", "Shots so far", {"Firing at one place": _over_time(fired)})


def _strafing(formulas: Formulas) -> Plot:
    rigs = {footwork: _firefight(formulas, footwork) for footwork in ("Strafe", "Drift")}
    curves = {name: _over_time(tick["in"]["self"][4] for tick in rig.ticks) for name, rig in rigs.items()}
    return Plot.of("Time (s)", "Sideways speed (m/s)", curves)


PLOTS: dict[str, Callable[[Formulas], Plot]] = {
    "sight": _sight,
    "recognition": _recognition,
    "reaction": _reaction,
    "turning": _turning,
    "aim": _aim,
    "bursts": _bursts,
    "strafing": _strafing,
}
