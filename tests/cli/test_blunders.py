"""`botfeel blunders`, and the metric."""

import csv
import json
from pathlib import Path

import pytest

OLD = str(Path(__file__).parents[1] / "blunders/replays/grenade-at-feet.replay")
# The script pins the bot down on a live grenade, so that it blunders whatever it decides.
PINNED = """
map: {size: [60, 40]}
seconds: 3
actors:
  - {name: sitter, team: TR, at: [30, 20], facing: 180, ammunition: 0}
  - {name: thrower, team: NC, control: dummy, at: [24, 20], invulnerable: true}
script:
  - {t: 0.1, actor: thrower, throw_at: [29, 20]}
""" + "".join(f"  - {{t: {step / 20}, actor: sitter, place: [30, 20]}}\n" for step in range(1, 60))


@pytest.fixture
def pinned(botfeel):
    Path("pinned.yaml").write_text(PINNED)
    return "pinned.yaml"


def test_a_scenario_and_its_replay_give_the_same_lines(botfeel, pinned):
    live = botfeel("blunders", pinned, "--json", "--seed", "3")
    botfeel("run", pinned, "--seed", "3", "--replay", "fight.replay")
    assert live.code == 0 and botfeel("blunders", "fight.replay", "--json") == live
    (line,) = map(json.loads, live.out.splitlines())
    assert list(line) == ["t", "actor", "kind", "seconds", "why"] and line["actor"] == "sitter"


def test_the_table_has_a_row_for_each_blunder_and_a_count_for_each_kind(botfeel):
    result = botfeel("blunders", OLD)
    assert result.code == 0 and "leader  sat_on_grenade  stays 2.1 m from a live grenade" in result.out
    assert result.out.endswith("1 blunder in 4 s, 15.0 a minute\n       1  sat_on_grenade\n")


def test_seconds_cuts_a_replay_short(botfeel):
    assert botfeel("blunders", OLD, "--seconds", "2.1") == (0, "No blunders in 2.1 s.\n", "")
    assert botfeel("blunders", OLD, "--seconds", "0", "--json") == (0, "", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["base-asault"], "base-assault"),
        (["missing.replay"], "missing.replay"),
        (["junk.replay"], "is not a Botfeel replay"),
        ([OLD, "--seed", "2"], "already played"),
        ([OLD, "--seconds", "nan"], "--seconds"),
    ],
)
def test_bad_input_gets_a_message(botfeel, arguments, message):
    Path("junk.replay").write_text("These are not the bytes of a replay.")
    result = botfeel("blunders", *arguments)
    assert (result.code, result.out) == (2, "") and message in result.err


def test_the_metric_is_in_sweeps_and_in_runs_that_ask_for_it(botfeel, pinned):
    assert "blunders" not in json.loads(botfeel("run", pinned, "--json").out)["metrics"]
    assert json.loads(botfeel("run", pinned, "--json", "--blunders").out)["metrics"]["blunders"] == 20
    botfeel("sweep", pinned, "--vary", "grenade.fuse_s=2.2,9", "--seeds", "1", "--jobs", "1", "-o", "out")
    rows = csv.DictReader(Path("out/runs.csv").read_text("utf-8-sig").splitlines())
    assert [float(row["blunders"]) for row in rows] == [20, 0]
    assert "Blunders a minute" in Path("out/report.html").read_text("utf-8")


def test_solve_can_aim_at_the_metric(botfeel, pinned):
    search = "--vary", "grenade.fuse_s=2.2..9", "--target", "blunders=0", "--trials", "3", "--seeds", "2"
    result = botfeel("solve", pinned, *search, "--jobs", "1", "-o", "calm.yaml")
    assert result.code == 0 and "blunders" in result.out
