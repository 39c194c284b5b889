"""Asks the system for typed text only while a text box is open."""

from collections.abc import Iterable

import pygame


class TextInput:
    """While text input is on, an input method for Chinese or Japanese takes the keys, and so W A S D would not move."""

    _on: bool | None = None

    def switch(self, on: bool, events: Iterable[pygame.Event]) -> None:
        # On Windows, SDL can detach the input method only from a window that has the focus.
        if on != self._on or any(event.type == pygame.WINDOWFOCUSGAINED for event in events):
            self._on = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()
