"""The geometry of the report's charts, for its template to draw as SVG."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from sandbox.metrics.catalogue import Kind, show_as
from sandbox.metrics.statistics import Estimate

WIDTH, HEIGHT = 360, 220
LEFT, RIGHT, TOP, BOTTOM = 52, WIDTH - 28, 12, HEIGHT - 42
_MAX_TICKS = 7
Series = tuple[str, list[Estimate | None]]


class Dot(NamedTuple):
    x: float
    y: float
    low: float
    high: float
    hint: str


class Curve(NamedTuple):
    label: str
    dots: list[Dot]


class Chart(NamedTuple):
    title: str
    across: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    curves: list[Curve]


def with_interval(kind: Kind, figure: Estimate | None) -> str:
    if figure is None or math.isinf(figure.high):
        return show_as(kind, figure and figure.value)
    return f"{show_as(kind, figure.value)} ({show_as(kind, figure.low)} to {show_as(kind, figure.high)})"


def chart(
    title: str, kind: Kind, across: str, labels: Sequence[str], series: list[Series], at: Sequence[float] | None = None
) -> Chart | None:
    """`at` places the labels by number, where they are numbers. None if nothing was measured."""
    figures = [figure for _, figures in series for figure in figures if figure]
    if not figures:
        return None
    at = at or range(len(labels))
    span = max(at) - min(at)
    xs = [round(LEFT + (RIGHT - LEFT) * ((x - min(at)) / span if span else 0.5), 1) for x in at]
    highest = max(figure.high if math.isfinite(figure.high) else figure.value for figure in figures)
    step = 0.25 if kind == "share" else _round_step(highest / 4)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / (4 * step), 1)

    def dot(x: float, label: str, figure: Estimate) -> Dot:
        low, high = figure[1:] if math.isfinite(figure.high) else (figure.value, figure.value)
        return Dot(x, y(figure.value), y(low), y(high), f"{label}: {with_interval(kind, figure)}")

    curves = [
        Curve(
            name, sorted(dot(x, label, figure) for x, label, figure in zip(xs, labels, figures, strict=True) if figure)
        )
        for name, figures in series
    ]
    x_ticks = sorted(zip(xs, labels, strict=True))[:: math.ceil(len(xs) / _MAX_TICKS)]
    return Chart(title, across, x_ticks, [(y(n * step), show_as(kind, n * step)) for n in range(5)], curves)


def _round_step(least: float) -> float:
    unit = 10.0 ** math.floor(math.log10(max(least, 0.1)))
    return next(unit * size for size in (1, 2, 3, 5, 10) if unit * size >= least)
