"""The blind trial. Its rounds are fights of their own, while the designer's waits and every tool is put away."""

import math
from collections.abc import Callable
from functools import partial
from random import SystemRandom

import pygame

from sandbox.config.errors import InputError
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState, Phase
from sandbox.view.state.trial import BlindSession, BlindTrial
from sandbox.view.tools.tuning.presets import Presets
from sandbox.view.ui.buttons import Button, ButtonGroup, Hotspots
from sandbox.view.ui.dialogs import Prompt, dim, draw_prompt
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import ENTER, USER_INPUT, is_click, is_key, is_shortcut
from sandbox.view.ui.layout import boxed, put_below
from sandbox.view.ui.style import ACCENT, BAD, INK, render_text

_PAIRS, _ROUND_S = (6, 9, 12, 20), (10, 20, 30, 60)
_IGNORE_INPUT_S = 0.6
"""A round ends in the middle of clicking and running, which must not answer the question that follows."""
_KEYS = {"Enter": ENTER, "Esc": (pygame.K_ESCAPE,)}
_DIGITS = {"1": pygame.KSCAN_1, "2": pygame.KSCAN_2, "0": pygame.KSCAN_0}


class TrialController(Component):
    """Leads the user from choosing two presets, through the rounds, to the verdict."""

    def __init__(self, state: AppState, display: Display, presets: Callable[[], Presets | None]) -> None:
        self._state, self._display, self._find_presets, self.buttons = state, display, presets, Hotspots()
        self.trial: BlindTrial | None = None
        self.page: Callable[[], Prompt] | None = None
        """What is asked; None while a round is played, and outside a trial."""
        self.pairs, self.round_s = 9, 20
        self._turn, self._ignore_until = 0, 0.0

    def act(self, action: str, scene: Scene) -> bool:
        if action != "blind_trial":
            return False
        if self._state.phase is Phase.LIVE and self._state.session and (presets := self._find_presets()):
            self._own, self._presets = self._state.session, presets
            presets.refresh()
            self._ask(self._setting_up)
        else:
            self._display.say("A blind trial starts from a live fight.")
        return True

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if event.type == pygame.QUIT and (self.trial or self.page):
            self._leave()
            return False
        if not (self.trial or self.page) and is_shortcut(event, pygame.K_b):
            return self.act("blind_trial", scene)
        if self.page is None:
            if stop := bool(self.trial and is_key(event, pygame.K_ESCAPE)):
                self._ask(self._interrupted)
            return stop
        if self._display.clock >= self._ignore_until and is_click(event):
            self.buttons.click(event.pos)
        elif self._display.clock >= self._ignore_until and event.type == pygame.KEYDOWN:
            for button in [button for _, buttons in self.page().rows for button in buttons]:
                if button.press and (
                    event.key in _KEYS.get(button.key, ()) or event.scancode == _DIGITS.get(button.key)
                ):
                    button.press()
        return event.type in USER_INPUT

    def update(self, scene: Scene) -> None:
        if self.trial and self.page is None and scene.frame.time >= self.trial.round_s:
            self._ask(self._choosing if self._turn else partial(self._ready, 1))
            self._ignore_until = self._display.clock + _IGNORE_INPUT_S

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if self.page:
            surface = window.surface()
            surface.fill(INK) if self.trial else dim(surface)
            draw_prompt(surface, self._display, self.page(), self.buttons)
        elif self.trial:
            left = math.ceil(self.trial.round_s - scene.frame.time)
            player = scene.frame.player
            dead = f"     You are back in {math.ceil(player.respawn_in)}" if player and player.respawn_in else ""
            words = render_text(f"{self._place(self._turn)}     {left} s{dead}", scene.px(16), ACCENT, True)
            put_below(window, boxed(words, scene.px(14)), self._display.notes, midtop=(window.width // 2, scene.px(90)))

    def _ask(self, page: Callable[[], Prompt]) -> None:
        self.page = page
        self.buttons.begin()
        self._state.hold(self)

    def _place(self, turn: int) -> str:
        assert self.trial
        return f"Pair {len(self.trial.choices) + 1} of {self.trial.pairs}, {('first', 'second')[turn]} round"

    def _setting_up(self) -> Prompt:
        presets, cancel = self._presets, Button("Cancel", self._leave, key="Esc")
        if len(presets.files) < 2:
            return Prompt(
                "Blind trial", ["It takes two presets. Save them on the panel's Presets page."], [("", [cancel])]
            )
        rows = [_preset_row(presets, slot) for slot in (0, 1)]
        for caption, name, options in (("Pairs", "pairs", _PAIRS), ("Seconds a round", "round_s", _ROUND_S)):
            rows.append(
                (caption, [Button(str(n), partial(setattr, self, name, n), n == getattr(self, name)) for n in options])
            )
        about = "In each pair you play both presets, in a hidden order, and say which felt better."
        start = Button("Start", self._start if all(presets.chosen) else None, key="Enter")
        return Prompt("Blind trial", [about], [*rows, ("", [start, cancel])])

    def _ready(self, turn: int) -> Prompt:
        buttons = [Button("Play", partial(self._play, turn), True, key="Enter"), Button("Stop", self._stop, key="Esc")]
        return Prompt(self._place(turn), [], [("", buttons)])

    def _interrupted(self) -> Prompt:
        buttons = [Button("Go on", self._go_on, True, key="Enter"), Button("Stop", self._stop, key="Esc")]
        return Prompt("Paused", [self._place(self._turn)], [("", buttons)])

    def _choosing(self) -> Prompt:
        answers = ("The first", 0, "1"), ("The second", 1, "2"), ("No difference", None, "0")
        buttons = [Button(label, partial(self._choose, turn), key=key) for label, turn, key in answers]
        return Prompt("Which round felt better?", [], [("", [*buttons, Button("Stop", self._stop, key="Esc")])])

    def _revealing(self) -> Prompt:
        assert self.trial
        done = Button("Back to your fight", self._leave, True, key="Enter")
        return Prompt("Revealed", self.trial.verdict(), [("", [done])], self.trial.revealed())

    def _start(self) -> None:
        one, other = map(str, self._presets.chosen)
        try:
            values = self._presets.read(one), self._presets.read(other)
        except InputError as error:
            self._display.say(str(error), BAD, 8)
            return
        self.trial = BlindTrial(self._own.setup, (one, other), values, self.pairs, self.round_s, SystemRandom())
        self._state.enter(Phase.TRIAL)
        self._ask(partial(self._ready, 0))

    def _play(self, turn: int) -> None:
        assert self.trial
        self._go_on()
        self._turn, session = turn, BlindSession(self.trial.round(turn))
        # The ground is painted already.
        session.stage = self._own.stage
        self._state.show(session)

    def _go_on(self) -> None:
        self.page = None
        self._state.release(self)

    def _choose(self, turn: int | None) -> None:
        assert self.trial
        self.trial.choose(turn)
        self._ask(self._revealing if self.trial.over else partial(self._ready, 0))

    def _stop(self) -> None:
        self._ask(self._revealing) if self.trial and self.trial.choices else self._leave()

    def _leave(self) -> None:
        self._go_on()
        self.trial = None
        self._state.leave()


def _preset_row(presets: Presets, slot: int) -> ButtonGroup:
    buttons = [
        Button(name, partial(presets.choose, slot, name), name == presets.chosen[slot]) for name in presets.files
    ]
    return f"Preset {'AB'[slot]}", buttons
