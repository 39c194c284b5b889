"""The options of every command that runs a fight."""

import logging
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.config.errors import InputError
from sandbox.config.limits import MAX_SECONDS

if TYPE_CHECKING:
    from sandbox.config.game_file.game import Game
    from sandbox.config.scenario.setup import FightSetup
    from sandbox.config.tunables.tunable import Value

DEFAULT_SCENARIO = "base-assault"

ScenarioName = Annotated[str, typer.Argument(metavar="SCENARIO", help="A shipped name, or a scenario or map file.")]
ScenarioOrReplay = Annotated[
    str, typer.Argument(metavar="SCENARIO_OR_REPLAY", help="A shipped name, or a scenario, map or replay file.")
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="The seed, in place of the scenario's.")]
Seconds = Annotated[float | None, typer.Option("--seconds", metavar="S", help="How long the fight lasts.")]
Tunables = Annotated[
    list[Path] | None,
    typer.Option(
        "--tunables", metavar="FILE",
        help="A tunables file, or easy, normal or hard, in place of ./tunables.yaml. Repeatable: the later wins.",
    ),
]  # fmt: skip
GameName = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="A game file, a shipped game or a scenario, in place of ./game.yaml."),
]
Sets = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Set a tunable. Repeatable.")]
Bots = Annotated[
    int | None, typer.Option("--bots", metavar="N", help="The population, split evenly between the scenario's teams.")
]
StandIn = Annotated[
    str | None,
    typer.Option("--stand-in", metavar="LEVEL", help="A model plays the player: novice, regular, expert or none."),
]
Events = Annotated[Path | None, typer.Option("--events", metavar="F.jsonl", help="Write every event to this file.")]
Trace = Annotated[
    Path | None, typer.Option("--trace", metavar="F.csv", help="Write where everyone is, ten times a second.")
]


def _use_behaviours(context: typer.Context, folders: list[Path] | None) -> list[Path] | None:
    """Every game that the command reads gets the folders' behaviours, so a command need only take the option."""
    if folders:
        from sandbox.config.behaviours import using
        from sandbox.plugins.loader import open_folder

        context.with_resource(using(open_folder(folders)))
    return folders


Behaviours = Annotated[
    list[Path] | None,
    typer.Option(
        "--behaviours", metavar="DIR", callback=_use_behaviours,
        help="Run the Python behaviours in this folder. Repeatable.",
    ),
]  # fmt: skip


def load_modes(*about_to_read: Path | str | None) -> None:
    """Register the modes' names, tunables, events and scenario fields. Call it before validating any file.

    That takes over a second, so a named YAML file that is malformed or past a limit is refused first.
    """
    from sandbox.config.yaml.reader import read_yaml

    for path in map(Path, filter(None, about_to_read)):
        if "sandbox.modes" not in sys.modules and path.suffix in (".yaml", ".yml") and path.is_file():
            read_yaml(path)

    import sandbox.modes  # noqa: F401


def fight_setup(
    scenario: str,
    seed: int | None = None,
    seconds: float | None = None,
    tunables: list[Path] | None = None,
    sets: list[str] | None = None,
    bots: int | None = None,
    stand_in: str | None = None,
) -> "FightSetup":
    """Read a fight's files, apply the command line's options, and warn of what the fight will ignore."""
    from sandbox.config.scenario.setup import load_setup

    load_modes(scenario, *tunables or ())
    setup = load_setup(scenario, seed, seconds, tunables, sets, bots, stand_in)

    from sandbox.cli.reach_warnings import warn_of_unreached
    from sandbox.match.ignored_fields import warn_of_ignored_fields

    warn_of_ignored_fields(setup.scenario, scenario)
    warn_of_unreached(setup)
    if setup.scenario.game.behaviours.sources:
        from sandbox.plugins.validation import unknown_classes

        for warning in unknown_classes(setup.scenario.game):
            logging.getLogger("botfeel").warning("%s", warning)
    return setup


def check_seconds(option: str, seconds: float | None) -> None:
    if seconds is not None and not 0 <= seconds <= MAX_SECONDS:
        raise InputError(f"{option} wants 0 to {MAX_SECONDS:,} seconds, not {seconds:g}")


def check_replay_options(path: str, seconds: float | None, *changes: object) -> None:
    """Refuse the options that would change a recorded fight. `--seconds` only cuts it short."""
    if any(value not in (None, []) for value in changes):
        cause = "is a fight already played, so --seed, --tunables, --set, --bots and --stand-in cannot change it"
        raise InputError(f"{cause}; branch from it with `botfeel replay`", path)
    check_seconds("--seconds", seconds)


def tuned_values(
    game_name: str | None, tunables: list[Path] | None, sets: list[str] | None
) -> "tuple[Game, dict[str, Value]]":
    """Return the game, and the tunables from the files and from `--set`, for a command that has no scenario."""
    from sandbox.config.scenario.scenario_files import game_named
    from sandbox.config.scenario.setup import parse_sets, saved_values, tunables_layers

    load_modes(game_name, *tunables or ())
    game = game_named(game_name)
    file_values, cli_set = saved_values(tunables, game), parse_sets(sets or (), game)
    from sandbox.cli.reach_warnings import warn_for_whole_game

    warn_for_whole_game(game, tunables_layers(tunables), file_values, cli_set)
    return game, file_values | cli_set
