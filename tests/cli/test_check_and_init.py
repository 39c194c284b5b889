"""`botfeel check`, `botfeel init`, and the command line as a whole."""

import subprocess
import sys
from pathlib import Path

import pytest

import sandbox
from sandbox.cli.reference.tunables import tunables_page
from sandbox.config.tunables.sections import SECTIONS
from tests.support import GAME


def test_what_init_writes_checks_and_runs(botfeel):
    assert botfeel("init", "my café").code == 0
    files = [f"my café/{name}.yaml" for name in ("tunables", "map", "scenario")]
    checked = botfeel("check", *files)
    assert (checked.code, checked.err) == (0, "")
    assert all(
        kind in line for kind, line in zip(("tunables", "a map", "a skirmish"), checked.out.splitlines(), strict=True)
    )
    assert botfeel("run", files[2], "--tunables", files[0], "--seconds", "2").code == 0


def test_init_overwrites_nothing(botfeel):
    Path("tunables.yaml").write_text("# mine")
    result = botfeel("init")
    assert (result.code, Path("tunables.yaml").read_text()) == (0, "# mine")
    assert "kept tunables.yaml" in result.out
    assert Path("scenario.yaml").exists()
    assert botfeel("init", "tunables.yaml").code == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("vison: {fov_deg: 75}", "bad.yaml:1: vison.fov_deg is not a tunable"),
        ("sise: [9, 9]\nwalls: []", "bad.yaml:1: sise: unknown key; did you mean size?"),
        ("seed: 1\nmapp: duel", "bad.yaml:2: mapp: unknown key; did you mean map?"),
        ("size: [30, 30]\nobjects: [{kind: door, from: [9, 9], to: [9, 12]}]", "is in no wall"),
    ],
)
def test_check_tells_the_kinds_apart_and_goes_on_after_a_fault(botfeel, text, words):
    Path("bad.yaml").write_text(text)
    Path("good.yaml").write_text("vision.fov_deg: 75")
    result = botfeel("check", "bad.yaml", "good.yaml")
    assert (result.code, result.out) == (2, "good.yaml: ok, 1 tunable\n")
    assert words in result.err


def test_check_says_that_an_empty_file_is_empty(botfeel):
    Path("map.yaml").touch()
    assert "empty" in botfeel("check", "map.yaml").out


def test_a_bare_map_is_playable(botfeel):
    Path("field.yaml").write_text("size: [40, 40]")
    result = botfeel("run", "field.yaml", "--seconds", "1", "--events", "e.jsonl")
    assert result.code == 0
    assert "warning: the map has no spawn" in result.err
    assert Path("e.jsonl").read_text().count('"event": "spawn"') == 21


def test_options_with_no_command_go_to_play(botfeel):
    result = botfeel("--set", "vision.fov=1")
    assert result.code == 2
    assert "did you mean vision.fov_deg?" in result.err


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "sandbox", "--help"]
    shown = subprocess.run(
        command, capture_output=True, text=True, check=True, cwd=Path(sandbox.__file__).parent.parent
    )
    loaded = {line.rpartition("|")[2].strip() for line in shown.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numpy", "numba", "pygame", "pydantic"}
    assert "check" in shown.stdout


def test_the_reference_page_has_every_tunable():
    page = tunables_page()
    for key, tunable in GAME.tunables.items():
        section, (_, *entry, name) = tunable.section, key.split(".")
        assert (f"`{section}.NAME.{name}`" if SECTIONS[section].entries else f"`{key}`") in page
        assert all(f"`{row}`" in page for row in entry)
