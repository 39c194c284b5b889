"""The commands, with a game of one's own, with presets, and with values that do not reach every bot."""

import csv
import json
import shutil
from pathlib import Path

import pytest

OLD_FILE = Path(__file__).parents[1] / "released/c6d02d5/tunables.yaml"
DUEL = "run", "duel", "--seconds", "3", "--json"


def digest(result):
    return json.loads(result.out)["digest"]


def test_a_class_value_that_wins_is_named_unless_it_is_set_too_or_is_not_in_the_fight(botfeel):
    off = "--set", "strafe.enabled=false"
    warning = botfeel(*DUEL, *off, "--set", "aim.accuracy=5").err
    assert "strafe.enabled does not reach vet" in warning and "class.vet.strafe.enabled=true" in warning
    assert "accuracy" not in warning and "ace" not in warning
    assert botfeel(*DUEL, *off, "--set", "class.vet.strafe.enabled=false").err == ""
    assert botfeel(*DUEL, *off, "--set", "duel.opponent=basic").err == ""
    Path("tunables.yaml").write_text("loadout.grenades: 0")
    assert "loadout.grenades does not reach vet" in botfeel(*DUEL).err


@pytest.mark.parametrize("in_the_file", [False, True])
def test_an_old_file_that_pins_a_class_says_so_and_unpin_mends_it(botfeel, in_the_file):
    shutil.copy(OLD_FILE, path := Path("tunables.yaml"))
    before, change = botfeel(*DUEL), ["--set", "aim.accuracy=0.3"]
    if in_the_file:
        path.write_text(path.read_text("utf-8").replace("\n  accuracy: 1\n", "\n  accuracy: 0.3\n"), "utf-8")
        change = []
    pinned = botfeel(*DUEL, *change)
    assert before.err == "" and digest(pinned) == digest(before)
    assert "pins class.vet.aim.accuracy=1.3" in pinned.err and "botfeel unpin tunables.yaml" in pinned.err
    assert botfeel("unpin").code == 0 and "# Divides the adjustment error." in path.read_text("utf-8")
    freed = botfeel(*DUEL, *change)
    assert freed.err == "" and digest(freed) != digest(before)
    assert "pins nothing" in botfeel("unpin").out


def test_presets_are_an_axis_of_a_sweep_and_each_row_can_be_repeated(botfeel):
    Path("mine.yaml").write_text("extends: hard\naim.accuracy: 0.2")
    vary = "--vary", "tunables=easy,mine.yaml"
    assert botfeel("sweep", "duel", *vary, "--seeds", "1", "--seconds", "3", "--jobs", "1", "-o", "out").code == 0
    rows = {row["tunables"]: row["digest"] for row in csv.DictReader(Path("out/runs.csv").read_text().splitlines())}
    assert rows["easy"] != rows["mine.yaml"] and "swept-preset-2.yaml" in Path("out/report.html").read_text("utf-8")
    for preset in ("mine.yaml", "out/swept-preset-2.yaml"):
        assert digest(botfeel(*DUEL, "--stand-in", "regular", "--tunables", preset)) == rows["mine.yaml"]


def test_a_new_games_keys_are_checked_swept_and_exported(botfeel):
    botfeel("init", "--game")
    assert botfeel("check", *map(str, Path().glob("*.yaml"))).code == 0
    exported = json.loads(botfeel("export", "--changed", "--set", "weapon.pump.damage=30").out)["tunables"]
    assert {key: entry["default"] for key, entry in exported.items()} == {"weapon.pump.damage": 16}
    vary = "--vary", "class.heavy.move.run_m_s=2,8"
    result = botfeel("sweep", "scenario.yaml", *vary, "--seeds", "1", "--seconds", "2", "--jobs", "1", "-o", "out")
    assert (result.code, result.err.count("warning")) == (0, 0)
    assert "#e0a020" in Path("out/report.html").read_text("utf-8")


def test_feel_checks_a_games_own_promises(botfeel):
    promises = """
        promises:
          Close kills: {metric: player_deaths, min: 0.5, range_m: 4, player: still, seconds: 4, seeds: 4}
          Scenarios count: {metric: deaths, max: 0, scenario: empty.yaml, seeds: 1}
        """
    Path("game.yaml").write_text(promises)
    Path("empty.yaml").write_text("game: game.yaml\nmap: {size: [9, 9]}\nseconds: 1")
    result = botfeel("feel", "--jobs", "1", "--json")
    assert [(line["promise"], line["kept"]) for line in map(json.loads, result.out.splitlines())] == [
        ("Close kills", True), ("Scenarios count", True)
    ]  # fmt: skip
    broken = botfeel("feel", "--jobs", "1", "--set", "vision.range_m=1", "--set", "hearing.sharpness=0")
    assert broken.code == 1 and "BROKEN Close kills" in broken.out
    Path("game.yaml").write_text(promises.replace("metric: deaths", "metric: daeths"))
    assert "game.yaml:4: " in botfeel("check", "game.yaml").err
