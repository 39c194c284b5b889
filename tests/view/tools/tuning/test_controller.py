"""Edits, undo, saving and the layers under them."""

import errno
import os

import pytest

from sandbox.config.tuning.files import read_tunables
from sandbox.core.events.common import Tuned
from sandbox.match.inputs import Act, Tune
from tests.support import stage
from tests.view.tools.tuning.rig import sent

FOV = "vision.fov_deg"


def test_an_edit_acts_on_the_next_tick(controller):
    fight = stage("map: {size: [50, 50]}", tunables=controller.fresh_tuning().changes).run(0.1)
    controller.edit(FOV, 100)
    fight.step(*controller.take_inputs())
    assert fight.match.tuning.get(FOV) == 100
    assert [(e.key, e.value, e.source) for e in fight.events("tune")] == [(FOV, 100, "panel")]
    assert controller.take_inputs() == []


def test_a_modes_key_for_a_tunable_counts_as_an_edit_but_an_echo_does_not(controller):
    fight = stage("duel").run(0.1)
    inputs = []
    for fov in 80, 90:
        controller.edit(FOV, fov)
        inputs += controller.take_inputs()
    controller.observe(fight.match.step([*inputs, Act("invulnerable")]))
    assert controller.unsaved == {FOV: 90, "duel.invulnerable": True}
    assert (len(controller.draft.undo_steps), controller.take_inputs()) == (3, [])


def test_a_drag_is_one_step_of_undo_and_one_input_a_frame(controller):
    for fov in 80, 90, 100:
        controller.edit(FOV, fov, dragging=True)
    controller.end_drag()
    assert controller.take_inputs() == [Tune(FOV, 100, "panel")]
    controller.undo()
    assert (sent(controller), controller.unsaved) == ({FOV: 70}, {})
    controller.redo()
    assert sent(controller) == controller.unsaved == {FOV: 100}


def test_a_new_edit_ends_the_redos(controller):
    controller.edit(FOV, 80)
    controller.undo()
    controller.edit(FOV, 90)
    controller.redo()
    assert (controller.live.get(FOV), controller.notice) == (90, "Nothing to redo.")


def test_save_writes_only_the_designers_changes_and_keeps_comments(make_controller, path):
    controller = make_controller(scenario_set={"strafe.pace": 0.5}, cli_set={"vision.range_m": 30})
    controller.observe([Tuned("aim.recoil", 3, "script")])
    controller.edit(FOV, 85)
    assert controller.save()
    assert path.read_text() == "# My tuning\nvision:\n  range_m: 120  # short\n  fov_deg: 85\n"
    assert controller.unsaved == {}


def test_our_own_save_is_not_taken_for_an_edit_of_the_file(controller):
    controller.edit(FOV, 85)
    controller.save()
    controller.edit(FOV, 95)
    controller.reload()
    assert (controller.live.get(FOV), controller.notice_is_problem) == (95, False)


def test_undo_after_a_save_is_an_unsaved_edit(controller):
    controller.edit(FOV, 85)
    controller.save()
    controller.undo()
    assert controller.unsaved == {FOV: 70}


def test_reset_keeps_a_keys_line_but_removes_an_override(make_controller, path):
    controller = make_controller("vision:\n  fov_deg: 70  # wide\nteam.NC.vision.fov_deg: 20\n")
    controller.reset(FOV, f"team.NC.{FOV}", "strafe.pace")
    assert sent(controller) == {FOV: 60, f"team.NC.{FOV}": None}
    controller.save()
    assert path.read_text() == "vision:\n  fov_deg: 60  # wide\n"


def test_an_edit_beats_the_scenario_until_it_is_undone(make_controller):
    controller = make_controller(scenario_set={FOV: 40})
    controller.edit(FOV, 70)
    assert (sent(controller), controller.fresh_tuning().get(FOV)) == ({FOV: 70}, 70)
    controller.undo()
    assert (sent(controller), controller.unsaved) == ({FOV: 40}, {})


def test_a_restart_keeps_edits_and_drops_what_a_script_did(controller):
    controller.edit("strafe.pace", 0.4)
    controller.observe([Tuned(FOV, 200, "script")])
    assert controller.live.get(FOV) == 200
    tuning = controller.fresh_tuning()
    assert (tuning.get(FOV), tuning.get("strafe.pace")) == (70, 0.4)


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_failed_save_says_why_and_keeps_the_edits(controller, path, monkeypatch, call, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    before = path.read_text()
    controller.edit(FOV, 85)
    with monkeypatch.context() as patch:
        patch.setattr(os, call, refuse)
        assert not controller.save()
    assert os.strerror(code).lower() in controller.notice and controller.notice_is_problem
    assert (path.read_text(), controller.unsaved) == (before, {FOV: 85})
    assert controller.save() and read_tunables(path)[FOV] == 85 and not controller.notice_is_problem


def test_save_makes_the_file_if_there_is_none(make_controller, path):
    controller = make_controller(None)
    controller.edit("strafe.period_s", (0.2, 0.4))
    controller.save()
    assert read_tunables(path) == {"strafe.period_s": (0.2, 0.4)}
