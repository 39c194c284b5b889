import dis
import importlib
import pkgutil
from types import CodeType, ModuleType
from typing import Any, TypeVar

import numba
import numpy as np
import pytest
from typing_extensions import TypeAliasType

import sandbox
from sandbox.core.jit import KERNELS, EntryKernel, Kernel
from sandbox.core.kernel_types import parameter_types
from sandbox.nav.sweep import doors_of
from sandbox.world.noises import expire_noises
from sandbox.world.rays import enter_box


def modules():
    names = [found.name for found in pkgutil.walk_packages(sandbox.__path__, "sandbox.")]
    return [importlib.import_module(name) for name in names if not name.endswith("__main__")]


def used_by_python(module, code, compiled):
    """What the code, and the functions in it that are not kernels, take from the module's globals."""
    value = None
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield (value := vars(module).get(step.argval))
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD") and isinstance(value, ModuleType):
            yield (value := vars(value).get(step.argval))
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and (inner.co_name, inner.co_firstlineno) not in compiled:
            yield from used_by_python(module, inner, compiled)


def test_python_calls_only_kernels_that_are_compiled_ahead_so_that_none_compiles_in_mid_fight():
    wrong = set()
    for module in modules():
        own = [each.py_func.__code__ for each in KERNELS if each.py_func.__module__ == module.__name__]
        compiled = {(code.co_name, code.co_firstlineno) for code in own}
        used = used_by_python(module, module.__loader__.get_code(module.__name__), compiled)
        wrong |= {f"{each.py_func.__module__} {each.__name__}" for each in used if type(each) is Kernel}
    assert not wrong, "make these an @entry_kernel"


def test_every_entry_kernel_has_a_signature_and_is_found_by_its_name():
    modules()
    for each in KERNELS:
        if isinstance(each, EntryKernel):
            assert len(each.signature) == each.py_func.__code__.co_argcount, each.__name__
            assert not each.py_func.__defaults__, each.__name__
            assert getattr(importlib.import_module(each.py_func.__module__), each.__name__) is each


def test_an_annotation_may_be_an_alias_as_ndarray_is_from_numpy_2_5():
    item = TypeVar("item")
    array = TypeAliasType("array", np.ndarray[tuple[Any, ...], np.dtype[item]], type_params=(item,))

    def function(cells: array[np.int32]): ...

    assert parameter_types(function) == {"cells": numba.int32[::1]}


def test_a_whole_number_in_the_first_call_does_not_round_later_ones():
    measure = EntryKernel(enter_box.py_func, {})
    assert measure(-3, 0, 4, 0, 1, 0, 1, 1) == 0.5
    assert measure(-1.5, 0, 4, 0, 1, 0, 1, 1) == 0.125


@pytest.mark.parametrize(("defined", "arguments"), [(expire_noises, (np.zeros(3), 1)), (doors_of, (1.5,))])
def test_a_first_call_that_disagrees_with_the_annotations_is_refused(defined, arguments):
    with pytest.raises(TypeError, match=f"argument 1 of {defined.__name__}"):
        EntryKernel(defined.py_func, {})(*arguments)
