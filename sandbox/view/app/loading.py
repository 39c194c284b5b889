"""What the window shows until the fight is ready."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

import pygame

from sandbox.core.compile_ahead import compile_ahead
from sandbox.view.hud.help import HelpSheet
from sandbox.view.render.ground import load_textures
from sandbox.view.state.settings import Settings, settings_path
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.tools.menu.menu import MainMenu
from sandbox.view.tools.playback_controls import PlaybackControls
from sandbox.view.tools.player_controller import PlayerController
from sandbox.view.tools.timeline.controller import TimelineController
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.keys import KeyBindings
from sandbox.view.ui.layout import bar, column, keycap, put, row
from sandbox.view.ui.style import ACCENT, INK, MUTED, TEXT, render_text

T = TypeVar("T")

_OWNERS = PlayerController, PlaybackControls, TuningDock, Inspector, TimelineController, MainMenu, HelpSheet
_KEYS = {
    "up left down right": "Move; the mouse aims",
    "fire": "Fire",
    "crouch": "Crouch",
    "grenade": "Throw a grenade",
    "use": "Use, board or hack",
    "menu": "Other scenarios",
    "help": "Every key",
}
_TO_TRY = {
    "panel": "Drag a slider in the panel while you fight.",
    "inspect": "Point at a bot to see what it knows.",
    "pause": "Pause, and look round.",
    "rewind": "Rewind, change a value and see it again.",
}


def load(window: pygame.Window, start: Callable[[], T]) -> T | None:
    """Compile what is missing and call `start`, on another thread. None if the window is closed first."""
    loaded: Future[T] = Future()
    progress: list[float] = []

    def work() -> None:
        try:
            compile_ahead(progress.append)
            loaded.set_result(start())
        except BaseException as error:
            loaded.set_exception(error)

    # A daemon, so that closing the window does not wait for the compiler.
    worker, drawn = Thread(target=work, daemon=True), None
    worker.start()
    load_textures()
    while worker.is_alive():
        events = pygame.event.get()
        if any(event.type == pygame.QUIT for event in events):
            return None
        if events or drawn != len(progress):
            drawn = len(progress)
            draw_loading(window.get_surface(), progress[-1] if progress else None)
            window.flip()
        worker.join(0.1)
    return loaded.result()


def draw_loading(surface: pygame.Surface, compiled: float | None) -> None:
    """`compiled` is the share of the compiling that is done, or None if there is none to do."""
    (x, y), unit = surface.get_rect().center, max(min(surface.height // 50, surface.width // 70), 8)
    surface.fill(INK)
    title = render_text("BOTFEEL", unit * 3, TEXT, True)
    if compiled is None:
        put(surface, title, center=(x, y))
        return
    put(surface, title, midbottom=(x, y - unit * 11))
    bar(surface, (x - unit * 16, y - unit * 10, unit * 32, unit / 2), compiled, ACCENT)
    note = f"Compiling the simulation for this machine: {compiled:.0%}. Only the first start takes this long."
    put(surface, render_text(note, unit, MUTED), midtop=(x, y - unit * 8))
    keys = KeyBindings()
    keys.add(action for owner in _OWNERS for action in owner.actions)
    keys.choose(Settings(settings_path()).now.keys)
    left, right = _listed("THE KEYS", _KEYS, keys, unit), _listed("WHAT TO TRY", _TO_TRY, keys, unit)
    edge = put(surface, left, topleft=(x - (left.width + right.width) // 2 - unit * 2, y - unit * 3)).topright
    put(surface, right, topleft=(edge[0] + unit * 4, edge[1]))


def _listed(heading: str, lines: dict[str, str], keys: KeyBindings, unit: int) -> pygame.Surface:
    """Each line has the keys of some actions, and then its words."""
    caps = [row([keycap(keys.label(name), unit * 5 // 6) for name in names.split()], unit // 4) for names in lines]
    parts = [render_text(heading, unit, ACCENT, True)]
    for cap, words in zip(caps, lines.values(), strict=True):
        parts.append(row([cap, render_text(words, unit)], max(each.width for each in caps) - cap.width + unit))
    return column(parts, unit * 2 // 3)
