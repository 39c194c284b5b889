"""Starts the process that renders one of the window's films, and tells it what to film."""

import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

import sandbox

_WORKER = "sandbox.view.app.render_worker"
# Windows has no sessions, but a process with a console of its own is as far from ours.
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.CREATE_NO_WINDOW
else:
    _CREATION_FLAGS = 0


class FilmJob(msgspec.Struct, frozen=True):
    """What to film. It is sent in parts: each replaces the last, but for `path`, which it continues."""

    replay: str
    output: str
    size: tuple[int, int]
    start: int
    end: int | None = None
    follow: str | None = None
    overlays: tuple[str, ...] = ()
    show_all: bool = True
    path: tuple[tuple[float, float, float, float], ...] = ()
    """Where the window's camera was."""


class FilmProcess:
    """A running render worker, and the file that it is writing."""

    def __init__(self, output: Path) -> None:
        """Claims the name, and starts the process. Raises `OSError`."""
        self.output = output
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        output.touch(exist_ok=False)
        ours = {"PYTHONPATH": str(Path(sandbox.__file__).resolve().parents[1]), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        # A session of its own, so that Ctrl-C on the window, or closing its terminal, does not end the film.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", _WORKER], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
            stderr=self._errors, env=os.environ | ours | {"PYTHONUTF8": "1"}, start_new_session=True,
            creationflags=_CREATION_FLAGS,
        )  # fmt: skip

    def send(self, job: FilmJob, last: bool = False) -> None:
        """If the process is gone, `outcome` says why."""
        assert self.process.stdin
        with suppress(OSError):
            self.process.stdin.write(msgspec.json.encode(job) + b"\n")
            (self.process.stdin.close if last else self.process.stdin.flush)()

    def outcome(self) -> str | None:
        """None while it works. Then, once: empty if the film is made, or else why not."""
        if (code := self.process.poll()) is None:
            return None
        with self._errors as errors:
            errors.seek(0)
            lines = errors.read().decode(errors="replace").splitlines()
        with suppress(OSError):
            if not self.output.stat().st_size:
                self.output.unlink()
        return "" if code == 0 else lines[-1] if lines else f"{self.output} is incomplete: its process was stopped"
