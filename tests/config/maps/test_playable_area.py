"""Automatic spawns go where a level is meant to be played."""

import json

import numpy as np
import pytest

from sandbox.config.scenario.map_spec import SpawnSpec
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.match.map_check import map_problems
from sandbox.match.spawn_placement import with_spawns
from tests.config.maps.builders import blocked, csv_layer, load, tmx
from tests.support import SHARED, fight, needs_shared

LEVELS = SHARED / "data" / "levels"
TOP_DOWN = "ldtk/Typical_TopDown_example.ldtk"


def room(low, high):
    """The walls and the floor of a square room in a map of 50 by 50 tiles."""
    walls, floor = np.zeros((2, 50, 50), int)
    walls[low - 1 : high + 1, low - 1 : high + 1] = floor[low:high, low:high] = 1
    return walls - floor, floor


def spawns_on(folder, body):
    scenario = with_spawns(Scenario(map=load(folder, tmx(body, (50, 50))), teams={"TR": 5, "NC": 5}))
    return np.array([spawn.at for spawn in scenario.map.all(SpawnSpec)])


def inside(points, low, high):
    return ((points > low) & (points < high)).all(axis=1).tolist()


def test_a_walled_level_wins_over_the_larger_margin_around_it(tmp_path):
    assert inside(spawns_on(tmp_path, csv_layer(room(15, 35)[0])), 15, 35) == [True, True]


def test_a_field_wins_over_a_sealed_hut_in_it(tmp_path):
    assert inside(spawns_on(tmp_path, csv_layer(room(20, 28)[0])), 20, 28) == [False, False]


def test_they_keep_to_the_painted_floor_where_the_walls_have_a_gap(tmp_path):
    walls, floor = room(15, 35)
    walls[20:30, 14] = 0
    assert inside(spawns_on(tmp_path, csv_layer(floor, name="Ground") + csv_layer(walls)), 15, 35) == [True, True]


def test_they_keep_indoors_where_an_exit_joins_a_level_to_its_margin(tmp_path):
    walls = room(8, 42)[0]
    walls[24:26, 7] = 0
    assert inside(spawns_on(tmp_path, csv_layer(walls)), 8, 42) == [True, True]


def test_a_few_flowers_are_not_taken_for_the_floor(tmp_path):
    flowers = room(20, 23)[1]
    spawns = spawns_on(tmp_path, csv_layer(flowers, name="Flowers") + csv_layer(room(5, 45)[0]))
    assert inside(spawns, 20, 23) == [False, False]


@pytest.mark.parametrize(("at", "within"), [(240, [True, True]), (195, [False, False])])
def test_the_first_team_starts_where_the_levels_player_does_unless_that_is_in_a_wall(tmp_path, at, within):
    start = f'<objectgroup><object name="player-start" x="{at}" y="240"/></objectgroup>'
    spawns = spawns_on(tmp_path, csv_layer(room(20, 28)[0]) + start)
    assert inside(spawns, 20, 28) == within
    assert (spawns[0].tolist() == [24, 24]) == within[0]


@needs_shared
@pytest.mark.parametrize(
    ("name", "area"),
    [
        ("kidscancode/level1.tmx", (0, 0, 50, 30)),
        ("ldtk/AutoLayers_1_basic.ldtk", (0, 1, 37, 26)),
        (TOP_DOWN, (0, 3, 32, 12)),
        (f"{TOP_DOWN}#World_Level_1", (3, 2, 16, 11)),
        (f"{TOP_DOWN}#World_Level_2", (0, 4, 12, 12)),
    ],
)
def test_a_real_level_plays_as_it_is(name, area):
    assert map_problems(load_scenario(LEVELS / name)) == []
    run = fight(f"{{map: {json.dumps(str(LEVELS / name))}, teams: {{TR: 4, NC: 4}}}}", seconds=20)
    spawns = np.array([spawn.at for spawn in run.match.scenario.map.all(SpawnSpec)])
    assert inside(spawns, area[:2], area[2:]) == [True, True]
    assert run.first("hit")


@needs_shared
@pytest.mark.parametrize("name", [TOP_DOWN, "ldtk/AutoLayers_1_basic.ldtk"])
def test_a_real_projects_walls_are_its_int_grid(name):
    layers = json.loads((LEVELS / name).read_bytes())["levels"][0]["layerInstances"]
    (cells,) = (layer["intGridCsv"] for layer in layers if layer["intGridCsv"])
    spec = load_scenario(LEVELS / name).map
    assert np.ravel(blocked(spec.model_copy(update={"objects": []}))).tolist() == cells


@needs_shared
def test_a_real_levels_58_wall_objects_block_and_its_zombies_do_not():
    walls = load_scenario(LEVELS / "kidscancode/level1.tmx").map.walls
    text = f"map: {{file: {json.dumps(str(LEVELS / 'kidscancode/level1.tmx'))}, ignore: [Obstacles]}}"
    assert len(walls) - len(fight(text, seconds=0).match.scenario.map.walls) == 58
