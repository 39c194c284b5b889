"""The tunables file changes under a running fight."""

import pytest

from sandbox.config.tuning.files import read_tunables
from sandbox.match.inputs import Tune
from tests.view.tools.tuning.rig import sent, wait_for_inputs

FOV, RANGE = "vision.fov_deg", "vision.range_m"


def write(controller, text):
    controller.path.write_text(text)
    controller.reload()


def test_a_save_by_rename_reaches_the_fight(controller, path):
    draft = path.with_suffix(".new")
    draft.write_text(path.read_text().replace("70", "110"))
    draft.replace(path)
    assert wait_for_inputs(controller) == [Tune(FOV, 110, "file")]
    assert FOV in controller.notice and controller.unsaved == {}


def test_only_a_key_that_changed_in_the_file_beats_the_command_line(make_controller):
    controller = make_controller(cli_set={FOV: 30, RANGE: 30})
    write(controller, f"{FOV}: 110\n{RANGE}: 120\n")
    assert sent(controller) == {FOV: 110}


def test_a_removed_key_goes_back_to_the_layer_below(make_controller):
    controller = make_controller(scenario_set={RANGE: 40})
    write(controller, f"{FOV}: 70\n{RANGE}: 99\n")
    write(controller, "# nothing left\n")
    assert (controller.live.get(FOV), controller.live.get(RANGE)) == (60, 40)
    assert sent(controller) == {FOV: None, RANGE: 40}


def test_a_bad_file_keeps_the_last_good_values_and_shows_line_and_cause_until_mended(controller):
    write(controller, "vision:\n  range_m: 10\n  fov_deg: 0,5\n")
    controller.status.clock = lambda: float("inf")
    assert sent(controller) == {}
    assert "tunables.yaml:3" in controller.notice and "comma" in controller.notice and controller.notice_is_problem
    write(controller, "vision:\n  range_m: 10\n  fov_deg: 70\n")
    assert (sent(controller), controller.notice) == ({RANGE: 10}, None)


@pytest.mark.parametrize("content", [None, b"", b"\n", b"\xef\xbb\xbf"])
def test_an_emptied_or_vanished_file_changes_nothing_and_save_restores_it(controller, path, content):
    path.unlink() if content is None else path.write_bytes(content)
    controller.reload()
    assert (sent(controller), controller.notice) == ({}, None)
    controller.edit(FOV, 80)
    controller.save()
    assert read_tunables(path) == {FOV: 80, RANGE: 120}


def test_unsaved_edits_outlive_a_change_to_other_keys(controller, path):
    controller.edit(FOV, 80)
    write(controller, f"{FOV}: 70\n{RANGE}: 50\n")
    assert (sent(controller), controller.unsaved) == ({FOV: 80, RANGE: 50}, {FOV: 80})
    controller.save()
    assert read_tunables(path) == {FOV: 80, RANGE: 50}


def test_on_a_clash_the_file_wins_aloud_and_undo_brings_the_edit_back(controller):
    controller.edit(FOV, 80)
    write(controller, f"{FOV}: 110\n{RANGE}: 50\n")
    controller.status.clock = lambda: float("inf")
    assert sent(controller) == {FOV: 110, RANGE: 50}
    assert f"{FOV} = 80" in controller.notice and controller.notice_is_problem
    controller.undo()
    assert sent(controller) == controller.unsaved == {FOV: 80}


def test_save_notices_a_file_change_that_the_watcher_has_not_yet(controller, path):
    controller.edit(FOV, 80)
    controller.edit("strafe.pace", 0.5)
    path.write_text(f"{FOV}: 110\n")
    controller.save()
    assert read_tunables(path) == {FOV: 110, "strafe.pace": 0.5}
    assert f"{FOV} = 80" in controller.notice


def test_save_does_not_write_over_a_bad_file(controller, path):
    controller.edit(FOV, 80)
    write(controller, "vision: [half typed\n")
    assert not controller.save()
    assert (path.read_text(), controller.unsaved) == ("vision: [half typed\n", {FOV: 80})
