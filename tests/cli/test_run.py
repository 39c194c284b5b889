"""`botfeel run`: its outputs, its options and its exit codes."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import sandbox
from tests.system import needs_full_device

RANGE = """\
map: {size: [120, 60]}
seconds: 2
actors:
  - {name: Zoë, team: NC, at: [50, 30], facing: 0, order: hold}
  - {name: "[/red]", team: TR, control: dummy, at: [70, 50], invulnerable: true}
"""
SEEN = "expect: [{event: spot, actor: Zoë, target: '[/red]', level: full}]"
WIDE = "--set", "vision.fov_deg=120"


@pytest.fixture(autouse=True)
def scenarios(tmp_path):
    (tmp_path / "range.yaml").write_text(RANGE, "utf-8")
    (tmp_path / "seen.yaml").write_text(RANGE + SEEN, "utf-8")


def test_json_is_one_summary_a_line(botfeel):
    result = botfeel("run", "range.yaml", "seen.yaml", "--json", "--seed", "7", "--seconds", "1.5", *WIDE)
    first, second = map(json.loads, result.out.splitlines())
    assert (result.code, first["digest"]) == (0, second["digest"])
    assert (first["seed"], first["seconds"], first["ticks"], first["actor_ticks"]) == (7, 1.5, 90, 180)
    assert first["teams"]["NC"].keys() == {"kills", "deaths", "shots", "hits", "score"}
    assert first["tick_ms"]["mean"] > 0 < first["tick_ms"]["p99"]


def test_a_failed_expectation_exits_1_and_the_rest_still_run(botfeel):
    result = botfeel("run", "seen.yaml", "range.yaml", "--set", "vision.range_m=5")
    assert result.code == 1
    assert "seen.yaml: expected at least 1 spot (actor: Zoë, target: [/red]" in result.err
    assert "0 of 1 expectations met" in result.out
    assert "range: seed 1, 2 s" in result.out


def test_the_tunables_file_in_the_folder_acts_and_set_wins_over_it(botfeel):
    Path("tunables.yaml").write_text("vision: {fov_deg: 120}")
    Path("blind.yaml").write_text("vision: {range_m: 5}")
    assert botfeel("run", "seen.yaml").code == 0
    assert botfeel("run", "seen.yaml", "--set", "vision.fov_deg=20").code == 1
    assert botfeel("run", "seen.yaml", "--tunables", "blind.yaml").code == 1


def test_events_and_trace(botfeel):
    assert botfeel("run", "range.yaml", "--events", "e.jsonl", "--trace", "t.csv", *WIDE).code == 0
    events = [json.loads(line) for line in Path("e.jsonl").read_text("utf-8").splitlines()]
    assert events[0] == {"t": 0, "event": "spawn", "actor": "Zoë", "team": "NC", "x": 50, "y": 30, "class": "basic"}
    assert [event["t"] for event in events] == sorted(event["t"] for event in events)
    header, *rows = csv.reader(Path("t.csv").read_text("utf-8").splitlines())
    assert ",".join(header) == "t,actor,team,x,y,facing,health,crouched,state"
    assert [float(row[0]) for row in rows if row[1] == "Zoë"] == [tenth / 10 for tenth in range(21)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["nowhere.yaml"], "there is no file nowhere.yaml"),
        (["base-asault"], "did you mean base-assault?"),
        (["--set", "vision.fov=75"], "did you mean vision.fov_deg?"),
        (["--set", "vision.fov_deg"], "wants KEY=VALUE"),
        (["--set", "vision.fov_deg=[/b]"], "wants a number"),
        (["--set", "\x1b[2J=1"], "\\x1b[2J is not a tunable"),
        (["--seconds", "nan"], "finite"),
        (["--seconds", "-1"], "must be more than 0"),
        (["--seed", "x"], "--seed"),
        (["--bots", "3001"], "limit of 3,000"),
        (["--bots", "2999"], "limit of 3,000"),
        (["--tunables", "none.yaml"], "none.yaml: cannot be read"),
        (["--events", "no/e.jsonl"], "e.jsonl: no such file"),
        (["--events", "range.yaml"], "this command reads it"),
        (["--events", "log", "--trace", "./log"], "another option writes it"),
        (["seen.yaml", "--events", "e.jsonl"], "one scenario at a time"),
    ],
)
def test_bad_input_exits_2_with_nothing_on_standard_output(botfeel, arguments, words):
    result = botfeel("run", "range.yaml", "--json", *arguments)
    assert (result.code, result.out) == (2, "")
    assert words in result.err
    assert Path("range.yaml").read_text("utf-8") == RANGE


@needs_full_device
def test_a_full_disk_gives_a_message(botfeel):
    result = botfeel("run", "range.yaml", "--events", "/dev/full")
    assert result.code == 2
    assert "no space left" in result.err


def test_the_same_seed_gives_the_same_digest_in_another_process(botfeel):
    arguments = ["run", "base-assault", "--bots", "16", "--seconds", "8", "--json", "--seed"]
    here, other_seed = (json.loads(botfeel(*arguments, seed).out)["digest"] for seed in "56")
    environment = os.environ | {"PYTHONPATH": str(Path(sandbox.__file__).parent.parent), "PYTHONHASHSEED": "123"}
    there = subprocess.check_output([sys.executable, "-m", "sandbox", *arguments, "5"], env=environment)
    assert json.loads(there)["digest"] == here != other_seed
