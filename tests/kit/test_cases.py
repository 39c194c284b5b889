"""The C# library against the reference cases, and that a wrong formula on either side is caught."""

import os
import re
import shutil
import subprocess
import sys
from random import Random

import pytest

from benchmarks.kit_duel import compile_program
from sandbox.config.game_file.files import load_game
from sandbox.config.shipped import PACKAGE, PRESETS
from sandbox.config.tuning.export import values_file
from sandbox.config.tuning.files import read_layers
from sandbox.config.tuning.tuning import Tuning
from sandbox.kit.cases import cases_file
from sandbox.kit.model import TOPICS, keys_of
from tests.kit.mono import mono, needs_mono

pytestmark = needs_mono


def wild_values(game, seed):
    """Every tunable of the model, anywhere in its range."""
    rng, tuning, values = Random(seed), Tuning({}, game), {}
    for key in (key for topic in TOPICS for key in keys_of(topic, tuning) if key in game.tunables):
        tunable = game.tunables[key]
        # Low values are the more usual, and the more eventful.
        ends = sorted(tunable.low + (tunable.high - tunable.low) * rng.random() ** 3 for _ in range(2))
        ends = [round(end) if tunable.whole else end for end in ends]
        values[key] = {"switch": rng.random() < 0.5, "pair": ends, "number": rng.choice(ends)}[tunable.kind]
    return values


def run_cases(runner, folder, game, values):
    (folder / "values.json").write_bytes(values_file(values, game))
    (folder / "cases.json").write_bytes(cases_file(Tuning(values, game)))
    return mono(runner, folder / "values.json", folder / "cases.json")


@pytest.mark.parametrize("tuning", ["normal", "hard", "wild"])
@pytest.mark.parametrize("game", ["planetside", "breach"])
def test_the_library_passes_the_reference_cases(runner, tmp_path, game, tuning):
    game = load_game(game)
    values = wild_values(game, 5) if tuning == "wild" else read_layers([PRESETS / f"{tuning}.yaml"], game).values
    result = run_cases(runner, tmp_path, game, values)
    assert result.returncode == 0, result.stdout + result.stderr
    assert int(re.search(r"with (\d+) outputs", result.stdout)[1]) > 30_000


def replace_once(path, right, wrong):
    text = path.read_text("utf-8")
    assert text.count(right) == 1
    path.write_text(text.replace(right, wrong), "utf-8")


@pytest.mark.parametrize(
    ("file", "right", "wrong", "case"),
    [
        (
            "Senses",
            'TickS / bot.Values["recognition.fade_s"]',
            'TickS * bot.Values["recognition.fade_s"]',
            "recognition",
        ),
        ("Hand", "PeakOverMean = 1.875", "PeakOverMean = 1.5", "turning"),
        ("Aiming", "+ handLag + flight)", "+ handLag - flight)", "aim"),
        ("Feet", "habits.Rhythm - outward", "habits.Rhythm + outward", "strafing"),
    ],
)
def test_a_wrong_formula_in_the_library_fails(kit, tmp_path, file, right, wrong, case):
    sources = shutil.copytree(kit / "csharp", tmp_path / "csharp")
    replace_once(sources / f"Botfeel/{file}.cs", right, wrong)
    program = compile_program(sources, sources / "Programs/Cases.cs", tmp_path)
    result = mono(program, kit / "values.json", kit / "cases.json")
    assert result.returncode == 1
    assert f"FAILED {case} (" in result.stdout


def test_a_wrong_formula_in_the_fight_fails(runner, tmp_path):
    """The formula is changed in a copy of Botfeel, in a kernel that no code of the kit names."""
    shutil.copytree(PACKAGE, tmp_path / "sandbox", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(PACKAGE.parent / "games", tmp_path / "games")
    replace_once(tmp_path / "sandbox/bots/aiming/hand.py", "(6 * time_share - 15)", "(6 * time_share - 15.01)")
    export = [sys.executable, "-m", "sandbox", "export", "--kit", "kit", "--game", "breach", "--tunables", "normal"]
    subprocess.run(export, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)
    result = mono(runner, tmp_path / "kit/values.json", tmp_path / "kit/cases.json")
    assert result.returncode == 1
    assert "FAILED turning (" in result.stdout


def test_cases_do_not_pass_with_the_values_of_another_tuning(kit, runner, tmp_path):
    (tmp_path / "values.json").write_bytes(values_file({"aim.error_kept": [0.5, 0.76]}, load_game("planetside")))
    result = mono(runner, tmp_path / "values.json", kit / "cases.json")
    assert result.returncode == 1
    assert "FAILED next_error (" in result.stdout
