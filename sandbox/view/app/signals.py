"""Lets Ctrl-C, `kill` and a closed terminal end the window between two frames, when everything is whole."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_STOPS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
_INSISTENT = 3


@contextmanager
def deferred_stops() -> Iterator[list[int]]:
    """Gather the signals that ask the process to stop, and raise `KeyboardInterrupt` for them at the end.

    The third one raises at once, in case a frame never ends.
    """
    received: list[int] = []

    def note(number: int, _: object) -> None:
        received.append(number)
        if len(received) == _INSISTENT:
            raise KeyboardInterrupt

    # One that is ignored, as under `nohup`, stays so.
    before = {number: signal.signal(number, note) for number in _STOPS if signal.getsignal(number) != signal.SIG_IGN}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if received:
        raise KeyboardInterrupt
