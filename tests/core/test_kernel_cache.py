import dis
import os
import subprocess
import sys

import numba
import pytest

from sandbox.core import jit as kernels
from sandbox.senses.sight import scan


@pytest.fixture(autouse=True)
def own_register(monkeypatch):
    monkeypatch.setattr(kernels, "KERNELS", [])


def build(step):
    """A kernel whose own text never changes, and which calls one that uses a constant."""
    scope = {"kernel": kernels.kernel, "STEP": step, "__name__": __name__}
    source = "@kernel\ndef inner(x):\n    return x + STEP\n\n@kernel\ndef outer(x):\n    return inner(x)\n"
    exec(compile(source, __file__, "exec"), scope)
    return scope["outer"]


def test_a_kernel_is_cached_until_something_that_it_uses_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    first, again, changed = build(1), build(1), build(2)
    assert (first(1), again(1), changed(1)) == (2, 2, 3)
    assert again.stats.cache_hits and not changed.stats.cache_hits


def test_an_entry_kernel_runs_from_the_cache_and_a_cached_kernel_can_get_a_new_caller(tmp_path):
    program = """
from sandbox.core.jit import KERNELS, entry_kernel, kernel
inner = kernel(lambda x: x + 1)
@entry_kernel
def outer(x: float):
    return inner(x) * %d
print(outer(1), sum(len(each.stats.cache_hits) for each in KERNELS))
"""

    def run(factor):
        (tmp_path / "program.py").write_text(program % factor)
        settings = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
        return subprocess.check_output([sys.executable, tmp_path / "program.py"], env=settings, text=True).split()

    assert (run(2), run(2), run(3)) == (["4.0", "0"], ["4.0", "1"], ["6.0", "1"])


def test_a_cache_folder_that_cannot_be_written_costs_only_a_warning(tmp_path, monkeypatch, caplog):
    (tmp_path / "file").touch()
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "file"))
    assert build(1)(1) == 2
    assert caplog.text.count("every start compiles again") == 1


def test_the_globals_of_a_kernel_are_those_that_the_disassembler_finds():
    crowded = compile(f"def f(): return {' + '.join(f'g{n}' for n in range(300))}", "", "exec").co_consts[0]
    for code in (crowded, scan.py_func.__code__):
        assert kernels.globals_read_by(code) == [
            i.argval for i in dis.get_instructions(code) if i.opname == "LOAD_GLOBAL"
        ]
