"""Reads the files of a user's folders."""

from collections.abc import Iterable
from pathlib import Path

from sandbox.config.behaviours import Sources
from sandbox.config.disk import explained, read_bytes
from sandbox.config.errors import InputError

MAX_FILES = 200
_MAX_BYTES = 2**20


def read_sources(paths: Iterable[Path]) -> Sources:
    """Return the Python files that are directly in these folders, except tests. Raises `InputError`."""
    files: dict[str, Path] = {}
    for path in paths:
        for file in _files_in(path):
            if not files.setdefault(file.stem, file).samefile(file):
                raise InputError(f"has the same name as {files[file.stem]}: rename one", file)
    return tuple((str(file), read_bytes(file, _MAX_BYTES)) for _, file in sorted(files.items()))


def _files_in(path: Path) -> list[Path]:
    if path.suffix == ".py" and path.is_file():
        return [path]
    with explained(path, "read as a folder of behaviours"):
        files = [file for file in path.iterdir() if file.suffix == ".py" and file.is_file()]
    files = [file for file in files if not file.name.startswith((".", "test_", "conftest.", "__"))]
    if not files:
        raise InputError("holds no behaviour, which is a .py file; `botfeel init --behaviour NAME` starts one", path)
    if len(files) > MAX_FILES:
        raise InputError(f"holds more than the limit of {MAX_FILES} .py files", path)
    return files
