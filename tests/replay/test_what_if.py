"""Branches, and moments saved as scenarios."""

import pytest

from sandbox.config.scenario.scenario_files import parse_scenario, scenario_text
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.as_scenario import as_scenario
from sandbox.match.inputs import Tune
from sandbox.match.match import Match
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.replay.what_if import WhatIf, diverged_bodies
from sandbox.world.ownership import transfer_site
from tests.replay.fights import record
from tests.support import stage


@pytest.fixture(scope="module")
def first():
    return record(11)


@pytest.mark.parametrize("tick", [0, 77, 600, 631])
def test_with_nothing_changed_the_branch_equals_the_original(first, tick):
    what_if = WhatIf(first.rerun, tick)
    what_if.watch(660 - tick)
    assert what_if.match.digest == first.match.digest
    assert (what_if.parted_at, what_if.changed, what_if.now) == (None, {}, what_if.then)
    assert not diverged_bodies(what_if.ghosts(660), what_if.recorder.recording.frame_at(660)).any()


def test_blind_bots_make_another_fight_which_is_itself_a_replay(first, tmp_path):
    what_if = WhatIf(first.rerun, 7, tmp_path / "branch")
    what_if.watch(300, [Tune("team.NC.vision.range_m", 5), Tune("team.NC.vision.fov_deg", 10)])
    what_if.recorder.finish()
    assert what_if.now["shots", "NC"] < what_if.then["shots", "NC"]
    assert what_if.then["shots", "NC"] == sum(
        event.event == "shot" and event.team == "NC" for event in first.recording.events_in(7, 307)
    )
    assert what_if.parted_at > 7
    branch = open_replay(tmp_path / "branch")
    assert diverged_bodies(what_if.ghosts(307), branch.frame_at(307)).any()
    assert (branch.last_tick, branch.events_in(0, 7)) == (307, first.recording.events_in(0, 7))
    assert Rerun(branch).verify()
    assert first.rerun.match_at(660).digest == first.match.digest


def test_a_recorded_change_does_not_undo_the_one_being_tried(first):
    what_if = WhatIf(first.rerun, 100)
    what_if.watch(100, [Tune("aim.accuracy", 0.5)])
    assert what_if.match.tuning.get("aim.accuracy") == 0.5


def test_a_moment_saved_as_a_scenario_begins_where_the_fight_stood():
    fight = stage("""
        map:
          size: [80, 40]
          objects:
            - {kind: console, name: keep, at: [70, 5], owner: NC}
            - {kind: spawn, at: [5, 20], owner: TR}
            - {kind: vehicle, name: buggy, model: harasser, at: [20, 34], owner: TR}
        teams: {TR: 2}
        actors:
          - {name: runner, team: TR, at: [10, 10], health: 40, order: {goto: [60, 10]}}
          - {name: gone, team: TR, control: dummy, at: [10, 30]}
        script: [{t: 0.5, kill: gone}, {t: 1, set: {vision.fov_deg: 90}}, {t: 2, set: {vision.fov_deg: 30}}]
    """).run(2)
    transfer_site(fight.world, fight["keep"], "TR")
    fight["buggy"].body.health = 123
    scenario = parse_scenario(scenario_text(as_scenario(fight.match)))
    again = Match(scenario, Tuning(scenario.set))
    named = again.world.named
    assert [a.name for a in again.world.actors] == [a.name for a in fight.world.actors]
    for actor in fight.world.actors:
        assert (named[actor.name].class_name, named[actor.name].body.alive) == (actor.class_name, actor.body.alive)
        assert not actor.body.alive or named[actor.name].at == pytest.approx(actor.at, abs=0.3)
    assert named["runner"].at[0] > 15
    assert (named["runner"].body.health, named["buggy"].body.health, named["keep"].owner) == (40, 123, "TR")
    assert again.bot_manager.bot_named("runner").order.at == (60, 10)
    assert again.tuning.get("vision.fov_deg") == 90
    assert [(step.t, step.set) for step in scenario.script] == [(0, {"vision.fov_deg": 30})]
