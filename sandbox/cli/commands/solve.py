"""`botfeel solve`."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import FAILED, app, complain, say
from sandbox.cli.lab_options import FirstSeed, Jobs
from sandbox.cli.picture_options import check_target
from sandbox.cli.progress import logged_progress
from sandbox.config.disk import explained, write_atomically
from sandbox.config.outputs import SOLVED_PRESET, check_outputs, sealed

if TYPE_CHECKING:
    from sandbox.lab.solver import TargetResult


@app.command()
def solve(
    scenario: options.ScenarioName,
    vary: Annotated[list[str], typer.Option("--vary", metavar="KEY=LOW..HIGH", help="A range to search. Repeatable.")],
    target: Annotated[list[str], typer.Option("--target", metavar="METRIC=VALUE", help="As win_rate=0.7. Repeatable.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="F.yaml", help="The preset to write.")],
    trials: Annotated[int, typer.Option("--trials", metavar="N", min=3, max=10_000, help="Values to try.")] = 16,
    seeds: Annotated[int, typer.Option("--seeds", metavar="N", min=1, max=10_000, help="Runs for each trial.")] = 6,
    jobs: Jobs = None,
    seed: FirstSeed = 1,
    seconds: options.Seconds = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
) -> None:
    """Search for tunables that meet targets, confirm them on fresh seeds, and write a preset.

    The regular stand-in plays the player. Exits 1 if a target is not met; the preset then holds the nearest values.
    """
    setup = options.fight_setup(scenario, None, seconds, tunables, sets, bots, stand_in)
    from sandbox.config.tunables.value_text import format_value
    from sandbox.lab.experiment import Experiment, preset_text
    from sandbox.lab.solver import Solver
    from sandbox.lab.sweep_spec import read_ranges, read_targets

    ranges = read_ranges(vary, setup.scenario.game.tunables)
    solver = Solver(Experiment(setup), ranges, read_targets(target), trials, range(seed, seed + seeds), jobs)
    check_outputs((output, SOLVED_PRESET))
    with explained(output.parent, "made"):
        output.parent.mkdir(parents=True, exist_ok=True)
    check_target(output, ".yaml", ".yml")
    say(f"{trials} trials of {setup.scenario.name}, on {seeds} seeds each. {solver.experiment.stand_in_note}".rstrip())
    with logged_progress("steps", solver.steps) as advance:
        values, results = solver.solve(advance)

    fresh, log = solver.fresh_seeds, logging.getLogger("botfeel")
    lines = [f"On fresh seeds {fresh[0]} to {fresh[-1]} of {setup.scenario.name}:", *map(_describe, results)]
    # A preset replaces the tunables file, so it also holds the values that the search started from.
    preset = {**setup.file_values, **setup.cli_set, **values}
    heading = f"Found by botfeel solve. {solver.experiment.stand_in_note}".rstrip()
    write_atomically(output, sealed(preset_text(preset, heading, *lines)))
    say("\n".join([*(f"  {key}: {format_value(value)}" for key, value in values.items()), *lines, f"Wrote {output}"]))
    for key in values if solver.changed_nothing else ():
        log.warning("%s", solver.experiment.explain_no_effect(key))
    for key in [key for key in {**setup.cli_set, **values} if key in setup.scenario_set]:
        log.warning("the scenario sets %s itself, which beats --tunables: take it out of its `set`", key)
    if unmet := [f"{result.metric} is {result.verdict}" for result in results if result.verdict != "met"]:
        complain(f"The target for {', and for '.join(unmet)}. The preset holds the nearest values found.")
        raise typer.Exit(FAILED)


def _describe(result: "TargetResult") -> str:
    from sandbox.config.metrics import METRICS, format_metric
    from sandbox.lab.charts import with_interval

    metric, verdict = result.metric, str(result.verdict)
    if result.reached is None:
        verdict += "; this scenario never measures it"
    elif verdict == "out of reach":
        least, most = (format_metric(metric, value) for value in result.reached)
        verdict += f"; these ranges gave {least} to {most}"
    elif verdict == "missed":
        verdict += "; try more --trials or --seeds, or fewer targets"
    figure = with_interval(METRICS[metric].kind, result.figure)
    return f"  {metric} {figure}, target {format_metric(metric, result.target)}: {verdict}"
