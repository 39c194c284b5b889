"""The options and checks that the commands which draw have in common."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from sandbox.config.errors import InputError

# pygame would print a greeting on standard output when it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

Size = Annotated[str, typer.Option("--size", metavar="WxH", help="Width and height in pixels.")]
_LEAST, _MOST = 64, 8192


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not all(_LEAST <= int(side) <= _MOST for side in found.groups()):
        raise InputError(f"--size wants WIDTHxHEIGHT, each from {_LEAST} to {_MOST}, as in 1600x900, not {text!r}")
    return int(found[1]), int(found[2])


def check_target(path: Path, *suffixes: str, option: str = "-o") -> None:
    """Raise `InputError` if an output has the wrong suffix or no folder, so that no work is wasted on it."""
    if path.suffix.lower() not in suffixes:
        raise InputError(f"{option} wants a name that ends in {' or '.join(suffixes)}", path)
    if not path.parent.is_dir():
        raise InputError("cannot be written: there is no such folder", path)
