"""`botfeel run`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import FAILED, app, complain, say
from sandbox.config.errors import InputError
from sandbox.config.outputs import EVENT_LOG, REPLAY, TRACE, check_outputs


@app.command()
def run(
    scenarios: Annotated[list[str], typer.Argument(metavar="SCENARIO...", help="Shipped names or files.")],
    events: options.Events = None,
    trace: options.Trace = None,
    replay: Annotated[Path | None, typer.Option("--replay", metavar="F", help="Record the fight as a replay.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only a JSON summary, a line a scenario.")] = False,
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
    check_outputs((events, EVENT_LOG), (trace, TRACE), (replay, REPLAY))

    from sandbox.cli.headless import describe, run_headless

    failed = False
    for name, setup in zip(scenarios, setups, strict=True):
        outcome = run_headless(setup, events, trace, replay, blunders)
        say(json.dumps(outcome.summary) if as_json else describe(setup, outcome))
        for failure in outcome.failures:
            complain(f"{name}: {failure}")
            failed = True
    if failed:
        raise typer.Exit(FAILED)
