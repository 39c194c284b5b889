"""`botfeel unpin`."""

from pathlib import Path
from typing import Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import app, say
from sandbox.config.disk import read_bytes
from sandbox.config.messages import counted


@app.command()
def unpin(
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="A tunables file.")] = Path("tunables.yaml"),
    game_name: options.GameName = None,
    behaviours: options.Behaviours = None,
) -> None:
    """Make the class values in an older tunables file relative, so that a value for all bots reaches them."""
    from sandbox.config.scenario.scenario_files import game_named
    from sandbox.config.tunables.value_text import format_value
    from sandbox.config.tuning.files import parse_tunables, read_tunables, save_tunables
    from sandbox.config.tuning.reach import pins

    options.load_modes(file, game_name)
    game = game_named(game_name)
    own = parse_tunables(read_bytes(file), file, game)
    relative = {key: value for key, value in pins(read_tunables(file, game) | own, game).items() if key in own}
    if relative:
        save_tunables(file, relative, game)
    for key, value in relative.items():
        say(f"  {key}: {format_value(own[key])} is now {format_value(value)}")
    say(f"Made {counted(len(relative), 'value')} relative in {file}." if relative else f"{file} pins nothing.")
