"""One fight as a piece of work. It carries all that it needs, so a worker reads no file of the designer's."""

import gc
import hashlib
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import sandbox.modes
from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_files import parse_scenario
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.tuning import Tuning
from sandbox.match.expectations import Expectations
from sandbox.match.match import Match
from sandbox.metrics.catalogue import METRICS, Ratio
from sandbox.metrics.meter import Meter
from sandbox.metrics.reading import Grave
from sandbox.metrics.statistics import Estimate, pooled

# A cluster's worker may have several threads, and fights in one process share their tables of routes.
_ONE_AT_A_TIME = threading.Lock()
_parsed = lru_cache(16)(parse_scenario)


@cache
def release() -> str:
    """A digest of the code, defaults included. Runs are comparable only where it is the same."""
    digest = hashlib.sha256()
    for source in sorted(Path(sandbox.__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]


@dataclass(frozen=True)
class Run:
    scenario: str
    """Its YAML, with the map inside."""
    values: Mapping[str, Value]
    seed: int
    to_first_death: bool = False

    @property
    def key(self) -> str:
        return hashlib.sha256(
            repr((release(), self.scenario, sorted(self.values.items()), self.seed)).encode()
        ).hexdigest()


@dataclass(frozen=True)
class Result:
    digest: str
    expectations_failed: int
    ratios: dict[str, Ratio]
    graves: list[Grave]


@dataclass(frozen=True)
class Failure:
    cause: str


def perform(run: Run, asked_by: str) -> Result | Failure:
    """`asked_by` is the caller's `release`."""
    if asked_by != release():
        return Failure(f"the worker has another build of Botfeel, {release()} and not {asked_by}")
    try:
        with _ONE_AT_A_TIME:
            return _fight(_parsed(run.scenario).model_copy(update={"seed": run.seed}), run)
    except InputError as error:
        return Failure(str(error))
    except Exception as error:
        return Failure(f"{type(error).__name__}: {error}")
    finally:
        _tidy()


def _tidy() -> None:
    """A spent match is megabytes of arrays in few objects, so the collector would let many pile up."""
    gc.collect()
    # Numba's objects stay for good, and would make every collection take longer than a short fight.
    if not gc.get_freeze_count():
        gc.freeze()


def _fight(scenario: Scenario, run: Run) -> Result:
    match, meter, expectations = Match(scenario, Tuning(run.values)), Meter(), Expectations(scenario.expect)
    for _ in range(max(1, round(scenario.seconds * TICKS_PER_SECOND))):
        events = match.step()
        meter.feed(events, match.time)
        expectations.feed(events)
        if run.to_first_death and meter.reading.graves:
            break
    return Result(match.digest, len(expectations.failures()), meter.reading.ratios(), list(meter.reading.graves))


def estimate(results: list[Result], metric: str) -> Estimate | None:
    return pooled([result.ratios[metric] for result in results], share=METRICS[metric].kind == "share")
