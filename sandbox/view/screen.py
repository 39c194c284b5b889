"""Holds the layers together: it passes input down them, and draws them on a window or a picture."""

from typing import TypeVar, cast

import numpy as np
import pygame

from sandbox.config.wording import shown
from sandbox.core.discovery import import_all
from sandbox.view.art.ground import Ground
from sandbox.view.art.paint import can_paint_on, new_canvas
from sandbox.view.camera import Camera
from sandbox.view.keys import Keys, pressed_code
from sandbox.view.layer import LAYERS, Layer
from sandbox.view.playback import Playback
from sandbox.view.scene import Scene
from sandbox.view.settings import Settings, settings_path
from sandbox.view.style import TEXT, Colour

L = TypeVar("L", bound=Layer)
_DESIGN_SIZE = (1600, 900)


class Screen:
    def __init__(self, session: Playback, size: tuple[int, int], live: bool = True) -> None:
        """`live` is False for `shot` and `record`, which nobody controls."""
        self.session, self.live = session, live
        """A layer may put another `Playback` in its place."""
        self.camera, self.keys = Camera(), Keys()
        self.settings = Settings(settings_path() if live else None)
        self.show_all = not live
        self.spectating = False
        self._docked = 0
        self.footer = 0
        """Pixels at the bottom that the timeline takes from the fight."""
        self.pointer: tuple[int, int] | None = None
        """In the window's pixels; None until the mouse has moved."""
        self.pointer_claims: set[str] = set()
        """While any layer has its name here, the mouse is a cursor and does not aim."""
        self.toast: tuple[str, Colour, float] = ("", TEXT, 0)
        self.notes: list[pygame.Rect] = []
        """The places that the heading and messages have taken in this frame."""
        self.clock = 0.0
        """Real seconds since the first frame."""
        self.running = True
        self.only: list[Layer] | None = None
        """While there are some, the other layers sleep."""
        self.canvas = new_canvas((1, 1))
        self.resize(size)
        self._shown: tuple[Playback, int] | None = None
        self._set_stage()
        import_all("sandbox.view.layers")
        kinds = sorted((kind for kind in LAYERS if live or kind.in_pictures), key=lambda kind: kind.order)
        self.keys.add(action for kind in kinds for action in kind.actions)
        if unknown := self.keys.choose(self.settings.now.keys):
            self.settings.trouble = f"{self.settings.path}: there is no key {shown(unknown[0])}; its default is in use."
        self._by_kind: dict[type[Layer], Layer] = {}
        self.layers = [kind(self) for kind in kinds]
        self.update(0)

    def layer(self, kind: type[L]) -> L:
        if kind not in self._by_kind:
            self._by_kind[kind] = next(layer for layer in self.layers if isinstance(layer, kind))
        return cast(L, self._by_kind[kind])

    @property
    def _active(self) -> list[Layer]:
        return self.only or self.layers

    def px(self, length: float) -> int:
        """A length in a 1600×900 window, at this window's size."""
        return max(round(length * self.scale), 1)

    def say(self, text: str, colour: Colour = TEXT, seconds: float = 2.5) -> None:
        self.toast = text, colour, self.clock + seconds

    @property
    def aiming(self) -> bool:
        return self.pointer is not None and not self.pointer_claims

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        fit = min(size[0] / _DESIGN_SIZE[0], size[1] / _DESIGN_SIZE[1])
        # Lettering shrinks less than the window does, to stay readable.
        self.scale = fit if fit >= 1 else max(fit**0.5, 0.6)

    def dock(self, width: int) -> None:
        """From the next frame on, leave this many pixels at the right to the panel."""
        self._docked = width

    def handle(self, event: pygame.Event) -> None:
        self.keys.note_release(event)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.pointer = event.pos
        if any(layer.handle(event) for layer in reversed(self._active)):
            return
        if event.type == pygame.QUIT:
            self.running = False
        elif (code := pressed_code(event)) is not None:
            taken = [self.act(action) for action in self.keys.bound_to(code)]
            if not any(taken) and event.type != pygame.MOUSEWHEEL:
                self.keys.down.add(code)

    def act(self, action: str) -> bool:
        return any(layer.act(action) for layer in reversed(self._active))

    def update(self, seconds: float) -> None:
        """Take in the session's present state; `seconds` have passed since the last call."""
        self.clock += seconds
        session = self.session
        if session.stage is not self.stage:
            self._set_stage()
        self._fit_canvas()
        frame = session.frame
        np.asarray(self.stage.walls.rows)["open"][self._door_walls] = frame.fixtures["open"][self._doors]
        self.scene = Scene(self.stage, frame, session.blend, self.camera, self.show_all or self.spectating)
        if self._shown != (session, session.epoch):
            self._shown = session, session.epoch
            for layer in self._active:
                layer.reset()
            self._fit_canvas()
        events = session.take_events()
        for layer in self._active:
            layer.update(seconds, events)

    def draw(self, window: pygame.Surface) -> None:
        self.notes.clear()
        # Straight onto the window where kernels can paint it. What they spill, the panel then covers.
        straight = can_paint_on(window) and window.get_rect().contains(self.canvas.get_rect())
        canvas = window.subsurface(self.canvas.get_rect()) if straight else self.canvas
        for layer in self._active:
            layer.draw(canvas)
        if not straight:
            window.blit(canvas)
        for layer in self._active:
            layer.draw_over(window)

    def close(self) -> None:
        for layer in self.layers:
            layer.close()

    def _fit_canvas(self) -> None:
        self.camera.size = max(self.size[0] - self._docked, 1), max(self.size[1] - self.footer, 1)
        if self.canvas.size != self.camera.size:
            self.canvas = new_canvas(self.camera.size)

    def _set_stage(self) -> None:
        self.stage, self.ground = self.session.stage, Ground(self.session.stage)
        walls = np.array([prop.wall for prop in self.stage.props], int)
        self._doors = np.flatnonzero(walls >= 0)
        self._door_walls = walls[self._doors]
