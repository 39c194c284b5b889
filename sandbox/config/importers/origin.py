"""Names the part of a level that an error is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sandbox.config.errors import InputError


class Origin(NamedTuple):
    """A layer or an object, as its editor shows it."""

    label: str
    line: int | None = None

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        """Start the message of any `InputError` with this part."""
        try:
            yield
        except InputError as error:
            if error.file:
                raise
            raise InputError(f"{self.label}: {error.cause}", line=self.line) from None
