"""`botfeel run` over several seeds, and its report for continuous integration."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from sandbox.api import Fight
from sandbox.replay.recording import open_replay

# Recognition takes anything from 0.2 to 1.8 s, so about half of all seeds spot the mark within a second.
TOSS = """
map: {size: [60, 40]}
seconds: 1
seed: 5
seeds: 10
set: {recognition.medium_s: [0.2, 1.8]}
actors:
  - {name: guard, team: NC, at: [10, 20], order: hold}
  - {name: "a <mark> & é", team: TR, control: dummy, at: [40, 20]}
expect:
  - {event: death, actor: "a <mark> & é", count: 0}
"""
SEEDS = range(5, 15)


def write(holds=1):
    Path("toss.yaml").write_text(f"{TOSS}  - {{event: spot, level: full, holds: {holds}}}", encoding="utf-8")


@pytest.fixture
def failing(botfeel):
    """The seeds on which the guard is too slow, each run by itself."""
    write()
    fights = {seed: Fight("toss.yaml", seed=seed) for seed in SEEDS}
    seeds = [seed for seed, fight in fights.items() if fight.run() and fight.failures()]
    assert 0 < len(seeds) < 9
    return seeds


def test_an_expectation_must_hold_on_its_share_of_the_seeds(botfeel, failing):
    held = 10 - len(failing)
    write(held / 10)
    assert botfeel("run", "toss.yaml").code == 0
    write(held / 10 + 0.01)
    result = botfeel("run", "toss.yaml")
    assert result.code == 1 and "1 of 2 expectations met" in result.out
    assert f"held on {held} of 10 seeds, and needs {held + 1}; with seed {failing[0]}, expected" in result.err


def test_json_has_a_line_for_each_seed_and_the_seed_option_tries_one(botfeel, failing):
    lines = botfeel("run", "toss.yaml", "--json").out.splitlines()
    assert [json.loads(line)["seed"] for line in lines] == list(SEEDS)
    for seed in (failing[0], min({*SEEDS} - {*failing})):
        alone = botfeel("run", "toss.yaml", "--json", "--seed", str(seed))
        assert json.loads(alone.out)["digest"] == json.loads(lines[seed - 5])["digest"]
        assert alone.code == (seed in failing)


def test_the_logs_are_of_the_first_seed_that_fails_or_else_of_the_first(botfeel, failing):
    start = next(seed for seed in SEEDS if seed not in failing and seed < failing[-1])
    Path("later.yaml").write_text(Path("toss.yaml").read_text("utf-8").replace("seed: 5", f"seed: {start}"), "utf-8")
    botfeel("run", "later.yaml", "--replay", "a.replay", "--events", "a.jsonl")
    assert open_replay("a.replay").header.seed == next(seed for seed in failing if seed > start)
    assert '"full"' not in Path("a.jsonl").read_text("utf-8")
    assert botfeel("run", "later.yaml", "--replay", "b.replay", "--set", "recognition.medium_s=[0.2,0.3]").code == 0
    assert open_replay("b.replay").header.seed == start


def test_junit_has_a_case_for_each_expectation(botfeel, failing):
    assert botfeel("run", "toss.yaml", "duel", "--seconds", "1", "--junit", "out.xml").code == 1
    root = ElementTree.parse("out.xml").getroot()
    assert [root.get(total) for total in ("tests", "failures", "errors")] == ["3", "1", "0"]
    (met, unmet), (ran,) = root
    assert met.get("name") == "1. 0 death (actor: a <mark> & é)" and not len(met) and not len(ran)
    assert [int(line.split()[1][:-1]) for line in unmet.find("failure").text.splitlines()] == failing


def test_junit_reports_a_mistake_in_a_behaviour_as_an_error(botfeel):
    write()
    Path("mine").mkdir()
    Path("mine/slip.py").write_text(
        "from sandbox.api import Priority, State, interrupt\n"
        "class Idle(State):\n    name = 'idle_about'\n"
        "@interrupt(Priority.COMBAT + 1, to=Idle)\ndef slip(bot):\n    return 1 / 0\n"
    )
    assert botfeel("run", "toss.yaml", "--behaviours", "mine", "--junit", "out.xml").code == 2
    assert "ZeroDivisionError" in ElementTree.parse("out.xml").find(".//error").get("message")


@pytest.mark.parametrize("path", ["toss.yaml", "missing/out.xml"])
def test_a_report_that_cannot_be_written_is_refused_before_any_fight(botfeel, path):
    write()
    result = botfeel("run", "toss.yaml", "--junit", path)
    assert (result.code, result.out) == (2, "") and "cannot be written" in result.err
