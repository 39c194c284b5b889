"""Where Tiled's reference says that tiles and objects lie, and what its values mean."""

import json

import numpy as np
import pytest

from sandbox.config.errors import InputError
from tests.config.maps.builders import boxes, csv_layer, load, load_linked, load_objects, tmx

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FIT = 'fillmode="preserve-aspect-fit"'
POST = '<object x="0" y="0" width="2" height="6"/>'


def one_tile(folder, tileset="", inside="", flips=0, name="walls", cells=((4, 2),)):
    """The tile at column 2 and row 4 of a grid of 10 pixels."""
    gids = np.zeros((8, 8), np.uint32)
    gids[tuple(np.transpose(cells))] = 1 | flips
    sides = tileset or 'tilewidth="10" tileheight="10"'
    return load(folder, tmx(f'<tileset firstgid="1" {sides}>{inside}</tileset>{csv_layer(gids, name=name)}', (8, 8)))


def with_shapes(*shapes):
    return f'<tile id="0"><objectgroup draworder="index">{"".join(shapes)}</objectgroup></tile>'


@pytest.mark.parametrize(
    ("tileset", "inside", "flips", "box"),
    [
        ('tilewidth="30" tileheight="30"', "", 0, (2, 2, 5, 5)),
        ('tilewidth="30" tileheight="20"', "", DIAGONAL | ACROSS, (2, 2, 4, 5)),
        ('tilewidth="30" tileheight="30" tilerendersize="grid"', "", 0, (2, 4, 3, 5)),
        ('tilewidth="40" tileheight="20" tilerendersize="grid" ' + FIT, "", 0, (2, 4.25, 3, 4.75)),
        ('tilewidth="50" tileheight="50"', '<tile id="0"><image width="20" height="30"/></tile>', 0, (2, 2, 4, 5)),
        ("", '<tileoffset x="-5" y="10"/>', ACROSS, (1.5, 5, 2.5, 6)),
        ("", with_shapes(POST), 0, (2, 4, 2.2, 4.6)),
        ("", with_shapes(POST), ACROSS, (2.8, 4, 3, 4.6)),
        ("", with_shapes(POST), DOWN, (2, 4.4, 2.2, 5)),
        ("", with_shapes(POST), DIAGONAL, (2, 4, 2.6, 4.2)),
        ("", with_shapes(POST), DIAGONAL | ACROSS, (2.4, 4, 3, 4.2)),
        ('tilewidth="30" tileheight="30"', '<tileoffset x="10" y="0"/>' + with_shapes(POST), 0, (3, 2, 3.2, 2.6)),
    ],
)  # fmt: skip
def test_a_tile_blocks_where_tiled_draws_it_or_its_collision_shapes(tmp_path, tileset, inside, flips, box):
    assert boxes(one_tile(tmp_path, tileset, inside, flips)) == [box]


def test_collision_shapes_block_on_any_layer_and_join_into_long_walls(tmp_path):
    rail = '<object y="4"><polygon points="0,0 10,0 10,2 0,2"/></object>'
    fence = one_tile(tmp_path, inside=with_shapes(rail), name="Ground", cells=[(4, 2), (4, 3), (4, 4), (4, 6)])
    assert boxes(fence) == [(2, 4.4, 5, 4.6), (6, 4.4, 7, 4.6)]
    assert [wall.low for wall in load_linked(tmp_path, "cover: [Ground]").walls] == [True, True]
    assert load_linked(tmp_path, "ignore: [Ground]").walls == []


def test_round_and_slanted_collision_shapes_block_and_those_of_another_class_do_not(tmp_path, caplog):
    trunk = '<object x="2" y="2" width="6" height="6"><ellipse/></object>'
    slope = '<object><polygon points="0,0 10,10 0,10"/></object>'
    reach = '<object type="navigation" width="10" height="10"/>'
    spec = one_tile(tmp_path, inside=with_shapes(trunk, slope, reach), name="Ground")
    assert [(rock.at, rock.radius) for rock in spec.objects] == [((2.5, 4.5), 0.3)]
    assert [wall.from_ for wall in spec.walls] == [(2, 4), (3, 5), (2, 5)]
    assert "collision shapes of class 'navigation'" in caplog.text


