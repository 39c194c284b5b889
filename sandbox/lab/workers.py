"""Executes runs on this machine's cores or on a Dask cluster, and yields each result as soon as it is ready."""

import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from typing import Any

from joblib import Parallel, cpu_count, delayed

from sandbox.config.behaviours import BehaviourError
from sandbox.config.build import build_digest
from sandbox.config.errors import InputError
from sandbox.lab.runs import RunFailure, RunRequest, RunResult, execute_run

Finished = Iterator[tuple[int, RunResult | RunFailure]]
"""Outcomes in the order that they finish, each with the index of its run."""
_CONNECT_S, _FIRST_WORKER_S = 10, 120


def _execute_numbered(place: int, run: RunRequest, caller_digest: str) -> tuple[int, RunResult | RunFailure]:
    return place, execute_run(run, caller_digest)


def run_locally(runs: Sequence[RunRequest], jobs: int | None = None) -> Finished:
    """Execute the runs in `jobs` processes. A worker that dies fails only its own run."""
    jobs = 1 if len(runs) < 2 else jobs or cpu_count()
    waiting = dict(enumerate(runs))
    while waiting:
        try:
            for place, outcome in _in_parallel(dict(waiting), jobs):
                del waiting[place]
                yield place, outcome
        except BrokenExecutor:
            # A worker crashed or ran out of memory. It had one of the oldest runs, so try each of those alone.
            for place in list(waiting)[:jobs]:
                try:
                    yield from _in_parallel({place: waiting.pop(place)}, jobs)
                except BrokenExecutor:
                    yield place, RunFailure("its worker process died")


def _in_parallel(runs: dict[int, RunRequest], jobs: int) -> Finished:
    parallel = Parallel(jobs, return_as="generator_unordered", batch_size=1, pre_dispatch="4*n_jobs")
    with warnings.catch_warnings():
        # Stopping early is no mistake here.
        warnings.filterwarnings("ignore", ".*tasks .* (not used|cancelled)")
        with closing(
            parallel(delayed(_execute_numbered)(place, run, build_digest()) for place, run in runs.items())
        ) as finished:
            yield from finished


def run_on_cluster(runs: Sequence[RunRequest], address: str) -> Finished:
    """Execute the runs on the workers of the Dask scheduler at `address`."""
    try:
        from distributed import Client, as_completed
    except ImportError:
        raise InputError("--scheduler needs Dask: install Botfeel with its extra, as botfeel[cluster]") from None
    try:
        client = Client(address, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"--scheduler: cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, _FIRST_WORKER_S)
        except TimeoutError:
            raise InputError(f"--scheduler: {address} has had no worker for {_FIRST_WORKER_S} s") from None
        places: dict[Any, int] = {
            client.submit(execute_run, run, build_digest(), pure=False): place for place, run in enumerate(runs)
        }
        for future in as_completed(places, loop=client.loop):
            try:
                outcome = future.result()
            except Exception as error:
                outcome = RunFailure(f"the cluster did not finish it: {type(error).__name__}: {error}")
            yield places.pop(future), outcome


def run_all(runs: Sequence[RunRequest], jobs: int | None) -> list[RunResult]:
    """Return the result of every run, in order. Raises `RuntimeError` if any fails."""
    results = {}
    for place, outcome in run_locally(runs, jobs):
        if isinstance(outcome, RunFailure):
            if outcome.in_behaviour:
                raise BehaviourError(f"{outcome.cause}, with seed {runs[place].seed}")
            raise RuntimeError(f"a fight with seed {runs[place].seed} failed: {outcome.cause}")
        results[place] = outcome
    return [results[place] for place in range(len(runs))]
