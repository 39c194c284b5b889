import json

import numpy as np
import pytest

from sandbox.config.errors import InputError
from sandbox.config.scenario.map_files import load_map
from sandbox.config.scenario.scenario_files import load_with_sources, parse_scenario, scenario_text
from tests.config.maps.builders import (
    PLAN,
    blocked,
    boxes,
    entities,
    entity,
    int_grid,
    ldtk,
    ldtk_layer,
    ldtk_level,
    load,
    load_linked,
)

ROW = np.array([[1, 2, 3, 0]])
TWO = ldtk_level(int_grid()), ldtk_level(int_grid(cells=1 - PLAN), name="Cave", iid="5b17")


def play(folder, *layers, size=(60, 40), **keys):
    return load(folder, ldtk(ldtk_level(*layers, size=size), **keys), "a.ldtk")


def test_an_int_grid_blocks_by_its_layers_name_or_its_values(tmp_path, caplog):
    assert blocked(play(tmp_path, int_grid())) == PLAN.tolist()
    assert blocked(play(tmp_path, int_grid("IntGrid"), values=["walls"])) == PLAN.tolist()
    assert blocked(play(tmp_path, int_grid(cells=ROW), values=["dirt", "stone", "floor"]))[0][:4] == [1, 1, 0, 0]
    assert caplog.text == ""


def test_other_values_are_listed_and_a_scenario_takes_them_in_by_name_or_number(tmp_path, caplog):
    assert boxes(play(tmp_path, int_grid("Map", ROW), values=["walls", "water", None])) == [(0, 0, 1, 1)]
    assert "in layer 'Map', the values 'water', '3'" in caplog.text
    spec = load_linked(tmp_path, "cover: [Water], walls: [3]", "a.ldtk")
    assert sorted((wall.from_[0], wall.low) for wall in spec.walls) == [(0, False), (1, True), (2, False)]
    assert boxes(play(tmp_path, int_grid(cells=ROW), values=["walls", "water", "ladder"])) == [(0, 0, 1, 1)]


def test_a_layers_offset_and_grid_and_the_levels_scale_count(tmp_path):
    fine = int_grid(cells=ROW[:, :1], __gridSize=5, __pxTotalOffsetX=20, __pxTotalOffsetY=10)
    scale = [{"__identifier": "Metres_per_tile", "__value": 2}]
    spec = load(tmp_path, ldtk(ldtk_level(fine, int_grid(cells=PLAN * 0), fieldInstances=scale)), "a.ldtk")
    assert (spec.size, boxes(spec)) == ((12, 8), [(4, 2, 5, 3)])


def test_a_tile_layer_may_be_walls_but_an_auto_layer_only_dresses_them(tmp_path):
    tiles = [{"px": [20, 10], "src": [0, 0]}]
    assert boxes(play(tmp_path, ldtk_layer("Walls", "Tiles", gridTiles=tiles))) == [(2, 1, 3, 2)]
    assert boxes(play(tmp_path, ldtk_layer("Walls", "AutoLayer", autoLayerTiles=tiles))) == []
    assert boxes(load_linked(tmp_path, "walls: [Walls]", "a.ldtk")) == [(2, 1, 3, 2)]


def test_entities_become_objects_by_their_pivots_and_fields(tmp_path, caplog):
    spec = play(
        tmp_path,
        entities(
            entity("Console", (20, 20), pivot=(0.5, 1), iid="c", Name="keep", Owner="NC", tower=True),
            entity("Terminal", (0, 0), site={"entityIid": "c"}, pad={"cx": 4, "cy": 2}, owner=None),
            entity("SecretWall", (30, 0), (20, 10)),
            entity("Chest", (0, 30)),
        ),
    )
    console, terminal = spec.objects
    assert (console.at, console.name, console.owner, console.tower) == ((2, 1.5), "keep", "NC", True)
    assert (terminal.site, terminal.pad, terminal.owner) == ("keep", (4.5, 2.5), None)
    assert boxes(spec) == [(3, 0, 5, 1)]
    assert "objects 'Chest'" in caplog.text


