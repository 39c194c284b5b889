"""A sweep as one page that needs no network and runs no script."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from sandbox.config.disk import write_atomically
from sandbox.config.scenario.map_spec import DoorSpec, RockSpec, TreeSpec
from sandbox.config.tunables.sections import find_tunable
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import format_value
from sandbox.lab import charts
from sandbox.lab.charts import Chart, Series, chart, with_interval
from sandbox.lab.runs import Failure, Result, estimate, release
from sandbox.lab.sweep import REPORT, Sweep, label_of
from sandbox.metrics.catalogue import HEADLINES, HIT_RATES, METRICS, RANGES, SHOTS, show
from sandbox.metrics.reading import Grave, values_of

MAX_CURVES, MAX_MAPS, _MAX_DOTS = 8, 48, 1500
_CHARTED = [*HEADLINES, *HIT_RATES]
_TABULATED = ["win_rate", "time_to_first_shot_s", "time_to_kill_s", "hit_rate", "outside_cone_share", "deaths"]
Group = tuple[dict[str, Value], list[Result]]


class Section(NamedTuple):
    title: str
    note: str
    charts: list[Chart]


def write_report(sweep: Sweep) -> None:
    groups, spec = list(zip(sweep.combinations, sweep.results(), strict=True)), sweep.bench.scenario.map
    pages = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    page = pages.from_string(Path(__file__).with_name("report.html.jinja").read_text("utf-8")).render(
        sweep=sweep,
        scenario=sweep.bench.scenario,
        release=release(),
        frame=charts,
        unfinished=sum(row.outcome is None for row in sweep.rows),
        failed=[(row, row.outcome.cause) for row in sweep.rows if isinstance(row.outcome, Failure)],
        idle=[sweep.bench.why_idle(key) for key in sweep.idle_keys()],
        base={key: format_value(value) for key, value in sweep.bench.values.items() if key not in sweep.choices},
        sections=[*(_against(key, sweep, groups) for key in sweep.choices), _hit_rates(sweep, groups)],
        columns=[METRICS[name].title for name in _TABULATED],
        summary=[(label_of(varied), len(results), _figures(results)) for varied, results in groups],
        doors=spec.all(DoorSpec),
        boulders=[*spec.all(RockSpec), *spec.all(TreeSpec)],
        maps=[(label_of(varied), *_graves(results)) for varied, results in groups[:MAX_MAPS]],
        runs=_runs(sweep),
        label_of=label_of,
    )
    write_atomically(sweep.folder / REPORT, page.encode(errors="backslashreplace"))


def _figures(results: list[Result]) -> list[str]:
    return [with_interval(METRICS[name].kind, estimate(results, name)) for name in _TABULATED]


def _by(keys: list[str], groups: list[Group]) -> dict[str, list[Group]]:
    """A curve for each combination of these keys' values."""
    curves: dict[str, list[Group]] = {}
    for group in groups:
        curves.setdefault(label_of({key: group[0][key] for key in keys}) if keys else "", []).append(group)
    return curves


def _that_fit(keys: list[str], sweep: Sweep) -> tuple[list[str], str]:
    """As many keys as can have curves of their own, and a note about the rest."""
    kept = list(keys)
    while math.prod(len(sweep.choices[key]) for key in kept) > MAX_CURVES:
        kept.pop()
    return kept, f"Pooled over {', '.join(keys[len(kept) :])}." if kept != keys else ""


def _pool(groups: list[Group]) -> list[Result]:
    return [result for _, results in groups for result in results]


def _against(key: str, sweep: Sweep, groups: list[Group]) -> Section:
    values, tunable = sweep.choices[key], find_tunable(key)
    others, note = _that_fit([other for other in sweep.choices if other != key], sweep)
    pools = {
        label: [_pool([group for group in members if group[0][key] == value]) for value in values]
        for label, members in _by(others, groups).items()
    }
    at = [float(value) for value in values if isinstance(value, int | float)] if tunable.kind == "number" else None
    across, labels = f"{key} ({tunable.unit})" if tunable.unit else key, [format_value(value) for value in values]
    drawn = []
    for name in _CHARTED:
        series: list[Series] = [(label, [estimate(pool, name) for pool in along]) for label, along in pools.items()]
        drawn.append(chart(f"{METRICS[name].title} · {name}", METRICS[name].kind, across, labels, series, at))
    return Section(f"Against {key}", f"{tunable.help} {note}", list(filter(None, drawn)))


def _hit_rates(sweep: Sweep, groups: list[Group]) -> Section:
    keys, note = _that_fit(list(sweep.choices), sweep)
    pools, drawn = {label: _pool(members) for label, members in _by(keys, groups).items()}, []
    for name, title in HIT_RATES.items():
        for across, parts in (("range", RANGES), ("place in the burst", SHOTS)):
            series = [(label, [estimate(pool, f"{name}_{part}") for part in parts]) for label, pool in pools.items()]
            drawn.append(chart(f"{title} by {across}", "share", across, list(parts.values()), series))
    return Section("Hit rate by range and by shot", note, list(filter(None, drawn)))


def _graves(results: list[Result]) -> tuple[int, list[Grave]]:
    """How many died, and an even sample of where."""
    graves = [grave for result in results for grave in result.graves]
    return round(sum(result.ratios["deaths"][0] for result in results)), graves[:: len(graves) // _MAX_DOTS + 1]


def _runs(sweep: Sweep) -> Iterator[tuple[str, int, list[str], str]]:
    for row in sweep.rows:
        if isinstance(row.outcome, Result):
            values = values_of(row.outcome.ratios)
            cells = [*(show(name, values[name]) for name in _TABULATED), row.outcome.digest]
            yield label_of(row.varied), row.run.seed, cells, sweep.command(row)
