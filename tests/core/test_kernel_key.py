"""After an upgrade, no kernel runs machine code that was compiled for something else."""

import pytest

from tests.core.installation import Installation

# Each case is a module with a function `answer`, then a text that the upgrade replaces, its replacement, and the
# answers before and after.
PAIR = "class Pair(NamedTuple): a: int; b: int\n"
SWAP = "a: int; b: int", "b: int; a: int"
MODE = "class Mode(IntEnum): ON = 1; OFF = 2\n"
CHANGES = {
    "tuple_taken": (PAIR + "@kernel\ndef f(p): return p.a\nanswer = lambda: f(Pair(a=1, b=2))", *SWAP, 1, 1),
    "tuple_nested": (
        PAIR + "class Outer(NamedTuple): pair: Pair; c: float\n"
        "@kernel\ndef f(o): return o.pair.a\nanswer = lambda: f(Outer(Pair(a=1, b=2), 0.0))",
        *SWAP, 1, 1,
    ),
    "tuple_made_by_callee": (
        PAIR + "@kernel\ndef g(): return Pair(1, 2)\n@kernel\ndef answer(): return g().a", *SWAP, 1, 2,
    ),
    "tuple_constant": (PAIR + "P = Pair(1, 2)\n@kernel\ndef answer(): return P.a", *SWAP, 1, 2),
    "tuple_renamed": (PAIR + "@kernel\ndef f(p): return p.a\nanswer = lambda: f(Pair(1, 2))", "Pair", "Two", 1, 1),
    "tuple_field_type": (
        PAIR + "@kernel\ndef f(p): return p.a\nanswer = lambda: f(Pair(1, 2))", "(1, 2)", "(1.5, 2)", 1, 1.5,
    ),
    "record_taken": (
        "@kernel\ndef f(rows): return rows[0].a\n"
        "answer = lambda: f(np.array([(1, 2)], [(name, int) for name in 'ab']))",
        "'ab'", "'ba'", 1, 2,
    ),
    "record_constant": (
        "ROWS = np.array([(1, 2)], [(name, int) for name in 'ab'])\n@kernel\ndef answer(): return ROWS[0].a",
        "'ab'", "'ba'", 1, 2,
    ),
    "enum_read": (MODE + "@kernel\ndef answer(): return Mode.ON.value", "ON = 1", "ON = 3", 1, 3),
    "enum_taken": (
        MODE + "@kernel\ndef f(mode): return mode.value\nanswer = lambda: f(Mode(1))", "Mode", "Switch", 1, 1,
    ),
    "constant_of_callee": (
        "STEP = 1\n@kernel\ndef g(): return STEP\n@kernel\ndef answer(): return g()", "STEP = 1", "STEP = 2", 1, 2,
    ),
    "constant_of_other_module": ("import other\n@kernel\ndef answer(): return other.STEP", "", "", 1, 2),
    "closure": ("answer = (lambda step: kernel(lambda: step))(1)", "(1)", "(2)", 1, 2),
    "library_function": (
        "from math import floor as whole\n@kernel\ndef answer(): return whole(1.5)", "floor", "ceil", 1, 2,
    ),
}  # fmt: skip
UNCHANGED = '@kernel\ndef kept(x):\n    """Old words."""\n    old = x + 1\n    return old\n'
MOVED = "@kernel\ndef moved(): return 1\n"


@pytest.fixture(scope="module")
def upgrade(tmp_path_factory):
    """The outcomes of a run before an upgrade that makes all of the changes, and of two runs after it."""
    installation = Installation(tmp_path_factory.mktemp("upgrade"))
    program = (
        f"result = {{name: __import__(name).answer() for name in {list(CHANGES)}}}\n"
        "result |= {'kept': __import__('unchanged').kept(1), 'moved': __import__('%s').moved()}"
    )
    installation.write(other="STEP = 1", unchanged=UNCHANGED, here=MOVED)
    installation.write(**{name: source for name, (source, *_) in CHANGES.items()})
    before = installation.run(program % "here")
    installation.write(other="STEP = 2", unchanged=UNCHANGED.replace("old", "new").replace("Old", "New"), there=MOVED)
    installation.write(**{name: source.replace(old, new) for name, (source, old, new, *_) in CHANGES.items()})
    (installation.folder / "here.py").unlink()
    return before, installation.run(program % "there"), installation.run(program % "there")


def test_every_change_to_what_a_kernel_takes_makes_or_reads_takes_effect(upgrade):
    (before, _), (after, _), _ = upgrade
    assert {name: (before[name], after[name]) for name in CHANGES} == {n: case[3:] for n, case in CHANGES.items()}


def test_a_moved_kernel_compiles_again_but_not_one_with_a_new_docstring_and_local_names(upgrade):
    _, (_, compiled), _ = upgrade
    assert "moved" in compiled and "kept" not in compiled


def test_the_second_start_after_an_upgrade_compiles_nothing(upgrade):
    _, (first, _), second = upgrade
    assert second == (first, set())


def test_two_versions_of_a_kernel_that_different_processes_cached_do_not_get_mixed_up(tmp_path):
    installation = Installation(tmp_path)
    # The callee is long, so that it is called by its symbol and not inlined.
    padding = "    x += np.sin(x * rows[0].a)\n" * 60
    installation.write(
        lib=f"@kernel\ndef read(rows):\n    x = 0.0\n{padding}    return rows[0].a + x\n"
        "@kernel\ndef call(rows): return read(rows)"
    )
    program = "from lib import *\nresult = [call(np.array([(1, 2)], [(a, int), (b, int)])) for a, b in %s]"
    assert installation.run(program % ["ab"]) == ([1], {"read", "call"})
    assert installation.run(program % ["ba"]) == ([2], {"read", "call"})
    assert installation.run(program % ["ab", "ba"]) == ([1, 2], set())
