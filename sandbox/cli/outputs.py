"""Keeps a command from writing over what it reads."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from sandbox.config.errors import InputError

if TYPE_CHECKING:
    from sandbox.config.scenario.setup import FightSetup


def check_outputs(setup: "FightSetup", *outputs: Path | None) -> None:
    """Raise `InputError` if an output is one of the fight's own files, or another output."""
    taken = {
        os.path.realpath(path): "the fight reads it"
        for path in (setup.tunables_path, *setup.layers, *setup.source_files)
    }
    for path in filter(None, outputs):
        real = os.path.realpath(path)
        if real in taken and not Path(real).is_char_device():
            raise InputError(f"cannot be written, as {taken[real]}: choose another name", path)
        taken[real] = "another option writes it"
