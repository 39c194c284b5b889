"""The key that saves a moment. The tutorial's test presses it at a blunder."""

import pygame

from sandbox.config.names import TICK_S
from sandbox.config.scenario.scenario_files import load_scenario, scenario_text
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.tools.timeline.moments import MomentController
from tests.moments.staging import WATCH, moment_of
from tests.support import fight
from tests.test_tutorial_blunder import settle


def test_with_a_bot_selected_it_offers_an_expectation_and_keeps_one_file(play, tmp_path):
    game = play(WATCH)
    game.run(0.5)
    game.find(Inspector).select("guard")
    game.tap("N")
    settle(game)
    dialog = game.find(Dialog)
    assert "The next 5 s go exactly as they did." in dialog.question.text
    dialog.answer("Expect fire in 3 s")
    settle(game)
    assert "The test fails: expected at least 1 shot" in dialog.question.text
    (path,) = tmp_path.glob("*.yaml")
    assert (path.name, load_scenario(path).expect[0].event) == ("guard-fire.yaml", "shot")
    game.tap("ESCAPE")
    assert not game.session.paused


def test_escape_stops_the_saving_and_lets_the_fight_go_on(play, tmp_path):
    game = play(WATCH)
    game.tap("N")
    assert game.session.paused
    game.send(pygame.KEYDOWN, scancode=pygame.KSCAN_ESCAPE, key=pygame.K_ESCAPE, mod=0, unicode="")
    game.run(TICK_S)
    assert (game.find(MomentController).work, game.session.paused, [*tmp_path.glob("*.yaml")]) == (None, False, [])


def test_the_window_says_when_a_moment_is_not_exact(play):
    game = play(scenario_text(moment_of(fight(WATCH, 0.5).match)).replace("[60, 40]", "[70, 40]"))
    assert "The exact state cannot be used, as the map" in game.app.display.toast[0]
