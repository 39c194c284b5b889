"""Driving a fight from Python."""

import json

import numpy as np
import pytest

from sandbox.api import Fight, InputError, parallel_env, parse_scenario
from tests.plugins.folders import WALKER, folder_with

YARD = """
map: {size: [80, 40], walls: [{from: [30, 0], to: [30, 12]}]}
seconds: 6
actors:
  - {name: me, team: TR, control: dummy, at: [20, 6], facing: 0}
  - {name: foe, team: NC, control: %s, at: %s, facing: 180}
"""


def yard(at="[60, 30]", control="dummy"):
    return parse_scenario(YARD % (control, at))


def test_a_command_is_held_until_it_is_changed():
    fight = Fight(yard())
    fight.command("me", move=(0, 5), face=90, fire=True, throw=True)
    shots = [event["weapon"] for event in fight.run(2) if event["event"] == "shot"]
    fight.command("me", fire=False)
    y = fight.actors["me"].y
    assert not [event for event in fight.run(0.5) if event["event"] == "shot"]
    me = fight.actors["me"]
    assert shots.count("grenade") == 1 < len(shots) and me.y > y + 1 > 10
    assert (me.facing, me.x, me.alive, me.team, me.state) == (
        pytest.approx(90),
        pytest.approx(20),
        True,
        "TR",
        "driven",
    )


@pytest.mark.parametrize(
    ("name", "controls"),
    [("foe", {}), ("nobody", {}), ("me", {"move": 1}), ("me", {"face": float("nan")}), ("me", {"slot": 9})],
)
def test_a_bad_command_is_refused(name, controls):
    with pytest.raises(InputError):
        Fight(yard(control="bot")).command(name, **controls)


def test_a_copy_at_any_tick_goes_on_exactly_and_apart(tmp_path):
    folder = folder_with(tmp_path, walker=WALKER.replace("COMBAT + 1", "COMBAT - 1"))
    fight = Fight("tower", behaviours=folder, stand_in="regular")
    player = next(name for name, actor in fight.actors.items() if actor.control == "player")
    folder_with(tmp_path, walker="syntax error")
    for seconds in (0, 1.3, 3.2, 0.4):
        fight.run(seconds)
        fight.command(player, move=(1, seconds - 1), fire=True)
        fight.set("walking.pace", 0.5)
        twin, other = fight.copy(), fight.copy()
        other.command(player, move=(-1, 0))
        other.run(0.5)
        assert fight.run(0.5) == twin.run(0.5)
        assert twin.summary() == fight.summary() != other.summary() and twin.actors == fight.actors


def test_a_driven_soldier_is_judged_as_a_bot_in_its_replay(botfeel):
    fight = Fight(yard())
    for turn in range(600):
        fight.command("me", move=(np.cos(turn / 12), np.sin(turn / 12)))
        fight.step()
    fight.save_replay("me.replay")
    assert botfeel("replay", "me.replay", "--verify").code == 0
    assert {json.loads(line)["actor"] for line in botfeel("blunders", "me.replay", "--json").out.splitlines()} == {"me"}
    assert botfeel("compare", "me.replay", "--json").code == 0


def test_the_environment_passes_pettingzoos_own_tests():
    checks = pytest.importorskip("pettingzoo.test")
    checks.parallel_api_test(parallel_env(yard("[25, 20]")), num_cycles=100)
    checks.parallel_api_test(parallel_env(yard("[25, 20]", "bot")), num_cycles=100)
    checks.parallel_seed_test(lambda: parallel_env("duel"), num_cycles=50)


def test_an_agent_observes_only_the_enemies_that_it_can_see():
    pytest.importorskip("pettingzoo")
    behind_a_wall, behind_its_back, in_view = (
        parallel_env(yard(at)).reset(seed=1)[0]["me"] for at in ("[40, 6]", "[10, 6]", "[28, 6]")
    )
    assert np.array_equal(behind_a_wall, behind_its_back) and not behind_a_wall[30:].any()
    assert in_view[30:33] == pytest.approx([1, 0.08, 0]) and in_view[14] == pytest.approx(0.325, abs=0.01)


def test_a_kill_is_rewarded_and_ends_the_victims_episode():
    pytest.importorskip("pettingzoo")
    env, total = parallel_env(yard("[28, 6]")), 0
    env.reset(seed=1)
    while "foe" in env.agents:
        _, rewards, ended, _, _ = env.step({"me": [0, 0, 0, 1, 0, 0, 0]})
        total += rewards["me"]
    assert ended == {"me": False, "foe": True} and total > 1 and rewards["foe"] <= -1
