import numpy as np
import pytest

from sandbox.config.errors import InputError
from sandbox.config.importers.grid import merged_boxes
from sandbox.config.scenario.map_files import load_map
from tests.config.maps.builders import blocked, load
from tests.support import SHARED, needs_shared

GRID = "type octile\nheight 3\nwidth 4\nmap\n@@.G\nTO.S\n..W.\n"


@pytest.mark.parametrize("seed", range(20))
def test_boxes_cover_each_blocked_cell_once_and_no_other(seed):
    rng = np.random.default_rng(seed)
    cells = rng.random(rng.integers(1, 20, 2)) < rng.random()
    covered = np.zeros(cells.shape, int)
    for left, top, right, bottom in merged_boxes(cells):
        covered[top:bottom, left:right] += 1
    assert (covered == cells).all()


def test_ground_and_swamp_are_open_and_the_rest_merges_into_walls(tmp_path):
    spec = load(tmp_path, GRID, "a.map")
    assert blocked(spec) == [[1, 1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 0]]
    assert len(spec.walls) == 2


@pytest.mark.parametrize(
    "saved",
    [
        GRID.replace("\n", "\r\n"),
        GRID.replace("\n", " \n\n"),
        GRID.encode("utf-8-sig"),
        GRID.encode("utf-16"),
        GRID.replace("height 3\nwidth 4", "Width\t4\nHeight  3").rstrip(),
    ],
)
def test_a_grid_as_people_save_it_is_the_same_map(tmp_path, saved):
    assert load(tmp_path, saved, "b.map") == load(tmp_path, GRID, "a.map")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GRID.replace("TO.S", "TO."), r"a.map:6: this row has 3 cells, but the width is 4"),
        (GRID.replace("TO.S", "T#.S"), r"a.map:6: '#' in column 2"),
        (GRID + "....", r"a.map:8: has more rows"),
        (GRID.replace("..W.\n", ""), "has 2 rows, but the height is 3"),
        (GRID.replace("4", "99999"), r"a.map:3: .*limit of 2,000"),
        ('{\n"classname" "worldspawn"', "a Moving AI map begins"),
        ("", "a Moving AI map begins"),
    ],
)
def test_a_bad_grid_is_explained(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, text, "a.map")


def test_a_chequerboard_is_refused_at_the_limit_on_walls(tmp_path):
    rows = (".@" * 200 + "\n" + "@." * 200 + "\n") * 200
    with pytest.raises(InputError, match="limit of 50,000 walls"):
        load(tmp_path, f"type octile\nheight 400\nwidth 400\nmap\n{rows}", "a.map")


@needs_shared
@pytest.mark.parametrize("name", ["arena", "den312d", "lak303d"])
def test_a_public_grid_blocks_exactly_its_blocked_cells(name):
    path = SHARED / "data" / "movingai" / f"{name}.map"
    assert blocked(load_map(path)) == [[cell not in ".GS" for cell in row] for row in path.read_text().splitlines()[4:]]
