import pygame
import pytest

from sandbox.config.tuning.files import read_tunables
from sandbox.view.tools.tuning.presets import Presets
from tests.view.tools.tuning.rig import sent

FOV = "vision.fov_deg"


def test_a_preset_is_a_plain_tunables_file_of_the_designers_values(make_controller, path):
    controller = make_controller(scenario_set={"strafe.pace": 0.1})
    controller.edit(f"class.vet.{FOV}", 90)
    controller.save_preset("Sharp eyes")
    expected = {FOV: 70, "vision.range_m": 120, f"class.vet.{FOV}": 90}
    assert read_tunables(path.parent / "presets" / "Sharp eyes.yaml") == expected


def test_loading_replaces_every_value_in_one_step_of_undo(make_controller):
    controller = make_controller(None)
    controller.save_preset("plain")
    controller.edit(FOV, 90)
    controller.edit("team.NC.strafe.pace", 0.2)
    controller.take_inputs()
    controller.load_preset("plain")
    assert sent(controller) == {FOV: 60, "team.NC.strafe.pace": None} and "unsaved edits" in controller.notice
    controller.undo()
    assert sent(controller) == {FOV: 90, "team.NC.strafe.pace": 0.2}


@pytest.mark.parametrize("name", ["../up", "a/b\\c", "CON", "nul.x", ".hidden", "50%41", 'é <b>"?*:|', "..", "日本語"])
def test_any_name_stays_in_the_folder_and_reads_back(tmp_path, name):
    Presets(tmp_path / "presets").write(name, {FOV: 90})
    (file,) = (found for found in tmp_path.rglob("*") if found.is_file())
    assert file.parent == tmp_path / "presets" and not set(file.name) & set('\\:*?"<>|')
    assert file.name.split(".")[0].upper() not in ("CON", "NUL", "")
    assert Presets(file.parent).read(name) == {FOV: 90}


@pytest.mark.parametrize("name", ["  ", "x" * 300])
def test_an_empty_or_endless_name_is_refused(controller, name):
    assert not controller.save_preset(name)
    assert "1 to 48 letters" in controller.notice


def test_a_bad_preset_changes_nothing_and_names_its_line(controller):
    controller.save_preset("a")
    controller.presets.files["a"].write_text("\nvision.fov: 9\n")
    controller.load_preset("a")
    assert sent(controller) == {} and "a.yaml:2" in controller.notice


def add_preset(user, name):
    user.click("Presets")
    user.click("preset name")
    user.type(name)
    user.key(pygame.K_RETURN)


def test_one_key_flips_between_two_presets_even_with_the_panel_hidden(user, controller):
    add_preset(user, "narrow")
    controller.edit(FOV, 140)
    add_preset(user, "wide")
    user.panel.visible = False
    seen = []
    for _ in range(3):
        assert user.key(pygame.K_F8)
        seen.append(sent(controller)[FOV])
    assert seen == [70, 140, 70] and controller.notice == "Preset A: “narrow”."
    assert Presets(controller.presets.folder).chosen == ["narrow", "wide"]


def test_replacing_or_deleting_a_preset_takes_a_second_click(user, controller):
    add_preset(user, "mine")
    controller.reset(FOV)
    add_preset(user, "MINE")
    assert controller.presets.read("mine")[FOV] == 70
    user.click("keep")
    assert controller.presets.read("mine") == {"vision.range_m": 120}
    user.click("delete")
    assert list(controller.presets.files) == ["mine"]
    user.click("delete")
    assert not any(controller.presets.folder.iterdir())
