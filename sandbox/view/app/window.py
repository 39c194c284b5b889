"""The window and its loop."""

import gc
import os
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pygame

from sandbox.config.game_file.files import default_game
from sandbox.core.garbage import FightSweeper
from sandbox.view.app.application import Application
from sandbox.view.app.loading import load
from sandbox.view.app.signals import deferred_stops
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.sprites import token
from sandbox.view.state.review import Review
from sandbox.view.state.session import Session
from sandbox.view.ui.looks import looks_of

SIZE, _MIN_SIZE = (1600, 900), (800, 500)
_TASKBAR = 90
"""The room that is left at each edge of the desktop."""
_FRAMES_A_SECOND = 60
_PAINTER = ThreadPoolExecutor(1, "painter")
# Without this, Windows stretches the window on a scaled display and blurs the text.
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
# Without this, an input method's list of candidates is hidden.
os.environ.setdefault("SDL_IME_SHOW_UI", "1")


def has_display(or_dummy: bool = False) -> bool:
    """With `or_dummy`, a driver that shows nothing counts if the user asked for it."""
    # Wayland's library would print an error of its own.
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # SDL falls back on these when it finds no screen.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    return not unseen or (or_dummy and os.environ.get("SDL_VIDEODRIVER") == pygame.display.get_driver())


def first_size(desktop: tuple[int, int]) -> tuple[tuple[int, int], bool]:
    """The size of a centred window that is clear of any taskbar or dock, and whether to maximise it.

    Only the system knows how much room there really is, so a window that has had to shrink is maximised.
    """
    width, height = (side - 2 * _TASKBAR for side in desktop)
    fit = min(width / SIZE[0], height / SIZE[1])
    scale = int(fit) or fit
    return (round(SIZE[0] * scale), round(SIZE[1] * scale)), fit < 1


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    pygame.display.init()
    size, maximized = (size, False) if size else first_size(pygame.display.get_desktop_sizes()[0])
    window = pygame.Window("Botfeel", size, resizable=True, allow_high_dpi=True, maximized=maximized)
    window.minimum_size = min(_MIN_SIZE[0], size[0]), min(_MIN_SIZE[1], size[1])
    window.set_icon(token(looks_of(default_game()).teams[0], "veteran", 48))
    return window


def in_pixels(event: pygame.Event, density: float) -> pygame.Event:
    """On a HiDPI screen the mouse is reported in points, which are larger than the pixels that we draw."""
    if density == 1 or not hasattr(event, "pos"):
        return event
    scaled = {
        name: tuple(round(v * density) for v in event.dict[name]) for name in ("pos", "rel") if name in event.dict
    }
    return pygame.Event(event.type, event.dict | scaled)


def run_frame(app: Application, window: pygame.Window, seconds: float) -> None:
    """Take input, advance the fight and compose its picture. Meanwhile show the last picture, if it is waiting."""
    # SDL may replace the window's pixels while it gathers events, so the painting has to start after this.
    events, surface = pygame.event.get(), window.get_surface()
    if is_new := not app.canvas.is_for(surface):
        app.canvas = Canvas(surface, _PAINTER)
        app.display.resize(surface.size)
    with _showing(app.canvas, window):
        for event in events:
            app.handle(in_pixels(event, surface.width / window.size[0]))
        app.text_input.switch(app.typing, events)
        app.advance(seconds)
        app.update(seconds)
    app.compose()
    if window.title != (title := f"Botfeel: {app.state.shown.title}"):
        window.title = title
    pygame.mouse.set_visible(not app.display.aiming or app.scene.spectating or app.scene.player is None)
    if is_new:
        show_frame(app, window)


def show_frame(app: Application, window: pygame.Window) -> None:
    """Show the picture that `run_frame` composed now, and not during the next frame."""
    with _showing(app.canvas, window):
        pass


@contextmanager
def _showing(canvas: Canvas, window: pygame.Window) -> Iterator[None]:
    if canvas.is_painted:
        yield
        return
    with canvas.painting():
        yield
    window.flip()


def play(
    start: Callable[[], Session | Review],
    size: tuple[int, int] | None = None,
    prepare: Callable[[Application], None] = lambda app: None,
) -> None:
    """Show what `start` gives, until the window is closed or that is finished. `prepare` precedes the first frame."""
    window = open_window(size)
    try:
        if session := load(window, start):
            prepare(app := Application(session, window.get_surface().size, forgiving=True))
            _run(app, window)
    finally:
        window.destroy()
        pygame.display.quit()


def _run(app: Application, window: pygame.Window) -> None:
    # Numba leaves a great many objects, and sweeping them would drop frames.
    gc.freeze()
    clock, last, showing_s = pygame.Clock(), time.perf_counter(), 0.0
    sweeper = FightSweeper()
    with deferred_stops() as stops, closing(app):
        while app.state.running and not app.state.shown.finished and not stops:
            now = time.perf_counter()
            run_frame(app, window, now - last)
            sweeper.note(app.state.shown.match)
            last, composed = now, time.perf_counter()
            # With time to spare, the picture need not wait for the next frame. An old, slow measure wears off.
            if composed - now + showing_s < 1 / _FRAMES_A_SECOND:
                show_frame(app, window)
                showing_s = time.perf_counter() - composed
            else:
                showing_s *= 0.95
            clock.tick(_FRAMES_A_SECOND)
    app.state.shown.close()
    # What was put off so that the window could stay open decides the exit code now.
    for fault in app.faults.values():
        raise fault
    if session := app.state.history.session:
        session.logs.require_complete()
