"""Holds the bytes of a recording: on disk, and in memory when the disk refuses them."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from sandbox.config.disk import cause_of, explained, note_input

MAX_BACKLOG_BYTES = 256 * 2**20
"""The caller must stop recording while more than this is waiting to be written."""
_BLOCK = 2**22


class ReplayStorage:
    """An append-only sequence of bytes in a file. With no path, it stays in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.trouble: str | None = None
        """Why the last write failed. Every append tries again."""
        self._file: BinaryIO | None = None
        self._written = 0
        self._backlog = bytearray()
        self.writable = True
        """False for a file that was opened to be read, which is never changed."""

    @classmethod
    def open_read_only(cls, path: Path) -> "ReplayStorage":
        storage = cls(path)
        storage.writable = False
        note_input(path)
        with explained(path, "read"):
            storage._file = path.open("rb", buffering=0)
            storage._written = os.fstat(storage._file.fileno()).st_size
        return storage

    def __len__(self) -> int:
        return self._written + len(self._backlog)

    @property
    def overflowing(self) -> bool:
        """Whether writing has failed for so long that the backlog is over its limit."""
        return self.trouble is not None and len(self._backlog) > MAX_BACKLOG_BYTES

    def append(self, content: bytes) -> None:
        """Write the bytes at once and unbuffered, so that they survive if the process is killed."""
        self._backlog += content
        if self.path is None or not self.writable:
            return
        try:
            self._file = self._file or self.path.open("w+b", buffering=0)
            self._file.seek(self._written)
            while self._backlog:
                taken = self._file.write(self._backlog)
                self._written += taken
                del self._backlog[:taken]
            self.trouble = None
        except OSError as error:
            self.trouble = cause_of(error)

    def read(self, start: int, length: int) -> bytes:
        stored = b""
        if self._file and start < self._written:
            with explained(self.path or "", "read"):
                self._file.seek(start)
                stored = self._file.read(min(length, self._written - start))
        return stored + self._backlog[max(start - self._written, 0) : max(start + length - self._written, 0)]

    def ignore_after(self, length: int) -> None:
        """Treat the file as ending at this length."""
        self._written = min(self._written, length)

    def continue_in(self, copy: Path) -> None:
        """Append to `copy` from now on. It must already hold all the bytes so far."""
        with explained(copy, "written"):
            file = copy.open("r+b", buffering=0)
        self.close()
        self._file, self._written, self._backlog = file, len(self), bytearray()
        self.path, self.writable, self.trouble = copy, True, None

    def blocks(self, end: int) -> Iterator[bytes]:
        """Yield the bytes up to `end`, a few megabytes at a time."""
        return (self.read(start, min(_BLOCK, end - start)) for start in range(0, end, _BLOCK))

    def close(self) -> None:
        if self._file:
            self._file.close()
