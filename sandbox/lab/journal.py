"""Stores the finished runs of a sweep, so that a stopped sweep can resume."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from sandbox.config.disk import explained
from sandbox.lab.runs import RunResult

FORMAT = 1


@dataclass
class _Line:
    format: int
    key: str
    result: RunResult


class Journal:
    """An append-only file with a line of JSON for each finished run."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> dict[str, RunResult]:
        """Return the results by `RunRequest.key`. A line that a crash cut short is skipped, so its run is repeated."""
        results = {}
        with explained(self._path, "read"), suppress(FileNotFoundError), self._path.open("rb") as file:
            for text in file:
                with suppress(ValueError, RecursionError, msgspec.DecodeError):
                    if (line := msgspec.json.decode(text, type=_Line)).format == FORMAT:
                        results[line.key] = line.result
        return results

    def add(self, key: str, result: RunResult) -> None:
        # The line break comes first, so that a half-written line does not spoil the next.
        with explained(self._path, "written"), self._path.open("ab") as file:
            file.write(b"\n" + msgspec.json.encode(_Line(FORMAT, key, result)))
