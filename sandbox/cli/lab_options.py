"""The options of the commands that run many fights."""

from typing import Annotated

import typer

MAX_JOBS = 256
Jobs = Annotated[
    int | None, typer.Option("--jobs", metavar="N", min=1, max=MAX_JOBS, help="Processes; by default one a core.")
]
FirstSeed = Annotated[int, typer.Option("--seed", metavar="N", min=0, max=2**62, help="The first seed.")]
