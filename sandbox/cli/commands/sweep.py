"""`botfeel sweep`."""

import logging
import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import BAD_INPUT, FAILED, app, complain, say
from sandbox.cli.lab_options import FirstSeed, Jobs
from sandbox.cli.progress import logged_progress

if TYPE_CHECKING:
    from sandbox.lab.sweep import Sweep

_STOPPED = 130


@app.command()
def sweep(
    scenario: options.ScenarioName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write.")],
    vary: Annotated[
        list[str] | None,
        typer.Option(
            "--vary",
            metavar="KEY=A,B,C",
            help="Values to try for a key, or tunables=easy,hard for presets. Repeatable.",
        ),
    ] = None,
    seeds: Annotated[
        int, typer.Option("--seeds", metavar="N", min=1, max=10**9, help="Runs at each combination.")
    ] = 10,
    jobs: Jobs = None,
    scheduler: Annotated[
        str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    seed: FirstSeed = 1,
    seconds: options.Seconds = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
) -> None:
    """Run every combination of some values over the same seeds; write runs.csv and report.html.

    The regular stand-in plays the player. Stopped and run again, it goes on where it was.
    """
    setup = options.fight_setup(scenario, None, seconds, tunables, sets, bots, stand_in)
    from sandbox.cli.reach_warnings import warn_of_unreached
    from sandbox.lab.experiment import Experiment
    from sandbox.lab.report import write_report
    from sandbox.lab.runs import RunFailure
    from sandbox.lab.sweep import REPORT, TABLE, Sweep
    from sandbox.lab.sweep_spec import read_choices

    plan = Sweep(
        Experiment(setup), read_choices(vary or (), setup.scenario.game.tunables), range(seed, seed + seeds), output
    )
    ends = [{key: value} for key, values in plan.choices.items() for value in values]
    warn_of_unreached(*map(plan.experiment.setup_with, ends), known=setup)
    done = len(plan.rows) - len(plan.waiting)
    resuming = f" Resuming: {done} are done already." if done else ""
    say(f"{len(plan.rows)} runs of {setup.scenario.name}.{resuming} {plan.experiment.stand_in_note}".rstrip())
    stopped, failed = _work(plan, jobs, scheduler)
    plan.write()
    write_report(plan)
    for key in plan.keys_without_effect():
        logging.getLogger("botfeel").warning("%s", plan.experiment.explain_no_effect(key))
    say(f"Wrote {output / TABLE} and {output / REPORT}")
    if stopped or failed:
        left = len(plan.rows) - sum(map(len, plan.results()))
        complain(
            f"{'Stopped' if stopped else 'Some runs failed'}, with {left} to do. The same command goes on with them."
        )
        is_users = any(isinstance(row.outcome, RunFailure) and row.outcome.in_behaviour for row in plan.rows)
        raise typer.Exit(_STOPPED if stopped else BAD_INPUT if is_users else FAILED)


def _work(plan: "Sweep", jobs: int | None, scheduler: str | None) -> tuple[bool, bool]:
    """Execute the waiting runs. Return whether the user stopped them, and whether any failed."""
    from sandbox.lab.runs import RunFailure
    from sandbox.lab.sweep import label_of

    # SIGTERM is treated like Ctrl-C, so that the workers are stopped and the results so far are written.
    failed, before = False, signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with logged_progress("runs", len(plan.waiting)) as advance:
            for row in plan.work(jobs, scheduler):
                if isinstance(row.outcome, RunFailure):
                    complain(f"Failed: {label_of(row.varied)}, seed {row.run.seed}: {row.outcome.cause}")
                    failed = True
                advance()
    except KeyboardInterrupt:
        return True, failed
    finally:
        signal.signal(signal.SIGTERM, before)
    return False, failed
