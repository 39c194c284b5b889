"""Identifies the code that decides how a fight goes. Fights are comparable only where it is the same."""

import hashlib
import os
from functools import cache
from importlib.metadata import version
from pathlib import Path

from sandbox.config.shipped import GAMES, PACKAGE


@cache
def physics_version() -> str:
    """Return pymunk's minor version, since each gives other fights."""
    return ".".join(version("pymunk").split(".")[:2])


@cache
def build_digest() -> str:
    """Return a hash of Botfeel's source, its shipped games and the version of its physics."""
    return digest_of_build(PACKAGE, GAMES, physics_version())


def digest_of_build(package: Path, games: Path, physics: str) -> str:
    """It is the same in a wheel and in a clone, and on every system, whatever ends the lines there."""
    digest = hashlib.sha256(physics.encode())
    for folder, suffix in ((package, ".py"), (games, ".yaml")):
        for parent, folders, names in os.walk(folder):
            folders[:] = sorted(set(folders) - {"shipped", "__pycache__"})
            for name in sorted(name for name in names if name.endswith(suffix)):
                digest.update(Path(parent, name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]
