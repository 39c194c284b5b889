"""The timeline in the window, by keys and mouse."""

import math
from random import Random

import pygame
import pytest

from sandbox.config.names import TICK_S
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.view.app.application import Application
from sandbox.view.state.review import Review
from sandbox.view.tools.timeline.bar import TimelineBar
from sandbox.view.tools.timeline.bookmark import BookmarkPrompt
from sandbox.view.tools.timeline.controller import TimelineController
from sandbox.view.tools.timeline.moments import MomentController
from sandbox.view.tools.timeline.what_if import FirstRunRenderer
from sandbox.view.tools.tuning.dock import TuningDock
from tests.replay.fights import YARD, put_together, taken_apart
from tests.view.driver import Driver


def run(game, frames):
    """The driver's own `run` knows only the live fight."""
    for _ in range(frames):
        game.app.state.shown.advance(TICK_S)
        if game.history.review:
            game.history.review.catch_up(math.inf)
        game.app.update(TICK_S)


def shown_tick(game):
    return game.app.state.shown.frame.tick


@pytest.fixture
def game(play):
    """Three seconds in, with the player having run south for the second of them."""
    game = play(YARD)
    game.history, game.controller = game.app.state.history, game.find(TuningDock).panel.controller
    for ticks, key in ((59, game.hold), (60, game.release), (60, game.release)):
        for _ in range(ticks):
            game.session.step()
        key("S")
    game.app.update(TICK_S)
    assert shown_tick(game) == 180
    return game


def viewing(path):
    game = Driver.__new__(Driver)
    game.app = Application(Review(Rerun(open_replay(path))), (1280, 720))
    game.history = game.app.state.history
    return game


def test_scrubbing_stepping_and_playing_backward_leave_the_live_fight_waiting(game):
    digest = game.session.match.digest
    game.tap("BACKSPACE")
    run(game, 2)
    game.picture()
    game.move_mouse(*game.find(TimelineBar).track.move(-100, 0).center)
    game.button(True)
    game.move_mouse(*game.find(TimelineBar).track.center)
    game.button(False)
    assert shown_tick(game) == 90
    game.tap("COMMA", "COMMA", "PERIOD")
    assert shown_tick(game) == 89
    game.tap("J")
    run(game, 30)
    assert shown_tick(game) == 59
    game.tap("SPACE", "APOSTROPHE")
    assert shown_tick(game) in [pin.tick for pin in game.history.rerun.recording.pins]
    game.tap("BACKSPACE")
    assert (game.app.state.shown.match.digest, game.app.state.viewing.show_all) == (digest, False)
    run(game, 10)
    assert shown_tick(game) == 190


def test_every_fight_is_recorded_and_verifies(game, home):
    game.tap("F5")
    run(game, 30)
    game.app.close()
    recordings = [open_replay(path) for path in (home / "recent").iterdir()]
    assert sorted(recording.last_tick for recording in recordings) == [30, 180]
    assert all(Rerun(recording).verify() for recording in recordings)


def test_a_bookmark_takes_a_note_and_keeps_the_fight_from_pruning(game, home):
    game.tap("B")
    game.send(pygame.TEXTINPUT, text="b")
    for letter in "wall!":
        game.tap("W")
        game.send(pygame.TEXTINPUT, text=letter)
    run(game, 5)
    game.tap("BACKSPACE", "RETURN")
    run(game, 60)
    (saved,) = (home / "saved").iterdir()
    recording = open_replay(saved)
    assert [(pin.tick, pin.text) for pin in recording.pins if pin.kind == "bookmark"] == [(180, "wall")]
    assert (recording.last_tick, list((home / "recent").iterdir())) == (240, [])


def test_a_bookmarks_note_is_edited_like_any_text_box_and_stops_at_its_limit(game):
    game.tap("B", "W")
    game.send(pygame.TEXTINPUT, text="x" * 499)
    game.tap("HOME")
    game.send(pygame.TEXTINPUT, text="ab")
    assert game.find(BookmarkPrompt).note.text == "a" + "x" * 499


