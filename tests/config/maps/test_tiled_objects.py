import json

import pytest

from sandbox.config.errors import InputError
from sandbox.config.scenario.map_spec import OBJECT_KINDS, PlacedSpec
from sandbox.config.spec import Point
from tests.config.maps.builders import load_objects, properties


def ends(spec):
    return [(wall.from_, wall.to) for wall in spec.walls]


def test_a_rectangle_turns_about_its_corner(tmp_path):
    spec = load_objects(tmp_path, '<object type="wall" x="100" y="100" width="60" height="20" rotation="90"/>')
    assert (ends(spec), spec.walls[0].thickness) == ([((9, 10), (9, 16))], 2)


def test_a_polygon_is_closed_and_a_polyline_is_not(tmp_path):
    drawn = '<object x="10" y="10">{}<{} points="0,0 30,0 30,40"/></object>'
    line = load_objects(tmp_path, drawn.format(properties(thickness="1"), "polyline"), layer_name="walls")
    ring = load_objects(tmp_path, drawn.format("", "polygon"), layer_name="cover")
    assert ends(line) == [((1, 1), (4, 1)), ((4, 1), (4, 5))]
    assert ends(ring) == [*ends(line), ((4, 5), (1, 1))]
    assert (line.walls[0].thickness, line.walls[0].low, ring.walls[0].low) == (1, False, True)


def test_a_circle_is_solid_and_another_ellipse_is_its_outline(tmp_path):
    drawn = '<object type="wall" x="100" y="100" width="{}" height="40"><ellipse/></object>'
    (pillar,) = load_objects(tmp_path, drawn.format(40)).objects
    assert (pillar.kind, pillar.at, pillar.radius) == ("rock", (12, 12), 2)
    outline = [start for start, _ in ends(load_objects(tmp_path, drawn.format(80)))]
    assert [((x - 14) / 4) ** 2 + ((y - 12) / 2) ** 2 for x, y in outline] == pytest.approx([1] * 24, abs=1e-4)


@pytest.mark.parametrize(
    ("alignment", "centre"), [("unspecified", (11, 9)), ("topleft", (11, 11)), ("center", (10, 10)), ("right", (9, 10))]
)
def test_a_flipped_tile_object_stands_by_its_alignment_and_takes_its_tiles_class(tmp_path, alignment, centre):
    tile = f'<tile id="2" type="terminal">{properties(owner="VS")}</tile>'
    tileset = f'<tileset firstgid="5" tilewidth="20" tileheight="20" objectalignment="{alignment}">{tile}</tileset>'
    (terminal,) = load_objects(tmp_path, f'<object gid="{7 | 1 << 31}" x="100" y="100"/>', tileset).objects
    assert (terminal.kind, terminal.at, terminal.owner) == ("terminal", centre, "VS")


@pytest.mark.parametrize("name", ["gate.tx", "gate.tj"])
def test_a_templated_object_equals_the_plain_one_and_may_override(tmp_path, name):
    door = f'<object type="door" width="10" height="30" {{}}>{properties(owner="NC")}</object>'
    keys = {"type": "door", "width": 10, "height": 30, "properties": [{"name": "owner", "value": "NC"}]}
    (tmp_path / "gate.tx").write_text(f"<template>{door.format('')}</template>")
    (tmp_path / "gate.tj").write_text(json.dumps({"type": "template", "object": keys}))
    plain = load_objects(tmp_path, door.format('x="50" y="50"'))
    assert (plain.objects[0].from_, plain.objects[0].to) == ((5.5, 5), (5.5, 8))
    assert load_objects(tmp_path, f'<object template="{name}" x="50" y="50"/>') == plain
    changed = f'<object template="{name}" x="50" y="50" height="60">{properties(owner="TR")}</object>'
    assert [(door.to, door.owner) for door in load_objects(tmp_path, changed).objects] == [((5.5, 11), "TR")]


def test_a_templates_tile_comes_from_the_templates_tileset(tmp_path):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit/a.tsx").write_text('<tileset tilewidth="20" tileheight="20"><tile id="0" type="rock"/></tileset>')
    (tmp_path / "kit/a.tx").write_text('<template><tileset firstgid="1" source="a.tsx"/><object gid="1"/></template>')
    other = '<tileset firstgid="1"><tile id="0" type="tree"/></tileset>'
    (rock,) = load_objects(tmp_path, '<object template="kit/a.tx" x="50" y="50"/>', other).objects
    assert (rock.kind, rock.at, rock.radius) == ("rock", (6, 4), 1)


def test_properties_link_to_other_objects_and_rotation_is_facing(tmp_path):
    links = '<property name="site" type="object" value="1"/><property name="pad" type="object" value="2"/>'
    spec = load_objects(
        tmp_path,
        '<object id="1" class="Console" name="keep" x="10" y="10"/>'
        '<object id="2" x="100" y="100" width="40" height="20"/>'
        f'<object id="3" type="terminal" x="20" y="20" rotation="45"><properties>{links}</properties></object>',
    )  # fmt: skip
    assert (spec.objects[1].site, spec.objects[1].pad, spec.objects[1].facing) == ("keep", (12, 11), 45)


def test_a_kind_that_a_mode_adds_needs_no_code_in_the_reader(tmp_path):
    class Nest(PlacedSpec):
        kind: str = "nest"
        points: list[Point]
        types: list[str]
        enabled: bool

    drawn = (
        f'<object type="nest">{properties(types="basic, vet", enabled="false")}<polyline points="0,0 20,40"/></object>'
    )
    try:
        (nest,) = load_objects(tmp_path, drawn).objects
    finally:
        del OBJECT_KINDS["nest"]
    assert nest == Nest(kind="nest", at=(1, 2), points=[(0, 0), (2, 4)], types=["basic", "vet"], enabled=False)


def test_what_is_left_out_or_renamed_is_said(tmp_path, caplog):
    twin = f'<object id="{{}}" type="spawn" name="home">{properties(ower="TR")}</object>'
    spec = load_objects(tmp_path, '<object type="dor"/>' + twin.format(4) + twin.format(5))
    assert [thing.name for thing in spec.objects] == ["home", "home-5"]
    assert all(words in caplog.text for words in ("did you mean door?", "did you mean owner?", "named 'home'"))


@pytest.mark.parametrize(
    ("drawn", "message"),
    [
        ('<object id="7" type="vehicle" name="van"/>', "tmx:3: object 7 'van': model is missing"),
        (f'<object id="7" type="spawn">{properties(owner="XX")}</object>', "object 7: owner: 'XX' is not known"),
        ('<object id="7" type="spawn" x="900"/>', "object 7: at: .*outside the map"),
        ('<object id="7" type="wall"/>', "object 7: a wall cannot be a point"),
        ('<object id="7" type="door"><polyline points="0,0 9,9 9,0"/></object>', "object 7: wants a rectangle"),
        ('<object id="7" template="gone.tx"/>', "object 7: its template 'gone.tx' is missing"),
        ('<object id="7" template="level.tmx"/>', "is not a Tiled template"),
    ],
)
def test_a_bad_object_is_named(tmp_path, drawn, message):
    with pytest.raises(InputError, match=message):
        load_objects(tmp_path, drawn)
