"""The tutorial's files and commands, taken from the page itself, do what the page says."""

import re
import shlex
from pathlib import Path

import pytest

from sandbox.cli import main

PAGE = (Path(__file__).parents[1] / "docs/tutorial.md").read_text(encoding="utf-8")
# A file is a YAML block that follows its name and a colon.
FILES = dict(re.findall(r"(?ms)`([\w/-]+\.yaml)`:\n\n```yaml\n(.*?)^```", PAGE))
# A command is followed by what it prints, in which "..." stands for any text.
COMMANDS = re.findall(r"(?m)^\$ botfeel (?!play)(.+)\n((?:(?!```|\$ ).*\n)*)", PAGE)


@pytest.fixture
def botfeel(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds the page's files, and gives its exit code and output."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(shlex.split(line))
        return ended.value.code, "".join(capsys.readouterr())

    return run


def test_no_file_or_command_on_the_page_is_overlooked():
    assert len(FILES) == PAGE.count("```yaml") > 0
    assert len(COMMANDS) == PAGE.count("$ botfeel") - PAGE.count("$ botfeel play") > 0


@pytest.mark.parametrize(("line", "shown"), COMMANDS, ids=[line for line, _ in COMMANDS])
def test_a_command_prints_what_the_page_shows(botfeel, line, shown):
    code, printed = botfeel(line)
    assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.DOTALL), printed
    assert code == (1 if ": expected " in shown else 0)


@pytest.mark.parametrize("seed", range(2, 8))
def test_the_scenario_needs_both_changes_whatever_the_seed(botfeel, seed):
    def passes(options):
        code, _ = botfeel(f"run guard.yaml --seed {seed} {options}")
        assert code in (0, 1)
        return code == 0

    assert passes("--tunables presets/wide-slow.yaml")
    assert not passes("--set vision.fov_deg=90")
    assert not passes("--set recognition.medium_s=[0.8,1.2]")
