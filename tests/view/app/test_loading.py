"""Until the fight is ready, the window says so, and speaks of compiling only if there is some."""

import subprocess
import sys
from threading import Event

import pygame
import pytest

from sandbox.view.app import loading
from sandbox.view.app.window import open_window


@pytest.fixture
def window(play):
    window = open_window((800, 500))
    pygame.event.clear()
    yield window
    window.destroy()


@pytest.fixture
def words(monkeypatch):
    drawn, render = [], loading.render_text
    monkeypatch.setattr(loading, "render_text", lambda text, *rest: drawn.append(text) or render(text, *rest))
    return drawn


def test_a_first_start_shows_its_progress_the_keys_and_what_to_try(window, words, monkeypatch):
    flipped = Event()

    def compile_ahead(report):
        for share in (0.25, 0.75):
            report(share)
            while not any(f"{share:.0%}" in text for text in words):
                assert flipped.wait(30)
                flipped.clear()

    class Watched:
        get_surface, flip = window.get_surface, flipped.set

    monkeypatch.setattr(loading, "compile_ahead", compile_ahead)
    assert loading.load(Watched(), lambda: "the fight") == "the fight"
    assert {"THE KEYS", "WHAT TO TRY", "Throw a grenade"} <= set(words)


def test_a_warm_start_has_no_word_of_compiling(window, words, monkeypatch):
    flipped = Event()

    class Watched:
        get_surface, flip = window.get_surface, flipped.set

    monkeypatch.setattr(loading, "compile_ahead", lambda report: None)
    assert loading.load(Watched(), lambda: flipped.wait(30))
    assert set(words) == {"BOTFEEL"}


def test_closing_the_window_does_not_wait_for_the_compiler(window, monkeypatch):
    finished = Event()
    monkeypatch.setattr(loading, "compile_ahead", lambda report: finished.wait(30))
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert loading.load(window, lambda: "the fight") is None
    finished.set()


LEFT_OUT = """
import sandbox.view.app.window
from sandbox.core.discovery import import_all
from sandbox.core.jit import KERNELS, EntryKernel
ahead = len(KERNELS)
for package in "bots blunders config match metrics modes replay view why".split():
    import_all(f"sandbox.{package}")
print("left out:", [each.__name__ for each in KERNELS[ahead:] if isinstance(each, EntryKernel)])
"""


def test_the_window_has_imported_every_kernel_that_a_fight_can_need_before_it_compiles():
    assert subprocess.check_output([sys.executable, "-c", LEFT_OUT], text=True).splitlines()[-1] == "left out: []"
