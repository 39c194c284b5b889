import json

import av
import numpy as np
import pytest

from sandbox.view.capture.video import VideoWriter
from sandbox.view.render.paint import new_canvas

ONE_SHOT = """
map: {size: [200, 100]}
seconds: 2
actors: [{name: gunner, team: TR, control: dummy, at: [80, 50], facing: 90}]
script: [{t: 1.25, actor: gunner, fire_at: [80, 90]}]
"""
VIDEOS = pytest.mark.parametrize("kind", ["mp4", "webm"])


def sound_of(path):
    """Each ear's samples, and the time of each, from the first picture."""
    with av.open(path) as film:
        start = next(film.decode(video=0)).time
    with av.open(path) as film:
        frames = list(film.decode(audio=0))
    ears = np.hstack([frame.to_ndarray() for frame in frames])
    return ears, frames[0].time - start + np.arange(ears.shape[1]) / frames[0].sample_rate


@pytest.mark.parametrize(("kind", "fps", "camera_x"), [("mp4", 2, 100), ("webm", 30, 60)])
def test_a_shot_is_heard_at_its_moment_and_from_its_side(botfeel, tmp_path, kind, fps, camera_x):
    (tmp_path / "shot.yaml").write_text(ONE_SHOT)
    botfeel("run shot.yaml --events shot.jsonl")
    fired_at = next(e["t"] for e in map(json.loads, (tmp_path / "shot.jsonl").open()) if e["event"] == "shot")
    assert botfeel(f"record shot.yaml --from 0.5 --fps {fps} --camera {camera_x},50 --size 160x90 -o a.{kind}")[0] == 0
    ears, times = sound_of(f"a.{kind}")
    assert times[np.argmax(abs(ears).max(axis=0) > 0.01)] == pytest.approx(fired_at - 0.5, abs=0.012)
    assert times[-1] == pytest.approx(1.5, abs=0.03)
    near, far = ears.std(axis=1)[:: 1 if camera_x > 80 else -1]
    assert near > 3 * far > 0


def test_a_film_can_be_silent(botfeel):
    assert botfeel("record field.yaml --to 0.1 --size 160x90 --no-sound -o a.mp4")[0] == 0
    with av.open("a.mp4") as film:
        assert [stream.type for stream in film.streams] == ["video"]


@VIDEOS
def test_colours_are_converted_with_bt709_and_tagged_so(tmp_path, kind):
    canvas = new_canvas((64, 64))
    canvas.fill((0, 255, 0))
    with VideoWriter(tmp_path / f"a.{kind}", canvas.size, 10, {}) as video:
        video.add(canvas)
    with av.open(tmp_path / f"a.{kind}") as film:
        planes, tags = next(film.decode(video=0)).to_ndarray(), film.streams.video[0].codec_context
        assert (tags.colorspace, tags.color_primaries, tags.color_trc, tags.color_range) == (1, 1, 1, 1)
    # Y, Cb and Cr of green. BT.601 gives 145, 54 and 34.
    assert planes[[0, 64, 80], 0].tolist() == pytest.approx([173, 42, 26], abs=2)
