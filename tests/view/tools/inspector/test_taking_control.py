import pytest

from sandbox.match.inputs import Control, Possess
from sandbox.replay.recorder import Recorder
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from tests.support import stage

FIELD = """
    map: {size: [120, 60]}
    actors:
      - {name: you, team: TR, control: player, at: [10, 10]}
      - {name: guard, team: NC, at: [50, 40], facing: 0, order: hold, respawn: true}
      - {name: mark, team: TR, control: dummy, at: [70, 40], invulnerable: true}
"""


def test_a_taken_bot_does_only_what_the_player_says_and_fights_again_once_given_back():
    fight = stage(FIELD)
    fight.step(Control(move_x=1))
    fight.step(Possess("guard"), Control(move_y=-1))
    fight.run(2)
    assert fight.match.player is fight["guard"] and fight["guard"].at[1] < 35
    assert fight["you"].at == pytest.approx((10, 10), abs=0.2)
    assert not fight.events("shot") and fight.states("guard")[-1] == "player"
    fight.step(Control(aim=0.4))
    fight.step(Possess(""))
    fight.run(4)
    assert fight.match.player is fight["you"] and fight.events("hit", actor="guard", target="mark")
    assert "the player let go" in fight.first("state", from_="player").why


def test_it_stays_the_players_through_a_respawn():
    fight = stage(FIELD + "    script: [{t: 0.5, actor: mark, kill: guard}]", tunables={"respawn.wait_s": 1})
    fight.step(Possess("guard"))
    fight.run(15)
    assert len(fight.events("spawn", actor="guard")) == 2 and fight.match.player is fight["guard"]
    assert set(fight.states("guard")) == {"player"} and not fight.events("shot")


@pytest.mark.parametrize("name", ["nobody", "mark", "you"])
def test_only_a_bot_can_be_taken(name):
    fight = stage(FIELD)
    fight.step(Possess(name))
    assert fight.match.player is fight["you"]


def test_a_bot_that_leaves_for_good_returns_the_player_to_their_own_soldier():
    fight = stage(FIELD)
    fight.step(Possess("guard"))
    fight.match.mode.roster.discharge(fight["guard"])
    assert fight.run(0.1).match.player is fight["you"]


def test_the_replay_verifies_with_the_change_of_control(tmp_path):
    match = stage(FIELD).match
    recorder = Recorder.begin(match, tmp_path / "a.replay")
    given = {20: [Possess("guard"), Control(move_x=1, fire=True)], 100: [Possess("")]}
    for tick in range(180):
        recorder.note(given.get(tick, []), match.step(given.get(tick, [])))
    recorder.finish()
    rerun = Rerun(open_replay(tmp_path / "a.replay"))
    assert rerun.verify() and rerun.match_at(60).player.name == "guard"
