"""`botfeel export`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import app, say
from sandbox.cli.picture_options import check_target
from sandbox.config.disk import write_atomically
from sandbox.config.errors import InputError
from sandbox.config.outputs import EXPORT, check_outputs


@app.command()
def export(
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="F.json", help="A file, in place of standard output.")
    ] = None,
    changed: Annotated[bool, typer.Option("--changed", help="Only what differs from the defaults.")] = False,
    kit: Annotated[
        Path | None,
        typer.Option("--kit", metavar="DIR", help="Write the values with their formulas, test cases and a C# library."),
    ] = None,
    game_name: options.GameName = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
) -> None:
    """Give the tuned values, with their units, as JSON for another engine."""
    if kit and (output or changed):
        raise InputError("--kit writes every value into its own folder, so it takes neither -o nor --changed")
    if output:
        check_target(output, ".json")
    game, values = options.tuned_values(game_name, tunables, sets)
    if kit:
        from sandbox.kit.folder import SPECIFICATION, write_kit

        write_kit(kit, values, game)
        say(f"Wrote the kit. Start with {kit / SPECIFICATION}")
        return
    check_outputs((output, EXPORT))

    from sandbox.config.tuning.export import export_document

    text = json.dumps(export_document(values, changed, game), indent=1)
    if output:
        write_atomically(output, f"{text}\n".encode())
    say(f"Wrote {output}" if output else text)
