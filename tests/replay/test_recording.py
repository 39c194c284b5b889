"""A recording holds the fight: to run again, and to watch."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from sandbox.config.errors import InputError
from sandbox.match.frame import take_frame
from sandbox.replay.keyframes import Keyframes
from sandbox.replay.recorder import FRAME_EVERY_TICKS
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.replay.what_if import WhatIf
from tests.replay.fights import YARD, hands, put_together, record, taken_apart
from tests.support import GAME, stage


def test_recording_does_not_change_the_fight():
    unrecorded = stage(YARD).run(11, lambda fight: hands(fight.match.tick))
    assert record(11).match.digest == unrecorded.match.digest


def test_a_file_gives_back_the_events_and_the_frames(tmp_path):
    frames, events = {}, []

    def keep(match, happened):
        frames[match.tick] = take_frame(match)
        events.extend(happened)

    record(3.05, tmp_path / "f", each_tick=keep).finish()
    recording = open_replay(tmp_path / "f")
    assert recording.last_tick == 183
    assert recording.events_between(0, 99) == events
    assert recording.events_between(1.5, 2) == [e for e in events if 1.5 <= e.t <= 2 and e.event != "tune"]
    for tick, true in frames.items():
        shown = recording.frame_at(tick)
        assert shown.tick == tick
        assert np.hypot(shown.bodies["x"] - true.bodies["x"], shown.bodies["y"] - true.bodies["y"]).max() < 0.3
        if tick % FRAME_EVERY_TICKS == 0 or tick == 183:
            columns = [name for name in true.bodies.dtype.names if not name.startswith("last_")]
            assert shown.bodies[columns].tolist() == true.bodies[columns].tolist()
            assert shown.bullets.tolist() == true.bullets.tolist()
            assert (shown.names, shown.player, shown.status) == (true.names, true.player, true.status)
    marks = [(pin.tick, pin.text) for pin in recording.pins]
    assert (91, "you kills mark") in marks
    assert (151, "aim.accuracy = 2") in marks


def test_the_match_at_any_tick_is_the_one_that_was_played(tmp_path):
    seen = {}

    def keep(match, _):
        seen[match.tick] = match.digest, [bot.state_path for bot in match.bot_manager.bots.values()]

    recorder = record(12, tmp_path / "f", each_tick=keep)
    for rerun in (recorder.rerun, Rerun(open_replay(tmp_path / "f"))):
        for tick in (701, 13, 600, 720, 640):
            match = rerun.match_at(tick)
            assert (match.digest, [bot.state_path for bot in match.bot_manager.bots.values()]) == seen[tick]
        assert rerun.keyframes.before(701).tick == 600
        assert rerun.match_at(721) is None


def test_a_match_out_of_time_is_reached_by_asking_again():
    rerun = record(1).rerun
    answers = [rerun.match_at(30, budget_s=0) for _ in range(30)]
    assert answers[0] is None
    assert answers[-1].tick == 30


def test_snapshots_stay_within_their_memory_and_still_span_the_fight():
    match, keyframes = stage("map: {size: [20, 20]}\nactors: [{name: a, team: TR, at: [5, 5]}]").match, Keyframes()
    for tick in range(600, 60_000, 600):
        match.world.tick = tick
        keyframes.offer(match)
        if tick == 600:
            most = 8.5 * keyframes.snapshots[0].size
            keyframes = Keyframes(keyframes.snapshots, most)
    ticks = [snapshot.tick for snapshot in keyframes.snapshots]
    assert sum(snapshot.size for snapshot in keyframes.snapshots) <= most
    assert ticks[-1] == 59_400
    assert max(np.diff([0, *ticks])) < 20_000


def test_later_defaults_do_not_matter(sound, file_of, monkeypatch):
    before = record(3).match.digest
    monkeypatch.setitem(GAME.tunables.defaults, "vision.fov_deg", 10.0)
    monkeypatch.setitem(GAME.tunables.defaults, "team.NC.vision.range_m", 10.0)
    assert record(3).match.digest != before
    assert Rerun(open_replay(file_of(sound))).verify()


def test_when_the_bots_have_changed_it_still_plays_but_cannot_branch(sound, file_of, botfeel):
    records = taken_apart(sound)
    records[3]["digest"] = "0" * 16
    path = file_of(put_together(records))
    rerun = Rerun(open_replay(path))
    assert rerun.match_at(60).tick == 60
    assert rerun.match_at(61) is None
    assert rerun.recording.frame_at(170).bodies["alive"].sum() >= 5
    with pytest.raises(InputError, match=r"branching is unavailable.*0:02"):
        WhatIf(rerun, 100)
    result = botfeel("replay", str(path), "--verify")
    assert result.code == 1
    assert "branching is unavailable" in result.err


def test_a_release_with_other_columns_weapons_and_modes_can_still_be_watched(sound, file_of):
    true = open_replay(file_of(sound)).frame_at(120)
    records = taken_apart(sound)
    opening = records[0]["opening"]
    opening["scenario"]["mode"] = "gone"
    opening["map"]["objects"].append({"kind": "hologram"})
    opening["legends"]["weapons"].reverse()
    columns = records[3]["frames"]["tables"]["bodies"]["columns"]
    columns["mood"] = columns.pop("armour")
    records[3]["events"]["kinds"][0] = "sneeze"
    rerun = Rerun(open_replay(file_of(put_together(records))))
    shown = rerun.recording.frame_at(120)
    assert shown.bodies["x"].tolist() == true.bodies["x"].tolist()
    assert GAME.names["weapons"][shown.player.weapons[0]] == GAME.names["weapons"][::-1][true.player.weapons[0]]
    assert len(rerun.recording.events_in(60, 120)) == len(records[3]["events"]["kinds"]) - 1
    assert not rerun.verify()
    assert "cannot run its scenario" in rerun.mismatch


def test_a_replay_of_format_1_keeps_opening():
    recording = open_replay(Path(__file__).with_name("format-1.replay"))
    frame = recording.frame_at(120)
    you = frame.bodies[frame.player.handle]
    assert (recording.last_tick, frame.names[frame.player.handle]) == (120, "you")
    assert (you["x"], you["y"]) == pytest.approx((20, 34.46), abs=0.01)
    assert [e.actor for e in recording.events_between(1.4, 1.6) if e.event == "death"] == ["mark"]
    assert [pin.text for pin in recording.pins if pin.kind == "bookmark"] == ["he saw me too soon"]
    assert recording.inputs_of(21)[0].fire
    assert recording.begin().tuning.get("vision.fov_deg") == 60


def test_run_writes_a_replay_that_verifies_with_the_same_digest(botfeel):
    Path("yard.yaml").write_text(YARD)
    ran = botfeel("run", "yard.yaml", "--seconds", "2.5", "--set", "vision.fov_deg=120", "--replay", "f.replay")
    Path("yard.yaml").unlink()
    verified = botfeel("replay", "f.replay", "--verify")
    assert (ran.code, verified.code) == (0, 0)
    assert verified.out.split()[-1] in ran.out.split()


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="there is no kill -9 here")
def test_after_kill_9_it_verifies_up_to_its_last_second(tmp_path):
    script = f"""
import os, pathlib
from tests.replay.fights import record
path = pathlib.Path({str(tmp_path / "f")!r})
record(9, path, each_tick=lambda match, _: match.tick == 150 and os.kill(os.getpid(), 9))
"""
    ended = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], env=os.environ, check=False)
    recording = open_replay(tmp_path / "f")
    assert (ended.returncode, recording.last_tick, recording.damage) == (-9, 120, None)
    assert Rerun(recording).verify()
