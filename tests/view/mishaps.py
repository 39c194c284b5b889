"""What goes wrong round a window while somebody works in it."""

import os
import signal
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from sandbox.view.app import window
from sandbox.view.tools.editor.scenario_controller import ScenarioController
from sandbox.view.tools.recovery_controller import COPY_EVERY_S, RecoveryController
from sandbox.view.tools.tuning.dock import TuningDock
from tests.view.driver import component_of

POSIX = sys.platform != "win32"
posix_only = pytest.mark.skipif(not POSIX, reason="Windows has no limit on file sizes, and keeps a folder in use")
STOPS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def full_disk():
    """The system refuses every byte that this process writes to any file."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def write_oddly_named(text, folder=Path()):
    """Returns None on a system that refuses a name that is not UTF-8."""
    with suppress(OSError, UnicodeError):
        (path := folder / os.fsdecode(b"caf\xe9.yaml")).write_text(text)
        return path
    return None


def run_window(app, each_frame):
    """The window's own loop and ending, with `each_frame()` in place of a frame."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(window, "run_frame", lambda *_: each_frame())
        patch.setattr(window, "_FRAMES_A_SECOND", 10**6)
        patch.setattr(window, "show_frame", lambda *_: None)
        patch.setattr(window.gc, "freeze", lambda: None)
        # A shell starts a background job with some signals ignored.
        before = {number: signal.signal(number, signal.SIG_DFL) for number in STOPS}
        try:
            window._run(app, None)
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def unsaved_work(app):
    """The panel's unsaved edits, and the set-up if it has any."""
    scenarios = component_of(app, ScenarioController)
    return component_of(app, TuningDock).controller.unsaved, scenarios.to_save if scenarios.unsaved else None


def let_it_copy(app, seconds=COPY_EVERY_S):
    """Let this much time pass, and the disk catch up."""
    recovery = component_of(app, RecoveryController)
    for _ in range(3):
        if recovery.writing:
            recovery.writing.exception()
        app.update(seconds)
