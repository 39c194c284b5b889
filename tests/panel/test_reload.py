"""The tunables file changes under a running fight."""

import pytest

from sandbox.config.tunables.files import read_tunables
from sandbox.match.inputs import Tune
from tests.panel.rig import sent, wait_for_inputs

FOV, RANGE = "vision.fov_deg", "vision.range_m"


def write(desk, text):
    desk.path.write_text(text)
    desk.reload()


def test_a_save_by_rename_reaches_the_fight(desk, path):
    draft = path.with_suffix(".new")
    draft.write_text(path.read_text().replace("70", "110"))
    draft.replace(path)
    assert wait_for_inputs(desk) == [Tune(FOV, 110, "file")]
    assert FOV in desk.notice and desk.unsaved == {}


def test_only_a_key_that_changed_in_the_file_beats_the_command_line(make_desk):
    desk = make_desk(cli_set={FOV: 30, RANGE: 30})
    write(desk, f"{FOV}: 110\n{RANGE}: 120\n")
    assert sent(desk) == {FOV: 110}


def test_a_removed_key_goes_back_to_the_layer_below(make_desk):
    desk = make_desk(scenario_set={RANGE: 40})
    write(desk, f"{FOV}: 70\n{RANGE}: 99\n")
    write(desk, "# nothing left\n")
    assert (desk.live.get(FOV), desk.live.get(RANGE)) == (60, 40)
    assert sent(desk) == {FOV: None, RANGE: 40}


def test_a_bad_file_keeps_the_last_good_values_and_shows_line_and_cause_until_mended(desk):
    write(desk, "vision:\n  range_m: 10\n  fov_deg: 0,5\n")
    desk.notices.clock = lambda: float("inf")
    assert sent(desk) == {}
    assert "tunables.yaml:3" in desk.notice and "comma" in desk.notice and desk.notice_is_problem
    write(desk, "vision:\n  range_m: 10\n  fov_deg: 70\n")
    assert (sent(desk), desk.notice) == ({RANGE: 10}, None)


@pytest.mark.parametrize("content", [None, b"", b"\n", b"\xef\xbb\xbf"])
def test_an_emptied_or_vanished_file_changes_nothing_and_save_restores_it(desk, path, content):
    path.unlink() if content is None else path.write_bytes(content)
    desk.reload()
    assert (sent(desk), desk.notice) == ({}, None)
    desk.edit(FOV, 80)
    desk.save()
    assert read_tunables(path) == {FOV: 80, RANGE: 120}


def test_unsaved_edits_outlive_a_change_to_other_keys(desk, path):
    desk.edit(FOV, 80)
    write(desk, f"{FOV}: 70\n{RANGE}: 50\n")
    assert (sent(desk), desk.unsaved) == ({FOV: 80, RANGE: 50}, {FOV: 80})
    desk.save()
    assert read_tunables(path) == {FOV: 80, RANGE: 50}


def test_on_a_clash_the_file_wins_aloud_and_undo_brings_the_edit_back(desk):
    desk.edit(FOV, 80)
    write(desk, f"{FOV}: 110\n{RANGE}: 50\n")
    desk.notices.clock = lambda: float("inf")
    assert sent(desk) == {FOV: 110, RANGE: 50}
    assert f"{FOV} = 80" in desk.notice and desk.notice_is_problem
    desk.undo()
    assert sent(desk) == desk.unsaved == {FOV: 80}


def test_save_notices_a_file_change_that_the_watcher_has_not_yet(desk, path):
    desk.edit(FOV, 80)
    desk.edit("strafe.pace", 0.5)
    path.write_text(f"{FOV}: 110\n")
    desk.save()
    assert read_tunables(path) == {FOV: 110, "strafe.pace": 0.5}
    assert f"{FOV} = 80" in desk.notice


def test_save_does_not_write_over_a_bad_file(desk, path):
    desk.edit(FOV, 80)
    write(desk, "vision: [half typed\n")
    assert not desk.save()
    assert (path.read_text(), desk.unsaved) == ("vision: [half typed\n", {FOV: 80})
