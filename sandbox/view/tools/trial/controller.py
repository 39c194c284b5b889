"""Runs a trial's script. Its rounds are fights of their own, while the designer's waits and every tool is put away."""

import math
from collections.abc import Callable
from typing import Any

import pygame

from sandbox.config.errors import InputError
from sandbox.replay.format import MAX_NOTE_LETTERS
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState, Phase
from sandbox.view.tools.trial.page import Option, Page, draw_page, text_box
from sandbox.view.tools.trial.scripts import Play, Script, Stopped
from sandbox.view.ui.buttons import Hotspots
from sandbox.view.ui.dialogs import dim
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import USER_INPUT, KeyBindings, is_click, is_key
from sandbox.view.ui.layout import boxed, column, keycap, put_below, row
from sandbox.view.ui.style import ACCENT, INK, MUTED, TEXT, render_text

IGNORE_INPUT_S = 1.0
"""A round ends in the middle of clicking and running, which must not answer the question that follows."""


class TrialController(Component):
    """Shows each step of a script. At any step the user can pause, and in a round can flag a moment."""

    def __init__(self, state: AppState, display: Display, keys: KeyBindings) -> None:
        self._state, self._display, self._keys, self.buttons = state, display, keys, Hotspots()
        self._script: Script | None = None
        self._step: Page | Play | None = None
        self._aside: tuple[Page, Callable[[Any], None]] | None = None
        """A page that interrupts the step, and what takes its answer."""
        self._ignore_until, self._listening = 0.0, False

    @property
    def page(self) -> Page | None:
        """None while a round is played, and outside a trial."""
        return self._aside[0] if self._aside else self._step if isinstance(self._step, Page) else None

    @property
    def typing(self) -> bool:
        return bool(self.page and self.page.typed)

    def begin(self, script: Script, ended: Callable[[InputError | None], None]) -> None:
        """`ended` is called when the script is over, with any error that ended it, and must leave the phase."""
        self._state.enter(Phase.TRIAL)
        self._script, self._ended = script, ended
        self._advance(script.send, None)

    def close(self) -> None:
        """End the script where it is, and keep what has been typed."""
        if self._script and self.page and (typed := self.page.typed) and (self._aside or typed.text.strip()):
            self._answer(self.page.options[0])
        if script := self._script:
            self._advance(lambda _: script.close(), None)

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if self._script is None:
            return False
        if event.type == pygame.QUIT:
            self.close()
            return False
        page = self.page
        if page and self._display.clock < self._ignore_until:
            return event.type in USER_INPUT
        if is_key(event, pygame.K_ESCAPE) and not (page and any(option.key == "Esc" for option in page.options)):
            self._answer(self._aside[0].options[0]) if self._aside else self._pause()
            return True
        if page:
            self._offer(page, event)
        return page is not None and event.type in USER_INPUT

    def act(self, action: str, scene: Scene) -> bool:
        if action != "bookmark" or not isinstance(self._step, Play):
            return False
        fight = self._step.fight
        flag = fight.flag()
        options = [Option("Flag it", None, "Enter"), Option("Never mind", None, "Esc")]
        page = Page("What felt wrong?", ["A note helps, but you can leave it empty."], options)
        page.typed = text_box(MAX_NOTE_LETTERS)
        self._interrupt(page, lambda note: fight.annotate(flag, note))
        return True

    def update(self, scene: Scene) -> None:
        if (page := self.page) and page.film:
            self._advance_film(page, scene.seconds)
        elif self._script and isinstance(self._step, Play) and not self._aside and self._step.fight.seconds_left <= 0:
            self._ignore_until = self._display.clock + IGNORE_INPUT_S
            self._advance(self._script.send, None)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if not isinstance(self._step, Play):
            return
        px, player, left = scene.px, scene.frame.player, math.ceil(self._step.fight.seconds_left)
        heading = [render_text(self._step.place, px(16), TEXT, True), render_text(f"{left} s", px(16), ACCENT, True)]
        hints = [keycap(self._keys.label("bookmark"), px(12)), render_text("That felt wrong    ", px(14), MUTED)]
        hints += [keycap(self._keys.label("menu"), px(12)), render_text("Pause", px(14), MUTED)]
        lines = [row(heading, px(14)), row(hints, px(7))]
        if player and player.respawn_in:
            lines.append(render_text(f"You are back in {math.ceil(player.respawn_in)} s", px(16), ACCENT, True))
        put_below(canvas, boxed(column(lines, px(6)), px(16)), self._display.notes, topleft=(px(14), px(14)))

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if page := self.page:
            surface = window.surface()
            dim(surface) if isinstance(self._step, Play) else surface.fill(INK)
            draw_page(surface, self._display, self._keys, page, self.buttons, self._answer)

    def _offer(self, page: Page, event: pygame.Event) -> None:
        if is_click(event):
            self.buttons.click(event.pos)
        elif event.type == pygame.TEXTINPUT and page.typed and self._listening:
            page.typed.insert(event.text)
        elif event.type in (pygame.KEYDOWN, pygame.TEXTEDITING):
            self._listening = True
        if event.type != pygame.KEYDOWN:
            return
        if option := next((option for option in page.options if option.is_pressed_by(event)), None):
            if page.can_be_answered:
                self._answer(option)
        elif page.typed:
            page.typed.press(event.key, event.mod)

    def _answer(self, option: Option) -> None:
        assert self.page and self._script
        typed = self.page.typed
        value = typed.text.strip() if typed and option.key == "Enter" else option.value
        if self._aside:
            (_, take), self._aside = self._aside, None
            self._settle()
            take(value)
        else:
            self._advance(self._script.send, value)

    def _pause(self) -> None:
        def take(stop: bool) -> None:
            if stop and self._script:
                self._advance(self._script.throw, Stopped())

        options = [Option("Go on", False, "Enter"), Option("Stop", True, "0")]
        self._interrupt(Page("Paused", ["If you stop, what you have done so far is kept."], options), take)

    def _interrupt(self, page: Page, take: Callable[[Any], None]) -> None:
        self._aside = page, take
        self._settle()

    def _advance_film(self, page: Page, seconds: float) -> None:
        assert page.film and self._script
        try:
            page.film.update(seconds)
        except InputError as error:
            self._advance(self._script.throw, error)

    def _advance(self, resume: Callable[[Any], Page | Play | None], given: Any) -> None:
        """Resume the script, and show the step that it gives next."""
        self._state.release(self)
        failure = None
        try:
            self._step = resume(given)
        except (StopIteration, Stopped):
            self._step = None
        except InputError as error:
            self._step, failure = None, error
        if self._step is None:
            self._script = self._aside = None
            self._ended(failure)
            return
        if isinstance(self._step, Play):
            # The ground is painted already.
            self._step.fight.stage = self._state.shown.stage
            self._state.show(self._step.fight)
        self._settle()

    def _settle(self) -> None:
        """The fight waits while there is a page."""
        self.buttons.begin()
        # Keys that are still held for running repeat as text.
        self._listening = False
        self._state.hold(self) if self.page else self._state.release(self)
