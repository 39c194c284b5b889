"""Runs a test over every release, or over the matching files of every release."""

import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/names.json"))

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def every_file(*patterns):
    """Gives the test each matching file as `path`."""
    paths = []
    for release in RELEASES:
        for pattern in patterns:
            found = sorted(release.glob(pattern))
            assert found, f"{release.name} has no {pattern}"
            paths += found
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.relative_to(HERE).as_posix())


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def names_of(release):
    return read_json(release / "names.json") | read_json(release / "more_names.json")


def as_stored(read, stored):
    """`read` with lists for tuples, and without the keys that a later release has added, to compare with `stored`."""
    if isinstance(read, dict) and isinstance(stored, dict):
        return {key: as_stored(read[key], stored[key]) for key in stored if key in read}
    if isinstance(read, list | tuple) and isinstance(stored, list) and len(read) == len(stored):
        return [as_stored(*pair) for pair in zip(read, stored, strict=True)]
    return read
