import json
import shutil
import sys
import tracemalloc

import av
import numpy as np
import pygame
import pytest

from sandbox.config.errors import InputError
from sandbox.view.app.offscreen import OffscreenRenderer
from sandbox.view.capture.video import VideoWriter
from sandbox.view.render.paint import new_canvas
from tests.system import needs_full_device
from tests.view.capture.reels import decoded, picture, png_notes, red_spot

SMALL = "--size 320x180"
KINDS = ("mp4", "webm", "gif")


@pytest.mark.parametrize(("kind", "fps"), [("mp4", 7), ("webm", 10), ("gif", 15)])
def test_a_film_is_as_long_as_its_range_of_the_fight(botfeel, kind, fps):
    # FFmpeg takes a colon for a protocol, and Windows for a drive.
    name = f"城.{kind}" if sys.platform == "win32" else f"a:b.{kind}"
    assert botfeel(f"record field.yaml --from 0.5 --to 1.5 --fps {fps} {SMALL} -o {name}")[0] == 0
    frames, seconds = decoded(name)
    assert len(frames) == fps and seconds == pytest.approx(1, abs=0.011) and frames[0].shape == (180, 320, 3)
    red, green, blue = frames[-1].mean(axis=(0, 1))
    assert green > red > blue


def test_a_replay_is_drawn_exactly_as_its_fight_was(botfeel):
    botfeel("run field.yaml --seconds 9 --replay a.replay")
    for source, name in (("field.yaml", "a"), ("a.replay", "b")):
        assert botfeel(f"record {source} --from 8 --to 8.5 --fps 8 {SMALL} --overlay states -o {name}.mp4")[0] == 0
    (live, _), (replayed, _) = decoded("a.mp4"), decoded("b.mp4")
    assert len(live) == 4 and all((a == b).all() for a, b in zip(live, replayed, strict=True))


def test_a_replay_that_no_longer_re_simulates_is_filmed_from_what_it_stored(botfeel, monkeypatch):
    botfeel("run field.yaml --replay a.replay")
    monkeypatch.setattr("sandbox.match.match.Match.digest", "other")
    assert botfeel(f"record a.replay --camera 25,50 --span 30 --fps 2 {SMALL} --no-hud -o a.mp4")[0] == 0
    frames, seconds = decoded("a.mp4")
    assert seconds == 2 and red_spot(frames[-1])[0] > red_spot(frames[0])[0] + 0.1


def test_the_camera_follows_an_actor_or_stays_where_it_is_put(botfeel):
    def spots(camera):
        botfeel(f"record field.yaml {camera} --fps 2 {SMALL} --no-hud -o a.mp4")
        return [red_spot(frame) for frame in decoded("a.mp4")[0]]

    assert spots("--follow runner") == [pytest.approx((0.5, 0.5), abs=0.02)] * 4
    first, *_, last = spots("--camera 30,50 --span 40")
    assert first == pytest.approx((0.25, 0.5), abs=0.02) and last[0] > 0.38
    assert spots("--camera fixed")[0] == pytest.approx((0.125, 0.5), abs=0.02)


@pytest.mark.parametrize("option", ["--overlay states", "--overlay cones", "--overlay no-cones", "--no-hud"])
def test_each_overlay_changes_the_picture(botfeel, option):
    for name, more in (("a", ""), ("b", option)):
        assert botfeel(f"shot field.yaml --at 0.2 --follow guard {SMALL} {more} -o {name}.png")[0] == 0
    assert (picture("a.png") != picture("b.png")).any()


def test_pictures_and_films_say_their_seed_and_changed_tunables(botfeel, tmp_path):
    sets = "--set vision.fov_deg=75 --set vision.range_m=150"
    botfeel(f"shot field.yaml --at 1.5 --seed 12 {sets} {SMALL} -o a.png")
    notes = png_notes(tmp_path / "a.png")
    assert notes["Seed"] == "12" and float(notes["Seconds"]) == 1.5
    assert json.loads(notes["Tunables"]) == {"vision.fov_deg": 75, "strafe.period_s": [1, 2]}
    botfeel(f"shot field.yaml --at 0 {sets} {SMALL} -o a.jpg")
    assert b'"Seed": "7"' in (tmp_path / "a.jpg").read_bytes() and pygame.image.load("a.jpg").size == (320, 180)
    botfeel(f"record field.yaml --to 0.1 {SMALL} -o a.mp4")
    with av.open("a.mp4") as video:
        assert json.loads(video.metadata["comment"])["Seed"] == "7"


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_on_disk_plays_at_any_moment_as_after_a_kill(tmp_path, kind):
    canvas = new_canvas((64, 64))
    with VideoWriter(tmp_path / f"a.{kind}", canvas.size, 10, {}, sound_rate=32000) as video:
        for shade in range(100):
            canvas.fill((shade * 2, 90, 30))
            video.add(canvas)
            video.add_sound(np.zeros((2, 3200), np.float32))
        shutil.copy(tmp_path / f"a.{kind}", tmp_path / f"cut.{kind}")
    assert len(decoded(tmp_path / f"cut.{kind}")[0]) >= 60 and len(decoded(tmp_path / f"a.{kind}")[0]) == 100


