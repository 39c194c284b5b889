"""Files past a limit are refused by name, and damaged ones never get a traceback."""

import json
import random
import re
import tracemalloc

import numpy as np
import pytest
from PIL import Image

from sandbox.config.errors import InputError
from tests.config.maps.builders import (
    PLAN,
    csv_layer,
    entities,
    entity,
    int_grid,
    layer,
    ldtk,
    ldtk_layer,
    ldtk_level,
    load,
    packed,
    properties,
    tmx,
)

ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


def zipped(gids, how="zlib", size=None):
    return layer(f'<data encoding="base64" compression="{how}">{packed(gids, how)}</data>', size=size or gids.shape)


PAST_A_LIMIT = {
    "8 MB": lambda: " " * 2**23 + tmx(""),
    "XML entities": lambda: tmx("&e9;").replace("<map", f'<!DOCTYPE map [<!ENTITY e0 "ha">{ENTITIES}]><map'),
    "limit of 32": lambda: tmx("<group>" * 40 + "</group>" * 40),
    "1,000 layers": lambda: tmx("<group/>" * 1001),
    "50,000 elements": lambda: tmx(f'<object><polygon points="{"0,0 " * 50_001}"/></object>'),
    "4,096 a side": lambda: tmx(zipped(PLAN, size=(100_000, 100_000))),
    "2,000 m": lambda: tmx("", (2001, 10)),
    "50,000 walls": lambda: tmx(zipped(np.indices((400, 400)).sum(0) % 2), (400, 400)),
}  # fmt: skip


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_map_past_a_limit_is_refused_with_the_limit_named(tmp_path, limit):
    with pytest.raises(InputError, match=limit):
        load(tmp_path, PAST_A_LIMIT[limit]())


def test_deep_json_is_refused(tmp_path):
    with pytest.raises(InputError, match="limit of 32"):
        load(tmp_path, "[" * 50_000 + "]" * 50_000, "deep.json")


@pytest.mark.parametrize("how", ["zlib", "gzip", "zstd"])
def test_a_compressed_layer_is_not_unpacked_past_its_size(tmp_path, how):
    load(tmp_path, tmx(zipped(PLAN.T, how)))
    bomb = tmx(zipped(np.zeros(4_000_000, np.uint32), how, size=(6, 4)))
    (tmp_path / "bomb.tmx").write_text(bomb)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="more than the limit of 24 tiles"):
            load(tmp_path, bomb)
        # Reading a file reserves the 8 MB that it may hold; the layer would unpack to 16.
        assert tracemalloc.get_traced_memory()[1] < 12 * 2**20
    finally:
        tracemalloc.stop()


def test_a_template_counts_for_each_object_that_uses_it(tmp_path):
    (tmp_path / "big.tx").write_text(f'<template><object><polygon points="{"0,0 " * 1000}"/></object></template>')
    with pytest.raises(InputError, match="50,000 points and properties"):
        load(tmp_path, tmx("<objectgroup>" + '<object template="big.tx"/>' * 51 + "</objectgroup>"))


_OBJECTS = f"""<tileset firstgid="1" tilewidth="9" tileheight="8" margin="1"><image source="tiles.png" trans="ff00ff"/>
<tileoffset x="1"/><tile id="0" type="tree"><objectgroup><object width="3" height="2"/></objectgroup></tile></tileset>
<imagelayer repeatx="1" opacity="0.5" tintcolor="#80ff0000"><image source="tiles.png"/></imagelayer>
<group offsetx="1"><objectgroup name="walls"><object id="1" type="door" x="5" y="5" width="20" height="4" rotation="3"/>
<object id="2" x="9" y="9"><polygon points="0,0 5,5 9,0"/></object><object id="3" gid="1" x="9" y="20" template=""/>
<object id="4" type="terminal" name="t">{properties(pad="1, 2", owner="TR")}<ellipse/></object></objectgroup></group>"""
_LAYERS = properties(metres_per_tile="2") + csv_layer() + zipped(PLAN.T, "zstd")
_LINK = {"name": "pad", "type": "object", "value": 1}
_JSON = {
    "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "infinite": True,
    "tilesets": [{"firstgid": 1, "source": "a.tsj"}],
    "layers": [
        {"type": "tilelayer", "name": "walls", "chunks": [{"x": 0, "y": 0, "width": 2, "height": 1, "data": [1, 0]}]},
        {"type": "objectgroup", "objects": [{"id": 1, "type": "terminal", "x": 1, "y": 1, "properties": [_LINK]}]},
    ],
}  # fmt: skip
_TILES = ldtk_layer("Art", "Tiles", gridTiles=[{"px": [0, 0], "src": [0, 0], "f": 1, "a": 1}], __tilesetDefUid=7)
_DOOR = entity("Door", (40, 20), iid="d") | {"defUid": 3, "__tile": {"tilesetUid": 7, "w": 10, "h": 10}}
_THINGS = entities(_DOOR, entity("Terminal", (10, 10), pad={"entityIid": "d"}, at={"cx": 1, "cy": 1}))
SOUND = {
    "a.ldtk": ldtk(ldtk_level(_THINGS, _TILES, int_grid(cells=PLAN[:1, :2]), __bgColor="#102030")),
    "a.tmx": tmx(_LAYERS + _OBJECTS, extra='infinite="1"'),
    "a.tmj": json.dumps(_JSON),
    "a.map": "type octile\nheight 2\nwidth 3\nmap\n.@.\nT..\n",
}  # fmt: skip
ODD = [
    "",
    "0",
    "-1",
    "1e99",
    "9" * 30,
    "NaN",
    "null",
    "true",
    "[]",
    "{}",
    "[[1]]",
    '"x"',
    "é",
    "\0",
    "\\u0000",
    "\\ud800",
]


def damaged(text, rng):
    words = re.split(r'("\w+"(?=[,}])|[\w.]+)', text)
    for _ in range(rng.randint(1, 2)):
        words[rng.randrange(1, len(words), 2)] = rng.choice(rng.choice([ODD, words[1::2]]))
    return "".join(words)[: None if rng.random() < 0.95 else rng.randrange(len(text))]


@pytest.mark.parametrize("name", SOUND)
@pytest.mark.filterwarnings("error")
def test_a_damaged_file_loads_or_gets_a_message_that_names_it(tmp_path, name):
    rng, refusals = random.Random(1), []
    Image.new("RGB", (20, 20)).save(tmp_path / "tiles.png")
    assert load(tmp_path, SOUND[name], name).walls
    for _ in range(600):
        try:
            load(tmp_path, damaged(SOUND[name], rng), name)
        except InputError as error:
            refusals.append(str(error))
    assert 100 < len(refusals) < 600
    assert all(name in refusal for refusal in refusals)
