"""A question that must be answered before anything else. The fight waits meanwhile."""

import pygame

from sandbox.config.disk import explanation
from sandbox.config.errors import InputError
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.ui.buttons import Hotspots
from sandbox.view.ui.dialogs import Answers, Question, draw_question
from sandbox.view.ui.keys import ENTER, USER_INPUT, is_click
from sandbox.view.ui.line_editor import LineEditor


class Dialog(Component):
    """Shows one question at a time, and takes all input until it is answered."""

    def __init__(self, state: AppState) -> None:
        self._state, self.buttons = state, Hotspots()
        self.question: Question | None = None

    @property
    def typing(self) -> bool:
        return bool(self.question and self.question.typed)

    def ask(
        self, title: str, text: str, answers: Answers, typed: str | None = None, dismiss: str = "Cancel"
    ) -> Question:
        """`dismiss` is added as the last answer, which Esc gives. With `typed`, a line to type in starts so."""
        editor = None if typed is None else LineEditor(title, typed, bool)
        self.question = Question(title, text, {**answers} | {dismiss: lambda: None}, editor)
        self.buttons.begin()
        self._state.hold(self)
        return self.question

    def answer(self, label: str) -> None:
        question, self.question = self.question, None
        assert question
        self._state.release(self)
        try:
            question.answers[label]()
        except (InputError, OSError) as error:
            self.question, question.fault = question, explanation(error)
            self._state.hold(self)

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if (question := self.question) is None:
            return False
        if is_click(event):
            self.buttons.click(event.pos)
        elif event.type == pygame.TEXTINPUT and question.typed:
            question.typed.insert(event.text)
        elif event.type == pygame.KEYDOWN:
            self._press(question, event)
        return event.type in USER_INPUT

    def _press(self, question: Question, event: pygame.Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.answer(list(question.answers)[-1])
        elif event.key in ENTER:
            self.answer(list(question.answers)[question.focus])
        elif event.key == pygame.K_TAB or (event.key in (pygame.K_LEFT, pygame.K_RIGHT) and not question.typed):
            back = event.key == pygame.K_LEFT or event.mod & pygame.KMOD_SHIFT
            question.focus = (question.focus + (-1 if back else 1)) % len(question.answers)
        elif question.typed:
            question.typed.press(event.key, event.mod)

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if self.question:
            draw_question(window.surface(), scene.display, self.question, self.buttons, self.answer)
