"""Saving a behaviour while the window runs."""

import math
from contextlib import suppress
from random import Random

import pygame
import pytest

from sandbox.api import parse_scenario
from sandbox.config.behaviours import using
from sandbox.config.scenario.setup import FightSetup
from sandbox.plugins.loader import open_folder
from sandbox.view.tools.behaviour_reloader import BehaviourReloader
from sandbox.view.tools.tuning.dock import TuningDock
from tests.plugins.folders import FIELD, WALKER, folder_with, thinking
from tests.view.driver import Driver
from tests.view.monkey import Monkey, rampage

WEST = WALKER.replace("95", "5")
COUNTER = """
from sandbox.api import Mode
class Counting(Mode):
    name, ticks = "counting", 0
    def tick(self, news):
        self.ticks += 1
"""


@pytest.fixture
def window(tmp_path):
    opened = []

    def open_with(more="", **files):
        scenario = parse_scenario(FIELD + more, behaviours=folder_with(tmp_path, **files))
        driver = Driver(FightSetup(scenario, scenario_set=scenario.set, tunables_path=tmp_path / "tunables.yaml"))
        opened.append(driver)
        return driver

    yield open_with
    for driver in opened:
        driver.app.close()


def save(driver, tmp_path, **files):
    folder_with(tmp_path, **files)
    driver.run(0.6, 0.05)


def mistakes(driver):
    return " ".join(driver.find(BehaviourReloader).messages(driver.app.scene)[0])


def test_a_save_changes_the_running_fight_and_its_tunables(window, tmp_path):
    driver = window("set: {walking.pace: 0.5}", walker=WALKER)
    driver.run(1, 0.05)
    match, panel = driver.session.match, driver.find(TuningDock).controller
    panel.edit("walking.pace", 0.8)
    assert driver["a"].body.vx > 1
    save(driver, tmp_path, walker=WEST.replace("pace", "haste"))
    panel.edit("walking.haste", 0.9)
    driver.run(1, 0.05)
    assert driver.session.match is match and driver["a"].body.vx < -1 and match.tuning.get("walking.haste") == 0.9
    assert "walking.pace" not in panel.tunables and "walking.pace" not in match.tuning.tunables
    panel.undo()
    panel.undo()
    driver.picture()
    driver.app.act("restart")
    driver.run(1, 0.05)
    assert driver.session.match is not match and driver["a"].body.vx < -1


def test_other_files_states_and_the_mode_carry_on(window, tmp_path):
    driver = window("mode: counting", walker=WALKER, counter=COUNTER)
    driver.run(1, 0.05)
    save(driver, tmp_path, counter=COUNTER.replace("+= 1", "+= 1000"))
    ticks = driver.session.match.mode.ticks
    assert ticks > 1000 and ticks % 1000 > 60 and len(driver.events("state")) == 1 and not mistakes(driver)
    save(driver, tmp_path, counter="")
    assert "mode counting" in mistakes(driver)


def test_mistakes_leave_the_fight_running_until_they_are_mended(window, tmp_path):
    driver = window(walker=WALKER)
    save(driver, tmp_path, walker=thinking("oops("))
    assert "walker.py:10: SyntaxError" in mistakes(driver) and driver["a"].body.vx > 1
    save(driver, tmp_path, walker=thinking("1 / 0"))
    assert "walker.py:10: ZeroDivisionError" in mistakes(driver)
    assert driver.events("state")[-1].to.startswith("duty")
    driver.picture()
    save(driver, tmp_path, walker=WEST)
    assert not mistakes(driver) and driver.events("state")[-1].to == "walk"


def test_rewinding_crosses_a_reload_and_a_what_if_runs_the_new_code(window, tmp_path):
    driver = window("set: {walking.pace: 0.3}", walker=WALKER)
    driver.run(11, 0.1)
    save(driver, tmp_path, walker=WEST)
    driver.run(1, 0.1)
    state, end = driver.app.state, driver.session.match.tick
    review = state.look_back(end - 5)
    assert review.rerun.keyframes.snapshots
    review.catch_up(math.inf)
    assert review.match.world.named["a"].body.vx < 0 and not review.rerun.mismatch
    review.seek(620)
    review.catch_up(math.inf)
    x = review.match.world.named["a"].body.x
    folder_with(tmp_path, walker=WALKER.replace("(95, 20)", "(bot.at[0], 38)"))
    for _ in range(10):
        driver.app.update(0.1)
    state.branch(watching=True)
    driver.app.update(0)
    driver.run(2, 0.05)
    assert driver["a"].body.y > 22 and driver["a"].body.x == pytest.approx(x, abs=2)
    assert state.history.what_if.has_new_code


@pytest.mark.parametrize("seed", [0, 1])
def test_random_use_amid_edits_never_crashes_the_window_or_spoils_a_replay(seed, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    pygame.display.init()
    narrowed = WEST.replace("1, 0, 1", "0, 0, 0.1")
    versions = [
        WALKER,
        WEST.replace("pace", "haste"),
        thinking("1 / 0"),
        "oops(",
        "",
        narrowed,
    ]
    edits, frame = Random(seed), Monkey.frame

    def edit_now_and_then(monkey, seconds):
        if edits.random() < 0.15:
            # The disk may be full.
            with suppress(OSError):
                folder_with(tmp_path, walker=edits.choice(versions))
        frame(monkey, seconds)

    monkeypatch.setattr(Monkey, "frame", edit_now_and_then)
    (tmp_path / "work").mkdir()
    (tmp_path / "work/s.yaml").write_text(FIELD + "mode: counting\nset: {walking.pace: 0.5}")
    with using(open_folder(folder_with(tmp_path, walker=WALKER, counter=COUNTER))):
        assert rampage("s.yaml", seed, 120, monkeypatch) > 0
