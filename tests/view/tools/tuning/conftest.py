import pytest

from sandbox.config.tunables.sections import SECTIONS, Section
from sandbox.config.tunables.tunable import curve
from tests.view.tools.tuning.rig import PanelUser, open_controller

FILE = "# My tuning\nvision:\n  range_m: 120  # short\n  fov_deg: 70\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tunables.yaml"


@pytest.fixture
def make_controller(path):
    controllers = []

    def make(text=FILE, **layers):
        controllers.append(open_controller(path, text, **layers))
        return controllers[-1]

    yield make
    for controller in controllers:
        controller.close()


@pytest.fixture
def controller(make_controller):
    return make_controller()


@pytest.fixture
def user(controller):
    return PanelUser(controller)


@pytest.fixture
def curve_key():
    class Sketch(Section, key="sketch"):
        income = curve(((0, 1), (100, 3), (300, 8)), (0, 3600, "s"), 0, 100, "/s", "Points earned each second.")

    SECTIONS["sketch"] = Sketch
    yield "sketch.income"
    del SECTIONS["sketch"]
