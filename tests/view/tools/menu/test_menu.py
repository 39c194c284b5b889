from pathlib import Path

import pygame
import pytest

from sandbox.config.scenario.scenario_files import demo_scenarios, shipped_scenarios
from sandbox.config.tuning.files import read_tunables
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.view.app.application import Application
from sandbox.view.app.offscreen import OffscreenView
from sandbox.view.state.review import Review
from sandbox.view.state.settings import Settings, settings_path
from sandbox.view.tools.editor.editor import ScenarioEditor
from sandbox.view.tools.hints import HINTS, Hints
from sandbox.view.tools.menu.catalogue import catalogue
from sandbox.view.tools.menu.menu import MainMenu
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.keys import KeyAction, code_of
from tests.view.driver import component_of, yard


def test_the_menu_lists_every_shipped_scenario_and_those_in_the_folder(tmp_path):
    for name, text in {"mine": yard(more="about: Mine."), "tunables": "vision: {}", "bad": "map: ["}.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    own, *shipped = catalogue(tmp_path).values()
    assert {entry.name: entry.about[:5] for entry in own} == {"mine": "Mine.", "bad": "Line "}
    assert {entry.path for entries in shipped for entry in entries} == {
        *(shipped_scenarios() | demo_scenarios()).values()
    }
    assert all(entry.about for entry in shipped[0])


def test_escape_holds_the_fight_and_a_card_starts_its_scenario_with_the_tuning_kept(design):
    game = design(yard(more="set: {vision.range_m: 70}"))
    game.controller.edit("vision.fov_deg", 100)
    game.tap("ESCAPE")
    game.run(0.5)
    assert game.session.match.tick == 1
    game.press("duel")
    game.run(0.5)
    assert game.session.title == "duel" and game.session.match.tick > 20 and not game.menu.page
    assert game.session.match.tuning.changes == {"vision.fov_deg": 100} and game.app.display.aiming


def test_another_scenario_does_not_drop_unsaved_edits_unasked(design):
    game = design(yard())
    game.tap("F2", "2")
    game.click_at(60, 45)
    game.tap("ESCAPE", "ESCAPE")
    game.press("duel", "Cancel")
    assert game.scenarios.unsaved
    game.press("duel", "Discard")
    assert game.app.state.shown.title == "duel" and not game.editor.tab and not game.session.paused


def rebind(game, label, key):
    game.tap("ESCAPE")
    game.press("Keys", label)
    game.tap(key)


def test_a_rebound_key_works_at_once_and_next_time_until_it_is_reset(design):
    game = design(yard())
    rebind(game, "D", "KP_6")
    game.tap("ESCAPE")
    for game in (game, design(yard())):  # noqa: B020
        game.hold("D")
        game.run(0.3)
        assert game.you.at == (50, 50)
        game.hold("KP_6")
        game.run(0.3)
        assert game.you.at[0] > 50.3
    assert settings_path().read_text().startswith("format: 1")
    game.tap("ESCAPE")
    game.press("Keys", "Reset all", "Reset")
    assert design(yard()).app.keys.label("right") == "D"


@pytest.mark.parametrize(
    ("answer", "labels"), [("Swap", ["G", "R"]), ("Take it", ["G", "unbound"]), ("Cancel", ["R", "G"])]
)
def test_a_key_in_use_is_swapped_taken_or_left(design, answer, labels):
    game = design(yard())
    rebind(game, "R", "G")
    game.press(answer)
    assert [game.app.keys.label(action) for action in ("reload", "grenade")] == labels


@pytest.mark.parametrize(("key", "label"), [("R", "Ctrl+R"), ("BACKSPACE", "unbound"), ("S", "R")])
def test_a_key_with_ctrl_is_bound_clears_or_is_refused(design, key, label):
    game = design(yard())
    rebind(game, "R", "LCTRL")
    game.command(key)
    assert design(yard()).app.keys.label("reload") == label


def test_a_modes_key_gives_way_to_one_that_the_user_chose(design):
    keys = design(yard()).app.keys
    keys.choose({"reload": ["T"]})
    keys.add([KeyAction("mode.reset", "T", "", "This mode")])
    assert keys.bound_to(code_of("T")) == ["reload"]


