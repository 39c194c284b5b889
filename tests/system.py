"""Marks for the tests that need what not every system has."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest


def _makes_symlinks():
    """Windows lets only some users make one, and Wine says that it has but makes none."""
    with tempfile.TemporaryDirectory() as folder, suppress(OSError):
        (link := Path(folder, "link")).symlink_to("target")
        return link.is_symlink()
    return False


needs_symlinks = pytest.mark.skipif(not _makes_symlinks(), reason="symbolic links cannot be made here")
needs_full_device = pytest.mark.skipif(
    os.name != "posix" or not Path("/dev/full").exists(), reason="this system has no device that is always full"
)
