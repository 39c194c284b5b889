"""The blind trial. Its rounds are fights of their own, while the designer's waits and every tool is put away."""

import math
from collections.abc import Callable
from functools import partial
from random import SystemRandom

import pygame

from sandbox.config.errors import InputError
from sandbox.core.events.base import Event
from sandbox.view.buttons import Button, Buttons, Group
from sandbox.view.layer import WINDOW, Layer
from sandbox.view.layers.editor import Editor
from sandbox.view.layers.tuner import Tuner
from sandbox.view.modal import USER_INPUT, Hold, dim
from sandbox.view.panel.presets import Presets
from sandbox.view.prompt import Prompt, draw_prompt
from sandbox.view.screen import Screen
from sandbox.view.session import Session
from sandbox.view.shortcuts import is_shortcut
from sandbox.view.style import ACCENT, BAD, INK, lettering
from sandbox.view.trial import BlindSession, Trial
from sandbox.view.widgets import boxed, put_below

# What a player would have. A layer that is not listed cannot give a preset away, whenever it is added.
PLAYERS_LAYERS = (
    "audio", "blind", "captions", "crosshair", "effects", "feed", "hands", "hud", "marks", "minimap",
    "scenery", "soldiers", "steering", "tags", "terminal", "toast", "vehicles", "voice",
)  # fmt: skip
_PLAYERS_ACTIONS = ("look_far", "zoom_in", "zoom_out", "map", "mute", "louder", "quieter", "screenshot")
_PAIRS, _ROUND_S = (6, 9, 12, 20), (10, 20, 30, 60)
_DEAF_S = 0.6
"""A round ends in the middle of clicking and running, which must not answer the question that follows."""
_KEYS = {"Enter": (pygame.K_RETURN, pygame.K_KP_ENTER), "Esc": (pygame.K_ESCAPE,)}
_DIGITS = {"1": pygame.KSCAN_1, "2": pygame.KSCAN_2, "0": pygame.KSCAN_0}


class Blind(Layer):
    order = WINDOW + 45
    in_pictures = False

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.trial: Trial | None = None
        self.page: Callable[[], Prompt] | None = None
        """What is asked; None while a round is played, and outside a trial."""
        self.pairs, self.round_s = 9, 20
        self.buttons, self._hold = Buttons(), Hold(screen, "trial")
        self._turn, self._deaf_until = 0, 0.0

    def act(self, action: str) -> bool | None:
        screen, panel = self.screen, self.screen.layer(Tuner).panel
        if self.trial:
            group = screen.keys.actions[action].group
            return action not in _PLAYERS_ACTIONS and group not in ("Soldier", "This mode")
        if action != "blind_trial":
            return None
        if panel and isinstance(screen.session, Session) and not screen.layer(Editor).bench:
            self._own, self._presets = screen.session, panel.desk.presets
            self._presets.look()
            self._ask(self._setting_up)
        else:
            screen.say("A blind trial starts from a live fight.")
        return True

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.QUIT and (self.trial or self.page):
            self._leave()
            self.screen.handle(event)
            return True
        if not (self.trial or self.page) and is_shortcut(event, pygame.K_b):
            return bool(self.act("blind_trial"))
        if self.page is None:
            if stop := bool(self.trial and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
                self._ask(self._interrupted)
            return stop
        if self.screen.clock >= self._deaf_until and event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self.buttons.click(event.pos)
        elif self.screen.clock >= self._deaf_until and event.type == pygame.KEYDOWN:
            for button in [button for _, buttons in self.page().rows for button in buttons]:
                if button.press and (
                    event.key in _KEYS.get(button.key, ()) or event.scancode == _DIGITS.get(button.key)
                ):
                    button.press()
        return event.type in USER_INPUT

    def update(self, seconds: float, events: list[Event]) -> None:
        if self.trial and self.page is None and self.screen.session.frame.time >= self.trial.round_s:
            self._ask(self._choosing if self._turn else partial(self._ready, 1))
            self._deaf_until = self.screen.clock + _DEAF_S

    def draw_over(self, window: pygame.Surface) -> None:
        screen = self.screen
        if self.page:
            window.fill(INK) if self.trial else dim(window)
            draw_prompt(window, screen, self.page(), self.buttons)
        elif self.trial:
            left = math.ceil(self.trial.round_s - screen.session.frame.time)
            player = screen.session.frame.player
            dead = f"     You are back in {math.ceil(player.respawn_in)}" if player and player.respawn_in else ""
            words = lettering(f"{self._place(self._turn)}     {left} s{dead}", screen.px(16), ACCENT, True)
            put_below(window, boxed(words, screen.px(14)), screen.notes, midtop=(window.width // 2, screen.px(90)))

    def _ask(self, page: Callable[[], Prompt]) -> None:
        self.page = page
        self.buttons.begin(None)
        self._hold.take()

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
        screen, (one, other) = self.screen, map(str, self._presets.chosen)
        try:
            values = self._presets.read(one), self._presets.read(other)
        except InputError as error:
            screen.say(str(error), BAD, 8)
            return
        self.trial = Trial(self._own.setup, (one, other), values, self.pairs, self.round_s, SystemRandom())
        self._before = screen.show_all, screen.spectating
        screen.only = [layer for layer in screen.layers if type(layer).__module__.rpartition(".")[2] in PLAYERS_LAYERS]
        screen.show_all = screen.spectating = False
        screen.pointer_claims.intersection_update({"trial"})
        screen.dock(0)
        self._ask(partial(self._ready, 0))

    def _play(self, turn: int) -> None:
        assert self.trial
        self._go_on()
        self._turn, self.screen.session = turn, BlindSession(self.trial.round(turn))
        # The ground is painted already.
        self.screen.session.stage = self._own.stage
        self.screen.update(0)

    def _go_on(self) -> None:
        self.page = None
        self._hold.release()

    def _choose(self, turn: int | None) -> None:
        assert self.trial
        self.trial.choose(turn)
        self._ask(self._revealing if self.trial.over else partial(self._ready, 0))

    def _stop(self) -> None:
        self._ask(self._revealing) if self.trial and self.trial.choices else self._leave()

    def _leave(self) -> None:
        screen = self.screen
        self._go_on()
        if self.trial:
            screen.session, screen.only, self.trial = self._own, None, None
            screen.show_all, screen.spectating = self._before
            screen.update(0)


def _preset_row(presets: Presets, slot: int) -> Group:
    buttons = [
        Button(name, partial(presets.choose, slot, name), name == presets.chosen[slot]) for name in presets.files
    ]
    return f"Preset {'AB'[slot]}", buttons
