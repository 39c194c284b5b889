"""The cache folder survives damage, sharing and old releases, and what it lacks is compiled ahead."""

import json
import os
import random
import shutil
import time

import pytest

from sandbox.core.kernel_cache import KEEP_UNUSED_S
from tests.core.installation import Installation, outcome

CONSTANT = 0x1122334455667788
DAMAGE = {
    "empty": lambda stored: b"",
    "truncated": lambda stored: stored[: len(stored) // 2],
    "garbage": lambda stored: random.Random(0).randbytes(len(stored)),
    "wrong_machine_code": lambda stored: stored.replace(CONSTANT.to_bytes(8, "little")[:2], b"\0\0"),
}
LIBRARY = "".join(f"@entry_kernel\ndef {name}(): return {CONSTANT}\n" for name in [*DAMAGE, "intact"])
CALL_ALL = f"import lib\n(result,) = {{getattr(lib, name)() for name in {[*DAMAGE, 'intact']}}}"
CALL_ONE = "import lib\nresult = lib.intact()"
WARM_UP = """
import lib
from sandbox.core.compile_ahead import compile_ahead
shares = []
compile_ahead(shares.append)
result = [lib.intact(), *(round(share, 1) for share in shares)]
"""


@pytest.fixture(scope="module")
def used_once(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("used"))
    installation.write(lib=LIBRARY)
    assert installation.run(CALL_ALL) == (CONSTANT, {*DAMAGE, "intact"})
    return installation


@pytest.fixture
def installed(used_once, tmp_path):
    """An installation whose kernels are all in the cache."""
    return Installation(shutil.copytree(used_once.folder, tmp_path / "copy"))


def age(files, seconds):
    for file in files:
        os.utime(file, (time.time() - seconds,) * 2)


def test_a_damaged_entry_is_compiled_and_written_again(installed):
    for name, damage in DAMAGE.items():
        for file in installed.cache.glob(f"*{name}-*"):
            file.write_bytes(damage(file.read_bytes()))
    assert installed.run(CALL_ALL) == (CONSTANT, set(DAMAGE))
    assert installed.run(CALL_ALL) == (CONSTANT, set())


def test_an_intact_entry_that_refers_to_a_missing_class_is_a_miss(installed):
    (entry,) = installed.cache.glob("intact-*")
    pickled = b"cremoved_module\nWalls\n."
    overwrite = f"from sandbox.core.kernel_cache import write_entry\nwrite_entry({entry.name!r}, {pickled!r})\n"
    assert installed.run(overwrite + CALL_ONE) == (CONSTANT, {"intact"})


def test_processes_that_fill_the_cache_at_once_lose_none_of_each_others_entries(tmp_path):
    installation = Installation(tmp_path)
    installation.write(lib="@kernel\ndef double(x): return 2 * x")
    program = "import lib, numpy\nresult = [float(lib.double(numpy.dtype(kind).type(3))) for kind in %r]"
    for process in [installation.start(program % kinds) for kinds in ("bhil", "bfdB")]:
        assert outcome(process)[0] == [6] * 4
    assert installation.run(program % "bhilfdB") == ([6] * 7, set())


def test_a_cache_folder_that_cannot_be_written_costs_only_a_warning(installed):
    process = installed.start(CALL_ALL, NUMBA_CACHE_DIR=str(installed.folder / "lib.py"))
    printed, complaints = process.communicate()
    assert process.returncode == 0 and str(CONSTANT) in printed
    assert complaints.count("\n") == complaints.count("every start compiles again") == 1


def test_entries_go_when_no_release_has_used_them_for_a_month(installed):
    installed.write(abandoned="@kernel\ndef gone(): return 1", newer="@kernel\ndef new(): return 1")
    kept = set(installed.cache.iterdir())
    installed.run("import abandoned\nresult = abandoned.gone()")
    stem = "rays.cast-0123456789abcdef0123.py311"
    for name in (f"{stem}.nbi", f"{stem}.1.nbc", "rehearsed-0123456789abcdef0123", "notes.txt", f"read.{stem}.nbi"):
        (installed.cache / name).touch()
    age(installed.cache.iterdir(), KEEP_UNUSED_S + 60)
    os.utime(installed.cache / f"read.{stem}.nbi", (time.time(), 0))
    kept |= {installed.cache / "notes.txt", installed.cache / f"read.{stem}.nbi"}

    # One release calls only one of its kernels, and then another release runs.
    assert installed.run(CALL_ONE) == (CONSTANT, set())
    installed.run("import newer\nresult = newer.new()")
    assert set(installed.cache.iterdir()) - set(installed.cache.glob("new-*")) == kept


def test_only_a_kernel_whose_entry_is_damaged_or_gone_is_compiled_ahead(installed):
    assert installed.run(WARM_UP) == ([CONSTANT], set())
    (entry,) = installed.cache.glob("intact-*")
    for spoil in (lambda: entry.write_bytes(entry.read_bytes()[:-1]), entry.unlink):
        spoil()
        assert installed.run(WARM_UP) == ([CONSTANT, 0, 1], {"intact"})


def test_other_processes_share_the_compiling_and_the_progress_follows_their_work(installed):
    shutil.rmtree(installed.cache)
    two_cores = "import os\nos.cpu_count = lambda: 2\n"
    assert installed.run(two_cores + WARM_UP) == ([CONSTANT, 0, 0.2, 0.4, 0.6, 0.8, 1], set())


def test_a_cache_that_cannot_be_written_still_has_everything_compiled_ahead(installed):
    result = installed.start(WARM_UP, NUMBA_CACHE_DIR=str(installed.folder / "lib.py")).communicate()[0]
    assert set(json.loads(result)[1]) == {*DAMAGE, "intact"}


def test_a_new_library_or_cpu_is_compiled_for_ahead_and_what_the_old_one_needs_is_kept(installed):
    installed.write(lib=LIBRARY[LIBRARY.rindex("@") :])
    for version in ("numba.__version__", "llvmlite.__version__", "numpy.__version__", "sys.version"):
        upgrade = f"import llvmlite, numba, numpy, sys\n{version} += '.1'\n"
        assert installed.run(upgrade + WARM_UP) == ([CONSTANT, 0, 1], {"intact"}), version
    assert installed.run(WARM_UP, NUMBA_CPU_NAME="generic") == ([CONSTANT, 0, 1], {"intact"})
    assert installed.run(WARM_UP) == ([CONSTANT], set())
