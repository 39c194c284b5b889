"""The panel shows a bot's real values, offers to reach the bots that an edit misses, and blends presets."""

import shutil
from pathlib import Path

import pytest

from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.scenario.setup import load_setup
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tunables.tunable import Times
from sandbox.config.tuning.files import read_tunables
from sandbox.view.tools.tuning.controller import TuningController
from sandbox.view.tools.tuning.headings import FoldingGroup, GroupHeading
from sandbox.view.tools.tuning.scopes import changed_keys
from tests.view.tools.tuning.rig import PanelUser, sent

VET = Scope("NC", "vet", "[B]Rival")
ACCURACY, STRAFE = "aim.accuracy", "strafe.enabled"
OLD_FILE = Path(__file__).parents[3] / "released/c6d02d5/tunables.yaml"


@pytest.fixture
def panel_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    controllers = []

    def make(scenario="duel", **options):
        controllers.append(TuningController(load_setup(scenario, **options)))
        return PanelUser(controllers[-1])

    yield make
    for controller in controllers:
        controller.close()


def test_with_a_bot_the_rows_show_its_real_values_and_edits_reach_it(panel_for):
    user = panel_for()
    user.panel.set_bot(VET)
    assert (user.row(STRAFE).now.value, user.row(ACCURACY).now.value) == (True, 1.3)
    user.click("switch", user.row(STRAFE))
    user.enter(ACCURACY, "2.6")
    assert sent(user.controller) == {f"class.vet.{STRAFE}": False, ACCURACY: 2}
    user.click("all bots")
    assert user.row(ACCURACY).now.value == 2


def test_a_classs_relative_value_stays_relative_when_it_is_edited(panel_for):
    user = panel_for(sets=[f"{ACCURACY}=2"])
    user.click("class")
    user.click("Vet")
    user.enter(ACCURACY, "3")
    user.enter("vision.fov_deg", "x1.5")
    assert sent(user.controller) == {f"class.vet.{ACCURACY}": Times(1.5), "class.vet.vision.fov_deg": Times(1.5)}


def test_an_edit_that_misses_a_class_comes_with_an_offer_to_reach_it(panel_for):
    user = panel_for()
    user.enter(ACCURACY, "2")
    assert user.spot("offer") is None
    user.enter("loadout.grenades", "0")
    user.click("offer")
    assert user.controller.live.value_for(VET, "loadout.grenades") == 0 and user.spot("offer") is None
    user.click("tag", user.row(STRAFE))
    user.click("Apply off to them too")
    assert user.controller.live.value_for(VET, STRAFE) is False


def test_an_old_files_pins_are_no_change_and_can_be_made_relative(panel_for):
    shutil.copy(OLD_FILE, "tunables.yaml")
    user = panel_for()
    assert f"class.vet.{ACCURACY}" not in changed_keys(user.controller)
    user.enter(ACCURACY, "2")
    assert user.controller.live.value_for(VET, ACCURACY) == 1.3
    user.click("offer")
    assert user.controller.live.value_for(VET, ACCURACY) == 2.6 and user.controller.save()
    assert read_tunables("tunables.yaml")["class.ace.aim.accuracy"] == Times(1.5)


def test_a_scenarios_values_are_not_changed_until_they_are_touched(panel_for):
    Path("a.yaml").write_text(
        "map: range\nset: {vision.fov_deg: 99}\nactors: [{name: a, team: NC, set: {aim.recoil: 2}}]"
    )
    user = panel_for("a.yaml")
    assert changed_keys(user.controller) == []
    user.enter("vision.fov_deg", "98")
    assert changed_keys(user.controller) == ["vision.fov_deg"]


def test_one_slider_blends_the_difficulties_as_one_step_of_undo(panel_for):
    user = panel_for()
    user.click("Presets")
    user.drag(user.spot("blend"), -60)
    part = user.controller.live.get(ACCURACY)
    user.drag(user.spot("blend"), 400)
    assert user.controller.live.changes == read_tunables("hard")
    assert read_tunables("easy")[ACCURACY].times < part < read_tunables("hard")[ACCURACY].times
    user.controller.undo()
    assert user.controller.live.get(ACCURACY) == part


def test_edits_to_a_shipped_preset_are_saved_in_a_file_that_extends_it(panel_for):
    controller = panel_for(tunables=["hard"]).controller
    controller.edit("vision.range_m", 77)
    assert controller.save() and list(Path().iterdir()) == [Path("my-hard.yaml")] and not controller.unsaved
    assert read_tunables("my-hard.yaml") == read_tunables("hard") | {"vision.range_m": 77}
    assert "accuracy" not in Path("my-hard.yaml").read_text()


def test_what_the_fight_can_use_is_listed_first(panel_for):
    user = panel_for("breach")
    user.panel.state.opened |= {"weapon", "idle weapon"}
    user.click("All")
    listed = [getattr(one, "group", None) or one.title for one in user.widgets(FoldingGroup | GroupHeading)]
    rest = listed.index("Not used in this fight")
    assert {"aim", "weapon.pump", "mix"} <= set(listed[:rest]) and "drive" not in listed[:rest]
    assert {"idle drive", "idle director", "weapon.gauss"} <= set(listed[rest:])


def test_unsaved_edits_outlive_a_change_of_game_where_they_can(panel_for):
    user = panel_for()
    controller = user.controller
    controller.edit("vision.range_m", 77)
    controller.edit(f"class.vet.{ACCURACY}", 2)
    with controller.restarting(controller.setup.with_scenario(load_scenario("breach"))):
        assert controller.fresh_tuning().changes == {"vision.range_m": 77}
    user.frame()
    assert "class.vet" in controller.notice and user.row("weapon.pump.pellets").now.value == 9
