"""docs/extending.md, followed to the letter in a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sandbox.api import Fight

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/extending.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    for part in ("sandbox", "games", "maps", "benchmarks", "tests/bots"):
        shutil.copytree(ROOT / part, folder / part)
    for file in ("tunables.yaml", "pyproject.toml", "tests/__init__.py", "tests/conftest.py", "tests/support.py"):
        shutil.copy(ROOT / file, folder / file)
    for path, text in re.findall(r"(?ms)^```(?:python|yaml)\n# (\S+)\n(.*?)^```", PAGE):
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def run(clone, command):
    program, *words = command.split()
    words = ["-m", "sandbox", *words] if program == "botfeel" else words
    environment = os.environ | {"PYTHONPATH": str(clone)}
    return subprocess.check_output([sys.executable, *words], cwd=clone, env=environment, text=True)


def test_the_pages_commands_pass_and_leave_every_new_tunable_witnessed_and_documented(clone):
    (commands,) = re.findall(r"(?ms)^```sh\n(.*?)^```", PAGE)
    for command in commands.splitlines():
        run(clone, command)
    for written in ("benchmarks/effects/witnesses.csv", "docs/tunables.md"):
        text = (clone / written).read_text(encoding="utf-8")
        assert all(f"breather.{name}" in text for name in ("under", "rest_s", "every_s"))
    assert "`breather`" in (clone / "docs/states.md").read_text(encoding="utf-8")


def test_the_additions_change_no_other_fight(clone):
    fight = Fight("tower")
    fight.run(10)
    assert json.loads(run(clone, "botfeel run tower --seconds 10 --json"))["digest"] == fight.summary()["digest"]


def test_the_additions_keep_the_rules_for_states_and_priorities(clone):
    assert " passed" in run(clone, "python -m pytest -q tests/bots/test_state_machine.py")


def test_a_team_scores_on_the_hill(clone):
    teams = json.loads(run(clone, "botfeel run hill.yaml --json"))["teams"]
    assert max(team["score"] for team in teams.values()) > 0
