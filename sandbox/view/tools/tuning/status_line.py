"""What the tuning controller has to tell the designer."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sandbox.config.errors import InputError

MESSAGE_S = 3
WARNING_S = 15


class Offer(NamedTuple):
    """Something that the panel can do about the last edit, at a click."""

    text: str
    button: str
    accept: Callable[[], None]


class StatusLine:
    """One line at a time. A passing message covers a fault for a while, and a fault covers a conflict."""

    def __init__(self) -> None:
        self.clock = time.monotonic
        self.fault: str | None = None
        """What is wrong with the tunables file. It stays until the file is fixed."""
        self.conflict: str | None = None
        """The unsaved edits that the file replaced. It waits for the designer, who may still be in the editor."""
        self.offer: Offer | None = None
        """Shown while there is no other line, until the next edit."""
        self._passing: tuple[str, bool] = "", False
        self._until = 0.0

    def say(self, message: str) -> None:
        self._passing, self._until = (message, False), self.clock() + MESSAGE_S

    def warn(self, warning: str) -> None:
        self._passing, self._until = (warning, True), self.clock() + WARNING_S

    @contextmanager
    def reporting(self, outcome: str) -> Iterator[None]:
        """Turn an `InputError` into a warning."""
        try:
            yield
        except InputError as error:
            self.warn(f"{outcome} {error}")

    def clear_message(self) -> None:
        self._passing = "", False

    def dismiss(self) -> None:
        self.clear_message()
        self.conflict = self.offer = None

    def current(self) -> tuple[str | None, bool]:
        """The line, and whether it tells of a problem."""
        if self._passing[0] and self.clock() < self._until:
            return self._passing
        lasting = self.fault or self.conflict
        return lasting, lasting is not None
