import ntpath
import shutil
import time
from functools import partial
from pathlib import Path

import pytest

from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.shipped import MAPS, SCENARIOS
from sandbox.config.yaml.reader import read_yaml
from sandbox.view.tools.editor import saving
from tests.support import GAME
from tests.view.driver import yard

PAL = "{name: pal, team: TR, at: [40, 45], order: hold}"
FIELD = "size: [200, 100]\nwalls: [%s]\n"
ON_FIELD = "map: field.yaml\nactors: [{name: you, team: TR, control: player, at: [50, 50]}]\n"


def wait_for(game, done):
    """The watcher works in real time."""
    for _ in range(500):
        game.run(1 / 60)
        if done():
            return
        time.sleep(0.01)
    pytest.fail("the save was never noticed")


def add_bot(game):
    game.tap("F2", "2")
    game.click_at(60, 45)


def test_a_saved_scenario_restarts_the_fight_and_keeps_the_tuning_and_the_command_line(design):
    game = design(yard(more="set: {vision.range_m: 70, aim.burst_shots: 9}"), seed=7, sets=["recognition.close_m=11"])
    game.controller.edit("vision.fov_deg", 100)
    game.move_mouse(300, 300)
    Path("yard.yaml").write_text(yard(PAL, more="set: {vision.range_m: 80}"))
    wait_for(game, lambda: "pal" in game.session.match.world.named)
    expected = {"vision.fov_deg": 100, "vision.range_m": 80, "recognition.close_m": 11}
    assert game.session.match.tuning.changes == expected and game.session.seed == 7 and game.controller.unsaved


def test_a_bad_map_leaves_the_fight_running_and_names_its_line_until_it_is_mended(design):
    Path("field.yaml").write_text(FIELD % "")
    game = design(ON_FIELD)
    match, calm = game.session.match, game.picture()
    Path("field.yaml").write_text(FIELD % "{from: [1, 1], too: [5, 5]}")
    wait_for(game, lambda: game.scenarios.fault)
    assert game.scenarios.fault.startswith("field.yaml:2: ") and "unknown key" in game.scenarios.fault
    assert game.session.match is match and not game.session.paused
    assert (game.picture()[:, 165:200] != calm[:, 165:200]).any(axis=2).sum() > 5000
    Path("field.yaml").write_text(FIELD % "{from: [1, 1], to: [5, 5]}")
    wait_for(game, lambda: not game.scenarios.fault)
    assert len(game.app.scene.stage.map.walls) == 1


def test_a_map_that_the_scenario_newly_names_is_watched_even_if_it_is_bad(design):
    game = design(yard())
    Path("field.yaml").write_text("size: [200, wide]")
    Path("yard.yaml").write_text(ON_FIELD)
    wait_for(game, lambda: game.scenarios.fault)
    Path("field.yaml").write_text("size: [150, 100]")
    wait_for(game, lambda: game.session.stage.map.size == (150, 100))


def test_a_tiled_map_reloads_and_a_saved_setup_goes_on_naming_it(design):
    for name in ("depot.tmx", "depot-tiles.png"):
        shutil.copy(MAPS / name, name)
    game, level = design("depot.tmx", bots=0), Path("depot.tmx")
    game.tap("F2")
    game.save_as("raid")
    game.tap("F2")
    assert "map: depot.tmx" in Path("raid.yaml").read_text()
    level.write_text(level.read_text().replace('value="NC"', 'value="VS"'))
    wait_for(game, lambda: "VS" in game.session.stage.map.spawn_owners(GAME))


def test_a_map_on_another_drive_is_named_by_its_whole_path(design, monkeypatch):
    level = MAPS / "depot.tmx"
    monkeypatch.setattr("sandbox.view.tools.editor.saving.shipped_maps", dict)
    game, between_drives = design(level.as_posix(), bots=0), partial(ntpath.relpath, "D:/maps", "C:/")
    game.tap("F2")
    with monkeypatch.context() as patch:
        patch.setattr("os.path.relpath", lambda *_: between_drives())
        game.save_as("raid")
    assert read_yaml(Path("raid.yaml"))["map"] == level.as_posix()


def test_a_new_comment_restarts_nothing(design):
    game = design(yard())
    match = game.session.match
    Path("yard.yaml").write_text("# a thought\n" + yard())
    game.scenarios.reload("yard.yaml")
    assert game.session.match is match


def test_edits_that_a_saved_file_displaces_are_announced_and_one_undo_away(design):
    game = design(yard())
    add_bot(game)
    Path("yard.yaml").write_text(yard(PAL))
    wait_for(game, lambda: game.scenarios.conflict)
    assert [actor.name for actor in game.plan.actors] == ["you", "pal"]
    game.command("Z")
    assert [actor.name for actor in game.plan.actors] == ["you", "bot1"] and game.scenarios.unsaved


def test_a_setup_is_saved_under_a_typed_name_and_reads_back_the_same(design):
    game = design(yard())
    add_bot(game)
    game.tap("3")
    game.drag((40, 40), (50, 40))
    edited = game.plan
    game.save_as("Überfall 2")
    saved = load_scenario("Überfall 2.yaml")
    assert (saved.name, saved.actors, saved.map) == ("Überfall 2", edited.actors, edited.map)
    assert Path("yard.yaml").read_text() == yard() and not game.scenarios.unsaved
    game.drag((40, 55), (50, 55))
    game.command("S")
    game.tap("RETURN")
    assert len(load_scenario("Überfall 2.yaml").map.walls) == 2


def test_a_commented_file_is_replaced_only_on_request_and_a_copy_is_kept(design):
    game = design(text := "# mine\n" + yard())
    add_bot(game)
    game.save_as("yard")
    assert "comments" in game.dialog.question.text and Path("yard.yaml").read_text() == text
    game.press("Replace")
    assert "bot1" in Path("yard.yaml").read_text() and Path("yard.yaml.1.bak").read_text() == text


@pytest.mark.parametrize("name", ["tunables", "field", "../up", " ", "con", "x" * 101])
def test_a_name_that_would_do_harm_is_refused_and_can_be_typed_again(design, name):
    Path("field.yaml").write_text(FIELD % "")
    game = design(ON_FIELD)
    add_bot(game)
    game.save_as(name)
    assert game.dialog.question.fault and game.scenarios.unsaved
    assert {path.name for path in Path().iterdir()} == {"field.yaml", "yard.yaml"}


def test_a_shipped_file_is_never_replaced():
    with pytest.raises(ValueError, match="comes with Botfeel"):
        saving.target("duel", SCENARIOS)


def test_saving_warns_of_what_check_would_report(design):
    game = design(yard(walls="{from: [60, 40], to: [60, 50]}"))
    add_bot(game)
    game.save_as("flawed")
    assert Path("flawed.yaml").exists() and "inside a wall" in game.app.display.toast[0]
