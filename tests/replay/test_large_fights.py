"""Whatever the recorder writes, the reader opens."""

from dataclasses import replace

import numpy as np
import pytest
import zstandard

from sandbox.config.limits import MAX_BULLETS, MAX_OBJECTS
from sandbox.core.events.common import Voice
from sandbox.match.frame import BULLET, take_frame
from sandbox.modes.marks import Ring
from sandbox.replay import format
from sandbox.replay.event_codec import pack_events, unpack_events
from sandbox.replay.frames import pack_frames, unpack_frames
from sandbox.replay.initial_conditions import legends_of
from sandbox.replay.recorder import Recorder
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from tests.released.releases import every_file
from tests.replay.fights import put_together, record, taken_apart
from tests.support import GAME, stage

HAIL = {
    "map": {"size": [600, 600]},
    "set": {"weapon.cycler": {"pellets": 16, "refire_s": 0.03, "speed_m_s": 10, "range_m": 500, "magazine": 500}},
    "actors": [{"name": f"a{n}", "team": "TR", "control": "dummy", "at": [10, 100 + 2 * n]} for n in range(140)],
    "script": [{"t": 0, "actor": f"a{n}", "fire_at": [500, 100 + 2 * n], "shots": 500} for n in range(140)],
}


def as_the_first_release_packed_it(packed):
    """It added no padding."""
    return zstandard.compress(zstandard.decompress(packed), 1)


def test_a_fight_with_the_most_bullets_verifies_and_opens(botfeel, tmp_path):
    (tmp_path / "hail.yaml").write_text(str(HAIL))
    ran = botfeel("run", "hail.yaml", "--seconds", "2", "--replay", "hail.replay")
    assert (ran.code, ran.err.count("limit of 65,536 bullets")) == (0, 1)
    assert botfeel("replay", "hail.replay", "--verify").code == 0
    assert len(open_replay(tmp_path / "hail.replay").frame_at(120).bullets) == MAX_BULLETS


@every_file("large/hail.replay")
def test_a_released_file_with_more_bullets_than_its_own_reader_took_opens(path):
    recording = open_replay(path)
    recording.read_through()
    assert len(recording.frame_at(60).bullets) == 23_232


@pytest.mark.parametrize("byte", [0x80, None], ids=["bytes that look like mappings", "bytes that do not pack"])
def test_the_fullest_frames_are_read_without_padding(byte):
    size = MAX_BULLETS * BULLET.itemsize
    rng, frame = np.random.default_rng(1), take_frame(stage("map: {size: [9, 9]}").match)
    tables = [np.frombuffer(bytes([byte]) * size if byte else rng.bytes(size), BULLET) for _ in range(5)]
    frames = [replace(frame, bullets=table) for table in tables]
    read = unpack_frames(as_the_first_release_packed_it(pack_frames(frames)), legends_of(GAME), GAME, 0)
    assert [len(frame.bullets) for frame in read] == [MAX_BULLETS] * 5


def test_whatever_a_mode_shows_is_read():
    frame = take_frame(stage("map: {size: [9, 9]}").match)
    frame = replace(frame, status=(7, "x" * 20_000, *"line" * 50), marks={"": [Ring((1.0, 1.0), 2.0)] * 21_000})
    (read,) = unpack_frames(pack_frames([frame]), legends_of(GAME), GAME, 0)
    assert (read.status[0], len(read.marks[""])) == ("7", 21_000)


def test_a_second_of_many_events_is_read_without_padding():
    events = [Voice("VVV", t=0.5, actor=f"soldier {n}", team="TR", x=n / 7, y=n / 9) for n in range(250_000)]
    packed = as_the_first_release_packed_it(pack_events([30] * len(events), events))
    assert zstandard.frame_content_size(packed) > 16 * 2**20
    assert [event for _, event in unpack_events(packed, GAME)] == events


@pytest.mark.parametrize("value", [bytes(50 * 2**20), [[]] * 1_500_000], ids=["bytes", "lists"])
def test_a_part_that_packs_like_a_bomb_is_read_if_the_recorder_wrote_it(value):
    packed = format.pack(value)
    assert format.decode(format.unpack(packed), type(value), format.most_items(packed)) == value


def test_a_full_map_opens_with_the_spawns_that_were_placed_on_it(tmp_path):
    objects = "&a {kind: terminal, at: [5, 5]}" + ", *a" * (MAX_OBJECTS - 1)
    match = stage(f"map: {{size: [60, 60], objects: [{objects}]}}\nteams: {{TR: 1, NC: 1}}").match
    Recorder.begin(match, tmp_path / "full.replay").finish()
    recording = open_replay(tmp_path / "full.replay")
    assert len(recording.frame_at(0).fixtures) == MAX_OBJECTS + 2
    assert Rerun(recording).verify()


@pytest.mark.parametrize(
    ("limit", "most"), [("MAX_RECORDS", 3), ("MAX_PINS", 0), ("MAX_TICK", 60), ("MAX_REPLAY_BYTES", None)]
)
def test_a_recording_ends_whole_where_it_meets_a_limit(limit, most, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(format, limit, len(record(1).recording.storage) + 100 if most is None else most)
    record(3, tmp_path / "long.replay").finish()
    (warning,) = caplog.messages
    assert "the recording ends at 0:01.00, as the rest passes a replay's limit" in warning
    recording = open_replay(tmp_path / "long.replay")
    assert (recording.last_tick, recording.damage) == (60, None)
    assert Rerun(recording).verify()


@pytest.mark.parametrize("part", ["frames", "events"])
def test_verify_reads_what_watching_needs(part, sound, file_of, botfeel):
    records = taken_apart(sound)
    records[3][part] = {"stills": 1, "ticks": 1}
    result = botfeel("replay", str(file_of(put_together(records))), "--verify")
    assert (result.code, result.out) == (2, "")
    assert "fight.replay: is damaged" in result.err
    assert "at 0:02.00" in result.err
