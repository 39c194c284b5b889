"""Telemetry as engines and spreadsheets write it gives the same figures as a clean file, or a message."""

import gzip
import math
import random

import numpy as np
import pytest

from sandbox.config.errors import InputError
from sandbox.lab.movement import csv_table
from sandbox.lab.movement.conventions import Conventions
from sandbox.lab.movement.profile import MovementProfile
from sandbox.lab.movement.recordings import read_telemetry

TRACKS = ["match", "t", "actor", "team", "life", "x", "y", "yaw", "alive", "run"]
EVENTS = ["match", "t", "event", "actor", "target", "kind"]


def track_rows(rate=16):
    """Two players run round circles for 20 s, looking ahead."""
    return [
        {"match": "m", "t": t, "actor": actor, "team": 1, "life": 1, "alive": 1, "run": 6.0}
        | {"x": radius * math.cos(turned), "y": radius * math.sin(turned), "yaw": (math.degrees(turned) + 100) % 360}
        for actor, radius in (("Zoë", 8), ("7", 5))
        for t in (np.arange(20 * rate + 1) / rate).tolist()
        for turned in [6 * t / radius]
    ]


def event_rows():
    shot = {"match": "m", "event": "shot", "actor": "Zoë", "target": "", "kind": "auto"}
    return [shot | {"t": 5.05}, shot | {"t": 5.15}, shot | {"t": 5.15, "event": "hit", "target": "7"}]


def text_of(rows, columns, delimiter=","):
    columns = [name for name in columns if name in rows[0]]
    return "".join(delimiter.join(map(str, row)) + "\n" for row in [columns, *([r[c] for c in columns] for r in rows)])


@pytest.fixture
def read(tmp_path):
    def write_and_read(tracks=None, events=None, columns=list, delimiter=",", saved=str.encode, **flags):
        for name, rows, usual in (
            ("tracks", tracks or track_rows(), TRACKS),
            ("events", events or event_rows(), EVENTS),
        ):
            (tmp_path / f"{name}.csv").write_bytes(saved(text_of(rows, columns([*usual, "z"]), delimiter)))
        return MovementProfile.of(read_telemetry(tmp_path, Conventions(**flags)))

    return write_and_read


def changed(rows, **how):
    return [row | {name: change(row) for name, change in how.items()} for row in rows]


def without(rows, *names):
    return [{name: value for name, value in row.items() if name not in names} for row in rows]


def header(change):
    return lambda text: (change(text.partition("\n")[0]) + "\n" + text.partition("\n")[2]).encode()


def scaled(factor, *names):
    return changed(track_rows(), **{name: lambda row, name=name: row[name] * factor for name in names})


IN_MS = {"tracks": scaled(1000, "t"), "events": changed(event_rows(), t=lambda row: row["t"] * 1000)}
Y_UP = changed(track_rows(), z=lambda row: row["y"], y=lambda row: 1.8)
COMPASS = changed(track_rows(), yaw=lambda row: 90 - row["yaw"])
SAME = {
    "columns reversed": {"columns": lambda names: names[::-1]},
    "upper-case header": {"saved": header(str.upper)},
    "other headings": {"saved": header(lambda line: line.replace(",t,", ",Time (s),").replace("actor", "Player ID"))},
    "tabs": {"delimiter": "\t"},
    "spaces after commas": {"delimiter": ", "},
    "semicolons and decimal commas": {"delimiter": ";", "saved": lambda text: text.replace(".", ",").encode()},
    "byte-order mark": {"saved": lambda text: text.encode("utf-8-sig")},
    "UTF-16": {"saved": lambda text: text.encode("utf-16")},
    "Windows-1252": {"saved": lambda text: text.encode("cp1252")},
    "CRLF and empty lines": {"saved": lambda text: text.replace("\n", "\r\n\r\n").encode()},
    "CR": {"saved": lambda text: text.replace("\n", "\r").encode()},
    "title": {"saved": lambda text: f"sep=,\nExported from the game\n\n{text}".encode()},
    "gzip": {"saved": lambda text: gzip.compress(text.encode())},
    "unsorted": {"tracks": random.Random(1).sample(track_rows(), len(track_rows())), "events": event_rows()[::-1]},
    "rows twice": {"tracks": track_rows() * 2},
    "few columns": {"tracks": without(track_rows(), "run", "life", "alive", "team", "match")},
    "words for alive": {"tracks": changed(track_rows(), alive=lambda row: "TRUE")},
    "ids as decimals": {"events": changed(event_rows(), target=lambda row: row["target"] and "7.0")},
    "other events": {"events": [*event_rows(), event_rows()[0] | {"event": "jump", "kind": "high"}]},
    "8 Hz": {"tracks": track_rows(8)},
    "50 Hz": {"tracks": track_rows(50)},
    "dropped rows": {"tracks": [row for place, row in enumerate(track_rows(64)) if place % 50 != 25]},
    "centimetres": {"tracks": scaled(100, "x", "y", "run"), "length_unit": "cm"},
    "unit in the heading": {
        "tracks": scaled(math.pi / 180, "yaw"),
        "saved": header(lambda h: h.replace("yaw", "yaw (rad)")),
    },
    "milliseconds": IN_MS | {"time_unit": "ms"},
    "y up": {"tracks": Y_UP, "axes": "xz"},
    "compass": {"tracks": COMPASS, "yaw": "+y,+x"},
}


