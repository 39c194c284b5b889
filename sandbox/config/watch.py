"""Notices when a file has been saved, for hot reloading."""

import atexit
import os
import threading
import time
from collections.abc import Iterable
from pathlib import Path

import watchfiles

SETTLE_S = 0.1
"""A file counts as saved when it has not changed for this long."""
_RECHECK_MS = 200

_Stamp = tuple[int, int, int, int] | None


class FileWatcher:
    """Watches files through their folders, so they may be replaced, linked, or not there yet.

    A file that is missing or empty is an editor halfway through a save, and is not reported.
    """

    def __init__(self, paths: Iterable[Path | str]) -> None:
        self._reported = {Path(path): _stamp(Path(path)) for path in paths}
        self._seen = {path: (stamp, 0.0) for path, stamp in self._reported.items()}
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="file watcher", daemon=True)
        self._thread.start()
        # A thread that is still inside the native watcher when Python exits can abort the process.
        atexit.register(self.close)

    def poll(self) -> list[Path]:
        """The files that have changed and settled since the last call. Never waits."""
        now, saved = time.monotonic(), []
        for path, (stamp, since) in list(self._seen.items()):
            if stamp not in (None, self._reported[path]) and now - since >= SETTLE_S and stamp == _stamp(path):
                self._reported[path] = stamp
                saved.append(path)
        return saved

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closed.set()
        self._thread.join()

    def _watch(self) -> None:
        try:
            files = {Path(place(path)) for path in self._seen for place in (os.path.abspath, os.path.realpath)}
            # Waking on a timeout too covers a save before the watch began, and a folder that was replaced.
            for _ in watchfiles.watch(
                *{file.parent for file in files},
                watch_filter=None, recursive=False, debounce=50, step=20,
                rust_timeout=_RECHECK_MS, yield_on_timeout=True, stop_event=self._closed,
            ):  # fmt: skip
                self._look()
        except (OSError, RuntimeError, UnicodeError):
            # The folder is missing, a name in it is not UTF-8, or the system has no watches left.
            while not self._closed.wait(_RECHECK_MS / 1000):
                self._look()

    def _look(self) -> None:
        for path, (seen, _) in list(self._seen.items()):
            if (stamp := _stamp(path)) != seen:
                self._seen[path] = stamp, time.monotonic()


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns) if status.st_size else None