def test_watching_with_nothing_changed_ends_where_the_first_run_did(game):
    first = game.session.match
    game.tap("BACKSPACE", "LEFTBRACKET", "LEFTBRACKET", "LEFTBRACKET", "L")
    run(game, 200)
    branch = game.app.state.shown.match
    assert branch is not first
    assert (branch.digest, game.app.state.shown.paused, game.history.watching) == (first.digest, True, False)


def test_playing_from_the_past_draws_the_first_run_on_its_own_path(game):
    first = game.session.match
    game.tap("BACKSPACE", "LEFTBRACKET", "LEFTBRACKET", "RETURN")
    run(game, 60)
    first_run, you = game.find(FirstRunRenderer), game.you
    assert you.at[1] == pytest.approx(30, abs=0.3)
    assert first_run.apart[you.handle]
    place = first_run.frame.bodies[["x", "y"]][you.handle].item()
    assert place[1] > 34
    drawn = game.around(*place)

    game.history.what_if, what_if = None, game.history.what_if
    assert abs(drawn - game.around(*place)).max() > 40
    game.history.what_if = what_if
    game.tap("K", "BACKSPACE")
    assert game.app.state.shown.match is first


def test_the_panel_shows_the_past_and_its_edits_go_to_the_branch(game):
    game.controller.edit("vision.fov_deg", 100)
    run(game, 30)
    game.tap("BACKSPACE", "LEFTBRACKET")
    run(game, 2)
    assert game.controller.live.get("vision.fov_deg") == 60
    game.tap("BACKSPACE")
    run(game, 2)
    assert (game.controller.live.get("vision.fov_deg"), game.controller.scripted) == (100, set())
    first = game.session.match
    game.tap("BACKSPACE", "LEFTBRACKET")
    run(game, 2)
    game.controller.edit("vision.range_m", 20)
    run(game, 1)
    game.tap("L")
    run(game, 10)
    assert game.history.what_if.changed == {"vision.range_m": 20}
    assert (game.session.match.tuning.get("vision.range_m"), first.tuning.get("vision.range_m")) == (20, 150)
    assert game.controller.live.get("vision.fov_deg") == game.session.match.tuning.get("vision.fov_deg") == 60


def test_keys_save_the_replay_and_a_past_moment(game, tmp_path):
    game.tap("F9", "BACKSPACE", "LEFTBRACKET", "LEFTBRACKET", "N")
    while game.find(MomentController).work:
        run(game, 1)
    assert open_replay(next(tmp_path.glob("*.replay"))).last_tick == 180
    assert load_scenario(next(tmp_path.glob("*-1s.yaml"))).actors[0].at == pytest.approx((20, 30), abs=0.3)


@pytest.mark.usefixtures("play")
def test_a_replay_can_be_branched_and_bookmarked_and_its_file_stays_as_it_was(sound, file_of, home):
    game = viewing(path := file_of(sound))
    game.tap("RIGHTBRACKET", "B", "RETURN", "L")
    run(game, 130)
    assert game.app.state.shown.match.digest == open_replay(path).digest_at(180)
    game.app.close()
    assert path.read_bytes() == sound
    assert [pin.tick for pin in open_replay(next((home / "saved").iterdir())).pins if pin.kind == "bookmark"] == [60]


@pytest.mark.usefixtures("play")
def test_a_replay_that_no_longer_matches_plays_on_and_says_so(sound, file_of):
    records = taken_apart(sound)
    records[2]["digest"] = "0" * 16
    game = viewing(file_of(put_together(records)))
    run(game, 100)
    assert (shown_tick(game), game.app.state.shown.match) == (100, None)
    game.app.display.say("")
    game.tap("RETURN")
    run(game, 2)
    assert "Branching is unavailable" in game.app.display.toast[0]
    game.app.close()


def test_random_timeline_keys_leave_only_replays_that_verify(game, home):
    rng = Random(1)
    keys = [action.keys.split()[0] for action in TimelineController.actions[:-2]] + [
        "PERIOD",
        "B",
        "SPACE",
        "F5",
        "D",
        "RETURN",
    ]
    for _ in range(80):
        game.tap(rng.choice(keys))
        run(game, rng.choice((0, 1, 4)))
    game.app.close()
    recordings = [open_replay(path) for path in home.glob("*/*.replay")]
    assert len(recordings) > 3
    assert all(Rerun(recording).verify() for recording in recordings)
