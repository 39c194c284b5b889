import numpy as np
import pytest

from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.lab.movement import capture
from sandbox.lab.movement.conventions import Conventions
from sandbox.lab.movement.profile import MovementProfile
from sandbox.lab.movement.recordings import read_people, read_telemetry
from sandbox.match.inputs import Control
from sandbox.match.match import Match
from sandbox.replay.recorder import Recorder

SECONDS = 9


def record(path, controls=lambda tick: []):
    match = Match(load_scenario("rooms"), Tuning())
    recorder = Recorder.begin(match, path)
    for tick in range(SECONDS * 60):
        recorder.note(inputs := controls(tick), match.step(inputs))
    recorder.finish()
    return path


def pacing(tick):
    """Up and down the start room, with the view creeping round at 12°/s."""
    return [Control(move_y=1 if tick // 40 % 2 == 0 else -1, aim=np.radians(tick / 5))]


def test_a_replay_gives_the_telemetry_of_its_fight(tmp_path):
    live = capture.fight_telemetry(load_scenario("rooms").model_copy(update={"seconds": SECONDS}), Tuning())
    replayed = read_telemetry(record(tmp_path / "a.replay"))
    assert len(live.samples) > 11 * 60 * 5
    assert np.array_equal(live.samples, replayed.samples) and np.array_equal(live.shots, replayed.shots)


def test_the_person_is_measured_if_one_played_and_otherwise_the_bots(tmp_path):
    assert read_people([record(tmp_path / "a.replay")], Conventions()).description == "11 bots"
    assert read_people([record(tmp_path / "b.replay", pacing)], Conventions()).description == "1 player"


def test_a_replay_that_no_longer_repeats_is_read_from_its_frames_with_a_warning(tmp_path, monkeypatch, caplog):
    path = record(tmp_path / "a.replay", pacing)
    exact = MovementProfile.of(read_people([path], Conventions()))
    assert not caplog.text
    monkeypatch.setattr(Match, "digest", "another")
    rough = MovementProfile.of(read_people([path], Conventions()))
    assert "stored frames are used" in caplog.text
    assert rough.values("travel", "speed_mean")[0] == pytest.approx(exact.values("travel", "speed_mean")[0], abs=0.1)
    assert rough.values("travel", "yaw_median")[0] == pytest.approx(12, abs=0.5)
