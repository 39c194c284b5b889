"""`botfeel check`."""

from pathlib import Path
from typing import Annotated

import typer

from sandbox.cli.app import BAD_INPUT, app, complain, say
from sandbox.cli.options import Behaviours, load_modes
from sandbox.config.errors import InputError
from sandbox.config.messages import counted


@app.command()
def check(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Files, shipped names or folders of behaviours.")
    ],
    behaviours: Behaviours = None,
) -> None:
    """Validate tunables, games, maps and scenarios, and try out folders of behaviours. Exits 2 if any has a fault."""
    faulty = False
    for name in files:
        try:
            load_modes(name)
            if Path(name).is_dir() or name.endswith(".py"):
                from sandbox.lab.behaviour_check import BehaviourCheck

                tried = BehaviourCheck(Path(name))
                holds, faults = tried.description, tried.faults
            else:
                holds, problems = _inspect(name)
                faults = [f"{name}: {problem}" for problem in problems]
        except InputError as error:
            faults = [str(error)]
        for fault in faults:
            complain(fault)
            faulty = True
        if not faults:
            say(f"{name}: ok, {holds}")
    if faulty:
        raise typer.Exit(BAD_INPUT)


def _inspect(name: str) -> tuple[str, list[str]]:
    """Return a description of what a file holds, and the problems that would spoil a fight on its map."""
    from sandbox.config.game_file.files import load_game, shipped_games
    from sandbox.config.scenario.file_kinds import kind_of
    from sandbox.config.scenario.map_files import is_foreign, shipped_maps
    from sandbox.config.scenario.scenario_files import load_scenario, map_with_its_game, shipped_scenarios
    from sandbox.config.shipped import find_file
    from sandbox.config.tuning.files import read_tunables, shipped_presets
    from sandbox.config.yaml.reader import read_yaml

    path = find_file(
        name, shipped_presets() | shipped_games() | shipped_maps() | shipped_scenarios(), "map or scenario"
    )
    kind = "map" if is_foreign(path) else kind_of(read_yaml(path), unsure="tunables")
    if kind == "tunables":
        count = len(read_tunables(path))
        return (counted(count, "tunable") if count else "but empty: it can serve only as tunables, all default"), []
    if kind == "game":
        from sandbox.lab.game_promises import promised_fights

        promised_fights(game := load_game(path))
        return f"the game {game.name}, with {len(game.teams)} teams and the classes {', '.join(game.classes)}", []
    found, its_game = map_with_its_game(path) if kind == "map" else (load_scenario(path), None)

    from sandbox.config.scenario.map_spec import MapSpec
    from sandbox.config.tuning.tuning import Tuning
    from sandbox.match.ignored_fields import warn_of_ignored_fields
    from sandbox.match.map_check import map_problems
    from sandbox.match.match import Match

    if isinstance(found, MapSpec):
        size = f"{found.size[0]:g} by {found.size[1]:g} m"
        holds = f"a map of {size} with {counted(len(found.walls), 'wall')} and {counted(len(found.objects), 'object')}"
    else:
        warn_of_ignored_fields(found, name)
        article = "an" if found.mode[0] in "aeiou" else "a"
        soldiers = counted(len(found.actors) + sum(found.teams.values()), "soldier")
        holds = f"{article} {found.mode} scenario with {soldiers}"
        try:
            # Whatever would stop `run` from starting the fight is found by starting it.
            found = Match(found, Tuning(found.values, found.game)).scenario
        except InputError as error:
            return holds, [str(error)]
    return holds, map_problems(found, its_game)
