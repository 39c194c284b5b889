"""The window's event log and trace. One that cannot be written is dropped, and the fight goes on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from sandbox.config.disk import cause_of, is_special
from sandbox.config.errors import InputError
from sandbox.config.outputs import EVENT_LOG, TRACE, OutputKind, check_outputs
from sandbox.core.events.base import Event
from sandbox.match.logs import EventLog, TraceLog
from sandbox.match.match import Match


class SessionLogs:
    """A log holds one fight, so after a restart it goes on in F-2.jsonl, and so on."""

    def __init__(self, events: Path | None, trace: Path | None) -> None:
        self._named = {kind: path for kind, path in ((EVENT_LOG, events), (TRACE, trace)) if path}
        self._open: dict[Path, EventLog | TraceLog] = {}
        self._number = 0
        self._trouble: InputError | None = None
        self._news: str | None = None

    def begin(self, match: Match) -> None:
        self.close()
        self._number = next(number for number in count(self._number + 1) if number == 1 or self._is_free(number))
        for kind, named in self._named.items():
            with self._dropping(path := _numbered(named, self._number)):
                self._open[path] = EventLog(path) if kind is EVENT_LOG else TraceLog(path, match)

    def write(self, match: Match, events: list[Event]) -> None:
        for path, log in list(self._open.items()):
            with self._dropping(path):
                log.write(events) if isinstance(log, EventLog) else log.write(match)

    def close(self) -> None:
        for path in list(self._open):
            with self._dropping(path):
                self._open.pop(path).close()

    def take_news(self) -> str | None:
        """Once: that a log has been dropped."""
        news, self._news = self._news, None
        return news

    def require_complete(self) -> None:
        """Raise `InputError` if any log was dropped."""
        if self._trouble:
            raise self._trouble

    def _is_free(self, number: int) -> bool:
        return not any(_is_taken(_numbered(path, number), kind) for kind, path in self._named.items())

    @contextmanager
    def _dropping(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._trouble = InputError(f"cannot be written: {cause_of(error)}", path)
            self._news = f"{self._trouble}. The fight goes on without this log."
            if log := self._open.pop(path, None):
                with suppress(OSError):
                    log.close()


def _numbered(path: Path, number: int) -> Path:
    """A device or a pipe keeps its name."""
    return path if number == 1 or is_special(path) else path.with_stem(f"{path.stem}-{number}")


def _is_taken(path: Path, kind: OutputKind) -> bool:
    try:
        check_outputs((path, kind))
    except InputError:
        # With no file there, the cause is a folder that is gone, which no other number would mend.
        return os.path.lexists(path)
    return False
