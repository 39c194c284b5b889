"""The window shows a frame's picture at once, or at the latest during the next frame."""

import pygame
import pytest

from sandbox.config.names import TICK_S
from sandbox.view.app.window import open_window, run_frame, show_frame
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.paint import new_canvas
from tests.view.driver import yard

FIGHT = yard("{name: foe, team: NC, at: [62, 50]}", "{name: friend, team: TR, at: [48, 46]}")


@pytest.fixture
def window(play):
    window = open_window((800, 500))
    yield window
    window.destroy()


def shown(window):
    return pygame.image.tobytes(window.get_surface(), "RGB")


def drawn_alone(app):
    """The present scene, painted on one thread."""
    windows_own = app.canvas
    app.draw(surface := new_canvas(app.display.size))
    app.canvas = windows_own
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("key", [None, "ESCAPE"], ids=["fight", "menu"])
def test_a_picture_is_shown_by_the_end_of_the_next_frame(play, window, key):
    game = play(FIGHT, size=(800, 500))
    game.run(1)
    run_frame(game.app, window, TICK_S)
    game.tap(*filter(None, [key]))
    run_frame(game.app, window, TICK_S)
    expected, flipped = drawn_alone(game.app), []

    class Watched:
        size, title, get_surface = window.size, "", window.get_surface

        def flip(self):
            flipped.append(shown(window))

    run_frame(game.app, Watched(), 0.2)
    assert flipped == [expected]
    show_frame(game.app, Watched())
    assert flipped[1:] == [drawn_alone(game.app)]
    assert key or flipped[0] != flipped[1]
    show_frame(game.app, Watched())
    assert len(flipped) == 2


def test_the_first_frame_and_the_first_at_a_new_size_are_shown_at_once(play, window):
    game = play(FIGHT, size=(800, 500))
    run_frame(game.app, window, TICK_S)
    assert shown(window) == drawn_alone(game.app)
    run_frame(game.app, window, TICK_S)
    window.size = (900, 640)
    run_frame(game.app, window, TICK_S)
    assert game.app.display.size == (900, 640)
    assert shown(window) == drawn_alone(game.app)


def test_a_fight_with_the_panel_open_leaves_all_painting_to_the_end(play, monkeypatch):
    game = play(FIGHT)
    monkeypatch.setattr(Canvas, "surface", lambda _: pytest.fail("this painting cannot overlap the tick"))
    game.tap("5", "6", "7", "8", "9")
    for _ in range(6):
        game.run(0.5)
        assert game.picture().any()
