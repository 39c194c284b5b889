"""The watcher behind hot reloading: a finished save is reported once, and a save in progress never."""

import time
from contextlib import closing

import pytest

from sandbox.config.watch import FileWatcher
from tests.system import needs_symlinks

QUIET_S = 0.4


def reported(watcher, within=10.0):
    end = time.monotonic() + within
    while not (paths := watcher.poll()) and time.monotonic() < end:
        time.sleep(0.01)
    return paths


@pytest.fixture
def path(tmp_path):
    (tmp_path / "tunables.yaml").write_text("a: 1")
    return tmp_path / "tunables.yaml"


def test_a_save_is_reported_once_and_a_neighbour_never(path):
    with closing(FileWatcher([path])) as watcher:
        path.write_text("a: 22")
        assert reported(watcher) == [path]
        path.with_name("events.jsonl").write_text("{}")
        assert reported(watcher, QUIET_S) == []


def test_saves_by_rename(path):
    with closing(FileWatcher([path])) as watcher:
        for text in ("a: 2", "a: 3"):
            path.with_name("draft").write_text(text)
            path.with_name("draft").replace(path)
            assert reported(watcher) == [path]


@pytest.mark.parametrize("halfway", [lambda path: path.write_text(""), lambda path: path.unlink()])
def test_an_empty_or_missing_file_waits_for_the_next_save(path, halfway):
    with closing(FileWatcher([path])) as watcher:
        halfway(path)
        assert reported(watcher, QUIET_S) == []
        path.write_text("a: 2")
        assert reported(watcher) == [path]


@needs_symlinks
def test_a_linked_file_and_one_whose_folder_is_not_there_yet(path, tmp_path):
    link, late = tmp_path / "link.yaml", tmp_path / "later" / "map.yaml"
    link.symlink_to(path)
    with closing(FileWatcher([link, late])) as watcher:
        path.write_text("a: 22")
        assert reported(watcher) == [link]
        late.parent.mkdir()
        late.write_text("a: 1")
        assert reported(watcher) == [late]
