import json

import numpy as np
import pytest

from sandbox.config.errors import InputError
from tests.config.maps.builders import PACKERS, PLAN, blocked, csv, csv_layer, layer, load, packed, properties, tmx

FLIPS = np.resize(np.uint32([1 << 31, 1 << 30, 1 << 29, 7 << 29, 1 << 28]), PLAN.shape)


def chunks(shift=0):
    halves = (
        f'<chunk x="{x + shift}" y="{shift}" width="3" height="4">{csv(PLAN[:, x : x + 3])}</chunk>' for x in (0, 3)
    )
    return layer(f'<data encoding="csv">{"".join(halves)}</data>')


def tmj(**keys):
    walls = {"type": "tilelayer", "name": "walls", "width": 6, "height": 4, **keys}
    sides = {"width": 6, "height": 4, "tilewidth": 10, "tileheight": 10}
    return json.dumps({"orientation": "orthogonal", **sides, "layers": [walls], "infinite": "chunks" in keys})


ELEMENTS = "".join('<tile gid="1"/>' if gid else "<tile/>" for gid in PLAN.flat)
MOVED_BACK = csv_layer(extra='offsetx="-30" offsety="7"')
FORMS = {
    **{
        f"base64-{how}.tmx": tmx(layer(f'<data encoding="base64" compression="{how}">\n {packed(PLAN, how)}\n</data>'))
        for how in PACKERS
    },
    **{f"base64-{how}.tmj": tmj(encoding="base64", compression=how, data=packed(PLAN, how)) for how in PACKERS},
    "list.json": tmj(data=PLAN.ravel().tolist()),
    "chunks.tmj": tmj(chunks=[{"x": 0, "y": 0, "width": 6, "height": 4, "data": PLAN.ravel().tolist()}]),
    "elements.tmx": tmx(layer(f"<data>{ELEMENTS}</data>")),
    "flipped.tmx": tmx(csv_layer(PLAN | FLIPS)),
    "infinite.tmx": tmx(chunks(), extra='infinite="1"'),
    "grouped.tmx": tmx(f'<group offsetx="30"><group offsety="-7">{MOVED_BACK}</group></group>'),
    "group-named.tmx": tmx(f'<group name="Walls">{csv_layer(name="stone")}</group>'),
    "by-class.tmx": tmx(csv_layer(name="stone", extra='class="walls"')),
    "hidden.tmx": tmx(csv_layer(extra='visible="0"')),
    "oblong-tiles.tmx": tmx(csv_layer(), tile=(32, 16)),
    "with-art.tmx": tmx(csv_layer(PLAN + 1, name="grass") + csv_layer()),
    "utf-16.tmx": tmx(csv_layer()).encode("utf-16"),
    "bom.json": tmj(data=PLAN.ravel().tolist()).encode("utf-8-sig"),
    "old-doctype.tmx": tmx(csv_layer()).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\r\n<map'),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_walls_as_the_plain_one(tmp_path, name):
    plain = load(tmp_path, tmx(csv_layer()))
    assert blocked(plain) == PLAN.tolist()
    assert load(tmp_path, FORMS[name], name) == plain


def test_a_group_moves_its_layers(tmp_path):
    spec = load(tmp_path, tmx(f'<group offsetx="20" offsety="10">{csv_layer()}</group>', (8, 5)))
    assert blocked(spec) == np.pad(PLAN, ((1, 0), (2, 0))).tolist()


def test_an_infinite_map_that_reaches_past_the_origin_is_moved_whole(tmp_path, caplog):
    spawn = '<objectgroup><object type="spawn" x="-15" y="-15"/></objectgroup>'
    spec = load(tmp_path, tmx(chunks(-3) + spawn, (1, 1), extra='infinite="1"'))
    assert blocked(spec) == PLAN.tolist()
    assert spec.objects[0].at == (1.5, 1.5)
    assert "[3, 3]" in caplog.text


def test_metres_per_tile_scales_the_map(tmp_path):
    spec = load(tmp_path, tmx(properties(metres_per_tile="2") + csv_layer()))
    assert blocked(spec) == PLAN.repeat(2, 0).repeat(2, 1).tolist()


def test_cover_is_low_and_a_surface_does_not_block(tmp_path):
    spec = load(tmp_path, tmx(csv_layer(name="cover") + csv_layer(np.ones_like(PLAN), name="road")))
    assert blocked(spec) == PLAN.tolist()
    assert all(wall.low for wall in spec.walls)
    assert [(area.from_, area.to, area.surface) for area in spec.areas] == [((0, 0), (6, 4), "road")]


def test_missing_art_and_a_missing_walls_layer_are_warnings(tmp_path, caplog):
    art = '<tileset firstgid="1" source="gone.tsx"/><tileset firstgid="9"><image source="gone.png"/></tileset>'
    load(tmp_path, tmx(art + csv_layer(name="stone")))
    assert "collision shapes: 'gone.tsx'" in caplog.text
    assert "not drawn: 'gone.png'" in caplog.text
    assert "name a layer `walls`" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tmx("").replace("orthogonal", "isometric"), r"tmx:2: .*isometric.*Orthogonal"),
        (tmx(properties(metres_per_tile="0,5")), r"tmx:3: .*decimal comma"),
        (tmx(properties(metres_per_tile="0")), r"tmx:3: metres_per_tile: must be at least"),
        (tmx(layer('<data encoding="csv">1,1</data>')), r"tmx:3: layer 'walls': holds 2 of the 24 tiles"),
        (tmx(layer('<data encoding="csv">1;1</data>')), r"tmx:3: layer 'walls': .*not readable as csv"),
        (tmx(layer('<data encoding="base64" compression="zlib">AAAA</data>')), "not readable as base64 zlib"),
        (tmx("<layer>"), "tmx:4: is not well-formed XML"),
        ('<tileset tilewidth="3"/>', "is not a Tiled map"),
        ("", "not well-formed"),
    ],
)
def test_a_bad_map_is_explained(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, text)
