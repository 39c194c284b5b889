"""`botfeel init`."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from sandbox.cli.app import app, say
from sandbox.cli.options import load_modes
from sandbox.config.disk import explained, write_atomically

_STARTERS = Path(__file__).parent.parent


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to write them.")] = Path(),
    game: Annotated[bool, typer.Option("--game", help="Start a game of your own: teams, classes and weapons.")] = False,
    behaviour: Annotated[
        str | None,
        typer.Option("--behaviour", metavar="NAME", help="Start a behaviour, with a scenario that tests it."),
    ] = None,
) -> None:
    """Write tunables, a map and a scenario to edit. Overwrites nothing."""
    from sandbox.config.tuning.defaults_text import tunables_text

    load_modes()
    files, to_play = {}, "scenario.yaml"
    if behaviour is not None:
        from sandbox.cli.behaviour_starter import starter_files

        files = starter_files(behaviour)
        to_play = f"{list(files)[1]} --behaviours ."
    if game or behaviour is None:
        files |= {} if game else {"tunables.yaml": tunables_text().encode()}
        starter = _STARTERS / ("starter_game" if game else "starter")
        files |= {path.name: path.read_bytes() for path in sorted(starter.glob("*.yaml"))}
    with explained(folder, "made"):
        folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if os.path.lexists(path := folder / name):
            say(f"kept {path}, which was already there")
        else:
            write_atomically(path, content)
            say(f"wrote {path}")
    move = "" if folder == Path() else f"cd {shlex.quote(str(folder))} && "
    say(f"Next: {move}botfeel play {to_play}")
