"""The export says how each pair is used, and the source uses it so."""

import re
from pathlib import Path

import pytest

import sandbox
from sandbox.api import export_tunables

SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in Path(sandbox.__file__).parent.rglob("*.py"))


def keys_picked(pick):
    return {key for key, entry in export_tunables()["tunables"].items() if entry.get("pick") == pick}


def test_the_two_aim_pairs_run_from_close_to_far_and_keep_their_kind():
    assert keys_picked("close_to_far") == {"aim.first_error_deg", "aim.error_kept"}
    assert export_tunables()["tunables"]["aim.error_kept"]["kind"] == "pair"


def test_every_pair_and_nothing_else_has_a_pick():
    assert all(("pick" in entry) == (entry["kind"] == "pair") for entry in export_tunables()["tunables"].values())


@pytest.mark.parametrize(
    ("pick", "use"),
    [
        ("skewed", r"rand_skewed\(\w+, \w+\.(\w+)"),
        ("close_to_far", r"lerp\(\w+\.(\w+), distance"),
        ("distance_and_luck", r"band, depth = \w+\.(\w+)"),
    ],
)
def test_a_pair_is_labelled_as_the_fight_uses_it(pick, use):
    assert {key.rpartition(".")[2] for key in keys_picked(pick)} == set(re.findall(use, SOURCE))
