"""Reads a folder with another game's `tracks.csv` and `events.csv`."""

import logging
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sandbox.config.disk import explained
from sandbox.config.errors import InputError
from sandbox.config.messages import counted, listed, shown
from sandbox.lab.movement.conventions import Conventions, check_yaw, running_speed
from sandbox.lab.movement.csv_table import ColumnSpec, CsvTable, read_table
from sandbox.lab.movement.telemetry import (
    AUTO,
    SAMPLE,
    SHOT,
    SHOT_KINDS,
    WOUND,
    Ints,
    Participant,
    Telemetry,
    table_of,
)
from sandbox.lab.movement.tracks import RATE_HZ, STEP_S, Tracks

_WHO_AND_WHEN = {
    "match": ColumnSpec(False, aliases=("matchid",)),
    "t": ColumnSpec(True, True, ("time", "timestamp", "seconds", "tick")),
    "actor": ColumnSpec(False, True, ("player", "playerid", "actorid")),
}
_TRACK_COLUMNS = _WHO_AND_WHEN | {
    "x": ColumnSpec(True, True, ("posx", "positionx")),
    "y": ColumnSpec(True, aliases=("posy", "positiony")),
    "z": ColumnSpec(True, aliases=("posz", "positionz")),
    "yaw": ColumnSpec(True, True, ("facing", "heading")),
    "life": ColumnSpec(False),
    "alive": ColumnSpec(False, aliases=("isalive",)),
    "run": ColumnSpec(True, aliases=("runspeed",)),
}
_EVENT_COLUMNS = _WHO_AND_WHEN | {
    "event": ColumnSpec(False, True),
    "target": ColumnSpec(False, aliases=("victim",)),
    "kind": ColumnSpec(False),
}
_ALIVE = dict.fromkeys(("1", "true", "yes", "y", "t"), 1) | dict.fromkeys(("0", "false", "no", "n", "f", ""), 0)
_KINDS = {kind: number for number, kind in enumerate(SHOT_KINDS)} | {"": AUTO}
_FASTEST_M_S, _SLOWEST_M_S = 30, 0.5
_MAX_PLAYERS = 100_000
_log = logging.getLogger("botfeel")


def read_folder(folder: Path, conventions: Conventions) -> Telemetry:
    """Raises `InputError` for anything that cannot be read, or that would be misread."""
    tracks = read_table(_find(folder, "tracks"), _TRACK_COLUMNS)
    events = read_table(_find(folder, "events"), _EVENT_COLUMNS)
    if not len(tracks.lines):
        raise InputError("has a header but no rows", tracks.path)
    names, player = _identify(tracks, "actor")
    if len(names) > _MAX_PLAYERS:
        raise InputError(f"has more than the limit of {_MAX_PLAYERS:,} players", tracks.path)
    samples = _samples(tracks, player, conventions)
    shots, wounds = _events(events, names, samples, conventions, tracks.units.get("t"))
    players = [Participant(match or folder.resolve().name, name) for match, name in names]
    telemetry = Telemetry.of(players, samples, shots, wounds)
    if "run" not in tracks.columns and conventions.run_speed is None:
        telemetry = _with_estimated_run(telemetry)
    resampled = Tracks(telemetry)
    _check_speeds(resampled, conventions, tracks)
    check_yaw(resampled, conventions, tracks.path)
    return telemetry


def _find(folder: Path, stem: str) -> Path:
    with explained(folder, "read"):
        found = sorted(path for path in folder.iterdir() if re.fullmatch(rf"{stem}\.[ct]sv(\.gz)?", path.name.lower()))
    if not found:
        raise InputError(f"has no {stem}.csv or {stem}.csv.gz; a recording needs both tracks and events", folder)
    if len(found) > 1:
        raise InputError(f"has both {found[0].name} and {found[1].name}: remove one", folder)
    return found[0]


