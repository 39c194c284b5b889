"""A level's own art on the ground. Each tile is 10 pixels a side, with another colour in each quarter."""

from contextlib import closing

import numpy as np
import pygame
import pytest
from PIL import Image

from sandbox.cli import main
from sandbox.config.importers import art as art_limits
from sandbox.config.scenario.map_files import load_map
from sandbox.config.scenario.scenario_files import load_scenario, parse_scenario, scenario_text
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.frame import Stage
from sandbox.replay.recording import open_replay
from sandbox.view.render.ground import Ground
from sandbox.view.render.tile_art import tile_art
from sandbox.world.world import World
from tests.config.maps.builders import (
    csv_layer,
    entities,
    entity,
    ldtk,
    ldtk_layer,
    ldtk_level,
    load,
    load_linked,
    properties,
    tmx,
)

COLOURS = {
    "r": (255, 0, 0),
    "g": (0, 255, 0),
    "b": (0, 0, 255),
    "y": (255, 255, 0),
    "w": (255, 255, 255),
    "k": (0, 0, 0),
}
TILESET = '<tileset firstgid="1" tilewidth="10" tileheight="10" {}><image source="tiles.png" {}/>{}</tileset>'
PLAIN = TILESET.format("", "", "")
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


@pytest.fixture(autouse=True)
def tiles(tmp_path):
    """The first tile is red, green, blue and yellow in reading order, and the second is white."""
    quarters = np.uint8([[COLOURS[name] for name in row] for row in ("rgww", "byww")])
    Image.fromarray(quarters.repeat(5, 0).repeat(5, 1)).save(tmp_path / "tiles.png")
    tile_art.cache_clear()


def picture(spec, per_metre=20):
    ground = Ground(Stage.of(World(spec, Tuning(), 0)))
    return pygame.surfarray.array3d(ground.overview(per_metre)).transpose(1, 0, 2).astype(int)


