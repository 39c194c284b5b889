"""Keeps an output from destroying a user's file.

Every path that a user names for writing goes through `check_outputs`, once the inputs are read and before the work.
"""

import os
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sandbox.config.disk import explained, inputs_so_far, is_special
from sandbox.config.errors import InputError
from sandbox.config.limits import MAX_FILE_BYTES

_SEAL = re.compile(rb"^(?:#|//|<!--) Checksum ([0-9a-f]{8})\b.*", re.MULTILINE)


@dataclass(frozen=True)
class OutputKind:
    """One kind of output, and how to tell that a file is an earlier one."""

    name: str
    mark: bytes
    """A regular expression that matches from the first byte of every such output, those of earlier releases too."""


_FILM_NOTES = rb'.*\{"Software": "Botfeel"'

EVENT_LOG = OutputKind("an event log", rb'\{"t": [\d.]+, "event": "')
TRACE = OutputKind("a trace", rb"t,actor,team,x,y,facing,health,crouched,state")
REPLAY = OutputKind("a replay", rb"\x89Botfeel replay")
EXPORT = OutputKind("an export", rb'\{\s+"format": \d+,\s+"tunables": \{\s*(\}|"[^"]+": \{\s+"value": )')
PICTURE = OutputKind("a picture from Botfeel", rb"\x89PNG.*Software\0Botfeel|\xff\xd8" + _FILM_NOTES)
# Our GIFs hold no notes. All begin with 256 colours and then say that they loop, which a tileset does not.
_LOOPING_GIF = rb"GIF89a....\xf7.{770}!\xff\x0bNETSCAPE2"
FILM = OutputKind("a film from Botfeel", _LOOPING_GIF + rb"|(....ftyp|\x1aE\xdf\xa3)" + _FILM_NOTES)
COMPARISON = OutputKind("a page from `compare`", rb"<!doctype html>.*: movement compared</title>")
SOLVED_PRESET = OutputKind("a preset from `solve`", rb"# Found by botfeel solve")
FITTED_PRESET = OutputKind("a preset from `fit`", rb"# Fitted by botfeel fit")
JUNIT = OutputKind("a JUnit report from `run`", rb'<\?xml[^>]*>\s+<testsuites name="botfeel"')
KIT_FILE = OutputKind("a file of an engine kit", rb"[^\n]{0,80}Botfeel engine kit")
PLAYTEST_PAGE = OutputKind("a playtest's report", rb"<!doctype html>.*<title>A Botfeel playtest</title>")
PLAYTEST_TABLE = OutputKind("a playtest's table", rb"(\xef\xbb\xbf)?playtest,tester,sitting,")
MOMENT = OutputKind("a saved moment", rb"# A moment saved by Botfeel")
JOURNAL = OutputKind("a journal of runs", rb'\n\{"format":')


def check_outputs(*outputs: tuple[Path | None, OutputKind]) -> None:
    """Raise `InputError` unless each path is new, empty, or an earlier output of its kind that is not an input.

    Links do not get past it. A device or a pipe holds nothing to lose, and always passes.
    """
    taken = dict.fromkeys(map(_identity, inputs_so_far()), "this command reads it")
    for path, kind in outputs:
        if path is None or is_special(path):
            continue
        if objection := taken.get(_identity(path)) or _objection(path, kind):
            raise InputError(f"cannot be written, as {objection}: choose another name", path)
        taken[_identity(path)] = "another option writes it"


def sealed(text: str, comment: bytes = b"# %s\n") -> bytes:
    """Return text that users go on to edit, with a last line by which `check_outputs` tells whether they have."""
    content = text.encode()
    seal = b"Checksum %s. Once this file is edited, no command writes over it." % _checksum(content)
    return content + comment % seal


def _checksum(content: bytes) -> bytes:
    # Version control may change the line ends.
    return b"%08x" % zlib.crc32(b" ".join(content.split()))


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        status = None
    # Some network drives number no files.
    if status and status.st_ino:
        return status.st_dev, status.st_ino
    with explained(path, "found"):
        return os.path.normcase(os.path.realpath(path))


def _objection(path: Path, kind: OutputKind) -> str | None:
    start = b""
    with explained(path, "written"), suppress(FileNotFoundError), path.open("rb") as file:
        start = file.read(MAX_FILE_BYTES)
    if start and not re.match(kind.mark, start, re.DOTALL):
        return f"a file is there that is not {kind.name}"
    if (seal := _SEAL.search(start)) and seal[1] != _checksum(_SEAL.sub(b"", start)):
        return f"it is {kind.name} that has been edited"
    return None
