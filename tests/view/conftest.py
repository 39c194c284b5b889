import pygame
import pytest

from tests.view.driver import Driver, setup_of


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Gives a function from a scenario's YAML to a `Driver`."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    pygame.display.init()
    drivers = []

    def start(text, **options):
        drivers.append(Driver(setup_of(text, tmp_path), **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.app.close()
