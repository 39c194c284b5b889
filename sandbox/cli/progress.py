"""A progress bar on standard error, where that is a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

_LOG_EVERY_S = 5


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Yield a function to call after each of `total` steps. The bar disappears when they are done."""
    if not sys.stderr.isatty():
        yield lambda: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("".join(filter(str.isprintable, label)), total=total)
        yield lambda: bar.advance(task)


@contextmanager
def logged_progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Like `progress`, for work that may take hours: with no terminal, it prints a line every few seconds."""
    first_at = told_at = 0.0
    done = 0

    def log() -> None:
        nonlocal done, first_at, told_at
        done, now = done + 1, time.monotonic()
        if done == 1:
            # The wait for the first is mostly start-up, which says nothing of the pace.
            first_at = told_at = now
        if done == total or now >= told_at + _LOG_EVERY_S:
            told_at, left = now, timedelta(seconds=round((now - first_at) / max(done - 1, 1) * (total - done)))
            print(f"{done}/{total} {label}, {left} left", file=sys.stderr, flush=True)

    with progress(label, total) as advance:
        yield advance if sys.stderr.isatty() else log
