"""Layered files, the shipped difficulties, and files that serve more than one game."""

from itertools import combinations

import pytest

from sandbox.config.errors import InputError
from sandbox.config.game_file.files import load_game
from sandbox.config.scenario.setup import load_setup
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tunables.tunable import Times
from sandbox.config.tuning.blend import blend
from sandbox.config.tuning.defaults_text import tunables_text
from sandbox.config.tuning.files import read_tunables
from sandbox.config.tuning.tuning import Tuning
from tests.config.game_file.games import HARBOUR
from tests.support import GAME, fight

FOV = "vision.fov_deg"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "presets").mkdir()
    return lambda name, text: (tmp_path / name).write_text(text, "utf-8")


def test_later_layers_win_and_a_file_extends_another_from_its_own_folder(write):
    write("presets/a.yaml", f"extends: hard\n{FOV}: 70\nvision.range_m: 80")
    write("presets/b.yaml", "extends: a.yaml\nvision.range_m: 90")
    write("c.yaml", f"{FOV}: 100")
    assert read_tunables("presets/b.yaml") == read_tunables("hard") | {FOV: 70, "vision.range_m": 90}
    assert load_setup("duel", tunables=["presets/b.yaml", "c.yaml"]).tuning().get(FOV) == 100
    assert load_setup("duel", tunables=["c.yaml", "presets/b.yaml"]).tuning().get(FOV) == 70
    assert fight("duel", 2, tunables=load_setup("duel", tunables=["hard", "normal"]).file_values).match.digest == (
        fight("duel", 2).match.digest
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: b.yaml", "b.yaml:1: .*loop"),
        ("\nextends: hrad", "a.yaml:2: .*did you mean hard"),
        ("extends: {a: b}", "a.yaml:1"),
    ],
)
def test_a_bad_extends_names_its_line(write, text, message):
    write("a.yaml", text)
    write("b.yaml", "extends: a.yaml")
    with pytest.raises(InputError, match=message):
        read_tunables("a.yaml")


def test_a_full_listing_for_the_default_game_leaves_another_game_alone_but_for_what_was_changed(write):
    write("tunables.yaml", tunables_text().replace("tracer_m: 25", "tracer_m: 7"))
    assert load_setup("breach").file_values == {"vision.tracer_m": 7}


def test_keys_for_the_game_beside_a_file_do_not_stop_another_game_but_a_slip_does(write):
    write("game.yaml", HARBOUR)
    write("tunables.yaml", f"weapon.pump.damage: 5\nloadout.primary: pump\n{FOV}: 70")
    assert read_tunables("tunables.yaml") == {FOV: 70}
    assert len(read_tunables("tunables.yaml", load_game("game.yaml"))) == 3
    write("tunables.yaml", "weapon.pomp.damage: 5")
    with pytest.raises(InputError, match="not a tunable"):
        read_tunables("tunables.yaml")


@pytest.mark.parametrize("name", ["easy", "hard"])
def test_a_difficulty_keeps_the_classes_in_order(name):
    usual, tuned = Tuning(), Tuning(read_tunables(name))
    assert tuned.changes.keys() == read_tunables("normal").keys()
    for key in tuned.changes:
        for one, other in combinations((Scope("NC", class_name) for class_name in GAME.classes), 2):
            ahead = [t.value_for(one, key) > t.value_for(other, key) for t in (usual, tuned)]
            assert ahead[0] == ahead[1] and tuned.value_for(one, key) != usual.value_for(one, key), key


def test_a_blend_runs_from_one_preset_to_the_other():
    first = {FOV: 40.0, "strafe.enabled": True, "aim.burst_shots": (2, 4), "class.vet.aim.accuracy": Times(1.0)}
    second = {
        FOV: Times(2.0),
        "aim.burst_shots": (10, 20),
        "class.vet.aim.accuracy": Times(3.0),
        "class.ace.aim.recoil": 0.3,
    }
    assert blend(first, second, 0.25, GAME) == {
        FOV: 60, "strafe.enabled": True, "aim.burst_shots": (4, 8), "class.vet.aim.accuracy": Times(1.5),
        "class.ace.aim.recoil": 0.6,
    }  # fmt: skip
    assert blend(first, second, 1, GAME) == second | {"strafe.enabled": False}
