"""`botfeel run`."""

import json
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import FAILED, app, complain, say
from sandbox.config.errors import InputError
from sandbox.config.outputs import EVENT_LOG, JUNIT, REPLAY, TRACE, check_outputs
from sandbox.core.garbage import free_finished_fights

if TYPE_CHECKING:
    from sandbox.config.scenario.setup import FightSetup
    from sandbox.expectations.results import ScenarioResult

_Logs = tuple[Path | None, Path | None, Path | None]
"""Where to write the events, the trace and the replay."""


@app.command()
def run(
    scenarios: Annotated[list[str], typer.Argument(metavar="SCENARIO...", help="Shipped names or files.")],
    events: options.Events = None,
    trace: options.Trace = None,
    replay: Annotated[Path | None, typer.Option("--replay", metavar="F", help="Record the fight as a replay.")] = None,
    junit: Annotated[
        Path | None, typer.Option("--junit", metavar="F.xml", help="Write the expectations' results as JUnit XML.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only a JSON summary, a line a fight.")] = False,
    blunders: Annotated[bool, typer.Option("--blunders", help="Measure blunders too, which takes longer.")] = False,
    seed: options.Seed = None,
    seconds: options.Seconds = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
) -> None:
    """Run fights with no window, as fast as they go. Exits 1 if an expectation fails."""
    # Read them all first, so that a slip in the last file does not cost the time of the others.
    setups = [options.fight_setup(scenario, seed, seconds, tunables, sets, bots, stand_in) for scenario in scenarios]
    if len(setups) > 1 and (events or trace or replay):
        raise InputError("--events, --trace and --replay hold one fight: run one scenario at a time with them")
    check_outputs((events, EVENT_LOG), (trace, TRACE), (replay, REPLAY), (junit, JUNIT))

    from sandbox.config.behaviours import BehaviourError
    from sandbox.expectations.junit import write_junit
    from sandbox.expectations.results import ScenarioResult

    results = [ScenarioResult(name, setup.scenario.expect) for name, setup in zip(scenarios, setups, strict=True)]
    # A run that is cut short must not leave the last run's report, and a bad path is best found before the fights.
    if junit:
        write_junit(junit, results)
    try:
        for result, setup in zip(results, setups, strict=True):
            try:
                _try_seeds(result, setup, (events, trace, replay), as_json, blunders)
            except BehaviourError as error:
                result.error = str(error)
                raise
            for failure in result.failures():
                complain(f"{result.name}: {failure}")
            if len(setups) > 1:
                free_finished_fights()
    finally:
        if junit:
            write_junit(junit, results)
    if any(result.failures() for result in results):
        raise typer.Exit(FAILED)


def _try_seeds(
    result: "ScenarioResult", setup: "FightSetup", logs: _Logs, as_json: bool, counts_blunders: bool
) -> None:
    from sandbox.cli.headless import describe, run_headless

    def with_seed(seed: int) -> "FightSetup":
        return replace(setup, scenario=setup.scenario.model_copy(update={"seed": seed}))

    first, count, began = setup.scenario.seed, setup.scenario.seeds, time.perf_counter()
    # Which seed to log is known only at the end. Fights repeat exactly, so that one is then run again.
    logs_now = logs if count == 1 else (None, None, None)
    for seed in range(first, first + count):
        outcome = run_headless(with_seed(seed), *logs_now, counts_blunders)
        result.findings[seed] = outcome.findings
        if count > 1:
            free_finished_fights()
        if as_json:
            say(json.dumps(outcome.summary))
        elif count == 1:
            say(describe(setup, outcome))
        else:
            met = f", {outcome.findings.count(None)} of {len(outcome.findings)} met" if outcome.findings else ""
            say(f"{setup.scenario.name}: seed {seed}, digest {outcome.summary['digest']}{met}")
    result.error, result.seconds = None, time.perf_counter() - began
    if count > 1 and any(logs):
        run_headless(with_seed(result.seed_to_log()), *logs)
    if count > 1 and not as_json:
        for line in result.lines():
            say(f"  {line}")
        if any(logs):
            say(f"  Seed {result.seed_to_log()} is the one in {' and '.join(str(path) for path in logs if path)}")
