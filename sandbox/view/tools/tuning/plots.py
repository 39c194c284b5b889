"""Live plots: hit chance by shot, and a mode's series over time."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pygame import FRect

from sandbox.bots.aiming.accuracy import hit_chances
from sandbox.config.game.aim import Aim
from sandbox.config.spec import Point
from sandbox.config.tunables.scopes import Scope
from sandbox.view.tools.tuning.labels import scope_name
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT, WIDTH, PanelState, PanelWidget
from sandbox.view.ui.axes import Axes
from sandbox.view.ui.painter import SMALL, Painter
from sandbox.view.ui.scales import Scale, round_up
from sandbox.view.ui.style import ACCENT, BAD, BAND, BLUE, DISABLED, GOOD, MUTED, VIOLET, Colour

RANGES_M = (10, 30, 60)
_COLOURS = (GOOD, BLUE, VIOLET, ACCENT, BAD)
_HIT_REFRESH_S, _TIME_REFRESH_S = 0.08, 0.25
_MAX_SHOTS = 40
_MAX_SAMPLES = 150


def _paint_legend(painter: Painter, entries: Sequence[tuple[str, Colour]], x: float, y: float) -> None:
    for text, colour in entries:
        painter.disc((x + 3, y), 3, colour)
        x += 20 + painter.text(text, (x + 10, y), MUTED, SMALL, room=(RIGHT - LEFT) / len(entries) - 14)


class HitPlot(PanelWidget):
    """The chance that each shot of a burst hits, at three ranges."""

    height = 126

    def __init__(self, state: PanelState) -> None:
        super().__init__(state)
        self.chances: list[list[float]] = []
        """For each range, by shot."""
        self.burst = (1.0, 1.0)
        self._stamp: object = None
        self._due_s = 0.0

    def profile(self) -> Scope:
        game, (team, class_name, actor) = self.controller.game, self.state.scope
        team = team or game.rivals[0]
        return Scope(team, class_name or game.classes_of(team)[0], actor)

    def appearance(self) -> object:
        stamp = self.controller.revision, self.profile()
        if stamp != self._stamp and self.state.clock_s >= self._due_s:
            self._stamp, self._due_s = stamp, self.state.clock_s + _HIT_REFRESH_S
            self.burst = self.controller.live.profile(*self.profile())[Aim].burst_shots
            shots = min(_MAX_SHOTS, max(10, int(self.burst[1])))
            self.chances = [hit_chances(self.controller.live, self.profile(), metres, shots) for metres in RANGES_M]
        return self.chances, self.burst, self.profile()

    def tip(self) -> str:
        return "From the bots' own aim model, against a soldier who stands still. Bursts end within the grey bar."

    def paint(self, painter: Painter) -> None:
        team, class_name, _ = self.profile()
        x = LEFT + painter.text("Hit chance", (LEFT, 13), size=12)
        painter.text(
            scope_name(f"team.{team}.class.{class_name}", self.controller.game),
            (x + 6, 13),
            MUTED,
            SMALL,
            room=RIGHT - 140 - x,
        )
        _paint_legend(painter, [(f"{m} m", c) for m, c in zip(RANGES_M, _COLOURS, strict=False)], RIGHT - 128, 13)
        shots = len(self.chances[0])
        axes = Axes(FRect(LEFT + 37, 31, RIGHT - LEFT - 42, 70), Scale(1, shots, whole=True), Scale(0, 100))
        axes.paint(painter, "shots", "%")
        start, end = (axes.place(min(shot, shots), 0)[0] for shot in self.burst)
        painter.fill(FRect(start - 1, axes.box.bottom + 2, end - start + 2, 3), DISABLED)
        for chances, colour in zip(self.chances, _COLOURS, strict=False):
            painter.lines([axes.place(shot, 100 * chance) for shot, chance in enumerate(chances, 1)], colour)
        painter.fill(FRect(0, self.height - 1, WIDTH, 1), BAND)


@dataclass
class PlotSeries:
    """The lines that a mode wants plotted."""

    title: str = ""
    lines: Mapping[str, Sequence[Point]] = field(default_factory=dict)


class TimePlot(PanelWidget):
    """Each line has its own upright scale, since points and heads do not share one."""

    height = 138

    def __init__(self, state: PanelState, series: PlotSeries) -> None:
        super().__init__(state)
        self.series = series

    def appearance(self) -> object:
        return self.state.clock_s // _TIME_REFRESH_S

    def tip(self) -> str:
        return "Each line is scaled to its own peak. The legend gives its value now, and that peak."

    def paint(self, painter: Painter) -> None:
        painter.text(self.series.title, (LEFT, 13), size=12, room=RIGHT - LEFT)
        lines = {name: thinned for name, line in self.series.lines.items() if (thinned := _thin(line))}
        start = min((line[0][0] for line in lines.values()), default=0)
        end = max((line[-1][0] for line in lines.values()), default=0)
        box, across = FRect(LEFT + 5, 46, RIGHT - LEFT - 10, 68), Scale(start, max(end, start + 10))
        Axes(box, across, Scale(0, 1)).paint(painter, "s", None)
        legend = []
        for place, (name, line) in enumerate(lines.items()):
            colour, values = _COLOURS[place % len(_COLOURS)], [value for _, value in line]
            axes = Axes(box, across, Scale(min(0, *values), round_up(max(0, *values))))
            painter.lines([axes.place(*point) for point in line], colour, 1.3)
            legend.append((f"{name} {round(values[-1], 1):g} (peak {round(max(values), 1):g})", colour))
        _paint_legend(painter, legend, LEFT, 30)


def _thin(line: Sequence[Point]) -> list[Point]:
    """Few enough samples to draw: the highest of each stretch, so that no peak is lost, and the latest."""
    points = list(line)
    stride = len(points) // _MAX_SAMPLES + 1
    peaks = [max(points[at : at + stride], key=lambda point: point[1]) for at in range(0, len(points), stride)]
    return [point for point in peaks + points[-1:] if math.isfinite(point[1])]
