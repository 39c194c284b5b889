from pathlib import Path

import pygame
import pytest

from sandbox.config.scenario.scenario_files import demo_scenarios, shipped_scenarios
from sandbox.config.tunables.files import read_tunables
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.view.keys import Action, code_of
from sandbox.view.layers.editor import Editor
from sandbox.view.layers.hints import HINTS, Hints
from sandbox.view.layers.menu import Menu
from sandbox.view.layers.rewind import Rewind
from sandbox.view.layers.tuner import Tuner
from sandbox.view.menu.catalogue import catalogue
from sandbox.view.review import Review
from sandbox.view.screen import Screen
from sandbox.view.settings import Settings, settings_path
from tests.view.driver import yard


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
    game.desk.edit("vision.fov_deg", 100)
    game.tap("ESCAPE")
    game.run(0.5)
    assert game.session.match.tick == 1
    game.press("duel")
    game.run(0.5)
    assert game.session.title == "duel" and game.session.match.tick > 20 and not game.menu.page
    assert game.session.match.tuning.changes == {"vision.fov_deg": 100} and game.screen.aiming


def test_another_scenario_does_not_drop_unsaved_edits_unasked(design):
    game = design(yard())
    game.tap("F2", "2")
    game.click_at(60, 45)
    game.tap("ESCAPE", "ESCAPE")
    game.press("duel", "Cancel")
    assert game.workshop.unsaved
    game.press("duel", "Discard")
    assert game.screen.session.title == "duel" and not game.editor.bench and not game.session.paused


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
    assert design(yard()).screen.keys.label("right") == "D"


@pytest.mark.parametrize(
    ("answer", "labels"), [("Swap", ["G", "R"]), ("Take it", ["G", "unbound"]), ("Cancel", ["R", "G"])]
)
def test_a_key_in_use_is_swapped_taken_or_left(design, answer, labels):
    game = design(yard())
    rebind(game, "R", "G")
    game.press(answer)
    assert [game.screen.keys.label(action) for action in ("reload", "grenade")] == labels


def test_a_modes_key_gives_way_to_one_that_the_user_chose(design):
    keys = design(yard()).screen.keys
    keys.choose({"reload": ["T"]})
    keys.add([Action("mode.reset", "T", "", "This mode")])
    assert keys.bound_to(code_of("T")) == ["reload"]


@pytest.mark.parametrize("text", ["keys: [", "format: 2", "keys: {reload: [NOPE]}"])
def test_bad_settings_give_the_defaults_and_a_message_and_are_not_lost(design, text):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text(text)
    game = design(yard())
    assert game.screen.keys.label("reload") == "R" and settings_path().name in game.screen.toast[0]
    game.tap("SLASH")
    kept = [path.read_text() for path in settings_path().parent.glob(f"{settings_path().name}*")]
    assert text in kept or "NOPE" in kept[0]


def test_pictures_have_no_settings_file(design):
    Screen(design(yard()).session, (64, 64), live=False).settings.change(hints_done=["fight"])
    assert not settings_path().exists()


def test_hints_lead_through_a_fight_a_slider_and_a_rewind_once(design):
    game = design(yard())
    hints, seen = game.screen.layer(Hints), []

    def wait(seconds=5):
        for _ in range(seconds):
            game.session.step()
            game.screen.update(1)
        seen.append(hints.shown)

    wait()
    game.hold("D")
    game.move_mouse(300, 300)
    game.button(True)
    game.run(1)
    wait()
    game.desk.edit("vision.fov_deg", 100)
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
    assert game.screen.layer(Hints).shown is None
    game.tap("ESCAPE")
    game.press("Settings", "Show from the start", "Resume")
    game.run(0.1)
    assert game.screen.layer(Hints).shown == "fight"


@pytest.mark.parametrize(("answer", "quits", "saves"), [("Save", 1, 1), ("Discard", 1, 0), ("Cancel", 0, 0)])
def test_quitting_with_unsaved_tunables_asks_first(design, answer, quits, saves):
    game = design(yard())
    game.desk.edit("vision.fov_deg", 100)
    game.send(pygame.QUIT)
    game.send(pygame.QUIT)
    assert game.screen.running and game.session.paused
    game.press(answer)
    assert game.screen.running != quits and not game.session.paused
    assert (game.desk.path.exists() and read_tunables(game.desk.path) == {"vision.fov_deg": 100}) == saves


def test_a_save_that_fails_does_not_quit(design):
    game = design(yard())
    game.desk.edit("vision.fov_deg", 100)
    Path("tunables.yaml").mkdir()
    game.send(pygame.QUIT)
    game.press("Save")
    assert game.screen.running and "Not saved" in game.dialog.question.fault


def test_quitting_asks_about_the_setup_only_if_it_was_edited(design):
    game = design(yard())
    game.send(pygame.QUIT)
    assert not game.screen.running
    game = design(yard())
    game.tap("F2", "2")
    game.click_at(60, 45)
    game.send(pygame.QUIT)
    game.press("Save")
    game.send(pygame.TEXTINPUT, text="kept")
    game.press("Save")
    assert not game.screen.running and "bot1" in Path("kept.yaml").read_text()


def test_a_replay_is_not_edited_but_its_menu_starts_a_fight(design):
    game = design(yard())
    game.run(0.2)
    recorder = game.screen.layer(Rewind).history.recorder
    recorder.flush()
    screen = Screen(Review(Rerun(open_replay(recorder.recording.tape.path))), (800, 500))
    screen.act("editor")
    assert "cannot be edited" in screen.toast[0]
    screen.layer(Tuner).panel.desk.edit("vision.fov_deg", 100)
    screen.layer(Menu).choose(shipped_scenarios()["duel"])
    screen.session.advance(0.1)
    screen.update(0.1)
    assert screen.session.title == "duel" and screen.session.match.tuning.get("vision.fov_deg") == 100
    screen.act("editor")
    assert screen.layer(Editor).bench
    screen.close()
