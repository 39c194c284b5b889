"""One line of text being typed: caret, selection and clipboard."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from sandbox.view.ui.keys import COMMAND

MAX_LETTERS = 2000


@dataclass
class LineEditor:
    """The state of a text box while it is being typed in."""

    field: str
    """The name of the box that it fills."""
    text: str
    commit: Callable[[str], bool]
    """Takes the text when typing ends. False refuses it, and typing goes on."""
    changed: Callable[[str], None] | None = None
    nudge: Callable[[int], str] | None = None
    """What the up and down arrows do; returns the new text."""
    entered: Callable[[], None] | None = None
    """What follows when typing ends with Enter."""
    max_letters: int = MAX_LETTERS
    refused: bool = False
    slid: float = 0
    """How far the text has slid left to keep the caret in its box."""

    def __post_init__(self) -> None:
        self.start_with(self.text)

    def start_with(self, text: str) -> None:
        self.text = self.original = text
        self.anchor, self.caret = 0, len(text)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def move_to(self, place: int, select: bool = False) -> None:
        self.caret = max(0, min(len(self.text), place))
        if not select:
            self.anchor = self.caret

    def insert(self, text: str) -> None:
        start, end = self.selection
        text = "".join(filter(str.isprintable, re.sub(r"\s+", " ", text[:MAX_LETTERS])))
        text = text[: max(0, self.max_letters - len(self.text) + end - start)]
        self.text, self.refused = self.text[:start] + text + self.text[end:], False
        self.move_to(start + len(text))
        if self.changed:
            self.changed(self.text)

    def revert(self) -> None:
        self.anchor, self.caret = 0, len(self.text)
        self.insert(self.original)

    def press(self, key: int, mod: int) -> None:
        # AltGr arrives as Ctrl and Alt on Windows, and types a letter.
        command = bool(mod & COMMAND) and not mod & pygame.KMOD_ALT
        select, (start, end) = bool(mod & pygame.KMOD_SHIFT), self.selection
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            back = key == pygame.K_LEFT
            collapse = start < end and not select
            self.move_to((start if back else end) if collapse else self._beside(back, command), select)
        elif key in (pygame.K_HOME, pygame.K_END):
            self.move_to(0 if key == pygame.K_HOME else len(self.text), select)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if start == end:
                self.move_to(self._beside(key == pygame.K_BACKSPACE, command), select=True)
            self.insert("")
        elif key in (pygame.K_UP, pygame.K_DOWN) and self.nudge:
            self.start_with(self.nudge((1 if key == pygame.K_UP else -1) * (10 if select else 1)))
        elif command and key == pygame.K_a:
            self.anchor, self.caret = 0, len(self.text)
        elif command and key in (pygame.K_c, pygame.K_x) and start < end:
            pygame.scrap.put_text(self.text[start:end])
            if key == pygame.K_x:
                self.insert("")
        elif command and key == pygame.K_v:
            self.insert(pygame.scrap.get_text().strip())

    def _beside(self, back: bool, by_word: bool) -> int:
        if not by_word:
            return self.caret + (-1 if back else 1)
        word = re.match(r"\W*\w*", self.text[: self.caret][::-1] if back else self.text[self.caret :])
        assert word
        return self.caret + word.end() * (-1 if back else 1)
