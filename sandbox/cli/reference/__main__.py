"""Writes the generated pages into the current folder."""

from pathlib import Path
from typing import Annotated

import typer

from sandbox.cli.options import load_modes
from sandbox.cli.reference import PAGES
from sandbox.config.disk import write_atomically
from sandbox.config.tuning.defaults_text import tunables_text
from sandbox.core.discovery import import_all


def write(
    tunables: Annotated[bool, typer.Option("--tunables", help="Also reset tunables.yaml to the defaults.")] = False,
) -> None:
    """Write the generated pages under docs/."""
    load_modes()
    import_all("sandbox.cli.reference")
    for name, writer in (PAGES | ({"tunables.yaml": tunables_text} if tunables else {})).items():
        Path(name).parent.mkdir(exist_ok=True)
        write_atomically(Path(name), writer().encode())
        print(f"wrote {name}")


if __name__ == "__main__":
    typer.run(write)
