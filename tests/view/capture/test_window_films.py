import io
import json
import subprocess
import sys

import av
import msgspec
import pytest

from sandbox.config.shipped import PACKAGE
from sandbox.match.inputs import Tune
from sandbox.view.app import render_worker
from sandbox.view.capture.film_process import FilmJob
from sandbox.view.tools import filming
from sandbox.view.tools.filming import FilmController
from tests.view.capture.reels import decoded, png_notes, red_spot
from tests.view.driver import yard

SIZE = (320, 180)


@pytest.fixture
def in_process(monkeypatch):
    """Keeps what the window sends to each render worker. The function that it gives runs the last one here."""
    sent = []

    class Process:
        def __init__(self, *_, **__):
            self.stdin = self
            sent.append(io.BytesIO())
            self.write = sent[-1].write

        flush = close = poll = lambda _: None

    def render_film():
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(sent[-1].getvalue())))
        render_worker.main()

    monkeypatch.setattr("subprocess.Popen", Process)
    monkeypatch.setattr(render_worker, "_lower_priority", lambda: None)
    return render_film


def test_a_recording_has_every_frame_however_few_the_window_drew(play):
    game = play(yard(), size=SIZE)
    game.run(0.5)
    game.tap("F10")
    game.run(1, frame_s=0.25)
    ticks = game.session.match.tick - 31
    game.tap("F10")
    (take,) = game.find(FilmController).rendering
    take.process.wait(300)
    game.run(0.1)
    frames, seconds = decoded("botfeel-001.mp4")
    assert game.app.display.toast[0] == "Saved botfeel-001.mp4"
    assert len(frames) == round(ticks / 2) and seconds == pytest.approx(ticks / 60, abs=0.02)


def test_a_film_is_rendered_at_the_lowest_priority():
    """Windows calls that the idle class, 64."""
    windows = "ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))", b"64"
    priority, lowest = windows if sys.platform == "win32" else ("os.nice(0)", b"19")
    program = f"import ctypes, os, {render_worker.__name__} as w; w.render_film = lambda _: print({priority}); w.main()"
    job = msgspec.json.encode(FilmJob("a.replay", "a.mp4", SIZE, 0)) + b"\n"
    assert subprocess.check_output([sys.executable, "-c", program], input=job, cwd=PACKAGE.parent).split()[-1] == lowest


def test_the_clip_is_the_last_seconds_through_the_windows_camera(play, in_process, monkeypatch):
    monkeypatch.setattr(filming, "CLIP_TICKS", 60)
    game = play(yard(), size=(640, 360))
    game.tap("TAB")
    game.aim_at(70, 50)
    game.run(2)
    x, y = game.app.camera.to_pixel(*game.you.at)
    game.tap("F11")
    in_process()
    frames, seconds = decoded("botfeel-001.mp4")
    frames[-1][250:] = 0
    assert seconds == 1 and x < 300 and red_spot(frames[-1]) == pytest.approx((x / 640, y / 360), abs=0.02)


def test_if_the_window_dies_the_film_is_made_up_to_the_replays_end(play, in_process):
    game = play(yard(), size=SIZE)
    game.tap("F10")
    game.run(1.5)
    in_process()
    assert decoded("botfeel-001.mp4")[1] == pytest.approx(1, abs=0.04)
    with av.open("botfeel-001.mp4") as film:
        assert film.streams.audio


def test_a_restart_ends_the_recording(play, in_process):
    game = play(yard(), size=SIZE)
    game.tap("F10")
    game.run(0.5)
    game.tap("F5")
    game.run(0.2)
    in_process()
    assert not game.find(FilmController).filming and decoded("botfeel-001.mp4")[1] == 0.5


def test_a_replay_that_is_not_on_disk_gives_a_message(play, tmp_path):
    game = play(yard(), size=SIZE)
    game.app.state.history.rerun.recording.storage.trouble = "no space left on device"
    game.tap("F11")
    assert "no space left" in game.app.display.toast[0] and not list(tmp_path.glob("*.mp4"))


def test_a_screenshot_has_the_tunables_of_the_moment_shown(play, tmp_path):
    game = play(yard(more="seed: 5"), size=SIZE)
    for change in (Tune("strafe.period_s", (1, 2)), Tune("vision.fov_deg", 80), Tune("strafe.period_s", None)):
        game.session.send(change)
        game.run(0.5)
    for tick in (None, 15, 80):
        if tick:
            game.app.state.look_back(tick)
        game.tap("F12")
        game.picture()
    notes = [png_notes(path) for path in sorted(tmp_path.glob("*.png"))]
    assert [json.loads(note["Tunables"]) for note in notes] == [
        {"vision.fov_deg": 80}, {"strafe.period_s": [1, 2]}, {"vision.fov_deg": 80}
    ]  # fmt: skip
    assert {note["Seed"] for note in notes} == {"5"}
