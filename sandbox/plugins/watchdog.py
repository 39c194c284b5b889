"""Stops a user's code that does not return. It samples the stacks from a thread, so a call costs nothing extra."""

import ctypes
import signal
import sys
import threading
import time
from functools import cache
from types import FrameType

from sandbox.config.behaviours import Hang, is_users_frame

HANG_S = 2.0
_SAMPLE_S = 0.1
# Compiling a kernel or importing a library is slow only once.
_EXCUSED = ("numba", "llvmlite", "importlib", "_frozen_importlib", "bdb", "pdb", "pydevd", "_pydevd")
# A signal ends a `sleep` or an `input`. This one is ignored by default, and Windows has none like it.
_WAKE = getattr(signal, "SIGURG", None)


def watch_for_hangs() -> None:
    _start()
    if _WAKE and threading.current_thread() is threading.main_thread() and signal.getsignal(_WAKE) == signal.SIG_DFL:
        signal.signal(_WAKE, lambda *_: None)


@cache
def _start() -> None:
    threading.Thread(target=_watch, name="behaviour watchdog", daemon=True).start()


def _watch() -> None:
    calls: dict[int, tuple[FrameType, int]] = {}
    while True:
        time.sleep(_SAMPLE_S)
        calls = _sample(calls)


def _sample(before: dict[int, tuple[FrameType, int]]) -> dict[int, tuple[FrameType, int]]:
    """By thread: the call of a user's code that it is in, and in how many samples it has been seen there."""
    calls = {}
    for thread, innermost in sys._current_frames().items():
        if call := _users_call(innermost):
            last, samples = before.get(thread, (call, 0))
            calls[thread] = call, samples + 1 if last is call else 1
            if calls[thread][1] * _SAMPLE_S >= HANG_S:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Hang))
                if _WAKE and thread == threading.main_thread().ident:
                    signal.pthread_kill(thread, _WAKE)
                del calls[thread]
    return calls


def _users_call(frame: FrameType | None) -> FrameType | None:
    """The outermost frame of a user's code, unless it is waiting for something that is excused."""
    found = None
    while frame:
        if is_users_frame(frame):
            found = frame
        elif not found and str(frame.f_globals.get("__name__")).startswith(_EXCUSED):
            return None
        frame = frame.f_back
    return found
