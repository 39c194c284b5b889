import pytest

from sandbox.config.errors import InputError
from sandbox.match.inputs import Act
from sandbox.match.snapshot import Snapshot
from tests.modes.garrison.yard import held, show, step, vanish, yard
from tests.support import stage

GOAL = ["{kind: item, name: plans, at: [100, 100], vital: true}", "{kind: escape, at: [3, 3]}"]


def test_bringing_the_vital_item_out_wins():
    run = yard([], [show(0, (99, 100)), step(0.5, "take_item: plans"), vanish(1)], 0.9, objects=GOAL)
    assert not run.events("mission")
    assert run.run(0.5).match.mode.status()[0] == "WON in 1 s: you got away with plans unseen"
    assert run.match.mode.score("TR") == 1


def test_dying_loses():
    run = yard([held("a", (50, 50))], [show(0, (56, 50))], 6, objects=GOAL, thief="health: 10")
    assert run.first("mission").result == "lost"


def test_an_item_out_of_reach_stays_with_a_warning(caplog):
    assert not yard([], [step(0, "take_item: plans")], 0.2, objects=GOAL).events("take")
    assert "thief cannot take plans" in caplog.text


def test_a_script_must_name_a_real_item():
    with pytest.raises(InputError, match=r"no item is named .plan.; did you mean .?plans"):
        yard([], [step(0, "take_item: plan")], objects=GOAL)


def test_the_shipped_compound_is_calm_until_disturbed_and_can_be_copied_mid_alarm():
    run = stage("garrison").run(10)
    assert not run.events("alert") and len({guard.kind for guard in run.match.mode.force.guards.values()}) == 6
    run.step(Act("toss", 20, 12))
    run.world.place(run["you"], (28, 46))
    assert run.run(5 - 1 / 60).first("device", device="siren") and run.first("sound", sound="stone")
    copy = Snapshot(run.match).restore()
    for _ in range(120):
        copy.step()
    assert copy.digest == run.run(2).match.digest
