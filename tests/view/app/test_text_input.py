import pygame
import pytest

from sandbox.view.app.window import open_window, run_frame
from sandbox.view.tools.timeline.bookmark import BookmarkPrompt
from tests.view.driver import yard


@pytest.fixture
def window(play):
    window = open_window((640, 360))
    yield window
    window.destroy()


@pytest.fixture
def switches(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    return calls


@pytest.mark.parametrize(
    "opening", [[("B", 0)], [("F", pygame.KMOD_LCTRL)], [("F2", 0), ("S", pygame.KMOD_LCTRL)]], ids=str
)
def test_text_input_is_on_only_while_a_text_box_is_open(play, switches, window, opening):
    game = play(yard(), size=(640, 360))
    for keys in ([], [("W", 0)], opening, [], [("ESCAPE", 0)]):
        for key, mod in keys:
            game.hold(key, mod=mod)
        run_frame(game.app, window, 0)
    assert switches == ["off", "on", "off"]


def test_text_input_is_switched_off_again_when_the_window_gets_the_focus(play, switches, window):
    game = play(yard(), size=(640, 360))
    run_frame(game.app, window, 0)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    run_frame(game.app, window, 0)
    assert switches == ["off", "off"]


def test_a_bookmark_takes_text_from_an_input_method_that_sends_no_keys(play):
    game = play(yard())
    game.run(0.1)
    game.tap("B")
    game.send(pygame.TEXTEDITING, text="おそい", start=0, length=3)
    game.send(pygame.TEXTINPUT, text="遅い")
    assert game.find(BookmarkPrompt).note.text == "遅い"
