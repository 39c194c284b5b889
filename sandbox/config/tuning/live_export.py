"""Keeps a values file in step with a tuning, for another program to reload."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from sandbox.config.disk import write_atomically
from sandbox.config.errors import InputError
from sandbox.config.game_file.game import Game
from sandbox.config.outputs import EXPORT, check_outputs
from sandbox.config.tunables.tunable import Value
from sandbox.config.tuning.export import values_file
from sandbox.config.tuning.tuning import Tuning

GAP_S = 0.15
"""The least time between two writes. A dragged slider changes at every frame, and a write takes longer than one."""
Snapshot = tuple[dict[str, Value], Game]


class LiveExport:
    """Writes on another thread, so that a slow disk costs no frames. A write that fails is tried again."""

    def __init__(self, path: Path, tuning: Tuning) -> None:
        """The first write is done at once. Raises `InputError`."""
        self._path, self._writer = path, ThreadPoolExecutor(1, "live export")
        self._wanted: Snapshot = dict(tuning.changes), tuning.game
        self._written = self._write(self._wanted)
        self._job: Future[Snapshot] | None = None
        self._next_at = 0.0
        self.trouble: str | None = None
        """Why the last write failed, if it did."""

    def follow(self, tuning: Tuning) -> None:
        """Call it at every frame."""
        if not _is_same(self._wanted, (tuning.changes, tuning.game)):
            self._wanted = dict(tuning.changes), tuning.game
        if self._job and self._job.done():
            self._finish()
        if not self._job and not _is_same(self._wanted, self._written) and time.monotonic() >= self._next_at:
            self._job, self._next_at = self._writer.submit(self._write, self._wanted), time.monotonic() + GAP_S

    def close(self) -> None:
        """Write the last change. Raises `InputError`."""
        self._writer.shutdown()
        self._finish()
        if not _is_same(self._wanted, self._written):
            self._written = self._write(self._wanted)

    def _finish(self) -> None:
        job, self._job = self._job, None
        try:
            if job:
                self._written, self.trouble = job.result(), None
        except InputError as error:
            self.trouble = str(error)

    def _write(self, snapshot: Snapshot) -> Snapshot:
        check_outputs((self._path, EXPORT))
        write_atomically(self._path, values_file(*snapshot))
        return snapshot


def _is_same(one: Snapshot, other: Snapshot) -> bool:
    """Equal games may still differ in their behaviours' tunables."""
    return one[0] == other[0] and one[1] is other[1]