def test_ctrl_c_leaves_a_whole_film_of_what_was_drawn(botfeel, monkeypatch):
    pictures = OffscreenRenderer.pictures

    def interrupted(renderer, count, fps):
        yield from pictures(renderer, 5, fps)
        raise KeyboardInterrupt

    monkeypatch.setattr(OffscreenRenderer, "pictures", interrupted)
    code, said = botfeel(f"record field.yaml --fps 10 {SMALL} -o a.mp4")
    assert code == 130 and "first 0.5 s" in said and decoded("a.mp4")[1] == 0.5


def test_a_long_film_holds_on_to_none_of_its_frames(botfeel, monkeypatch):
    held, add = [], VideoWriter.add

    def weighed(video, picture):
        if video.count == 4:
            tracemalloc.start()
        add(video, picture)
        held.append(tracemalloc.get_traced_memory()[0])

    monkeypatch.setattr(VideoWriter, "add", weighed)
    code, _ = botfeel(f"record field.yaml --seconds 10 --fps 4 {SMALL} -o a.mp4")
    tracemalloc.stop()
    assert code == 0 and decoded("a.mp4")[1] == 10 and 0 < held[-1] < 5 * 320 * 180 * 4


@pytest.mark.parametrize("kind", KINDS)
def test_a_film_that_fills_the_disk_plays_as_far_as_it_got(tmp_path, kind):
    resource = pytest.importorskip("resource")
    canvas, rng, limits = new_canvas((64, 64)), np.random.default_rng(1), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
    try:
        with (
            pytest.raises(InputError, match="cannot be written"),
            VideoWriter(tmp_path / f"a.{kind}", (64, 64), 5, {}) as video,
        ):
            for _ in range(1000):
                pygame.surfarray.blit_array(canvas, rng.integers(0, 256, (64, 64, 3)))
                video.add(canvas)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert len(decoded(tmp_path / f"a.{kind}")[0]) >= 10


@needs_full_device
@pytest.mark.parametrize("kind", KINDS)
def test_a_full_disk_gives_a_message(botfeel, tmp_path, kind):
    (tmp_path / f"a.{kind}").symlink_to("/dev/full")
    code, said = botfeel(f"record field.yaml --fps 2 {SMALL} -o a.{kind}")
    assert (code, said) == (2, f"a.{kind}: cannot be written: no space left on device\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("field.yaml --from 2", "before the film's end at 2 s"),
        ("field.yaml --from nan", "--from wants"),
        ("field.yaml --follow runer", "did you mean runner?"),
        ("field.yaml --camera runner", "--follow NAME"),
        ("field.yaml --camera 500,5", "200 by 100 m"),
        ("field.yaml --camera fixed --follow runner", "give one"),
        ("field.yaml --overlay state", "--overlay wants one of cones, no_cones, "),
        ("field.yaml --span 0", "--span"),
        ("field.yaml --size 321x180", "even"),
        ("a.replay --to 3", "the replay ends at 2.00 s"),
        ("a.replay --seed 0", "already played"),
        ("field.replay", "cannot be read"),
    ],
)
def test_a_bad_option_is_explained_and_an_older_film_is_left_alone(botfeel, tmp_path, line, cause):
    if line.startswith("a.replay"):
        botfeel("run field.yaml --replay a.replay")
    (tmp_path / "a.mp4").write_text(older := '    ftyp {"Software": "Botfeel"}')
    code, said = botfeel(f"record {line} -o a.mp4")
    assert code == 2 and cause in said and (tmp_path / "a.mp4").read_text() == older
