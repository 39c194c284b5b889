import json
import time

import pytest

from sandbox.config.tuning.live_export import LiveExport
from sandbox.config.tuning.tuning import Tuning
from sandbox.view.state.session import Session
from sandbox.view.tools.tuning.dock import TuningDock
from tests.view.driver import yard


@pytest.fixture
def path(tmp_path):
    return tmp_path / "values.json"


@pytest.fixture
def driver(play, path, monkeypatch):
    monkeypatch.setattr(Session, "live_export", LiveExport(path, Tuning()))
    return play(yard())


def wait_for(driver, condition):
    for _ in range(3000):
        driver.app.update(0)
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def exported(path):
    return json.loads(path.read_bytes())["soldiers"]["NC"]["basic"]["values"]["vision.fov_deg"]


def test_the_file_follows_the_panel_while_the_fight_is_paused_and_is_always_whole(driver, path):
    driver.session.paused, controller = True, driver.find(TuningDock).controller
    for degrees in range(61, 91):
        controller.edit("vision.fov_deg", degrees, dragging=True)
        driver.app.update(0)
        assert 60 <= exported(path) <= degrees
    wait_for(driver, lambda: exported(path) == 90)
    controller.end_drag()
    controller.undo()
    wait_for(driver, lambda: exported(path) == 60)


def test_a_write_that_fails_is_told_and_tried_again(driver, path):
    path.write_text("my notes")
    driver.find(TuningDock).controller.edit("vision.fov_deg", 90)
    wait_for(driver, lambda: "live export is out of date" in str(driver.app.display.toast))
    assert path.read_text() == "my notes"
    path.unlink()
    wait_for(driver, lambda: path.exists() and exported(path) == 90)
