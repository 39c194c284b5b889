"""Levels whose layers and objects go by their author's own names."""

import numpy as np
import pytest

from sandbox.config.errors import InputError
from sandbox.config.messages import suggest
from sandbox.config.scenario.map_files import load_map
from sandbox.config.scenario.scenario_files import load_scenario, parse_scenario, scenario_text
from tests.config.maps.builders import PLAN, blocked, boxes, csv_layer, load, load_linked, load_objects, properties, tmx


def box(place, extra=""):
    return f'<object x="{20 * place}" y="0" width="10" height="10" {extra}/>'


def places(spec):
    return [left / 2 for left, *_ in boxes(spec)]


@pytest.mark.parametrize(
    "name", ["Collisions", "collision", "Obstacles", "Wall", "OuterWalls_2", "Solid tiles", "COLLIDERS", "non-walkable"]
)
def test_a_layer_with_a_common_name_for_walls_blocks(tmp_path, caplog, name):
    assert blocked(load(tmp_path, tmx(csv_layer(name=name)))) == PLAN.tolist()
    assert places(load_objects(tmp_path, box(1), layer_name=name)) == [1]
    assert caplog.text == ""


@pytest.mark.parametrize(
    "name", ["Wall_tops", "Wallpaper", "No collision", "Background walls", "Ground cover", "Ściany"]
)
def test_any_other_layer_is_left_out_by_name_with_the_way_to_take_it_in(tmp_path, caplog, name):
    assert load(tmp_path, tmx(csv_layer(name=name) + csv_layer(PLAN * 0, name="empty"))).walls == []
    assert f"layers '{name}'. " in caplog.text
    assert "map: {file: level.tmx, walls: [NAME]}" in caplog.text
    caplog.clear()
    (tmp_path / "fight.yaml").write_bytes(f"map: {{file: level.tmx, walls: [{name}]}}".encode())
    assert blocked(load_scenario(tmp_path / "fight.yaml").map) == PLAN.tolist()
    assert caplog.text == ""


def test_objects_named_wall_block_and_the_enemies_beside_them_do_not(tmp_path, caplog):
    drawn = box(0, 'name="wall"') + box(1, 'name="zombie"') + box(2, 'name="zombie"') + box(3) + box(4, 'type="Solid"')
    assert places(load_objects(tmp_path, drawn, layer_name="Obstacles")) == [0, 3, 4]
    assert "objects 'zombie' (2)" in caplog.text
    assert places(load_objects(tmp_path, drawn, layer_name="Things")) == [0, 4]
    assert "nameless objects on 'Things'" in caplog.text
    assert places(load_objects(tmp_path, drawn, layer_name="Collisions")) == [0, 1, 2, 3, 4]


def test_a_tile_blocks_by_its_class_or_a_property_that_is_on(tmp_path, caplog):
    tiles = f'<tile id="0" type="Wall"/><tile id="1">{properties(collides="true")}</tile>'
    tiles += f'<tile id="2">{properties(collides="false")}</tile><tile id="3" type="Water"/>'
    text = tmx(f'<tileset firstgid="1">{tiles}</tileset>' + csv_layer(np.array([[1, 2, 3, 4]]), name="World"), (4, 1))
    assert blocked(load(tmp_path, text)) == [[1, 1, 0, 0]]
    assert "some tiles of 'World'" in caplog.text
    assert blocked(load_linked(tmp_path, "cover: [water]")) == [[1, 1, 0, 1]]


def test_a_scenario_maps_layers_classes_and_objects_and_can_undo_a_common_name(tmp_path, caplog):
    things = box(0, 'type="Crate"') + box(1, 'name="Statue"') + box(2, 'name="wall"') + box(3, 'type="vehicle"')
    houses = f'<group name="Town"><objectgroup>{box(4)}{box(5, """type="terminal" """)}</objectgroup></group>'
    (tmp_path / "level.tmx").write_text(tmx(f"<objectgroup>{things}</objectgroup>{houses}", (40, 40)))
    with pytest.raises(InputError, match=r"model is missing; .* under `ignore`"):
        load_map(tmp_path / "level.tmx")
    spec = load_linked(tmp_path, "walls: [statue, Town], cover: Crate, ignore: [wall, vehicle]")
    assert [(wall.from_[0] / 2, wall.low) for wall in spec.walls] == [(0, True), (1, False), (4, False)]
    assert [thing.kind for thing in spec.objects] == ["terminal"]
    assert caplog.text == ""


def test_a_scenario_sets_the_scale(tmp_path):
    load(tmp_path, tmx(properties(metres_per_tile="3") + csv_layer()))
    assert blocked(load_linked(tmp_path, "metres_per_tile: 2")) == PLAN.repeat(2, 0).repeat(2, 1).tolist()


@pytest.mark.parametrize(
    ("name", "keys", "message"),
    [
        ("level.tmx", "walls: [stone, Stnoe]", r"fight.yaml:2: map.walls\[2\]: .*'Stnoe'; did you mean Stone\?"),
        ("level.tmx", "cover: [Crates]", "nothing in the level is named 'Crates'; use one of Stone$"),
        ("level.tmx", "walls: [Stone], ignore: [stone]", r"map.ignore\[1\]: 'stone' is in two lists"),
        ("level.tmx", "wall: [Stone]", r"fight.yaml:2: map.wall: unknown key; did you mean walls\?"),
        ("gone.tmx", "walls: [Stone]", "fight.yaml:2: map.file: there is no file"),
        ("range", "walls: [Stone]", "fight.yaml:2: map.walls: only a Tiled map or an LDtk level"),
    ],
)
def test_a_fault_in_the_mapping_is_named_at_its_line(tmp_path, name, keys, message):
    load(tmp_path, tmx(csv_layer(name="Stone")))
    with pytest.raises(InputError, match=message):
        load_linked(tmp_path, keys, name)


def test_the_mapping_is_kept_when_the_scenario_is_written_again(tmp_path):
    load(tmp_path, tmx(csv_layer(name="Stone")))
    scenario = parse_scenario("map: {file: level.tmx, cover: [Stone]}", tmp_path)
    again = parse_scenario(scenario_text(scenario, "level.tmx"), tmp_path)
    assert again == scenario
    assert blocked(again.map) == PLAN.tolist()


def test_a_name_is_suggested_only_when_it_is_close(tmp_path, caplog):
    load_objects(tmp_path, box(0, 'type="teleporter"') + box(1, 'type="chest"'))
    assert "'teleporter', 'chest'" in caplog.text
    assert "did you mean" not in caplog.text
    load(tmp_path, tmx(csv_layer(name="Colisions")))
    assert "did you mean collisions?" in caplog.text
    many = ["goal_shrine", *(f"kind_{number}" for number in range(60))]
    assert suggest("collision", many).startswith("use one of goal_shrine, kind_0")
    assert suggest("goal_shine", many) == "did you mean goal_shrine?"
