import json
from pathlib import Path

import pytest

from sandbox.config.tuning.files import read_tunables
from sandbox.lab import runs
from sandbox.view.tools.tuning.presets import Presets

QUICK = "--jobs", "1", "--seeds", "1", "-o", "presets/found.yaml"


@pytest.fixture(autouse=True)
def scenario(botfeel):
    Path("tunables.yaml").write_text("aim.reaction_s: 0.2")
    Path("fight.yaml").write_text("""
        map: {size: [80, 40]}
        seconds: 1.5
        actors:
          - {name: mark, team: TR, control: dummy, at: [25, 20]}
          - {name: bot, team: NC, at: [45, 20], facing: 180, order: hold}
        """)


def test_it_meets_a_target_on_fresh_seeds_and_its_preset_does_too(botfeel, monkeypatch):
    seeds, real = [], runs._simulate
    monkeypatch.setattr(runs, "_simulate", lambda scenario, run: seeds.append(run.seed) or real(scenario, run))
    wish = "--vary", "recognition.medium_s=0..1.2", "--target", "time_to_first_shot_s=0.9", "--trials", "8"
    result = botfeel("solve", "fight.yaml", *wish, *QUICK)
    assert result.code == 0 and "fresh seeds 5 to 8" in result.out
    assert seeds[-4:] == [5, 6, 7, 8] and max(seeds[:-4]) == 4
    assert Presets(Path("presets")).read("found")["aim.reaction_s"] == (0.2, 0.2)
    summary = json.loads(botfeel("run", "fight.yaml", "--tunables", "presets/found.yaml", "--seed", "99", "--json").out)
    assert summary["metrics"]["time_to_first_shot_s"] == pytest.approx(0.9, abs=0.15)


def test_it_says_when_a_target_is_out_of_reach(botfeel):
    wish = "--vary", "recognition.medium_s=0..0.5", "--target", "time_to_first_shot_s=3", "--trials", "3"
    result = botfeel("solve", "fight.yaml", *wish, *QUICK, "--seconds", "0.8")
    assert result.code == 1 and "out of reach" in result.out and "out of reach" in result.err
    assert read_tunables("presets/found.yaml")["recognition.medium_s"] == (0.5, 0.5)


@pytest.mark.parametrize(
    ("vary", "target", "cause"),
    [
        ("aim.recoil=1..2", "winrate=0.7", "did you mean win_rate"),
        ("aim.recoil=1..2", "win_rate=70", "70%"),
        ("aim.recoil=1..2", "win_rate=0,7", "decimal comma"),
        ("aim.recoil=1..2", "win_rate=nan", "a share"),
        ("aim.recoil=2..1", "win_rate=70%", "low end first"),
        ("aim.recoil=1,2", "win_rate=70%", "LOW..HIGH"),
        ("duel.opponent=basic..vet", "win_rate=70%", "sweep it"),
    ],
)
def test_bad_options_are_refused(botfeel, vary, target, cause):
    result = botfeel("solve", "fight.yaml", "--vary", vary, "--target", target, *QUICK)
    assert result.code == 2 and cause in result.err
