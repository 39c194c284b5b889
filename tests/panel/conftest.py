import pytest

from sandbox.config.tunables.sections import SECTIONS, TUNABLES, Section
from sandbox.config.tunables.tunable import curve
from tests.panel.rig import Hands, open_desk

FILE = "# My tuning\nvision:\n  range_m: 120  # short\n  fov_deg: 70\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tunables.yaml"


@pytest.fixture
def make_desk(path):
    desks = []

    def make(text=FILE, **layers):
        desks.append(open_desk(path, text, **layers))
        return desks[-1]

    yield make
    for desk in desks:
        desk.close()


@pytest.fixture
def desk(make_desk):
    return make_desk()


@pytest.fixture
def hands(desk):
    return Hands(desk)


@pytest.fixture
def curve_key():
    class Sketch(Section, key="sketch"):
        income = curve(((0, 1), (100, 3), (300, 8)), (0, 3600, "s"), 0, 100, "/s", "Points earned each second.")

    yield "sketch.income"
    del SECTIONS["sketch"], TUNABLES["sketch.income"]
