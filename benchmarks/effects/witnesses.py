"""The scenes, and the stored witnesses: for each key, a scene and a value that changes what happens in it."""

import csv
import json
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from sandbox.config.game_file.files import default_game
from sandbox.config.scenario.scenario_files import demo_scenarios, load_scenario, parse_scenario
from sandbox.config.scenario.scenario_spec import Scenario

from .catalogue_scenes import catalogue_scenes
from .trials import Control

SCENES, WITNESSES = Path(__file__).with_name("scenes.yaml"), Path(__file__).with_name("witnesses.csv")


class Witness(NamedTuple):
    key: str
    scene: str
    value: Any
    tick: int
    """Where the two fights parted when it was found: a guide to what a check costs."""


@cache
def _written() -> dict[str, Any]:
    return yaml.load(SCENES.read_bytes(), yaml.CSafeLoader)


@cache
def _trees() -> dict[str, Any]:
    return dict(catalogue_scenes()) | _written()


def general_scenes() -> list[str]:
    return [*_written(), *demo_scenarios()]


def load_scene(name: str) -> Scenario:
    return parse_scenario(json.dumps(_trees()[name])) if name in _trees() else load_scenario(name)


def read_witnesses() -> dict[str, Witness]:
    with WITNESSES.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))[1:]
    return {key: Witness(key, scene, json.loads(value), int(tick)) for key, scene, value, tick in rows}


def write_witnesses(witnesses: dict[str, Witness]) -> None:
    rows = [
        w._replace(value=json.dumps(w.value)) for key, w in sorted(witnesses.items()) if key in default_game().tunables
    ]
    with WITNESSES.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([Witness._fields, *rows])


def failing(witnesses: Iterable[Witness]) -> list[str]:
    """The keys of those that change nothing, when run from the start."""
    keys = []
    for scene, group in groupby(sorted(witnesses, key=lambda w: w.scene), lambda w: w.scene):
        control = Control(load_scene(scene)) if scene in _trees() or scene in demo_scenarios() else None
        keys += [w.key for w in group if not (control and control.parts_at({w.key: w.value}))]
    return keys
