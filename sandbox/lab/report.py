"""Writes a sweep's report as one HTML page that needs no network and runs no script."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from sandbox.config.build import build_digest
from sandbox.config.disk import write_atomically
from sandbox.config.metrics import HEADLINES, HIT_RATES, METRICS, RANGES, SHOTS, format_metric
from sandbox.config.scenario.map_spec import DoorSpec, RockSpec, TreeSpec
from sandbox.config.tunables.tunable import Tunable, Value
from sandbox.config.tunables.value_text import format_value
from sandbox.lab import charts
from sandbox.lab.charts import LineChart, Series, chart, with_interval
from sandbox.lab.pages import render_page
from sandbox.lab.runs import RunFailure, RunResult, estimate
from sandbox.lab.sweep import REPORT, Sweep, label_of
from sandbox.lab.sweep_spec import PRESET_AXIS
from sandbox.metrics.measurements import DeathLocation, values_of

MAX_CURVES, MAX_MAPS, _MAX_DOTS = 8, 48, 1500
_CHARTED = [*HEADLINES, *HIT_RATES]
_TABULATED = ["win_rate", "time_to_first_shot_s", "time_to_kill_s", "hit_rate", "outside_cone_share", "deaths"]
_PRESETS = Tunable("choice", "", "Each preset is laid over the base values.")
Group = tuple[dict[str, Value], list[RunResult]]


class ReportSection(NamedTuple):
    """A heading of the report, with its note and its charts."""

    title: str
    note: str
    charts: list[LineChart]


def write_report(sweep: Sweep) -> None:
    groups, spec = list(zip(sweep.combinations, sweep.results(), strict=True)), sweep.experiment.scenario.map
    page = render_page(
        "report.html.jinja",
        sweep=sweep,
        scenario=sweep.experiment.scenario,
        build_digest=build_digest(),
        frame=charts,
        unfinished=sum(row.outcome is None for row in sweep.rows),
        failed=[(row, row.outcome.cause) for row in sweep.rows if isinstance(row.outcome, RunFailure)],
        idle=[sweep.experiment.explain_no_effect(key) for key in sweep.keys_without_effect()],
        base={key: format_value(value) for key, value in sweep.experiment.values.items() if key not in sweep.choices},
        sections=[*(_section_for_key(key, sweep, groups) for key in sweep.choices), _hit_rate_section(sweep, groups)],
        columns=[METRICS[name].title for name in _TABULATED],
        summary=[(label_of(varied), len(results), _figures(results)) for varied, results in groups],
        doors=spec.all(DoorSpec),
        boulders=[*spec.all(RockSpec), *spec.all(TreeSpec)],
        maps=[(label_of(varied), *_death_sample(results)) for varied, results in groups[:MAX_MAPS]],
        runs=_runs(sweep),
        label_of=label_of,
    )
    write_atomically(sweep.folder / REPORT, page.encode(errors="backslashreplace"))


def _figures(results: list[RunResult]) -> list[str]:
    return [with_interval(METRICS[name].kind, estimate(results, name)) for name in _TABULATED]


def _group_by(keys: list[str], groups: list[Group]) -> dict[str, list[Group]]:
    """Split the groups by their values for these keys. Each part becomes one curve, and is keyed by its label."""
    curves: dict[str, list[Group]] = {}
    for group in groups:
        curves.setdefault(label_of({key: group[0][key] for key in keys}) if keys else "", []).append(group)
    return curves


def _keys_with_own_curves(keys: list[str], sweep: Sweep) -> tuple[list[str], str]:
    """Return as many keys as can have curves of their own, and a note that the rest are pooled."""
    kept = list(keys)
    while math.prod(len(sweep.choices[key]) for key in kept) > MAX_CURVES:
        kept.pop()
    return kept, f"Pooled over {', '.join(keys[len(kept) :])}." if kept != keys else ""


def _pool(groups: list[Group]) -> list[RunResult]:
    return [result for _, results in groups for result in results]


def _section_for_key(key: str, sweep: Sweep, groups: list[Group]) -> ReportSection:
    values = sweep.choices[key]
    tunable = _PRESETS if key == PRESET_AXIS else sweep.experiment.scenario.game.tunables.find(key)
    others, note = _keys_with_own_curves([other for other in sweep.choices if other != key], sweep)
    pools = {
        label: [_pool([group for group in members if group[0][key] == value]) for value in values]
        for label, members in _group_by(others, groups).items()
    }
    at = [float(value) for value in values if isinstance(value, int | float)] if tunable.kind == "number" else None
    across, labels = f"{key} ({tunable.unit})" if tunable.unit else key, [format_value(value) for value in values]
    drawn = []
    for name in _CHARTED:
        series: list[Series] = [(label, [estimate(pool, name) for pool in along]) for label, along in pools.items()]
        drawn.append(chart(f"{METRICS[name].title} · {name}", METRICS[name].kind, across, labels, series, at))
    return ReportSection(f"Against {key}", f"{tunable.help} {note}", list(filter(None, drawn)))


def _hit_rate_section(sweep: Sweep, groups: list[Group]) -> ReportSection:
    keys, note = _keys_with_own_curves(list(sweep.choices), sweep)
    pools, drawn = {label: _pool(members) for label, members in _group_by(keys, groups).items()}, []
    for name, title in HIT_RATES.items():
        for across, parts in (("range", RANGES), ("place in the burst", SHOTS)):
            series = [(label, [estimate(pool, f"{name}_{part}") for part in parts]) for label, pool in pools.items()]
            drawn.append(chart(f"{title} by {across}", "share", across, list(parts.values()), series))
    return ReportSection("Hit rate by range and by shot", note, list(filter(None, drawn)))


def _death_sample(results: list[RunResult]) -> tuple[int, list[DeathLocation]]:
    """Return how many soldiers died, and an even sample of where."""
    death_locations = [grave for result in results for grave in result.death_locations]
    return round(sum(result.ratios["deaths"][0] for result in results)), death_locations[
        :: len(death_locations) // _MAX_DOTS + 1
    ]


def _runs(sweep: Sweep) -> Iterator[tuple[str, int, list[str], str]]:
    for row in sweep.rows:
        if isinstance(row.outcome, RunResult):
            values = values_of(row.outcome.ratios)
            cells = [*(format_metric(name, values[name]) for name in _TABULATED), row.outcome.digest]
            yield label_of(row.varied), row.run.seed, cells, sweep.command(row)
