"""The `botfeel` command, which parses arguments and connects the other packages."""

import logging
import sys
import traceback
from collections.abc import Sequence
from contextvars import copy_context

from sandbox.cli.app import BAD_INPUT, INTERNAL_ERROR, WarningPrinter, app, complain
from sandbox.cli.wildcards import expand_wildcards
from sandbox.config.disk import cause_of, start_noting_inputs
from sandbox.config.errors import InputError
from sandbox.core.discovery import import_all

_ROOT_OPTIONS = ("--help", "-h", "--version")


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command line.

    Exits with 0 when done, 1 if an expectation failed, 2 for bad input, and 3 for an internal error.
    """
    import_all("sandbox.cli.commands")
    if arguments is None:
        arguments = expand_wildcards(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]
    arguments = list(arguments)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _ROOT_OPTIONS):
        arguments.insert(0, "play")
    log, warnings = logging.getLogger("botfeel"), WarningPrinter()
    log.addHandler(warnings)
    try:
        # A command line that fails while it is parsed would otherwise leave its behaviours in use.
        context = copy_context()
        context.run(start_noting_inputs)
        context.run(app, arguments, prog_name="botfeel")
    except InputError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
    except OSError as error:
        # A full disk or a missing folder under some output.
        cause = cause_of(error)
        complain(f"{error.filename}: {cause}" if error.filename else f"the output is incomplete: {cause}")
        sys.exit(BAD_INPUT)
    except Exception:
        complain(traceback.format_exc().rstrip())
        sys.exit(INTERNAL_ERROR)
    finally:
        log.removeHandler(warnings)
