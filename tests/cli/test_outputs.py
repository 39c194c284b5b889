"""No output replaces a user's file, and every output replaces an earlier one of its own."""

import inspect
import os
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image
from typer.models import OptionInfo

from sandbox.api import Fight
from sandbox.cli.app import app
from sandbox.config.errors import InputError
from sandbox.core.discovery import import_all
from tests.playtest.testers import made_up
from tests.system import needs_symlinks

YARD = "map: {size: [30, 20]}\nseconds: 0.2\nteams: {TR: 1, NC: 1}\n"
USERS_FILES = [YARD, "size: [30, 20]\n", '{"vision.fov_deg": 75}', '<?xml version="1.0"?>\n<template/>\n', "my notes"]
SOLVE = "solve yard.yaml --vary vision.fov_deg=60..90 --target deaths=0 --trials 3 --seeds 1 --jobs 1 -o o.yaml"
SWEEP = "sweep yard.yaml --vary tunables=easy --seeds 1 --jobs 1 -o ."
SWEPT = "runs.csv report.html journal.jsonl swept-scenario.yaml swept-tunables.yaml swept-preset-1.yaml"

# Each command line ends with an option that names an output, and is listed with the files that it writes.
QUICK = {
    "run yard.yaml --events o.jsonl": "o.jsonl",
    "run yard.yaml --trace o.csv": "o.csv",
    "run yard.yaml --replay o.replay": "o.replay",
    "run yard.yaml --junit o.xml": "o.xml",
    "export -o o.json": "o.json",
    "export --changed -o o.json": "o.json",
    "shot yard.yaml --size 320x240 -o o.png": "o.png",
    "shot yard.yaml --size 320x240 -o o.jpg": "o.jpg",
    "record yard.yaml --size 320x240 -o o.mp4": "o.mp4",
    "record yard.yaml --size 320x240 -o o.webm": "o.webm",
    "record yard.yaml --size 320x240 -o o.gif": "o.gif",
    "compare yard.yaml --seconds 12 -o o.html": "o.html",
    "moment yard.yaml --at 0.1 -o o.yaml": "o.yaml",
    SOLVE: "o.yaml",
    SWEEP: SWEPT,
}
OUTPUTS = QUICK | {
    "play yard.yaml --events o.jsonl": "o.jsonl",
    "play yard.yaml --trace o.csv": "o.csv",
    "play yard.yaml --export-live o.json": "o.json",
    "export --kit .": "values.json cases.json specification.md duel.yaml plots/aim.svg csharp/Botfeel/Bot.cs",
    "playtest --report played -o .": "report.html answers.csv",
    "fit a.replay -o o.yaml": "o.yaml o.yaml.journal",
}
INPUT_OPTIONS = {"--tunables", "--behaviours", "--with", "--questions", "--person-or-bot", "--report"}


@pytest.fixture(autouse=True)
def yard(botfeel):
    Path("yard.yaml").write_text(YARD)


def test_every_option_that_takes_a_path_is_tried_here():
    import_all("sandbox.cli.commands")
    tried = {(line.split()[0], line.split()[-2]) for line in OUTPUTS}
    for command in app.registered_commands:
        name = command.callback.__name__
        for parameter in inspect.signature(command.callback).parameters.values():
            kind, info = get_args(parameter.annotation) or (None, None)
            if isinstance(info, OptionInfo) and "Path" in str(kind):
                flags = info.default, *info.param_decls
                assert any(flag in INPUT_OPTIONS or (name, flag) in tried for flag in flags), (name, flags)


@pytest.mark.parametrize("line", OUTPUTS)
def test_a_users_file_is_never_replaced(botfeel, line):
    if line.startswith("playtest"):
        made_up("played", "Ana", "a")
    for number, path in enumerate(map(Path, OUTPUTS[line].split())):
        path.parent.mkdir(parents=True, exist_ok=True)
        for text in USERS_FILES if number == 0 else [f"format: 1\n{YARD}"]:
            path.write_text(text)
            result = botfeel(*line.split())
            assert (result.code, path.read_text()) == (2, text)
            assert f"{path}: cannot be written, as a file is there that is not" in result.err
        path.unlink()


@pytest.mark.parametrize("line", QUICK)
def test_an_earlier_output_is_replaced(botfeel, line):
    first, second = botfeel(*line.split()), botfeel(*line.split())
    assert first.code == second.code != 2, second.err
    assert all(Path(name).stat().st_size for name in OUTPUTS[line].split())


@pytest.mark.parametrize("link", [os.link, pytest.param(os.symlink, marks=needs_symlinks)])
def test_a_link_does_not_hide_an_input_or_another_output(botfeel, link):
    link("yard.yaml", "linked.csv")
    assert "this command reads it" in botfeel("run", "yard.yaml", "--trace", "linked.csv").err
    assert Path("yard.yaml").read_text() == YARD
    Path("log").touch()
    link("log", "same")
    assert "another option writes it" in botfeel("run", "yard.yaml", "--events", "log", "--trace", "same").err


def test_an_earlier_output_is_kept_once_it_is_an_input_or_has_been_edited(botfeel):
    botfeel(*SOLVE.split())
    found = Path("o.yaml").read_bytes()
    Path("mine.yaml").write_text("extends: o.yaml\n")
    assert "this command reads it" in botfeel(*SOLVE.split(), "--tunables", "mine.yaml").err
    Path("o.yaml").write_bytes(found + b"aim.accuracy: 0.5\n")
    assert "has been edited" in botfeel(*SOLVE.split()).err
    Path("o.yaml").write_bytes(found.replace(b"\n", b"\r\n"))
    assert botfeel(*SOLVE.split()).code != 2


def test_a_film_does_not_replace_a_tileset_that_is_a_gif(botfeel):
    Image.linear_gradient("L").save("tiles.gif", transparency=0)
    tiles = Path("tiles.gif").read_bytes()
    assert tiles.startswith(b"GIF89a") and botfeel("record", "yard.yaml", "-o", "tiles.gif").code == 2
    assert Path("tiles.gif").read_bytes() == tiles


def test_a_picture_notes_a_relative_value(botfeel):
    assert botfeel("shot", "yard.yaml", "--set", "class.vet.vision.fov_deg={times: 1.2}", "-o", "o.png").code == 0
    assert Image.open("o.png").info["Tunables"] == '{"class.vet.vision.fov_deg": {"times": 1.2}}'


def test_the_api_keeps_a_users_file_too():
    with pytest.raises(InputError, match="not a replay"):
        Fight("yard.yaml").save_replay("yard.yaml")
    assert Path("yard.yaml").read_text() == YARD
