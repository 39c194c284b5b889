"""Readings side by side, each under its map of deaths."""

from collections.abc import Sequence

import pygame

from sandbox.config.metrics import HEADLINES, HIT_RATES, RANGES, SHOTS, format_metric
from sandbox.match.frame import Stage
from sandbox.metrics.measurements import Measurements
from sandbox.view.render.ground import Ground
from sandbox.view.ui.layout import put
from sandbox.view.ui.looks import GameLooks, looks_of
from sandbox.view.ui.style import ACCENT, INK, MUTED, SLATE, TEXT, mix, render_text

LABEL_WIDTH, COLUMN_WIDTH = 19, 18
"""In letter heights, like all lengths here."""
_HEAD, _MAP, _PITCH = 4.4, 11.5, 1.65
_ROWS = [(metric.title, [name]) for name, metric in HEADLINES.items()] + [
    row
    for name, title in HIT_RATES.items()
    for row in (
        (title, [name]),
        ("    close · medium · far", [f"{name}_{part}" for part in RANGES]),
        (f"    {' · '.join(SHOTS.values())}", [f"{name}_{part}" for part in SHOTS]),
    )
]
HEIGHT = _HEAD + _MAP + 0.6 + _PITCH * len(_ROWS)


def scorecard(readings: Sequence[Measurements], ground: Ground, stage: Stage, em: int) -> pygame.Surface:
    size = stage.map.size
    sheet = pygame.Surface((em * (LABEL_WIDTH + COLUMN_WIDTH * len(readings)), em * HEIGHT), pygame.SRCALPHA)
    zoom = min(em * (COLUMN_WIDTH - 1) / size[0], em * _MAP / size[1])
    chart = ground.overview(zoom)
    chart.fill((120, 126, 140), special_flags=pygame.BLEND_RGB_MULT)
    tops = [em * (_HEAD + _MAP + 0.6 + _PITCH * place) for place in range(len(_ROWS))]
    for place, (top, (title, names)) in enumerate(zip(tops, _ROWS, strict=True)):
        if place % 2 == 0:
            sheet.fill(mix(INK, SLATE, 0.35), (0, top, sheet.width, em * _PITCH))
        put(sheet, render_text(title, em, TEXT if len(names) == 1 else MUTED), midleft=(em / 2, top + em * _PITCH / 2))
    legend = render_text("Where they died.\nA white rim marks a player.", em, MUTED)
    put(sheet, legend, midleft=(em / 2, em * (_HEAD + _MAP / 2)))
    for number, reading in enumerate(readings):
        left, values = em * (LABEL_WIDTH + COLUMN_WIDTH * number), reading.values()
        sheet.blit(render_text(reading.span(), em, TEXT, True), (left, 0))
        change = render_text(reading.cause() or "as it began", em * 6 // 7, ACCENT, wrap=em * (COLUMN_WIDTH - 1))
        sheet.blit(change, (left, em * 1.5), (0, 0, change.width, em * (_HEAD - 2.1)))
        put(
            sheet,
            _with_deaths(chart, reading, looks_of(stage.game), zoom, em / 5),
            midleft=(left, em * (_HEAD + _MAP / 2)),
        )
        for top, (_, names) in zip(tops, _ROWS, strict=True):
            text = " · ".join(format_metric(name, values.get(name)) for name in names)
            put(sheet, render_text(text, em, TEXT if len(names) == 1 else MUTED), midleft=(left, top + em * _PITCH / 2))
    return sheet


def _with_deaths(
    chart: pygame.Surface, reading: Measurements, looks: GameLooks, zoom: float, radius: float
) -> pygame.Surface:
    chart = chart.copy()
    for grave in sorted(reading.death_locations, key=lambda grave: grave.player):
        at = grave.x * zoom, grave.y * zoom
        if grave.player:
            pygame.draw.aacircle(chart, TEXT, at, radius + 1.5)
        pygame.draw.aacircle(chart, looks.team(grave.team).colour, at, radius)
    return chart
