"""What is raised when a user's input cannot be used."""

from pathlib import Path


class InputError(ValueError):
    """Bad input, explained for the person who wrote it."""

    def __init__(self, cause: str, file: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause


KeyPath = tuple[str | int, ...]
"""The keys and list indices that lead to a value in a file."""


class FieldError(InputError):
    """A wrong value at the key path `where`. The code that read the file turns that path into a line number."""

    def __init__(self, cause: str, *where: str | int) -> None:
        super().__init__(cause)
        self.where: KeyPath = where
        self.args = (cause, *where)
