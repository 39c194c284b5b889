"""`botfeel compare`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options, telemetry_options
from sandbox.cli.app import app, say
from sandbox.cli.picture_options import check_target
from sandbox.cli.progress import progress
from sandbox.config.disk import write_atomically
from sandbox.config.errors import InputError
from sandbox.config.outputs import COMPARISON, check_outputs

if TYPE_CHECKING:
    from sandbox.config.scenario.setup import FightSetup
    from sandbox.lab.movement.telemetry import Telemetry


@app.command()
def compare(
    source: Annotated[
        str, typer.Argument(metavar="SCENARIO_OR_RECORDING", help="A scenario, a replay or a folder of telemetry.")
    ],
    others: Annotated[
        list[Path] | None,
        typer.Option("--with", metavar="RECORDING", help="In place of the reference people. Repeatable, and pooled."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="F.html", help="Write a page of plots.")
    ] = None,
    seed: options.Seed = None,
    seconds: options.Seconds = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
    matches: telemetry_options.Matches = None,
    actors: telemetry_options.Actors = None,
    length_unit: telemetry_options.LengthUnit = None,
    time_unit: telemetry_options.TimeUnit = None,
    angle_unit: telemetry_options.AngleUnit = None,
    axes: telemetry_options.Axes = None,
    yaw: telemetry_options.Yaw = None,
    run_speed: telemetry_options.RunSpeed = None,
) -> None:
    """Put a fight's movement beside people's, feature by feature, and name the tunable behind each gap.

    --match and --actor apply to the --with recording if there is one, and otherwise to the first.
    """
    options.load_modes(source, *tunables or ())

    from sandbox.lab.movement.causes import CauseFinder
    from sandbox.lab.movement.comparison import Comparison
    from sandbox.lab.movement.conventions import Conventions
    from sandbox.lab.movement.page import comparison_page
    from sandbox.lab.movement.profile import MovementProfile
    from sandbox.lab.movement.recordings import BOTS_FIRST, is_recording, read_people, read_telemetry, subjects
    from sandbox.lab.movement.summary import MovementSummary, reference_people

    conventions = Conventions(length_unit, time_unit, angle_unit, axes, yaw, run_speed)
    picked = matches or [], actors or []
    if output:
        check_target(output, ".html", ".htm")
    if is_recording(Path(source)):
        if seconds is not None:
            raise InputError("is a fight already played, so --seconds cannot change it", source)
        options.check_replay_options(source, None, seed, tunables, sets, bots, stand_in)
        setup, name = None, Path(source).resolve().name
    else:
        setup = options.fight_setup(source, seed, seconds, tunables, sets, bots, stand_in)
        name = setup.scenario.name
    theirs = read_people(others, conventions, *picked) if others else None
    check_outputs((output, COMPARISON))
    ours = _play(setup) if setup else read_telemetry(Path(source), conventions)
    ours = subjects(ours, BOTS_FIRST, *(() if others else picked))

    groups = reference_people()
    if others and theirs:
        groups = [MovementSummary.of(" + ".join(path.resolve().name for path in others), MovementProfile.of(theirs))]
    comparison = Comparison(MovementSummary.of(name, MovementProfile.of(ours)), groups, CauseFinder(setup))
    if output:
        page = comparison_page(comparison, {0: ours} | ({1: theirs} if theirs else {}))
        write_atomically(output, page.encode(errors="backslashreplace"))
    if as_json:
        say(json.dumps(comparison.as_dict()))
        return
    say(f"{name}: {comparison.ours.minutes:g} player-minutes of {ours.description}.")
    for group in groups:
        say(f"{group.name}: {group.minutes:g} player-minutes of {theirs.description + '.' if theirs else group.credit}")
    say("\n".join([*comparison.table(), f"Wrote {output}" if output else "For a page of plots, add -o page.html."]))


def _play(setup: "FightSetup") -> "Telemetry":
    from sandbox.lab.experiment import Experiment
    from sandbox.lab.movement.capture import fight_telemetry

    scenario = Experiment(setup).scenario.model_copy(update={"seed": setup.scenario.seed})
    with progress(scenario.name, int(scenario.seconds)) as advance:
        return fight_telemetry(scenario, setup.tuning(), advance)
