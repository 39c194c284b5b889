import pygame
import pytest

from tests.view.monkey import rampage

ONE_OF_EACH_MODE = ("ambush.yaml", "tower", "duel", "fortress", "garrison", "open-world", "waves")


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(ONE_OF_EACH_MODE)))
def test_random_input_and_mishaps_never_crash_the_window_or_lose_an_edit(seed, scenario, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    pygame.display.init()
    assert rampage(scenario, seed, 48, monkeypatch) > 0
