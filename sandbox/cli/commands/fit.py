"""`botfeel fit`."""

import json
import logging
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from sandbox.cli import options, telemetry_options
from sandbox.cli.app import app, complain, say
from sandbox.cli.lab_options import FirstSeed, Jobs
from sandbox.cli.picture_options import check_target
from sandbox.cli.progress import logged_progress
from sandbox.config.disk import explained, write_atomically
from sandbox.config.outputs import FITTED_PRESET, JOURNAL, check_outputs, sealed


@app.command()
def fit(
    recordings: Annotated[list[Path], typer.Argument(metavar="RECORDING...", help="Replays, or folders of telemetry.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="F.yaml", help="The preset to write.")],
    scenario: Annotated[
        str | None,
        typer.Option(
            "--scenario", metavar="SCENARIO", help="Where the bots fight: by default a replay's own, or rooms."
        ),
    ] = None,
    rounds: Annotated[int, typer.Option("--rounds", metavar="N", min=1, max=100, help="Rounds of the search.")] = 8,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
    jobs: Jobs = None,
    seed: FirstSeed = 1,
    seconds: options.Seconds = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    matches: telemetry_options.Matches = None,
    actors: telemetry_options.Actors = None,
    length_unit: telemetry_options.LengthUnit = None,
    time_unit: telemetry_options.TimeUnit = None,
    angle_unit: telemetry_options.AngleUnit = None,
    axes: telemetry_options.Axes = None,
    yaw: telemetry_options.Yaw = None,
    run_speed: telemetry_options.RunSpeed = None,
) -> None:
    """Write a preset whose bots move and shoot like the people recorded, and check it on play that was held out.

    If it is stopped, the same command goes on from there.
    """
    setup = options.fight_setup(scenario or "rooms", None, seconds, tunables, sets)

    from sandbox.lab.experiment import preset_text
    from sandbox.lab.fitting.fitter import Fitter
    from sandbox.lab.fitting.preparation import check_enough, fitting_setup, with_recorded_scenario
    from sandbox.lab.fitting.search_space import SearchSpace
    from sandbox.lab.journal import Journal
    from sandbox.lab.movement.causes import CauseFinder
    from sandbox.lab.movement.comparison import Comparison
    from sandbox.lab.movement.conventions import Conventions
    from sandbox.lab.movement.profile import MovementProfile
    from sandbox.lab.movement.recordings import read_people
    from sandbox.lab.movement.summary import MovementSummary

    conventions, log = (
        Conventions(length_unit, time_unit, angle_unit, axes, yaw, run_speed),
        logging.getLogger("botfeel"),
    )
    with explained(output.parent, "made"):
        output.parent.mkdir(parents=True, exist_ok=True)
    check_target(output, ".yaml", ".yml")
    journal = output.with_name(f"{output.name}.journal")
    check_outputs((output, FITTED_PRESET), (journal, JOURNAL))
    people = read_people(recordings, conventions, matches or [], actors or [])
    everything = MovementProfile.of(people)
    warnings = check_enough(everything, people.description)
    for warning in warnings:
        log.warning("%s", warning)
    if not scenario:
        setup = with_recorded_scenario(setup, recordings[0])
    setup = fitting_setup(setup, seconds)
    fitted_on, held_out = everything.split()

    space = SearchSpace(setup, keep_styles=people.controls == {"bot"}, physics=not all(map(Path.is_file, recordings)))
    fitter = Fitter(setup, space, Journal(journal), seed, jobs)
    source = f"{everything.minutes:.1f} player-minutes of {people.description}"
    complain(f"Fitting the bots of {setup.scenario.name} to {source}. A quarter is held out.")
    with logged_progress("fights", (rounds + 1) * fitter.fights_a_round) as advance:
        values = fitter.fit(fitted_on, rounds, advance)
        bots = fitter.check(values, rounds, advance)

    causes = CauseFinder(replace(setup, cli_set={**setup.cli_set, **values}))
    comparison = Comparison(MovementSummary.of("fitted bots", bots), [MovementSummary.of("held out", held_out)], causes)
    heading = (
        f"Fitted by botfeel fit to {source}, in {setup.scenario.name}.",
        f"On held-out play: {comparison.conclusion}",
    )
    # A preset replaces the tunables file, so it also holds the values that the search started from.
    defaults = setup.scenario.game.tunables.defaults
    kept = {key: value for key, value in {**setup.file_values, **setup.cli_set}.items() if value != defaults.get(key)}
    write_atomically(output, sealed(preset_text(kept | values, *heading, *warnings)))
    journal.unlink(missing_ok=True)
    for key in sorted(values.keys() & setup.scenario_set.keys()):
        log.warning("the scenario sets %s itself, which beats --tunables: take it out of its `set`", key)
    if fitter.resumed:
        complain(f"{fitter.resumed} fights came from the run that was stopped.")
    if as_json:
        say(json.dumps(comparison.as_dict() | {"preset": str(output), "tunables": values, "warnings": warnings}))
    else:
        say("\n".join(["On fresh seeds, beside the play that was held out:", *comparison.table(), f"Wrote {output}"]))
