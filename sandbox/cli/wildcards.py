"""Does for Windows what other systems' shells do to a command line."""

import glob
import os
import re
from collections.abc import Iterable


def expand_wildcards(arguments: Iterable[str]) -> list[str]:
    """Replace `~` by the home folder, and an argument with `*` or `?` by the files that it matches, if any.

    Typer's own expansion also takes `[0.3, 0.8]` for a pattern and `$name` for a variable, and does not sort.
    """
    expanded = []
    for argument in arguments:
        if re.match(r"~($|[/\\])", argument):
            argument = os.path.expanduser(argument)  # noqa: PTH111
        pattern = argument.replace("[", "[[]")
        files = glob.glob(pattern, recursive=True) if "*" in argument or "?" in argument else []  # noqa: PTH207
        expanded += sorted(files) or [argument]
    return expanded
