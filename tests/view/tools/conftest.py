from pathlib import Path

import pygame
import pytest

from sandbox.config.scenario.setup import load_setup
from tests.view.tools.designer import Designer


@pytest.fixture
def design(tmp_path, monkeypatch):
    """Gives a function from a scenario's YAML, saved as yard.yaml, or from a name, to a `Designer`."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    pygame.display.init()
    designers = []

    def start(text, size=(1280, 720), **options):
        if ": " in text:
            Path("yard.yaml").write_text(text)
        designers.append(Designer(load_setup("yard.yaml" if ": " in text else text, **options), size))
        return designers[-1]

    yield start
    for designer in designers:
        designer.app.close()
