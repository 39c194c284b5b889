"""The Typer app that each file in `commands` adds itself to, and the functions that commands print with."""

import logging
import re
import sys
from contextlib import suppress
from typing import Annotated, TextIO

import typer

FAILED, BAD_INPUT, INTERNAL_ERROR = 1, 2, 3
"""Exit codes."""

# No markup anywhere: help and errors quote ranges such as [0.3, 0.8], and users' own text.
app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 110},
)


def say(text: str, file: TextIO | None = None) -> None:
    """Print a line. Control characters, which may come from a user's file, are escaped."""
    file = file or sys.stdout
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda found: repr(found.group())[1:-1], text)
    encoding = file.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=file, flush=True)


def complain(text: str) -> None:
    """Print a line on standard error."""
    say(text, sys.stderr)


class WarningPrinter(logging.Handler):
    """Prints the warnings that the other packages log, on standard error."""

    def emit(self, record: logging.LogRecord) -> None:
        # The terminal may be gone, and the work should go on.
        with suppress(OSError):
            complain(f"{record.levelname.lower()}: {record.getMessage()}")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"botfeel {version('botfeel')}")
        raise typer.Exit


@app.callback()
def botfeel(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Fight bots, and tune how they feel while the fight goes on. With no command, it plays base-assault."""