@pytest.mark.parametrize("text", ["keys: [", "format: 2", "keys: {reload: [NOPE]}"])
def test_bad_settings_give_the_defaults_and_a_message_and_are_not_lost(design, text):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text(text)
    game = design(yard())
    assert game.app.keys.label("reload") == "R" and settings_path().name in game.app.display.toast[0]
    game.tap("SLASH")
    kept = [path.read_text() for path in settings_path().parent.glob(f"{settings_path().name}*")]
    assert text in kept or "NOPE" in kept[0]


def test_pictures_have_no_settings_file(design):
    OffscreenView(design(yard()).session, (64, 64)).draw(pygame.Surface((64, 64)))
    assert not settings_path().exists()


def test_hints_lead_through_a_fight_a_slider_and_a_rewind_once(design):
    game = design(yard())
    hints, seen = game.find(Hints), []

    def wait(seconds=5):
        for _ in range(seconds):
            game.session.step()
            game.app.update(1)
        seen.append(hints.shown)

    wait()
    game.hold("D")
    game.move_mouse(300, 300)
    game.button(True)
    game.run(1)
    wait()
    game.controller.edit("vision.fov_deg", 100)
    wait(7)
    for _ in range(2):
        game.tap("BACKSPACE")
        wait(6)
    wait(12)
    assert seen == [*HINTS, None] and set(Settings(settings_path()).now.hints_done) == set(HINTS)


def test_hints_are_dismissed_and_shown_again(design):
    game = design(yard())
    game.tap("SLASH")
    game = design(yard())
    game.run(3, 0.5)
    assert game.find(Hints).shown is None
    game.tap("ESCAPE")
    game.press("Settings", "Show from the start", "Resume")
    game.run(0.1)
    assert game.find(Hints).shown == "fight"


@pytest.mark.parametrize(("answer", "quits", "saves"), [("Save", 1, 1), ("Discard", 1, 0), ("Cancel", 0, 0)])
def test_quitting_with_unsaved_tunables_asks_first(design, answer, quits, saves):
    game = design(yard())
    game.controller.edit("vision.fov_deg", 100)
    game.send(pygame.QUIT)
    game.send(pygame.QUIT)
    assert game.app.state.running and game.session.paused
    game.press(answer)
    assert game.app.state.running != quits and not game.session.paused
    assert (game.controller.path.exists() and read_tunables(game.controller.path) == {"vision.fov_deg": 100}) == saves


def test_a_save_that_fails_does_not_quit(design):
    game = design(yard())
    game.controller.edit("vision.fov_deg", 100)
    Path("tunables.yaml").mkdir()
    game.send(pygame.QUIT)
    game.press("Save")
    assert game.app.state.running and "Not saved" in game.dialog.question.fault


def test_quitting_asks_about_the_setup_only_if_it_was_edited(design):
    game = design(yard())
    game.send(pygame.QUIT)
    assert not game.app.state.running
    game = design(yard())
    game.tap("F2", "2")
    game.click_at(60, 45)
    game.send(pygame.QUIT)
    game.press("Save")
    game.send(pygame.TEXTINPUT, text="kept")
    game.press("Save")
    assert not game.app.state.running and "bot1" in Path("kept.yaml").read_text()


def test_a_replay_is_not_edited_but_its_menu_starts_a_fight(design):
    game = design(yard())
    game.run(0.2)
    recorder = game.app.state.history.recorder
    recorder.flush()
    app = Application(Review(Rerun(open_replay(recorder.recording.storage.path))), (800, 500))
    app.act("editor")
    assert "cannot be edited" in app.display.toast[0]
    component_of(app, TuningDock).panel.controller.edit("vision.fov_deg", 100)
    component_of(app, MainMenu).choose(shipped_scenarios()["duel"])
    app.state.shown.advance(0.1)
    app.update(0.1)
    assert app.state.shown.title == "duel" and app.state.shown.match.tuning.get("vision.fov_deg") == 100
    app.act("editor")
    assert component_of(app, ScenarioEditor).tab
    app.close()
