"""Stops a user's code that does not return.

A thread watches a note that each call leaves. It must not read the other threads' stacks, which can crash Python 3.11.
"""

import _thread
import ctypes
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from numba.core import event

from sandbox.config.behaviours import Hang

HANG_S = float(os.environ.get("BOTFEEL_HANG_S", 2))
_SAMPLE_S = 0.1
# A signal ends a `sleep` or an `input`. A handler for one of these changes nothing else.
_WAKE = getattr(signal, "SIGURG", signal.SIGABRT)
_calls: dict[int, list[float]] = {}
"""By thread: the seconds that its call has had so far, and how many times `HANG_S` it may have."""


def watched(function: Callable[..., Any], patience: float = 1) -> Callable[..., Any]:
    """Return the function such that `Hang` is raised inside any call of it that lasts too long."""
    _start()
    if threading.current_thread() is threading.main_thread() and signal.getsignal(_WAKE) == signal.SIG_DFL:
        signal.signal(_WAKE, lambda *_: None)

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        if (thread := threading.get_ident()) in _calls:
            return function(*arguments, **keywords)
        try:
            _calls[thread] = [0.0, patience]
            return function(*arguments, **keywords)
        finally:
            del _calls[thread]

    return call


def unwatched(function: Any) -> Any:
    """Return the function that `watched` was given, or anything else as it is."""
    return function.__wrapped__ if getattr(function, "__globals__", None) is globals() else function


class _Compiler(event.Listener):
    """Knows whether Numba is at work."""

    depth = 0

    def on_start(self, _: object) -> None:
        self.depth += 1

    def on_end(self, _: object) -> None:
        self.depth -= 1


@cache
def _start() -> None:
    event.register("numba:compiler_lock", compiler := _Compiler())
    threading.Thread(target=_watch, args=[compiler], name="behaviour watchdog", daemon=True).start()


def _watch(compiler: _Compiler) -> None:
    while True:
        modules = len(sys.modules)
        time.sleep(_SAMPLE_S)
        # Compiling a kernel or importing a library is slow only once.
        is_excused = modules != len(sys.modules) or compiler.depth > 0
        for thread, call in _calls.copy().items():
            call[0] = 0.0 if is_excused else call[0] + _SAMPLE_S
            if call[0] >= HANG_S * call[1] and _calls.get(thread) is call:
                call[0] = 0.0
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Hang))
                if thread == threading.main_thread().ident:
                    _wake_main_thread(thread)


def _wake_main_thread(thread: int) -> None:
    if sys.platform == "win32":
        # There a `sleep` looks for signals only when the event that stands for Ctrl-C is set.
        _thread.interrupt_main(_WAKE)
        ctrl_c = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("_PyOS_SigintEvent", ctypes.pythonapi))()
        ctypes.windll.kernel32.SetEvent(ctypes.c_void_p(ctrl_c))
    else:
        signal.pthread_kill(thread, _WAKE)
