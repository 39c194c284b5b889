"""Executes one fight as a unit of work for a worker process."""

import hashlib
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import sandbox.modes  # noqa: F401
from sandbox.config.behaviours import BehaviourError, Sources, behaviours_in_use, digest_of, using
from sandbox.config.build import build_digest
from sandbox.config.errors import InputError
from sandbox.config.metrics import METRICS, Ratio
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_files import parse_scenario
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.tunable import Value
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.garbage import free_finished_fights
from sandbox.expectations.judge import Judge
from sandbox.lab.movement.capture import MatchWatcher
from sandbox.lab.movement.profile import MovementProfile
from sandbox.lab.movement.recordings import subjects
from sandbox.match.match import Match
from sandbox.metrics.measurements import DeathLocation
from sandbox.metrics.statistics import Estimate, pooled
from sandbox.plugins.loader import folder_of

# A cluster's worker may have several threads, and fights in one process share their tables of routes.
_FIGHT_LOCK = threading.Lock()
_parsed = lru_cache(16)(parse_scenario)


@dataclass(frozen=True)
class RunRequest:
    """Everything that decides one fight, so that a worker needs none of the user's files."""

    scenario: str
    """The scenario as YAML, with the map inside it."""
    values: Mapping[str, Value]
    seed: int
    to_first_death: bool = False
    counts_blunders: bool = False
    measure_movement: bool = False
    behaviours: Sources = field(default_factory=lambda: behaviours_in_use().sources)
    """The text of the files that the user passed. They count as part of the build."""

    @property
    def key(self) -> str:
        """Identifies this fight on this build, in the journal."""
        return hashlib.sha256(
            repr(
                (build_digest() + digest_of(self.behaviours), self.scenario, sorted(self.values.items()), self.seed)
            ).encode()
        ).hexdigest()


@dataclass(frozen=True)
class RunResult:
    """What one finished fight measured. The journal stores these fields by name."""

    digest: str
    expectations_failed: int
    ratios: dict[str, Ratio]
    death_locations: list[DeathLocation]
    movement: dict[str, bytes] | None = None
    """The bots' packed `MovementProfile`, if the request asked for it."""


@dataclass(frozen=True)
class RunFailure:
    """Why a fight did not finish."""

    cause: str
    in_behaviour: bool = False
    """Whether it is a mistake in the user's code."""


def execute_run(run: RunRequest, caller_digest: str) -> RunResult | RunFailure:
    """Run the fight, provided that this process has the same `build_digest` as the caller."""
    if caller_digest != build_digest():
        return RunFailure(f"the worker has another build of Botfeel, {build_digest()} and not {caller_digest}")
    try:
        # Behaviours are loaded for each run, so that none can carry anything over from the last.
        with _FIGHT_LOCK, using(folder_of(run.behaviours) if run.behaviours else None):
            scenario = (parse_scenario if run.behaviours else _parsed)(run.scenario)
            return _simulate(scenario.model_copy(update={"seed": run.seed}), run)
    except InputError as error:
        return RunFailure(str(error), isinstance(error, BehaviourError))
    except Exception as error:
        return RunFailure(f"{type(error).__name__}: {error}")
    finally:
        free_finished_fights()


def _simulate(scenario: Scenario, run: RunRequest) -> RunResult:
    match = Match(scenario, Tuning(run.values, scenario.game))
    judge = Judge(match, run.counts_blunders)
    ticks = max(1, round(scenario.seconds * TICKS_PER_SECOND))
    watcher = MatchWatcher(match, ticks, scenario.name) if run.measure_movement else None
    for _ in range(ticks):
        events = match.step()
        if watcher:
            watcher.note(events)
        judge.note(match, events)
        if run.to_first_death and judge.meter.measurements.death_locations:
            break
    measurements = judge.measurements
    return RunResult(
        match.digest,
        len(judge.failures()),
        measurements.ratios(),
        list(measurements.death_locations),
        MovementProfile.of(subjects(watcher.log.telemetry(), ["bot"])).packed() if watcher else None,
    )


def estimate(results: list[RunResult], metric: str) -> Estimate | None:
    """Pool one metric over these runs, with a confidence interval."""
    return pooled([result.ratios[metric] for result in results], share=METRICS[metric].kind == "share")
