"""Save changes what the designer changed, and nothing else."""

import errno
import os
import random
from contextlib import nullcontext

import pytest

from sandbox.config.errors import InputError
from sandbox.config.tuning.defaults_text import tunables_text
from sandbox.config.tuning.files import read_tunables, save_tunables
from tests.support import GAME
from tests.system import needs_symlinks

FOV, RANGE, FAR = "vision.fov_deg", "vision.range_m", "recognition.far_s"
FILE = "# größer 🙂\nvision:\n  # cone\n  fov_deg: 60  # was 50\n  range_m: 100\n\n# end\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tunables.yaml"


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        (FILE, {FOV: 75.5}, FILE.replace("60", "75.5")),
        (FILE, {RANGE: None}, FILE.replace("  range_m: 100\n", "")),
        (FILE, {FOV: None}, FILE.replace("fov_deg: 60  ", "")),
        (FILE, {"vision.tracer_m": 9}, FILE.replace("100\n", "100\n  tracer_m: 9\n")),
        (FILE, {FAR: (1, 3)}, FILE.replace("100\n", "100\nrecognition:\n  far_s: [1, 3]\n")),
        ("vision.fov_deg: 060", {FOV: 60}, "vision.fov_deg: 060"),
        ("vision.fov_deg: 60", {FOV: 70}, "vision.fov_deg: 70"),
        ("# empty", {FOV: 70}, "# empty\nvision:\n  fov_deg: 70\n"),
        ("---\n", {FOV: 70}, "---\nvision:\n  fov_deg: 70\n"),
        ("vision:  # eyes\n", {FOV: 70}, "vision:  # eyes\n  fov_deg: 70\n"),
        ("vision: {fov_deg: 60}\n", {RANGE: 9}, "vision: {fov_deg: 60, range_m: 9}\n"),
        ("vision: {fov_deg: 60, range_m: 9}\n", {RANGE: None}, "vision: {fov_deg: 60}\n"),
        ("vision: {fov_deg: 60, range_m: 9}\n", {FOV: None}, "vision: {range_m: 9}\n"),
        (f"{FAR}:\n  - 1  # least\n  - 2  # most\n", {FAR: (2, 4)}, f"{FAR}: [2, 4]  # most\n# least\n"),
        (f"{FOV}: &a 60\n{RANGE}: *a\n", {FOV: 9}, f"{FOV}: &a 9\n{RANGE}: 60\n"),
        (f"{FOV}: &a 60\n{RANGE}: *a\n", {RANGE: 9}, f"{FOV}: &a 60\n{RANGE}: 9\n"),
        (
            "vision: &a {fov_deg: 60}\nteam.NC.vision: *a\n",
            {f"team.NC.{FOV}": 9},
            "vision: &a {fov_deg: 60}\nteam.NC.vision: {<<: *a, fov_deg: 9}\n",
        ),
    ],
)
def test_only_the_value_changes(path, before, changes, after):
    path.write_bytes(before.encode())
    save_tunables(path, changes)
    assert path.read_bytes().decode() == after


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_keeps_the_encoding_and_line_ends(path, encoding):
    def saved(text):
        return ("\ufeff" + text.replace("\n", "\r\n")).encode(encoding)

    path.write_bytes(saved(FILE))
    save_tunables(path, {FOV: 75, "vision.tracer_m": 9})
    assert path.read_bytes() == saved(FILE.replace("60", "75").replace("100\n", "100\n  tracer_m: 9\n"))


@needs_symlinks
def test_keeps_a_link_and_the_permissions(path):
    real = path.with_name("real.yaml")
    real.write_text("vision.fov_deg: 60")
    real.chmod(0o640)
    before = real.stat().st_mode
    path.symlink_to(real.name)
    save_tunables(path, {FOV: 75})
    assert path.is_symlink()
    assert read_tunables(real) == {FOV: 75}
    assert real.stat().st_mode == before


def test_makes_a_file_that_is_not_there(path):
    save_tunables(path, {f"class.vet.{FOV}": 75, FOV: None})
    assert read_tunables(path) == {f"class.vet.{FOV}": 75}


@pytest.mark.parametrize("refusals", [3, 100])
def test_a_file_that_windows_has_open_is_waited_for_but_not_for_long(path, monkeypatch, refusals):
    left, replace = iter(range(refusals)), type(path).replace

    def replace_when_free(draft, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    path.write_text("vision.fov_deg: 60")
    monkeypatch.setattr(type(path), "replace", replace_when_free)
    with nullcontext() if refusals == 3 else pytest.raises(InputError, match="cannot be saved: access is denied"):
        save_tunables(path, {FOV: 75})
    assert read_tunables(path) == {FOV: 75 if refusals == 3 else 60} and list(path.parent.iterdir()) == [path]


def test_a_full_disk_loses_nothing(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path.write_bytes(FILE.encode())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="cannot be saved: no space left"):
        save_tunables(path, {FOV: 75})
    assert path.read_bytes() == FILE.encode()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("locked", ["file", "folder"])
def test_read_only_loses_nothing(path, locked):
    path.write_bytes(FILE.encode())
    target = path if locked == "file" else path.parent
    target.chmod(0o555)
    if os.access(target, os.W_OK):
        pytest.skip("this user can write anywhere")
    with pytest.raises(InputError, match="cannot be saved"):
        save_tunables(path, {FOV: 75})
    target.chmod(0o755)
    assert path.read_bytes() == FILE.encode()


@pytest.mark.parametrize(
    ("text", "words"),
    [("vision: [half typed", "not closed"), (f"{FOV}: &a 60\n{RANGE}: *a\n", "an anchor ties")],
)
def test_a_file_that_cannot_be_edited_safely_is_left_alone(path, text, words):
    path.write_text(text)
    with pytest.raises(InputError, match=words):
        save_tunables(path, {FOV: None})
    assert path.read_text() == text


LAYOUTS = [
    "",
    FILE,
    "{vision: {fov_deg: 60,},\n  recognition.far_s: [1, # least\n 2], class: }",
    "class:\n    vet.vision: ~\n    ace: {}\n"
    "recognition:\n    far_s:\n    - 1\n    # most\n    - 2\nvision:\n    fov_deg:\n      7",
]


@pytest.mark.parametrize("seed", range(8))
def test_any_run_of_edits_reads_back_and_keeps_every_comment(path, seed):
    rng, text = random.Random(seed), LAYOUTS[seed % len(LAYOUTS)]
    path.write_bytes(text.encode())
    values = read_tunables(path)
    for _ in range(25):
        changes = {}
        for _ in range(rng.randint(1, 4)):
            key = rng.choice(["", "", "class.vet.", "class.ace.", "team.NC."]) + rng.choice([FOV, RANGE, FAR])
            changes[key] = rng.choice([None, (1, rng.uniform(1, 9)) if key.endswith(FAR) else rng.uniform(5, 300)])
        save_tunables(path, changes)
        values = {key: value for key, value in (values | changes).items() if value is not None}
        assert read_tunables(path) == values
    assert path.read_bytes().decode().count("#") == text.count("#")


def test_many_changes_to_the_generated_file(path):
    path.write_bytes(tunables_text().encode())
    changes = {key: tunable.high for key, tunable in GAME.tunables.items() if tunable.kind == "number"}
    before = read_tunables(path)
    save_tunables(path, changes)
    assert read_tunables(path) == before | changes
    assert path.read_bytes().count(b"\n") == tunables_text().count("\n")