def quarters(spec, per_metre=20):
    """The colours of the map's half metres, row by row, with a dot for any other colour."""
    step, names = per_metre // 2, {colour: name for name, colour in COLOURS.items()}
    samples = picture(spec, per_metre)[step // 2 :: step, step // 2 :: step].tolist()
    return " ".join("".join(names.get(tuple(pixel), ".") for pixel in row) for row in samples)


def art_layer(*gids, extra=""):
    return csv_layer(np.array([gids], np.uint32), name="art", extra=extra)


def tiled(folder, body, tileset=PLAIN, extra=""):
    return load(folder, tmx(tileset + body, (2, 1), extra=extra))


BIG = PLAIN.replace('tilewidth="10"', 'tilewidth="20"')
DRAWINGS = [
    (PLAIN, art_layer(1, 2), "rgww byww"),
    (PLAIN, art_layer(1 | ACROSS, 1 | DOWN), "grby ybrg"),
    (PLAIN, art_layer(1 | DIAGONAL, 1 | DIAGONAL | ACROSS), "rbbr gyyg"),
    (PLAIN, art_layer(1, 1) + art_layer(2, 0), "wwrg wwby"),
    (PLAIN, art_layer(1, 0) + art_layer(2, 2, extra='visible="0"'), "rg.. by.."),
    (PLAIN, f'<group offsetx="10">{art_layer(1, 0, extra="""offsetx="-5" offsety="5" """)}</group>', ".... .rg."),
    (PLAIN, f'<group tintcolor="#ffff00">{art_layer(2, 1, extra="""tintcolor="#00ffff" """)}</group>', "ggkg ggkg"),
    (TILESET.format("", "", '<tileoffset x="5" y="-5"/>'), art_layer(1, 0), ".by. ...."),
    (TILESET.format("", 'trans="00ff00"', ""), art_layer(2, 0) + art_layer(1, 0), "rw.. by.."),
    (TILESET.format('margin="5"', "", "").replace('"10"', '"5"'), art_layer(1, 2), ".... y.w."),
    (BIG, art_layer(1, 0), "rgww byww"),
    (PLAIN, '<objectgroup><object gid="1" x="0" y="10" width="20" height="10"/></objectgroup>', "rrgg bbyy"),
    (PLAIN, '<objectgroup><object gid="1" x="10" y="0" rotation="90"/></objectgroup>', "..br ..yg"),
    (PLAIN, '<objectgroup><object gid="2" x="5" y="15"/><object gid="1" y="10"/></objectgroup>', "rg.. bww."),
    ("", '<imagelayer offsetx="-10" repeatx="1"><image source="tiles.png"/></imagelayer>', "wwrg wwby"),
]  # fmt: skip


@pytest.mark.parametrize(("tileset", "body", "expected"), DRAWINGS, ids=range(len(DRAWINGS)))
def test_a_tiled_map_is_drawn_as_tiled_draws_it(tmp_path, tileset, body, expected):
    assert quarters(tiled(tmp_path, body, tileset)) == expected


def test_the_render_order_decides_which_of_two_large_tiles_is_on_top(tmp_path):
    assert quarters(tiled(tmp_path, art_layer(1, 1), BIG)) == "rgrg byby"
    assert quarters(tiled(tmp_path, art_layer(1, 1), BIG, 'renderorder="left-down"')) == "rgww byww"


def test_opacity_multiplies_through_groups_over_the_background(tmp_path):
    body = f'<group opacity="0.5">{art_layer(2, 0, extra="""opacity="0.5" """)}</group>'
    pixels = picture(tiled(tmp_path, body, extra='backgroundcolor="#0000ff"'))
    assert pixels[10, 10] == pytest.approx((64, 64, 255), abs=2)
    assert pixels[10, 30].tolist() == [0, 0, 255]


def test_a_stamp_larger_than_a_chunk_or_at_a_slant_is_drawn_in_place(tmp_path):
    large = '<objectgroup><object gid="1" x="0" y="300" width="300" height="300"/></objectgroup>'
    pixels = picture(load(tmp_path, tmx(PLAIN + large, (30, 30))))
    assert pixels[[10, 290, 310, 590], [10, 310, 290, 590]].tolist() == [list(COLOURS[name]) for name in "rgby"]
    slanted = large.replace(
        'x="0" y="300" width="300" height="300"', 'x="0" y="141" width="200" height="200" rotation="45"'
    )
    pixels = picture(load(tmp_path, tmx(PLAIN + slanted, (30, 30))))
    assert pixels[[140, 282, 282, 424], [282, 424, 140, 282]].tolist() == [list(COLOURS[name]) for name in "rgby"]


@pytest.mark.parametrize("per_metre", [0.75, 1.5, 7, 14])
def test_no_seam_shows_between_tiles_at_any_zoom(tmp_path, per_metre):
    body = properties(metres_per_tile="0.7") + PLAIN + csv_layer(np.full((40, 40), 2), name="art")
    assert (picture(load(tmp_path, tmx(body, (40, 40))), per_metre)[:-1, :-1] == 255).all()


def test_an_ldtk_level_is_drawn_with_its_flips_order_offsets_opacity_and_entities(tmp_path):
    def layer(*placed, **keys):
        return ldtk_layer("Art", "Tiles", (4, 1), gridTiles=placed, __tilesetDefUid=7, **keys)

    flipped = layer({"px": [0, 0], "src": [0, 0], "f": 1}, {"px": [10, 0], "src": [0, 0], "f": 2})
    white = {"px": [0, 0], "src": [10, 0]}
    statue = entity("Statue", (40, 10), pivot=(1, 1)) | {"defUid": 3, "__tile": {"tilesetUid": 7, "w": 10, "h": 10}}
    faint = layer(white | {"a": 0.5}, __opacity=0.5, __pxTotalOffsetX=20)
    layers = entities(statue), layer(white, visible=False), layer(white, __pxTotalOffsetY=5), flipped, faint
    spec = load(tmp_path, ldtk(ldtk_level(*layers, size=(40, 10), __bgColor="#000000")), "a.ldtk")
    assert quarters(spec) == "grby..rg wwrg..by"
    assert picture(spec)[10, 50] == pytest.approx((64, 64, 64), abs=2)


def test_a_wall_that_the_art_does_not_show_is_outlined(tmp_path):
    walls = '<objectgroup name="Collisions" visible="0"><object x="10" y="10" width="20" height="20"/></objectgroup>'
    row = picture(load(tmp_path, tmx(PLAIN + csv_layer(np.full((4, 4), 2), name="art") + walls, (4, 4))))[40, :, 0]
    assert np.flatnonzero(row < 100).tolist() == [20, 59]
    assert row[19] == 255 and row[40] > 200


def test_the_level_or_the_scenario_can_turn_the_art_off(tmp_path):
    assert tiled(tmp_path, properties(art="false") + art_layer(1, 2)).art is None
    assert quarters(load_linked(tmp_path, "art: true")) == "rgww byww"
    tiled(tmp_path, art_layer(1, 2))
    assert load_linked(tmp_path, "art: false").art is None
    assert load_map("depot").art is None


SPOILERS = {
    "art is missing": lambda path: path.unlink(),
    "cannot be read as PNG": lambda path: path.write_text("version https://git-lfs"),
    "limit of 8,192 pixels a side": lambda path: Image.new("1", (8193, 10)).save(path),
    "the image is damaged": lambda path: path.write_bytes(path.read_bytes()[:50]),
}


@pytest.mark.parametrize("warning", SPOILERS)
def test_art_that_cannot_be_drawn_is_a_warning(tmp_path, caplog, warning):
    SPOILERS[warning](tmp_path / "tiles.png")
    assert quarters(tiled(tmp_path, art_layer(1, 2))) == ".... ...."
    assert warning in caplog.text


@pytest.mark.parametrize(("limit", "most"), [("MAX_STAMPS", 1), ("MAX_IMAGE_PIXELS", 199)])
def test_too_much_art_is_left_out_with_the_limit_named(tmp_path, caplog, monkeypatch, limit, most):
    monkeypatch.setattr(art_limits, limit, most)
    assert tiled(tmp_path, art_layer(1, 2)).art is None
    assert f"the limit of {most} " in caplog.text


def test_a_map_that_is_saved_inside_a_scenario_keeps_its_art_when_the_folder_moves(tmp_path, tmp_path_factory):
    tiled(tmp_path, art_layer(1, 2))
    text = scenario_text(load_scenario(tmp_path / "level.tmx"), folder=tmp_path)
    moved = tmp_path.rename(tmp_path_factory.mktemp("moved") / "levels")
    assert quarters(parse_scenario(text, moved).map) == "rgww byww"


@pytest.mark.parametrize("change", [lambda path: path.unlink(), lambda path: tiled(path.parent, art_layer(2, 1))])
def test_a_replay_has_the_art_and_still_opens_when_the_level_has_gone_or_changed(tmp_path, caplog, change):
    tiled(tmp_path, art_layer(1, 2))
    (tmp_path / "fight.yaml").write_text("map: level.tmx\nseconds: 0.1")
    with pytest.raises(SystemExit, match="0"):
        main(["run", str(tmp_path / "fight.yaml"), "--replay", str(tmp_path / "a.replay")])
    with closing(open_replay(tmp_path / "a.replay")) as recording:
        assert quarters(recording.map) == "rgww byww"
    change(tmp_path / "level.tmx")
    tile_art.cache_clear()
    with closing(open_replay(tmp_path / "a.replay")) as recording:
        assert quarters(recording.map) == ".... ...."
    assert "the map's art is not drawn" in caplog.text
