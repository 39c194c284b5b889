"""The geometry of the report's charts, for its template to draw as SVG."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from sandbox.config.metrics import Kind, format_figure
from sandbox.metrics.statistics import Estimate

WIDTH, HEIGHT = 360, 220
LEFT, RIGHT, TOP, BOTTOM = 52, WIDTH - 28, 12, HEIGHT - 42
_MAX_TICKS = 7
Series = tuple[str, list[Estimate | None]]


class ChartPoint(NamedTuple):
    """An estimate and the ends of its confidence interval, in SVG coordinates. `hint` is its tooltip."""

    x: float
    y: float
    low: float
    high: float
    hint: str


class ChartLine(NamedTuple):
    """One labelled series of points."""

    label: str
    dots: list[ChartPoint]


class LineChart(NamedTuple):
    """A chart that is ready to draw. `across` labels the horizontal axis."""

    title: str
    across: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    curves: list[ChartLine]


def with_interval(kind: Kind, figure: Estimate | None) -> str:
    """Format an estimate with its confidence interval, as in "62% (55% to 69%)"."""
    if figure is None or math.isinf(figure.high):
        return format_figure(kind, figure and figure.value)
    return (
        f"{format_figure(kind, figure.value)} ({format_figure(kind, figure.low)} to {format_figure(kind, figure.high)})"
    )


def chart(
    title: str, kind: Kind, across: str, labels: Sequence[str], series: list[Series], at: Sequence[float] | None = None
) -> LineChart | None:
    """Lay out a chart, or return None if nothing was measured. `at` gives the labels' x values, if numeric."""
    figures = [figure for _, figures in series for figure in figures if figure]
    if not figures:
        return None
    at = at or range(len(labels))
    span = max(at) - min(at)
    xs = [round(LEFT + (RIGHT - LEFT) * ((x - min(at)) / span if span else 0.5), 1) for x in at]
    highest = max(figure.high if math.isfinite(figure.high) else figure.value for figure in figures)
    step = 0.25 if kind == "share" else round_step(highest / 4)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / (4 * step), 1)

    def dot(x: float, label: str, figure: Estimate) -> ChartPoint:
        low, high = figure[1:] if math.isfinite(figure.high) else (figure.value, figure.value)
        return ChartPoint(x, y(figure.value), y(low), y(high), f"{label}: {with_interval(kind, figure)}")

    curves = [
        ChartLine(
            name, sorted(dot(x, label, figure) for x, label, figure in zip(xs, labels, figures, strict=True) if figure)
        )
        for name, figures in series
    ]
    x_ticks = sorted(zip(xs, labels, strict=True))[:: math.ceil(len(xs) / _MAX_TICKS)]
    return LineChart(title, across, x_ticks, [(y(n * step), format_figure(kind, n * step)) for n in range(5)], curves)


def round_step(least: float) -> float:
    """The least round distance between an axis's ticks that is at least this."""
    unit = 10.0 ** math.floor(math.log10(max(least, 0.1)))
    return next(unit * size for size in (1, 2, 3, 5, 10) if unit * size >= least)