@pytest.mark.parametrize("variant", SAME)
def test_a_variant_gives_the_figures_of_the_clean_files(read, variant):
    profile = read(**SAME[variant])
    assert [len(rows) for rows in profile.windows.values()] == [2, 6, 0]
    assert profile.values("travel", "speed_mean") == pytest.approx(1, abs=0.01)
    assert profile.values("travel", "off_facing").mean() == pytest.approx(6.5, abs=0.2)
    assert profile.values("travel", "yaw_median").mean() == pytest.approx(55.9, abs=0.5)
    assert profile.cases["hit_share"].tolist() == [0, 1]


def test_a_gap_or_a_death_ends_a_stretch(read):
    rows = without(track_rows(), "life")
    assert read([row for row in rows if not 10 < row["t"] < 13]).minutes == pytest.approx(2 * 17 / 60)
    assert read(changed(rows, alive=lambda row: int(row["t"] != 10))).minutes == pytest.approx(2 * 19.75 / 60)


def at_row(place, **cells):
    return [row | cells if number == place else row for number, row in enumerate(track_rows())]


REFUSED = {
    r"tracks.csv:1: has no column named yaw": {"tracks": without(track_rows(), "yaw")},
    r"tracks.csv:1: columns 6 and 11 are both x": {"tracks": Y_UP, "saved": header(lambda h: h.replace("z", "X"))},
    r"tracks.csv:7: x is 'far'": {"tracks": at_row(5, x="far")},
    r"tracks.csv:7: x is 'inf'": {"tracks": at_row(5, x="inf")},
    r"tracks.csv:7: t has no number": {"tracks": at_row(5, t="")},
    r"tracks.csv:7: alive is 'maybe'": {"tracks": at_row(5, alive="maybe")},
    r"tracks.csv:7: this actor is also somewhere else at the same t, on line 2": {"tracks": at_row(5, t=0)},
    r"tracks.csv:2: has \d+ cells, .* decimal commas": {"saved": lambda text: text.replace(".", ",").encode()},
    r"a sample every 0.2 s": {"tracks": track_rows(5)},
    r"give --time-unit": IN_MS,
    r"give --length-unit": {"tracks": without(scaled(100, "x", "y"), "run")},
    r"running speed is 6": {"tracks": scaled(100, "x", "y")},
    r"give --angle-unit rad": {"tracks": scaled(math.pi / 180, "yaw")},
    r"give --axes xz": {"tracks": Y_UP},
    r"give --yaw=\+y,\+x": {"tracks": COMPASS},
    r"events.csv:2: kind is 'laser'": {"events": changed(event_rows(), kind=lambda row: "laser")},
    r"events.csv:2: no event is `shot` or `hit`": {"events": changed(event_rows(), event=lambda row: "fire")},
    r"events.csv:2: .* the tracks do not have": {"events": changed(event_rows(), match=lambda row: "n")},
    r"events.csv: .* use one clock": {"events": IN_MS["events"]},
    r"damaged gzip": {"saved": lambda text: gzip.compress(text.encode())[:-20]},
    r"has no header line": {"saved": lambda text: b""},
    r"--yaw wants": {"yaw": "+x,-x"},
    r"--length-unit wants": {"length_unit": "leagues"},
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_read_rightly_is_refused_with_its_cause(read, message):
    with pytest.raises(InputError, match=message):
        read(**REFUSED[message])


def test_rows_that_are_left_out_are_named(read, caplog):
    read(
        at_row(5, x="NaN"), [*event_rows(), event_rows()[0] | {"actor": "ghost"}, event_rows()[0] | {"event": "shoot"}]
    )
    assert "events.csv:6: events other than `shot` and `hit` will be left out: 'shoot'" in caplog.text
    assert "tracks.csv:7: 1 row with no place" in caplog.text
    assert "events.csv:5: 1 event of an actor" in caplog.text


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_SAMPLES", "MAX_COLUMNS"])
def test_a_file_past_a_limit_is_refused(read, monkeypatch, limit):
    monkeypatch.setattr(csv_table, limit, 30_000 if limit == "MAX_BYTES" else 5)
    with pytest.raises(InputError, match="more than the limit of"):
        read(saved=lambda text: gzip.compress(text.encode()))
