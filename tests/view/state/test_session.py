import json
import pickle
from itertools import pairwise

import pygame
import pytest

from sandbox.match.match import Match
from sandbox.view.app.offscreen import OffscreenView
from sandbox.view.capture.framing import Framing
from sandbox.view.state.playback import Playback
from sandbox.view.state.session import Session
from sandbox.view.tools.tuning.dock import TuningDock
from tests.view.driver import setup_of, yard

BOTS = """
map:
  size: [60, 40]
  objects: [{kind: spawn, at: [15, 20], owner: TR}, {kind: spawn, at: [45, 20], owner: NC}]
teams: {TR: 4, NC: 4}
"""


def test_watching_does_not_change_the_fight(play):
    game = play(BOTS)
    game.tap("5", "6", "7", "8", "9")
    for _ in range(8):
        game.run(0.5)
        game.picture()
    alone = Match(game.session.setup.scenario, game.session.setup.tuning())
    for _ in range(game.session.match.tick):
        alone.step()
    assert game.events("shot") and alone.digest == game.session.match.digest


@pytest.mark.parametrize(("keys", "ticks"), [((), 60), (("MINUS",) * 9, 6), (("EQUALS",) * 9, 480), (("SPACE",), 0)])
def test_speed_and_pause(play, monkeypatch, keys, ticks):
    monkeypatch.setattr("sandbox.view.state.playback._MAX_WORK_S", 1e9)
    game = play(yard())
    game.tap(*keys)
    game.run(1)
    assert game.session.match.tick - 1 == ticks


def test_a_single_step_pauses_after_one_tick(play):
    game = play(yard())
    game.tap("PERIOD", "PERIOD")
    game.run(1)
    assert game.session.match.tick == 3


def test_a_restart_repeats_the_fight_or_takes_a_new_seed(play, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 77)
    game, digests = play(BOTS), []
    for key in ("F5", "F5", "F6"):
        game.tap(key)
        game.run(1)
        digests.append(game.session.match.digest)
    assert digests[0] == digests[1] != digests[2] and game.session.seed == 77


def test_a_panel_edit_acts_on_the_next_tick_outlives_a_restart_and_is_not_dropped_unasked(play):
    game = play(BOTS)
    game.find(TuningDock).panel.controller.edit("vision.fov_deg", 100)
    game.run(2 / 60)
    assert game.session.match.tuning.get("vision.fov_deg") == 100
    game.tap("F5")
    assert game.session.match.tuning.get("vision.fov_deg") == 100
    game.send(pygame.QUIT)
    assert game.app.state.running


def test_a_restart_keeps_the_log_of_the_fight_before(tmp_path):
    session = Session(setup_of(BOTS, tmp_path), tmp_path / "log.jsonl")
    for _ in range(2):
        session.step()
        session.restart()
    session.close()
    for name in ("log.jsonl", "log-2.jsonl"):
        assert sum(json.loads(line)["event"] == "spawn" for line in (tmp_path / name).read_text().splitlines()) == 8


def test_figures_are_drawn_between_ticks(play):
    game = play(yard())
    game.hold("D")
    game.run(1)
    game.session.speed, places = 0.25, []
    for _ in range(9):
        game.run(1 / 60)
        places.append(game.app.scene.points[game.you.handle, 0])
    assert [b - a for a, b in pairwise(places)] == pytest.approx([game.you.body.vx / 240] * 8, abs=1e-3)


def test_a_copied_frame_draws_the_same_with_no_match(play):
    game = play(BOTS)
    game.run(2)

    class Stored(Playback):
        title, seed, stage = game.session.title, game.session.seed, game.session.stage
        frame = pickle.loads(pickle.dumps(game.session.frame))

        def _tick(self):
            return []

    def picture(source):
        surface = pygame.Surface((640, 360))
        OffscreenView(source, surface.size, Framing(overlays=("no_cones",))).draw(surface)
        return pygame.image.tobytes(surface, "RGB")

    live = picture(game.session)
    game.run(1)
    assert picture(Stored()) == live != picture(game.session)
