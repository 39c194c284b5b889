"""Keeps compiled kernels on disk, under their fingerprints. It builds on Numba's own cache classes."""

import logging
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.runtime import rtsys
from platformdirs import user_cache_path

FINGERPRINTS: dict[Any, str] = {}
"""By function."""


def cache_for(function: Any, has_callers: bool) -> FunctionCache:
    """`has_callers` is whether other kernels may call it."""
    theirs, numba.config.CACHE_LOCATOR_CLASSES = numba.config.CACHE_LOCATOR_CLASSES, f"{__name__}.Locator"
    try:
        return _Cache(function) if has_callers else _EntryCache(function)
    finally:
        numba.config.CACHE_LOCATOR_CLASSES = theirs


class _Packer(CompileResultCacheImpl):
    def reduce(self, result: Any) -> Any:
        """Without the callees' environments, which only Python objects need. Loading them imports much of Numba."""
        *kept, _environments = super().reduce(result)
        return *kept, ()


class _EntryPacker(_Packer):
    def reduce(self, result: Any) -> Any:
        """Bitcode is slow to load and only callers need it, except that Numba learns the symbols' names from it."""
        (name, kind, (machine_code, bitcode)), *rest = super().reduce(result)
        module = llvm.parse_bitcode(bitcode)
        symbols = [symbol.name for symbol in (*module.functions, *module.global_variables) if not symbol.is_declaration]
        names_alone = "\n".join(f'@"{symbol}" = global i8 0' for symbol in symbols if symbol.isidentifier())
        return (name, kind, (machine_code, llvm.parse_assembly(names_alone).as_bitcode())), *rest


class _Cache(FunctionCache):
    _impl_class: Any = _Packer

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba first imports all of its compiler, half a second's work that compiled code has no need of."""
        rtsys.initialize(context)
        try:
            return self._load_overload(signature, context)
        except OSError:
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except OSError as error:
            _warn_uncached(self.cache_path, error.strerror)


class _EntryCache(_Cache):
    _impl_class = _EntryPacker


@cache
def _warn_uncached(folder: str, cause: str | None) -> None:
    advice = "so every start compiles again; NUMBA_CACHE_DIR can name another folder"
    logging.getLogger("botfeel").warning("%s cannot be written (%s), %s", folder, cause, advice)


class Locator:
    """Tells Numba where a kernel's cache file is; Numba fixes the method names."""

    def __init__(self, function: Any) -> None:
        self._fingerprint = FINGERPRINTS[function]
        self._folder = Path(numba.config.CACHE_DIR or user_cache_path("botfeel")) / "kernels"

    @classmethod
    def from_function(cls, function: Any, _file: str) -> "Locator":
        return cls(function)

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> str:
        return self._fingerprint

    get_disambiguator = get_source_stamp
