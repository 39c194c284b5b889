"""However the window ends, the next one gives the edits back. A side job that fails does not end it."""

import os
import shutil
import signal
from pathlib import Path

import pygame
import pytest

from sandbox.config.errors import InputError
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.scenario.setup import load_setup
from sandbox.config.tuning.files import read_tunables
from sandbox.view.app.application import Application
from sandbox.view.state.app_state import Phase
from sandbox.view.state.session import Session
from sandbox.view.tools.menu.menu import MainMenu
from sandbox.view.tools.recovery_controller import RecoveryController
from sandbox.view.tools.tuning.dock import TuningDock
from tests.view.driver import component_of, yard
from tests.view.mishaps import STOPS, full_disk, let_it_copy, posix_only, run_window, unsaved_work, write_oddly_named


@pytest.fixture
def game(design):
    Path("work").mkdir()
    os.chdir("work")
    Path("tunables.yaml").write_text("class.vet.vision.fov_deg: 70\n")
    return with_edits(design(yard()))


def with_edits(game):
    game.controller.edit("vision.fov_deg", 99)
    game.controller.reset("class.vet.vision.fov_deg")
    game.tap("F2", "3")
    game.drag((44, 44), (56, 44))
    game.tap("F2")
    return game


def restored(game):
    game.command("O")
    game.press("Restore")
    game.run(0.05)
    assert game.session.match.tuning.changes["vision.fov_deg"] == 99 and len(game.session.match.world.map.walls) == 1
    return unsaved_work(game.app)


def copy_of(game):
    return game.find(RecoveryController).writer.folder


@pytest.mark.parametrize("number", STOPS)
def test_a_signal_closes_the_window_and_the_next_one_restores_the_edits(game, design, number, caplog):
    work = unsaved_work(game.app)
    with pytest.raises(KeyboardInterrupt):
        run_window(game.app, lambda: signal.raise_signal(number))
    assert str(copy_of(game)) in caplog.text
    again = design("yard.yaml")
    assert not again.dialog.question and not again.session.paused
    assert restored(again) == work and not copy_of(game).exists() and copy_of(again).exists()


def test_edits_outlast_the_seconds_given_and_an_error_in_the_fight(game, design, monkeypatch):
    work, game.session._last_tick = unsaved_work(game.app), 30
    run_window(game.app, lambda: game.run(0.1))
    again = design("yard.yaml")
    assert restored(again) == work
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(again.session.match, "step", lambda _: 1 / 0)
        again.app._forgiving = True
        run_window(again.app, lambda: again.tap("PERIOD"))
    assert restored(design("yard.yaml")) == work


def test_the_copy_is_kept_up_as_the_designer_works_and_can_be_played_as_it_is(game):
    let_it_copy(game.app)
    game.controller.edit("vision.range_m", 42)
    shutil.rmtree(copy_of(game))
    let_it_copy(game.app)
    setup = load_setup(copy_of(game) / "scenario.yaml", tunables=copy_of(game) / "tunables.yaml")
    assert setup.scenario == game.plan and setup.file_values.items() >= {("vision.range_m", 42), ("vision.fov_deg", 99)}


def test_saving_or_discarding_removes_the_copy_and_ignoring_the_offer_does_not(game, design):
    game.app.close()
    design("yard.yaml").app.close()
    restored(again := design("yard.yaml"))
    again.controller.save()
    let_it_copy(again.app)
    assert (folder := copy_of(again)).exists()
    again.send(pygame.QUIT)
    again.press("Discard")
    again.app.close()
    assert not folder.exists() and not design("yard.yaml").find(RecoveryController).offers


def test_the_offer_is_on_the_screen_and_only_for_its_own_folder(game, design, monkeypatch):
    game.app.close()
    offered = design("yard.yaml")
    shown = offered.picture()
    offered.command("O")
    offered.press("Discard")
    assert (shown != offered.picture()).any(axis=2).sum() > 5000 and not copy_of(game).exists()
    with_edits(offered).app.close()
    monkeypatch.chdir("..")
    assert not design("duel").find(RecoveryController).offers
    assert design("work/yard.yaml").find(RecoveryController).offers


@posix_only
def test_with_the_working_folder_deleted_saving_says_so_and_nothing_is_lost(game, design, tmp_path):
    work = unsaved_work(game.app)
    shutil.rmtree(tmp_path / "work")
    assert not game.controller.save()
    game.tap("F9", "F12", "ESCAPE")
    game.frame()
    game.tap("ESCAPE", "F2")
    game.save_as("mine")
    assert "working folder has been deleted" in game.dialog.question.fault
    game.app.close()
    os.chdir(tmp_path)
    tuning, scenario = restored(again := design("duel"))
    assert tuning["vision.fov_deg"] == 99 and scenario == work[1] and again.scenarios.unsaved


