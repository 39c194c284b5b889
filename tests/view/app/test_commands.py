import json

import av
import pygame
import pytest

from sandbox.cli import main
from tests.view.state.test_session import BOTS


@pytest.fixture
def botfeel(tmp_path, monkeypatch, capsys):
    """Runs a command with no display, and gives its exit code and all that it printed."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "few.yaml").write_text(BOTS)
    pygame.display.quit()

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(line.split())
        return ended.value.code, "".join(capsys.readouterr())

    return run


def test_a_shot_is_of_the_size_and_moment_asked_for(botfeel, tmp_path):
    for name, at in (("a", 1), ("b", 1), ("c", 0)):
        assert botfeel(f"shot few.yaml --at {at} -o {name}.png --size 480x270")[0] == 0
    a, b, c = ((tmp_path / f"{name}.png").read_bytes() for name in "abc")
    assert pygame.image.load(tmp_path / "a.png").size == (480, 270) and a == b != c


def test_a_video_is_as_long_as_the_fight(botfeel, tmp_path):
    assert botfeel("record few.yaml --seconds 2 --fps 25 --size 320x180 -o few.mp4")[0] == 0
    with av.open(tmp_path / "few.mp4") as video:
        frames = [frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)]
        assert video.duration / av.time_base == pytest.approx(2, abs=0.02)
    red, green, blue = frames[-1].mean(axis=(0, 1))
    assert len(frames) == 50 and green > red > blue and (frames[0] != frames[-1]).any()


def test_with_no_display_it_says_so_fights_and_saves_a_picture(botfeel, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    code, said = botfeel("play few.yaml --seconds 1 --size 480x270")
    assert code == 0 and "no display" in said and "digest" in said
    assert pygame.image.load(tmp_path / "botfeel-001.png").size == (480, 270)


def test_the_window_closes_after_the_seconds_given_and_logs_what_run_logs(botfeel, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("sandbox.view.app.loading.compile_ahead", lambda report: None)
    assert botfeel("play few.yaml --seconds 0.5 --size 800x500 --events played.jsonl")[0] == 0
    botfeel("run few.yaml --seconds 0.5 --events ran.jsonl")
    played, ran = ((tmp_path / name).read_text() for name in ("played.jsonl", "ran.jsonl"))
    assert played == ran and json.loads(played.splitlines()[0])["event"] == "spawn"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("shot few.yaml -o a.png --size 1600", "WIDTHxHEIGHT"),
        ("shot few.yaml -o a.png --size 99999x900", "8192"),
        ("shot few.yaml -o a.png --at nan", "--at"),
        ("shot few.yaml -o few.yaml", ".png"),
        ("shot few.yaml -o nowhere/a.png", "folder"),
        ("record few.yaml -o a.avi", ".mp4"),
    ],
)
def test_bad_options_are_explained(botfeel, line, cause):
    code, said = botfeel(line)
    assert code == 2 and cause in said