def _identify(table: CsvTable, column: str) -> tuple[list[tuple[str, str]], Ints]:
    """Return the distinct pairs of match and name in sorted order, and each row's index among them."""
    names, matches = table.words[column], table.words.get("match", [""])
    codes, index = np.unique(table.columns.get("match", 0) * len(names) + table.columns[column], return_inverse=True)
    pairs = [(matches[code // len(names)], names[code % len(names)]) for code in codes.tolist()]
    order = sorted(range(len(pairs)), key=pairs.__getitem__)
    return [pairs[place] for place in order], np.argsort(order)[index]


def _ground_axis(table: CsvTable, conventions: Conventions) -> str:
    columns = table.columns
    axis = conventions.axes[1] if conventions.axes else "z" if "z" in columns and "y" not in columns else "y"
    if axis not in columns:
        raise InputError(f"has no column named {axis}", table.path, int(table.lines[0]) - 1)
    if not conventions.axes and "y" in columns and "z" in columns:
        spread = {name: np.std(np.nan_to_num(columns[name])) for name in "yz"}
        if spread["z"] > 2 * spread["y"]:
            cause = "z varies far more than y. If y is the height, give --axes xz; if not, give --axes xy"
            raise InputError(cause, table.path)
    return axis


def _samples(table: CsvTable, player: Ints, conventions: Conventions) -> NDArray[Any]:
    columns, units, axis = table.columns, table.units, _ground_axis(table, conventions)
    metres = conventions.scale("--length-unit", units.get("x"), table.path)
    zero, way = conventions.yaw_axes()
    run = columns.get("run", 1.0) if conventions.run_speed is None else conventions.run_speed
    samples = table_of(
        SAMPLE,
        player=player,
        life=columns.get("life", 0),
        t=columns["t"] * conventions.scale("--time-unit", units.get("t"), table.path),
        x=columns["x"] * metres,
        y=columns[axis] * metres,
        yaw=zero + way * columns["yaw"] * conventions.scale("--angle-unit", units.get("yaw"), table.path),
        run=run * (1 if units.get("run") == "m/s" else metres),
    )
    if (untimed := np.isnan(samples["t"])).any():
        raise table.refuse("t has no number", untimed.argmax())
    if "" in table.words["actor"]:
        raise table.refuse("actor is empty", np.argmax(columns["actor"] == table.words["actor"].index("")))
    alive = table.decoded("alive", _ALIVE) > 0 if "alive" in columns else np.ones(len(samples), bool)
    whole = np.isfinite(samples["x"] + samples["y"] + samples["yaw"]) & (samples["run"] > 0)
    if not (alive & whole).any():
        raise InputError("has no row of a living player with a place, a yaw and a running speed above 0", table.path)
    if (lacking := alive & ~whole).any():
        cause = f"{counted(int(lacking.sum()), 'row')} with no place, yaw or running speed will be treated as gaps"
        _log.warning("%s", table.refuse(cause, lacking.argmax()))

    order = np.lexsort((samples["t"], samples["player"]))
    samples, alive, whole = samples[order], alive[order], whole[order]
    # A death ends a life even where no column counts lives.
    samples["life"] = np.cumsum((np.diff(samples["life"], prepend=0) != 0) | ~alive)
    samples = _without_repeats(samples[alive & whole], order[alive & whole], table)
    _check_rate(samples, conventions, table)
    if not conventions.angle_unit and "yaw" not in units and 1 < np.ptp(samples["yaw"]) < 13:
        raise InputError("yaw spans only a few degrees. If it is in radians, give --angle-unit rad", table.path)
    return samples


def _without_repeats(samples: NDArray[Any], rows: Ints, table: CsvTable) -> NDArray[Any]:
    """Drop a row that was written twice. Two different places at one moment are refused, unless a new life begins."""
    old, new = samples[:-1], samples[1:]
    again = (old["player"] == new["player"]) & (old["t"] == new["t"])
    if (clash := again & (old["life"] == new["life"]) & ((old["x"] != new["x"]) | (old["y"] != new["y"]))).any():
        first, second = sorted(rows[clash.argmax() :][:2])
        raise table.refuse(
            f"this actor is also somewhere else at the same t, on line {table.lines[first]}. If time starts again in "
            "each match or round, add a `match` column; if t was rounded, write it with more decimals",
            second,
        )
    return samples[np.append(~again, True)]


def _check_rate(samples: NDArray[Any], conventions: Conventions, table: CsvTable) -> None:
    waits = np.diff(samples["t"])[np.diff(samples["player"]) == 0]
    # Times that were rounded make steady samples look a little uneven.
    if len(waits) and (usual := float(np.median(waits))) > 1.1 * STEP_S:
        hint = ". If t is not in seconds, give --time-unit, such as ms, or 1/64 for ticks at 64 Hz" * (
            usual >= 1 and not conventions.time_unit
        )
        raise InputError(
            f"has a sample every {usual:g} s, and at least {RATE_HZ} a second are needed{hint}", table.path
        )


def _with_estimated_run(telemetry: Telemetry) -> Telemetry:
    """Estimate each match's running speed. Until then it is set so high that no step counts as a teleport."""
    samples, high = telemetry.samples.copy(), 1e9
    samples["run"] = high
    tracks = Tracks(replace(telemetry, samples=samples))
    match = np.unique([player.match for player in telemetry.players], return_inverse=True)[1]
    speeds = [running_speed(tracks.speed[match[tracks.player] == number] * high) for number in range(match.max() + 1)]
    samples["run"] = np.array(speeds)[match[samples["player"]]]
    return replace(telemetry, samples=samples)


def _check_speeds(tracks: Tracks, conventions: Conventions, table: CsvTable) -> None:
    samples = tracks.telemetry.samples
    waits, metres = np.diff(samples["t"]), np.hypot(np.diff(samples["x"]), np.diff(samples["y"]))
    moved = (np.diff(samples["player"]) == 0) & (metres > 0)
    if moved.sum() < 100:
        return
    fast, run = float(np.percentile(metres[moved] / waits[moved], 80)), float(np.median(samples["run"]))
    if not (conventions.length_unit or "x" in table.units) and not _SLOWEST_M_S / 10 < run < _FASTEST_M_S:
        hint = "If places are not in metres, give --length-unit, such as cm, in or 0.03"
        raise InputError(f"players run at {run:.3g} m/s. {hint}", table.path)
    if not 0.1 < fast / run < 8:
        hint = "Give `run` or --run-speed in the same unit of length as x, per second"
        raise InputError(f"players move at {fast:.3g} m/s, but their running speed is {run:.3g}. {hint}", table.path)


def _events(
    table: CsvTable, names: list[tuple[str, str]], samples: Any, conventions: Conventions, time_unit: str | None
) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return the shots and the wounds."""
    if not len(table.lines):
        _log.warning("%s: has no rows, so none of the play counts as combat", table.path)
        return np.zeros(0, SHOT), np.zeros(0, WOUND)
    words = [word.lower() for word in table.words["event"]]
    is_shot, is_hit = (np.array([word == kind for word in words])[table.columns["event"]] for kind in ("shot", "hit"))
    if not (is_shot | is_hit).any():
        raise table.refuse(f"no event is `shot` or `hit`; there are only {listed([*map(shown, words)])}", 0)
    if others := [shown(word) for word in words if word not in ("shot", "hit")]:
        cause = f"events other than `shot` and `hit` will be left out: {listed(others)}"
        _log.warning("%s", table.refuse(cause, np.argmin(is_shot | is_hit)))
    if is_hit.any() and "target" not in table.columns:
        raise table.refuse("a hit needs a `target` column that says who was hit", is_hit.argmax())
    t = table.columns["t"] * conventions.scale("--time-unit", table.units.get("t", time_unit), table.path)
    if (untimed := np.isnan(t) & (is_shot | is_hit)).any():
        raise table.refuse("t has no number", untimed.argmax())
    actor = _players_in(table, "actor", names)
    target = _players_in(table, "target", names) if is_hit.any() else actor
    subject, used = np.where(is_hit, target, actor), is_shot | is_hit
    if (unknown := used & (subject < 0)).any():
        cause = f"{counted(int(unknown.sum()), 'event')} of an actor or a match that the tracks do not have"
        if unknown.sum() == used.sum():
            raise table.refuse(f"there are only {cause}", unknown.argmax())
        _log.warning("%s", table.refuse(f"{cause} will be left out", unknown.argmax()))
    used &= ~unknown
    if np.mean((t[used] >= samples["t"].min()) & (t[used] <= samples["t"].max())) == 0:
        spans = f"{t[used].min():g} to {t[used].max():g} s, and the tracks from {samples['t'].min():g}"
        raise InputError(f"its times run from {spans} to {samples['t'].max():g} s: use one clock", table.path)
    shots, hits = is_shot & used, is_hit & used
    kind = np.full(len(t), AUTO)
    if "kind" in table.columns:
        kind[used] = _kinds(table, used)
    return (
        table_of(SHOT, player=actor[shots], t=t[shots], kind=kind[shots]),
        table_of(WOUND, player=target[hits], t=t[hits], by=actor[hits], kind=kind[hits]),
    )


def _kinds(table: CsvTable, rows: NDArray[np.bool_]) -> Ints:
    used, index = np.unique(table.columns["kind"][rows], return_inverse=True)
    words = {"kind": [table.words["kind"][number] for number in used]}
    return replace(table, lines=table.lines[rows], columns={"kind": index}, words=words).decoded("kind", _KINDS)


def _players_in(table: CsvTable, column: str, names: list[tuple[str, str]]) -> Ints:
    """Each row's player, or -1. If only one of the two files has a `match` column, there must be only one match."""
    pairs, index = _identify(table, column)
    ours, theirs = {match for match, _ in pairs}, {match for match, _ in names}
    if (ours == {""}) != (theirs == {""}):
        if len(ours) > 1 or len(theirs) > 1:
            raise InputError("only one of the tracks and the events has a `match` column: give both one", table.path)
        pairs = [(names[0][0], name) for _, name in pairs]
    numbers = {pair: number for number, pair in enumerate(names)}
    return np.array([numbers.get(pair, -1) for pair in pairs], int)[index]
