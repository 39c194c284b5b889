import pygame
import pytest

from sandbox.view.app import window
from tests.cli.conftest import botfeel  # noqa: F401
from tests.playtest.testers import Visitor


@pytest.fixture
def playtest(botfeel, monkeypatch):  # noqa: F811
    """Runs `botfeel playtest` with no screen. `visit` is given the open window, in place of its loop."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(window, "has_display", lambda: True)

    def run(arguments, visit):
        def loop(app, _):
            try:
                visit(Visitor(app))
                assert not app.state.running
            finally:
                app.close()
            assert not app.faults

        monkeypatch.setattr(window, "_run", loop)
        return botfeel("playtest", *arguments.split(), "--size", "800x500")

    yield run
    pygame.display.init()
