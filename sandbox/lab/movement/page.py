"""Draws a comparison as one HTML page, with no scripts and no outside files."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from sandbox.lab.movement.comparison import GAP_AUC, ComparedMeasure, Comparison
from sandbox.lab.movement.features import KINDS, WINDOW_STEPS, cut_windows
from sandbox.lab.movement.summary import OVERALL
from sandbox.lab.movement.telemetry import Telemetry
from sandbox.lab.movement.tracks import Tracks
from sandbox.lab.pages import render_page

_LEFT, _RIGHT = 6, 204
_WITHOUT_SPREAD = ("peaks_in_one_band", "strafe_spread", "fired_moving", "hit_share")
_SKETCHES_OF_A_KIND = 2


class BoxPlot(NamedTuple):
    """Each group's 10th, 25th, 50th, 75th and 90th percentile as an x in the picture, and the axis's far end."""

    boxes: list[list[float] | None]
    most: str


class TrackSketch(NamedTuple):
    """One window seen from above, in metres from its middle: each step's place, and the view's direction there."""

    kind: str
    reach: float
    steps: list[list[float]]


def comparison_page(comparison: Comparison, played: Mapping[int, Telemetry]) -> str:
    """`played` has the telemetry of those groups whose tracks are at hand, by their place in the comparison."""
    return render_page(
        "movement/page.html.jinja",
        comparison=comparison,
        plot=_box_plot,
        sketches={place: _sketches(telemetry) for place, telemetry in played.items()},
        gap_auc=GAP_AUC,
        overall=OVERALL,
        left=_LEFT,
        right=_RIGHT,
    )


def _box_plot(row: ComparedMeasure) -> BoxPlot:
    """A figure that has no spread, such as a share of all shots, is drawn as a bar from 0."""
    spreads = [
        each
        and (
            [0, 0, each.value, each.value, each.value]
            if row.feature.key in _WITHOUT_SPREAD
            else [each.percentile(percent) for percent in (10, 25, 50, 75, 90)]
        )
        for each in (row.ours, *row.theirs)
    ]
    most = max((spread[-1] for spread in spreads if spread), default=0) or 1
    boxes = [
        [round(_LEFT + (_RIGHT - _LEFT) * value / most, 1) for value in spread] if spread else None
        for spread in spreads
    ]
    return BoxPlot(boxes, row.feature.shown(most))


def _sketches(telemetry: Telemetry) -> list[TrackSketch]:
    tracks, sketches = Tracks(telemetry), []
    windows = cut_windows(tracks)
    for number, kind in enumerate(KINDS):
        firsts = windows.first[windows.kind == number]
        for first in np.random.default_rng(1).permutation(firsts)[:_SKETCHES_OF_A_KIND]:
            steps = first + np.arange(WINDOW_STEPS)
            x, y = (along[steps] - (along[steps].min() + along[steps].max()) / 2 for along in (tracks.x, tracks.y))
            yaw = np.radians(tracks.yaw[steps])
            reach = 5 * float(np.ceil(max(x.max(), y.max(), 1) / 4))
            sketches.append(
                TrackSketch(kind, reach, np.column_stack([x, y, np.cos(yaw), np.sin(yaw)]).round(2).tolist())
            )
    return sketches
