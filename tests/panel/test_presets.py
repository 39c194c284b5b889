import pygame
import pytest

from sandbox.config.tunables.files import read_tunables
from sandbox.view.panel.presets import Presets
from tests.panel.rig import sent

FOV = "vision.fov_deg"


def test_a_preset_is_a_plain_tunables_file_of_the_designers_values(make_desk, path):
    desk = make_desk(scenario_set={"strafe.pace": 0.1})
    desk.edit(f"class.vet.{FOV}", 90)
    desk.save_preset("Sharp eyes")
    expected = {FOV: 70, "vision.range_m": 120, f"class.vet.{FOV}": 90}
    assert read_tunables(path.parent / "presets" / "Sharp eyes.yaml") == expected


def test_loading_replaces_every_value_in_one_step_of_undo(make_desk):
    desk = make_desk(None)
    desk.save_preset("plain")
    desk.edit(FOV, 90)
    desk.edit("team.NC.strafe.pace", 0.2)
    desk.take_inputs()
    desk.load_preset("plain")
    assert sent(desk) == {FOV: 60, "team.NC.strafe.pace": None} and "unsaved edits" in desk.notice
    desk.undo()
    assert sent(desk) == {FOV: 90, "team.NC.strafe.pace": 0.2}


@pytest.mark.parametrize("name", ["../up", "a/b\\c", "CON", "nul.x", ".hidden", "50%41", 'é <b>"?*:|', "..", "日本語"])
def test_any_name_stays_in_the_folder_and_reads_back(tmp_path, name):
    Presets(tmp_path / "presets").write(name, {FOV: 90})
    (file,) = (found for found in tmp_path.rglob("*") if found.is_file())
    assert file.parent == tmp_path / "presets" and not set(file.name) & set('\\:*?"<>|')
    assert file.name.split(".")[0].upper() not in ("CON", "NUL", "")
    assert Presets(file.parent).read(name) == {FOV: 90}


@pytest.mark.parametrize("name", ["  ", "x" * 300])
def test_an_empty_or_endless_name_is_refused(desk, name):
    assert not desk.save_preset(name)
    assert "1 to 48 letters" in desk.notice


def test_a_bad_preset_changes_nothing_and_names_its_line(desk):
    desk.save_preset("a")
    desk.presets.files["a"].write_text("\nvision.fov: 9\n")
    desk.load_preset("a")
    assert sent(desk) == {} and "a.yaml:2" in desk.notice


def add_preset(hands, name):
    hands.click("Presets")
    hands.click("preset name")
    hands.type(name)
    hands.key(pygame.K_RETURN)


def test_one_key_flips_between_two_presets_even_with_the_panel_hidden(hands, desk):
    add_preset(hands, "narrow")
    desk.edit(FOV, 140)
    add_preset(hands, "wide")
    hands.panel.visible = False
    seen = []
    for _ in range(3):
        assert hands.key(pygame.K_F8)
        seen.append(sent(desk)[FOV])
    assert seen == [70, 140, 70] and desk.notice == "Preset A: “narrow”."
    assert Presets(desk.presets.folder).chosen == ["narrow", "wide"]


def test_replacing_or_deleting_a_preset_takes_a_second_click(hands, desk):
    add_preset(hands, "mine")
    desk.reset(FOV)
    add_preset(hands, "MINE")
    assert desk.presets.read("mine")[FOV] == 70
    hands.click("keep")
    assert desk.presets.read("mine") == {"vision.range_m": 120}
    hands.click("delete")
    assert list(desk.presets.files) == ["mine"]
    hands.click("delete")
    assert not any(desk.presets.folder.iterdir())
