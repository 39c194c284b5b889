"""Pruning, full disks and internal errors."""

import errno
import os
from pathlib import Path

import pytest

from sandbox.match.match import Match
from sandbox.replay import library
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from tests.replay.fights import YARD, play_on, record


def fill(folder, names, size=1):
    folder.mkdir(parents=True, exist_ok=True)
    for age, name in enumerate(names):
        (folder / name).write_bytes(bytes(size))
        os.utime(folder / name, (1e9 - age, 1e9 - age))


def test_only_the_oldest_automatic_recordings_are_pruned(home):
    automatic = [f"auto-20240101-0000{n:02}-yard.replay" for n in range(35)]
    fill(home / "recent", [*automatic, "renamed.replay"])
    fill(home / "saved", automatic)
    new = library.automatic_path("../a/b: c")
    assert {path.name for path in (home / "recent").iterdir()} == {*automatic[:29], "renamed.replay", new.name}
    assert len(list((home / "saved").iterdir())) == 35


def test_pruning_by_size_spares_the_newest(home, monkeypatch):
    monkeypatch.setattr(library, "MAX_AUTOMATIC_BYTES", 50)
    automatic = [f"auto-20240101-0000{n:02}-yard.replay" for n in range(3)]
    fill(home / "recent", automatic, size=100)
    library.prune(home / "recent")
    assert [path.name for path in (home / "recent").iterdir()] == automatic[:1]


class SmallDisk:
    """A file that takes `room` more bytes."""

    def __init__(self, file, room):
        self.file, self.room = file, room

    def write(self, content):
        if not self.room:
            raise OSError(errno.ENOSPC, "No space left on device")
        taken = self.file.write(content[: self.room])
        self.room -= taken
        return taken

    def __getattr__(self, name):
        return getattr(self.file, name)


def test_a_disk_that_fills_and_is_cleared_loses_nothing(tmp_path):
    recorder = record(1, tmp_path / "f")
    storage = recorder.recording.storage
    storage._file = disk = SmallDisk(storage._file, 100)
    play_on(recorder, 2)
    assert storage.trouble == "no space left on device"
    assert recorder.rerun.match_at(180).digest == recorder.match.digest
    assert open_replay(tmp_path / "f").last_tick == 60
    disk.room = 10**9
    assert recorder.finish() is None
    assert Rerun(open_replay(tmp_path / "f")).match_at(180).digest == recorder.match.digest


def test_a_disk_that_stays_full_has_the_replay_saved_elsewhere(tmp_path, home):
    recorder = record(1, tmp_path / "f")
    recorder.recording.storage._file = SmallDisk(recorder.recording.storage._file, 100)
    message = play_on(recorder, 1).finish()
    (rescued,) = (home / "saved").iterdir()
    assert "no space left on device" in message
    assert str(rescued) in message
    assert Rerun(open_replay(rescued)).match_at(120).digest == recorder.match.digest


def test_a_folder_that_cannot_be_written_gives_a_message_and_the_fight_is_still_saved(play, home, tmp_path):
    home.write_text("a file where the folder should be")
    game = play(YARD)
    game.run(1.5)
    assert "cannot be written" in game.app.display.toast[0]
    game.app.close()
    (rescued,) = tmp_path.glob("*.replay")
    assert Rerun(open_replay(rescued)).match_at(game.session.match.tick).digest == game.session.match.digest


def test_a_recording_that_fills_the_memory_moves_to_another_folder(play, home, tmp_path, monkeypatch):
    monkeypatch.setattr("sandbox.replay.storage.MAX_BACKLOG_BYTES", 100)
    home.write_text("a file where the folder should be")
    game = play(YARD)
    game.run(2.5)
    (moved,) = tmp_path.glob("*.replay")
    assert open_replay(moved).last_tick == 120
    assert not game.session.paused


def test_with_no_room_anywhere_the_fight_waits_until_there_is(play, home, monkeypatch):
    monkeypatch.setattr("sandbox.replay.storage.MAX_BACKLOG_BYTES", 100)
    monkeypatch.setattr(library, "safe_folders", lambda: [home / "saved"])
    home.write_text("a file where the folder should be")
    game = play(YARD)
    game.run(2.5)
    assert game.session.paused and game.session.match.tick < 90
    assert "no folder has room" in game.app.display.toast[0]
    home.unlink()
    game.session.paused = False
    game.run(2.5)
    (moved,) = (home / "saved").iterdir()
    assert open_replay(moved).last_tick >= 180


def test_run_stops_when_too_much_of_its_replay_waits_for_the_disk(botfeel, monkeypatch):
    monkeypatch.setattr("sandbox.replay.storage.MAX_BACKLOG_BYTES", 100)
    opened = Path.open

    def on_a_small_disk(path, *arguments, **keywords):
        file = opened(path, *arguments, **keywords)
        return SmallDisk(file, 30_000) if path.suffix == ".replay" else file

    monkeypatch.setattr(Path, "open", on_a_small_disk)
    result = botfeel("run", "duel", "--seconds", "600", "--replay", "f.replay")
    assert result.code == 2
    assert "no space left on device" in result.err and "waits in memory" in result.err


def test_run_refuses_at_once_a_replay_that_it_cannot_write(botfeel):
    result = botfeel("run", "duel", "--replay", "missing/f.replay")
    assert result.code == 2
    assert "f.replay: cannot be written" in result.err


def break_the_match(monkeypatch, when):
    step = Match.step

    def faulty(match, *arguments, **options):
        events = step(match, *arguments, **options)
        if when(match):
            raise ZeroDivisionError("a fault")
        return events

    monkeypatch.setattr(Match, "step", faulty)


def test_an_internal_error_in_the_window_saves_the_replay_that_reproduces_it(play, home, monkeypatch, botfeel):
    break_the_match(monkeypatch, lambda match: match.player.command.crouch)
    game = play(YARD)
    game.run(1.2)
    game.hold("C")
    with pytest.raises(ZeroDivisionError) as raised:
        try:
            game.run(1)
        finally:
            game.app.close()
    (saved,) = (home / "saved").iterdir()
    assert str(saved) in raised.value.__notes__[0]
    result = botfeel("replay", str(saved), "--verify")
    assert result.code == 3
    assert "ZeroDivisionError: a fault" in result.err


def test_an_internal_error_in_an_unrecorded_run_saves_one_too(botfeel, home, monkeypatch):
    Path("yard.yaml").write_text(YARD)
    break_the_match(monkeypatch, lambda match: match.tick == 70)
    result = botfeel("run", "yard.yaml")
    (saved,) = (home / "saved").iterdir()
    assert (result.code, open_replay(saved).last_tick) == (3, 69)
    assert str(saved) in result.err
    assert botfeel("replay", str(saved), "--verify").code == 3
