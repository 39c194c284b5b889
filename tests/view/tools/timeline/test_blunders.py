"""Blunders on the timeline."""

import pygame
import pytest

from sandbox.config.names import TICK_S
from sandbox.view.state.app_state import Phase
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.tools.metrics_screen import MetricsScreen
from sandbox.view.tools.timeline.bar import TimelineBar
from sandbox.view.tools.timeline.blunders import BlunderTour
from tests.blunders.test_finder import REPLAYS
from tests.cli.test_blunders import PINNED
from tests.view.driver import yard
from tests.view.tools.timeline.test_timeline import viewing


def searched(game):
    tour = game.find(BlunderTour)
    for _ in range(2000):
        game.app.update(TICK_S)
        if tour.finder.tick == game.app.state.history.recording.last_tick:
            return tour
    raise AssertionError("the search does not end")


@pytest.fixture
def old(play):
    game = viewing(REPLAYS / "friend-in-line.replay")
    yield game
    game.app.close()


def test_one_key_visits_each_blunder_of_an_old_replay_and_starts_again(old):
    visits = []
    for _ in range(4):
        old.tap("U")
        searched(old)
        visits.append((old.app.state.shown.frame.tick, old.find(Inspector).name))
    assert visits == [(39, "second"), (40, "rear"), (40, "third"), (39, "second")]


def test_a_mark_is_drawn_and_a_click_on_it_inspects_the_bot(old):
    searched(old)
    picture, track = old.picture(), old.find(TimelineBar).track
    x, y = track.x + round(track.width * 39 / 480), track.bottom + 7
    assert picture[x, y, 0] > 200 > picture[x + 100, y, 0]
    old.move_mouse(x - 1, y)
    old.click()
    assert (old.app.state.shown.frame.tick, old.find(Inspector).name) == (39, "second")


def test_the_key_leaves_a_live_fight_for_its_blunder_with_the_bot_in_view(play):
    player = "  - {name: you, team: TR, control: player, at: [390, 20]}\nscript:"
    game = play(PINNED.replace("[60, 40]", "[400, 40]").replace("script:", player))
    game.run(3)
    searched(game)
    game.hold("M", mod=pygame.KMOD_LCTRL)
    assert game.find(MetricsScreen).shown[0].values()["blunders"] == pytest.approx(20, abs=1)
    game.tap("ESCAPE", "U")
    searched(game)
    assert (game.app.state.phase, game.find(Inspector).name) == (Phase.REVIEW, "sitter")
    assert game.app.display.viewport.collidepoint(game.app.camera.to_pixel(30, 20))


def test_with_no_blunder_the_key_says_so(play):
    game = play(yard())
    game.tap("U")
    searched(game)
    assert "No bot has blundered" in game.app.display.toast[0]


def test_a_mode_keeps_the_key_while_its_fight_runs(play):
    game = play("mode: light\nmap: fortress\nactors: [{name: you, team: TR, control: player}]")
    game.tap("U")
    assert game.app.state.phase is Phase.LIVE
    game.tap("BACKSPACE")
    searched(game)
    game.tap("U")
    searched(game)
    assert "No bot has blundered" in game.app.display.toast[0]
