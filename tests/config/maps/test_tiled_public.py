"""The public sample maps, with pytiled-parser as a second opinion on their tiles."""

import numpy as np
import pytest
import pytiled_parser

from sandbox.config.errors import InputError
from sandbox.config.importers.budget import ImportBudget
from sandbox.config.importers.tiled.files import LinkedFiles
from sandbox.config.importers.tiled.tiles import unpacked_gids
from sandbox.config.scenario.map_files import load_map
from tests.support import SHARED, needs_shared

pytestmark = needs_shared
FOLDER = SHARED / "data" / "tiled"
MAPS = sorted(path.relative_to(FOLDER).as_posix() for path in [*FOLDER.rglob("*.tmx"), *FOLDER.rglob("map.json")])
REFUSED = {
    "pytiled_parser/layer_tests/unknown_type/map.json": "'faketype' is not known; use one of tilelayer",
    "pytiled_parser/map_tests/hexagonal/map.json": "hexagonal.*Orthogonal",
    "pytiled_parser/map_tests/hexagonal/map.tmx": "hexagonal.*Orthogonal",
    "rs-tiled/tiled_oblique.tmx": "oblique.*Orthogonal",
}
ADVISED = {"rs-tiled/tiled_xml.tmx": "Format to CSV", "rs-tiled/tiled_image_layers.tmx": "delete the layer"}


@pytest.mark.parametrize("name", REFUSED)
def test_other_orientations_and_invalid_maps_say_what_to_change(name):
    with pytest.raises(InputError, match=REFUSED[name]):
        load_map(FOLDER / name)


@pytest.mark.parametrize("name", ADVISED)
def test_outdated_and_unfinished_maps_load_with_advice(name, caplog):
    assert load_map(FOLDER / name).size == (100, 100)
    assert ADVISED[name] in caplog.text


@pytest.mark.parametrize("name", [name for name in MAPS if name not in REFUSED | ADVISED])
def test_an_orthogonal_map_loads_quietly_with_the_tiles_that_another_parser_finds(name, capsys):
    spec = load_map(FOLDER / name)
    assert capsys.readouterr().out == ""
    theirs = pytiled_parser.parse_map(FOLDER / name)
    assert theirs.infinite or spec.size == theirs.map_size
    for ours, layer in zip(LinkedFiles(FOLDER / name, ImportBudget()).map.layers, theirs.layers, strict=True):
        if isinstance(layer, pytiled_parser.TileLayer):
            (left, top), cells = unpacked_gids(ours, ImportBudget())
            pieces = [(*chunk.coordinates, chunk.data) for chunk in layer.chunks or ()] or [(0, 0, layer.data)]
            filled = {(x + at[1], y + at[0]) for x, y, data in pieces for at in np.argwhere(data).tolist()}
            assert {(left + x, top + y) for y, x in np.argwhere(cells).tolist()} == filled
