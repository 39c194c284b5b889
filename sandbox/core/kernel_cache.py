"""The folder that holds compiled kernels. Each entry is one file, which starts with a checksum.

Damaged machine code would crash the process or compute nonsense, so an entry that fails its checksum counts as absent.
There is no index, and a file appears only when it is complete, so any number of processes can share the folder.
"""

import hashlib
import logging
import os
import re
import time
import uuid
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

import numba
from platformdirs import user_cache_path

from sandbox.core.kernel_key import KEY_LENGTH

KEEP_UNUSED_S = 30 * 24 * 3600
_CHECKSUM_BYTES = hashlib.sha256().digest_size
# Every release starts its file names with a name and a hash. Any other file is not ours to remove.
_STEM = re.compile(rf"[^-]+-[0-9a-f]{{{KEY_LENGTH}}}(?=[-.]|$)")


def cache_folder() -> Path:
    """It is in the user's cache folder, or under `NUMBA_CACHE_DIR`."""
    return Path(numba.config.CACHE_DIR or user_cache_path("botfeel")) / "kernels"


def read_entry(name: str) -> bytes | None:
    """The entry's content, or None if it is missing or damaged. Reading it counts as using it."""
    path = cache_folder() / name
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    content = stored[_CHECKSUM_BYTES:]
    if stored[:_CHECKSUM_BYTES] != _checksum(name, content):
        return None
    with suppress(OSError):
        os.utime(path)
    return content


def write_entry(name: str, content: bytes) -> None:
    """Add or replace an entry. A folder that cannot be written costs only a warning."""
    folder = cache_folder()
    partial = folder / f"{name}.{uuid.uuid4().hex[:8]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(_checksum(name, content) + content)
        partial.replace(folder / name)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        _warn_unwritable(folder, error.strerror)


def is_writable() -> bool:
    """Whether an entry that is written now can be read back."""
    name = f"probe-{uuid.uuid4().hex[:KEY_LENGTH]}"
    write_entry(name, b"")
    with suppress(OSError):
        (cache_folder() / name).unlink()
        return True
    return False


def remove_unused_entries(stems_in_use: Collection[str]) -> None:
    """Mark the entries whose names start with these stems as used, and remove those that nobody has used lately."""
    with suppress(OSError), os.scandir(cache_folder()) as files:
        for file in files:
            if not (stem := _STEM.match(file.name)):
                continue
            with suppress(OSError):
                if stem[0] in stems_in_use:
                    os.utime(file)
                # An older release may not mark what it uses, so the time of the last read counts too.
                elif time.time() - max(file.stat().st_mtime, file.stat().st_atime) > KEEP_UNUSED_S:
                    Path(file).unlink()


def _checksum(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + content).digest()


@cache
def _warn_unwritable(folder: Path, cause: str | None) -> None:
    advice = "so every start compiles again; NUMBA_CACHE_DIR can name another folder"
    logging.getLogger("botfeel").warning("%s cannot be written (%s), %s", folder, cause, advice)
