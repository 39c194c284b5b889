"""Reading and writing whole files, with a plain message when that fails."""

import os
import re
import shutil
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from sandbox.config.errors import InputError
from sandbox.config.limits import MAX_FILE_BYTES

# What some file system forbids, hides, drops or takes for a device; and the escape sign itself.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|%]|^\.|\.$|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).', re.I)
_inputs: ContextVar[set[Path]] = ContextVar("inputs")
_WAITS_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def start_noting_inputs() -> None:
    """Remember every file that is read in this context from now on, so that no output replaces one."""
    _inputs.set(set())


def note_input(path: Path) -> None:
    """`read_bytes` calls this. So must any other reader of a user's file."""
    _inputs.get(set()).add(path)


def inputs_so_far() -> set[Path]:
    return _inputs.get(set())


def working_folder() -> Path:
    """Return it in full or, if it has been deleted, as a path at which every write fails with a message."""
    try:
        return Path.cwd()
    except OSError:
        return Path()


def spare_folders() -> list[Path]:
    """Return where to put something that must not be lost, when its own folder refuses it."""
    try:
        return [working_folder(), Path(tempfile.gettempdir())]
    except OSError:
        # No temporary folder can be written to.
        return [working_folder()]


def cause_of(error: OSError) -> str:
    """Return the system's reason for an error, as the end of a message."""
    relative = isinstance(error, FileNotFoundError) and not Path(str(error.filename or "")).is_absolute()
    if relative and working_folder() == Path():
        return "the working folder has been deleted; make it again, and try once more"
    return (error.strerror or str(error)).lower()


def explanation(error: InputError | OSError) -> str:
    """Return the message for either kind of error that is not a fault in Botfeel."""
    if isinstance(error, InputError):
        return str(error)
    return f"{error.filename}: {cause_of(error)}" if error.filename else cause_of(error)


@contextmanager
def explained(path: Path | str, doing: str) -> Iterator[None]:
    """Turn the system's refusal into an `InputError`: "cannot be `doing`: why"."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be {doing}: {cause_of(error)}", path) from error


def is_special(path: Path) -> bool:
    """Whether something other than a file is there, such as a device or a pipe."""
    with suppress(OSError):
        return path.exists() and not path.is_file()
    return False


def path_from(folder: Path, file: Path) -> str:
    """Return how a file in `folder` names `file`: relatively, unless it is on another of Windows' drives."""
    try:
        return Path(os.path.relpath(file, folder)).as_posix()  # noqa: TID251
    except ValueError:
        return file.absolute().as_posix()


def file_name_for(text: str) -> str:
    """Return a user's words as a name that every file system takes. `urllib.parse.unquote` gives them back."""
    return _UNSAFE.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", text)


def read_bytes(path: Path, most: int = MAX_FILE_BYTES) -> bytes:
    """Read a file of at most `most` bytes. Raises `InputError`."""
    note_input(path)
    with explained(path, "read"), path.open("rb") as file:
        content = file.read(most + 1)
    if len(content) > most:
        raise InputError(f"is larger than the limit of {most / 2**20:g} MB", path)
    return content


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file completely or not at all. A symbolic link stays a link, and the permissions are kept."""
    with explained(path, "saved"):
        target = Path(os.path.realpath(path))
        # A rename would put a file in the place of a device or a pipe.
        if is_special(path):
            path.write_bytes(content)
            return
    draft = target.with_name(f".botfeel-{uuid.uuid4().hex}.tmp")
    try:
        with explained(path, "saved"):
            # A rename would get past a read-only file, which its owner means to keep as it is.
            if target.exists() and not os.access(target, os.W_OK):
                raise InputError("cannot be saved: the file is read-only", path)
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while anything has the target open, as a file watcher or a virus scanner does for a moment."""
    for wait_s in _WAITS_S:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(wait_s)
    draft.replace(target)