def test_a_tile_object_scales_its_offset_and_its_collision_shapes(tmp_path):
    tileset = '<tileset firstgid="1" tilewidth="10" tileheight="10"><tileoffset x="5" y="0"/>{}</tileset>'
    drawn = f'<object gid="{1 | ACROSS}" x="100" y="100" width="20" height="20"/>'
    assert boxes(load_objects(tmp_path, drawn, tileset.format(""), "walls")) == [(11, 8, 13, 10)]
    assert boxes(load_objects(tmp_path, drawn, tileset.format(with_shapes(POST)))) == [(12.6, 8, 13, 9.2)]


def test_json_has_the_same_offsets_shapes_and_notes(tmp_path):
    tile = {"id": 0, "objectgroup": {"type": "objectgroup", "objects": [{"width": 2, "height": 6}]}}
    tileset = {"firstgid": 1, "tilewidth": 10, "tileheight": 10, "tileoffset": {"x": 10, "y": 0}, "tiles": [tile]}
    note = {"type": "objectgroup", "name": "walls", "objects": [{"width": 9, "height": 9, "text": {"text": "hi"}}]}
    layers = [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 0]}, note]
    sides = {"width": 2, "height": 1, "tilewidth": 10, "tileheight": 10}
    text = json.dumps({"orientation": "orthogonal", **sides, "tilesets": [tileset], "layers": layers})
    assert boxes(load(tmp_path, text, "level.tmj")) == [(1, 0, 1.2, 0.6)]


def test_a_text_object_is_a_note_and_no_wall(tmp_path):
    note = '<object x="16" y="16" width="83" height="19"><text wrap="1">move this later</text></object>'
    assert load_objects(tmp_path, note, layer_name="walls").walls == []


@pytest.mark.parametrize("shape", ['<polygon points="0,0 32,0 32,32"/>', "<ellipse/>", "<text>hi</text>", "<point/>"])
def test_an_instances_shape_replaces_its_templates(tmp_path, shape):
    (tmp_path / "a.tx").write_text(f'<template><object width="9" height="9">{shape}</object></template>')
    drawn = '<object template="a.tx" x="10" y="10"><polyline points="0,0 60,0"/></object>'
    assert [(w.from_, w.to) for w in load_objects(tmp_path, drawn, layer_name="walls").walls] == [((1, 1), (7, 1))]


def enum_spawn(folder, number, name="owner"):
    held = f'<property name="{name}" type="int" propertytype="Team" value="{number}"/>'
    return load_objects(folder, f'<object id="1" type="spawn"><properties>{held}</properties></object>').objects[0]


@pytest.mark.parametrize(
    ("flags", "number", "owner"), [(False, 0, "VS"), (False, 2, "NC"), (True, 2, "TR"), (True, 0, None)]
)
def test_an_enum_stored_as_a_number_is_looked_up_in_the_project(tmp_path, flags, number, owner):
    team = {"name": "Team", "type": "enum", "storageType": "int", "values": ["VS", "TR", "NC"], "valuesAsFlags": flags}
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": [team]}))
    (tmp_path / "maps").mkdir()
    assert enum_spawn(tmp_path / "maps", number).owner == owner
    with pytest.raises(InputError, match="number 8 of the enum 'Team', which has no such value"):
        enum_spawn(tmp_path / "maps", 8)


def test_without_its_project_such_an_enum_is_explained_but_only_where_it_matters(tmp_path):
    with pytest.raises(InputError, match=r"tmx:3: object 1: owner is .* number 1 of the enum 'Team'.*\.tiled-project"):
        enum_spawn(tmp_path, 1)
    assert enum_spawn(tmp_path, 1, "faction").owner is None


def test_a_damaged_layer_of_art_is_a_warning(tmp_path, caplog):
    damaged = '<layer name="grass" width="6" height="4"><data encoding="csv">1,1</data></layer>'
    assert load(tmp_path, tmx(damaged + csv_layer())).walls
    assert "layer 'grass': holds 2 of the 24 tiles" in caplog.text
