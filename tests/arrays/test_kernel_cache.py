import dis

import numba
import pytest

from sandbox.arrays import kernel as kernels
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