def test_a_square_door_lies_across_its_gap(tmp_path):
    cells = np.array([[0, 1, 0], [0, 0, 0], [0, 1, 0]])
    for grid, ends in ((cells, ((1.5, 1), (1.5, 2))), (cells.T, ((1, 1.5), (2, 1.5)))):
        (door,) = play(tmp_path, entities(entity("Door", (10, 10))), int_grid(cells=grid)).objects
        assert (door.from_, door.to) == ends


def test_a_level_is_picked_by_name_or_iid_and_the_first_is_the_default(tmp_path, caplog):
    assert blocked(load(tmp_path, ldtk(*TWO), "a.ldtk")) == PLAN.tolist()
    assert "write a.ldtk#Cave" in caplog.text
    caplog.clear()
    for level in ("Cave", "cave", "5b17"):
        assert blocked(load_map(tmp_path / f"a.ldtk#{level}")) == (1 - PLAN).tolist()
    assert caplog.text == ""


def test_the_level_stays_picked_when_it_is_reloaded_or_saved(tmp_path):
    (tmp_path / "a.ldtk").write_text(ldtk(*TWO))
    scenario, sources = load_with_sources(tmp_path / "a.ldtk#Cave")
    assert (scenario.name, sources[-1]) == ("Cave", tmp_path / "a.ldtk")
    assert load_with_sources(sources[0])[0] == scenario
    assert blocked(parse_scenario(scenario_text(scenario, "a.ldtk"), tmp_path).map) == (1 - PLAN).tolist()


def test_levels_in_files_of_their_own_and_in_several_worlds(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/Cave.ldtkl").write_text(json.dumps(TWO[1]))
    apart = {"identifier": "Level_0", "layerInstances": None, "externalRelPath": "a/Cave.ldtkl"}
    worlds = [{"identifier": "Over", "levels": TWO[:1]}, {"identifier": "Under", "levels": [apart]}]
    assert blocked(load(tmp_path, ldtk(worlds=worlds), "a.ldtk")) == PLAN.tolist()
    assert blocked(load_map(tmp_path / "a.ldtk#Under.Level_0")) == (1 - PLAN).tolist()
    with pytest.raises(InputError, match=r"Cave.ldtkl: is one level .* PROJECT.ldtk#Cave"):
        load_map(tmp_path / "a/Cave.ldtkl")
    (tmp_path / "a/Cave.ldtkl").unlink()
    with pytest.raises(InputError, match=r"a.ldtk: .* is kept in 'a/Cave.ldtkl', which is missing"):
        load_map(tmp_path / "a.ldtk#Under.Level_0")


@pytest.mark.parametrize(
    ("text", "level", "message"),
    [
        (ldtk(*TWO), "#Cav", r"a.ldtk: has no level 'Cav'; did you mean Cave\?"),
        (ldtk(), "", "has no levels"),
        ("[]", "", "is not an LDtk project"),
        ('{"defs":\n{,', "", "a.ldtk:2: is not valid JSON"),
        (ldtk(ldtk_level(int_grid(__cWid=7))), "", "layer 'Collisions': holds 24 values, but its size of 7 by 4"),
        (ldtk(ldtk_level(ldtk_layer("Old", "IntGrid"))), "", "save the project in a newer LDtk"),
        (ldtk(ldtk_level(ldtk_layer("Big", "Tiles", (5000, 1)))), "", "limit of 4,096 a side"),
        (ldtk(ldtk_level(entities(entity("Spawn", (5, 5), owner="XX")))), "", r"'Spawn' at pixel \[5, 5\]: owner"),
    ],
    ids=range(8),
)
def test_a_bad_project_is_explained(tmp_path, text, level, message):
    (tmp_path / "a.ldtk").write_text(text)
    with pytest.raises(InputError, match=message):
        load_map(tmp_path / f"a.ldtk{level}")
