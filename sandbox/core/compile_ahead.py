"""Compiles the kernels that are missing from the cache, on all cores, so that none compiles in mid-fight."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from importlib import import_module

from sandbox.core.jit import KERNELS, EntryKernel
from sandbox.core.kernel_cache import is_writable, read_entry
from sandbox.core.kernel_key import with_callees

Place = tuple[str, str]
"""A kernel's module and name."""
# Each worker takes about 250 MB, and the largest kernel alone is an eighth of the work.
_MOST_WORKERS = 8


def compile_ahead(report: Callable[[float], object] = lambda share: None) -> None:
    """Covers the kernels of every module that has been imported. `report` is given the share of the work that is done,
    and is not called if there is none."""
    missing = [each for each in KERNELS if isinstance(each, EntryKernel) and read_entry(each.entry_name) is None]
    if not missing:
        return
    sizes, done = {(each.py_func.__module__, each.__name__): _size(each) for each in missing}, 0
    report(0.0)
    # The largest go first, so that the workers finish together.
    for place in _compile_all(sorted(sizes, key=sizes.__getitem__, reverse=True)):
        done += sizes[place]
        report(done / sum(sizes.values()))


def _compile_all(places: list[Place]) -> Iterator[Place]:
    workers = min(os.cpu_count() or 1, len(places), _MOST_WORKERS)
    # Other processes can hand their work over only through the cache.
    if workers > 1 and is_writable():
        with multiprocessing.get_context("spawn").Pool(workers, _begin_work) as pool:
            yield from pool.imap_unordered(_compile, places)
    else:
        yield from map(_compile, places)


def _size(kernel: EntryKernel) -> int:
    """The time to compile a kernel is about proportional to this."""
    return 300 + sum(len(each.py_func.__code__.co_code) for each in with_callees(kernel))


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()


def _compile(place: Place) -> Place:
    module, name = place
    getattr(import_module(module), name).load()
    return place
