"""A copy of a match goes on exactly as the original does."""

import pytest

from sandbox.config.scenario.scenario_files import load_scenario, parse_scenario, scenario_text, shipped_scenarios
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.as_scenario import as_scenario
from sandbox.match.frame import take_frame
from sandbox.match.inputs import Control, Tune
from sandbox.match.match import Match
from sandbox.match.snapshot import SNAPSHOT_EVERY_TICKS, Snapshot
from sandbox.replay.recorder import Recorder
from sandbox.replay.recording import read_recording
from tests.support import stage

CRUSH = """
map:
  size: [40, 20]
  walls: [{from: [20, 0], to: [20, 9]}, {from: [20, 11], to: [20, 20]}]
  objects: [{kind: door, from: [20, 9], to: [20, 11]}, {kind: vehicle, model: harasser, at: [25, 10]}]
actors:
""" + "".join(
    f"  - {{name: a{n}, team: TR, at: [{2 + n % 8}, {6 + n // 8}], order: {{goto: [38, 10]}}}}\n" for n in range(64)
)


def go_on(match, ticks):
    """With a player who runs and fires, and a change of tuning."""
    events = match.step([Control(move_x=1, fire=True), Tune("vision.fov_deg", 100)])
    for _ in range(ticks - 1):
        events += match.step()
    return match.summary(), events, match.world.bodies.array[["x", "y", "vx", "vy"]].tolist()


def living(match):
    return {actor.name for actor in match.world.actors if actor.body.alive}


@pytest.mark.parametrize("name", shipped_scenarios())
def test_every_shipped_scenario_can_be_copied_read_back_and_saved_mid_fight(name):
    scenario = load_scenario(name)
    # A few of each team are enough to meet every kind of state.
    scenario = scenario.model_copy(update={"teams": {team: min(n, 16) for team, n in scenario.teams.items()}})
    match, events = Match(scenario, Tuning(scenario.set, scenario.game)), []
    recorder = Recorder.begin(match)
    for _ in range(SNAPSHOT_EVERY_TICKS):
        events += (happened := match.step())
        recorder.note((), happened)
    recording, frame = read_recording(recorder.recording.storage), take_frame(match)
    assert recording.scenario == match.scenario
    assert [event.as_dict() for event in recording.events_in(0, match.tick)] == [event.as_dict() for event in events]
    assert recording.frame_at(match.tick).marks == frame.marks
    moment = parse_scenario(scenario_text(as_scenario(match)))
    assert living(Match(moment, Tuning(moment.set, moment.game))) >= living(match)

    snapshot = Snapshot(match)
    assert go_on(match, 120) == go_on(snapshot.restore(), 120)


def test_a_copy_of_a_crush_at_a_door_is_exact_after_many_have_died():
    kills = "script:\n" + "".join(f"  - {{t: 1, kill: a{n}}}\n" for n in range(0, 64, 3))
    match = stage(CRUSH + kills).run(5).match
    snapshot = Snapshot(match)
    assert go_on(match, 150) == go_on(snapshot.restore(), 150)


def test_a_copy_is_a_fight_of_its_own_on_the_same_scenario():
    match = stage(CRUSH).match
    copy = Snapshot(match).restore()
    go_on(copy, 5)
    assert (match.tick, match.tuning.get("vision.fov_deg")) == (0, 60)
    assert copy.scenario is match.scenario


@pytest.mark.parametrize("seconds", [0.1, 3.7, 6.2])
def test_a_copy_of_a_crush_is_exact_at_any_tick(seconds):
    match = stage(CRUSH).run(seconds).match
    snapshot = Snapshot(match)
    assert go_on(match, 60) == go_on(snapshot.restore(), 60)
