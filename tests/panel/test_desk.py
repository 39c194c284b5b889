"""Edits, undo, saving and the layers under them."""

import errno
import os

import pytest

from sandbox.config.tunables.files import read_tunables
from sandbox.core.events.common import Tuned
from sandbox.match.inputs import Act, Tune
from tests.panel.rig import sent
from tests.support import stage

FOV = "vision.fov_deg"


def test_an_edit_acts_on_the_next_tick(desk):
    fight = stage("map: {size: [50, 50]}", tunables=desk.tuning().changes).run(0.1)
    desk.edit(FOV, 100)
    fight.step(*desk.take_inputs())
    assert fight.match.tuning.get(FOV) == 100
    assert [(e.key, e.value, e.source) for e in fight.events("tune")] == [(FOV, 100, "panel")]
    assert desk.take_inputs() == []


def test_a_modes_key_for_a_tunable_counts_as_an_edit_but_an_echo_does_not(desk):
    fight = stage("duel").run(0.1)
    inputs = []
    for fov in 80, 90:
        desk.edit(FOV, fov)
        inputs += desk.take_inputs()
    desk.observe(fight.match.step([*inputs, Act("invulnerable")]))
    assert desk.unsaved == {FOV: 90, "duel.invulnerable": True}
    assert (len(desk.draft.undo_steps), desk.take_inputs()) == (3, [])


def test_a_drag_is_one_step_of_undo_and_one_input_a_frame(desk):
    for fov in 80, 90, 100:
        desk.edit(FOV, fov, dragging=True)
    desk.end_drag()
    assert desk.take_inputs() == [Tune(FOV, 100, "panel")]
    desk.undo()
    assert (sent(desk), desk.unsaved) == ({FOV: 70}, {})
    desk.redo()
    assert sent(desk) == desk.unsaved == {FOV: 100}


def test_a_new_edit_ends_the_redos(desk):
    desk.edit(FOV, 80)
    desk.undo()
    desk.edit(FOV, 90)
    desk.redo()
    assert (desk.live.get(FOV), desk.notice) == (90, "Nothing to redo.")


def test_save_writes_only_the_designers_changes_and_keeps_comments(make_desk, path):
    desk = make_desk(scenario_set={"strafe.pace": 0.5}, cli_set={"vision.range_m": 30})
    desk.observe([Tuned("aim.recoil", 3, "script")])
    desk.edit(FOV, 85)
    assert desk.save()
    assert path.read_text() == "# My tuning\nvision:\n  range_m: 120  # short\n  fov_deg: 85\n"
    assert desk.unsaved == {}


def test_our_own_save_is_not_taken_for_an_edit_of_the_file(desk):
    desk.edit(FOV, 85)
    desk.save()
    desk.edit(FOV, 95)
    desk.reload()
    assert (desk.live.get(FOV), desk.notice_is_problem) == (95, False)


def test_undo_after_a_save_is_an_unsaved_edit(desk):
    desk.edit(FOV, 85)
    desk.save()
    desk.undo()
    assert desk.unsaved == {FOV: 70}


def test_reset_keeps_a_keys_line_but_removes_an_override(make_desk, path):
    desk = make_desk("vision:\n  fov_deg: 70  # wide\nteam.NC.vision.fov_deg: 20\n")
    desk.reset(FOV, f"team.NC.{FOV}", "strafe.pace")
    assert sent(desk) == {FOV: 60, f"team.NC.{FOV}": None}
    desk.save()
    assert path.read_text() == "vision:\n  fov_deg: 60  # wide\n"


def test_an_edit_beats_the_scenario_until_it_is_undone(make_desk):
    desk = make_desk(scenario_set={FOV: 40})
    desk.edit(FOV, 70)
    assert (sent(desk), desk.tuning().get(FOV)) == ({FOV: 70}, 70)
    desk.undo()
    assert (sent(desk), desk.unsaved) == ({FOV: 40}, {})


def test_a_restart_keeps_edits_and_drops_what_a_script_did(desk):
    desk.edit("strafe.pace", 0.4)
    desk.observe([Tuned(FOV, 200, "script")])
    assert desk.live.get(FOV) == 200
    tuning = desk.tuning()
    assert (tuning.get(FOV), tuning.get("strafe.pace")) == (70, 0.4)


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_failed_save_says_why_and_keeps_the_edits(desk, path, monkeypatch, call, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    before = path.read_text()
    desk.edit(FOV, 85)
    with monkeypatch.context() as patch:
        patch.setattr(os, call, refuse)
        assert not desk.save()
    assert os.strerror(code).lower() in desk.notice and desk.notice_is_problem
    assert (path.read_text(), desk.unsaved) == (before, {FOV: 85})
    assert desk.save() and read_tunables(path)[FOV] == 85 and not desk.notice_is_problem


def test_save_makes_the_file_if_there_is_none(make_desk, path):
    desk = make_desk(None)
    desk.edit("strafe.period_s", (0.2, 0.4))
    desk.save()
    assert read_tunables(path) == {"strafe.period_s": (0.2, 0.4)}