@posix_only
def test_work_is_offered_whose_folder_was_gone_before_its_window_opened(game, design, tmp_path):
    setup = game.session.setup
    shutil.rmtree(tmp_path / "work")
    app = Application(Session(setup), (800, 500))
    component_of(app, TuningDock).controller.edit("vision.range_m", 42)
    app.close()
    os.chdir(tmp_path)
    assert ["vision.range_m"] in [copy.keys for copy in design("duel").find(RecoveryController).offers]


@posix_only
def test_saving_works_again_once_the_working_folder_is_back(game, tmp_path):
    shutil.rmtree(tmp_path / "work")
    (tmp_path / "work").mkdir()
    let_it_copy(game.app)
    assert game.controller.save() and read_tunables(tmp_path / "work/tunables.yaml")["vision.fov_deg"] == 99


def test_a_copy_goes_to_the_working_folder_if_its_own_refuses_it(game, design, monkeypatch):
    monkeypatch.setenv("BOTFEEL_RECOVERY", "yard.yaml/recovery")
    game.app.close()
    assert copy_of(game).parent == Path.cwd()
    restored(design("yard.yaml"))


@posix_only
def test_with_every_disk_full_it_says_so_and_prints_the_work_at_the_end(game, caplog):
    with full_disk():
        let_it_copy(game.app)
        game.app.close()
    assert "recovery copy of your unsaved work cannot be saved" in game.app.display.toast[0]
    assert "vision.fov_deg: 99" in caplog.text and "{from: [44, 44], to: [56, 44]}" in caplog.text


@posix_only
def test_a_log_that_fills_the_disk_is_dropped_and_reported_at_the_end(game):
    app = Application(Session(load_setup("duel"), Path("e.jsonl"), Path("t.csv"), seconds=12), (800, 500))
    said = set()
    with full_disk(), pytest.raises(InputError, match="cannot be written: file too large"):
        run_window(app, lambda: (app.advance(0.25), app.update(0.25), said.add(app.display.toast[0])))
    assert app.state.shown.finished and any("goes on without this log" in text for text in said)


def test_the_log_of_a_restart_passes_over_a_users_file(game):
    Path("e-2.jsonl").write_text("mine")
    session = Session(load_setup("duel"), Path("e.jsonl"))
    session.restart()
    session.step()
    session.close()
    assert Path("e-2.jsonl").read_text() == "mine" and "spawn" in Path("e-3.jsonl").read_text()


def test_a_bug_in_a_tool_leaves_the_window_open_and_is_raised_at_the_end(game, monkeypatch):
    monkeypatch.setattr("sandbox.view.tools.menu.scenario_page.catalogue", lambda _: 1 / 0)
    game.app._forgiving, game.session._last_tick = True, 30
    with pytest.raises(ZeroDivisionError):
        run_window(game.app, lambda: (game.tap("ESCAPE"), game.run(0.1)))
    assert game.session.finished and "A bug in Botfeel" in game.app.display.toast[0]


def test_a_recording_that_is_spoilt_meanwhile_leaves_the_live_fight_running(game):
    game.run(3)
    game.app.state.history.recording.storage.path.write_bytes(b"")
    game.app.state.look_back(30)
    game.frame()
    assert game.app.state.phase is Phase.LIVE and "damaged" in game.app.display.toast[0]


def test_a_file_name_that_is_not_utf8_is_listed_played_and_recovered(game, design):
    Path("presets").mkdir()
    if not (path := write_oddly_named(yard())):
        pytest.skip("this system refuses such a name")
    write_oddly_named("vision.fov_deg: 50", Path("presets"))
    game.controller.presets.refresh()
    game.controller.load_preset(*game.controller.presets.files)
    game.tap("TAB", "ESCAPE")
    game.press(path.stem, "Discard")
    assert game.session.title == "caf\ufffd" and not game.find(MainMenu).page
    with_edits(game).frame()
    game.app.close()
    restored(again := design("duel"))
    assert again.scenarios.setup.source_files[0].name == path.name


OPTIONS = {"seed": 7, "seconds": 5, "bots": 6, "stand_in": "novice"}


@pytest.mark.parametrize("own", ["", "seed: 3\nseconds: 90\nteams: {TR: 1, NC: 2}"])
def test_neither_a_save_nor_a_copy_holds_the_command_lines_options(design, own):
    game = with_edits(design(yard(more=own), **OPTIONS))
    let_it_copy(game.app)
    copied, running = load_scenario(copy_of(game) / "scenario.yaml"), game.plan
    game.tap("F2")
    game.save_as("mine")
    for saved in (copied, load_scenario("mine.yaml")):
        assert saved.model_copy(update={"name": "yard", "map": None}) == load_scenario("yard.yaml").model_copy(
            update={"map": None}
        )
    assert game.plan == running.model_copy(update={"name": "mine"}) and not game.scenarios.unsaved


def test_a_population_that_is_edited_is_saved_in_spite_of_the_option(design):
    game = design(yard(more="teams: {TR: 1, NC: 2}"), bots=6)
    game.tap("F2")
    game.scenarios.document.set_population("NC", 4)
    game.save_as("mine")
    assert load_scenario("mine.yaml").teams == game.plan.teams == {"TR": 1, "NC": 4}
