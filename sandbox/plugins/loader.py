"""Runs a user's files, each time as new modules, so that no two folders or versions share anything."""

import builtins
import itertools
import logging
import os
import sys
import weakref
from collections.abc import Iterable, Sequence
from pathlib import Path, PureWindowsPath
from types import ModuleType, SimpleNamespace
from typing import Any

from sandbox.config.behaviours import MISTAKES, BehaviourError, BehaviourFolder, Behaviours, Sources, digest_of, traced
from sandbox.core.declarations import COLLECTING, USERS_MODULE
from sandbox.plugins.guards import guard_classes
from sandbox.plugins.hazards import hazards_in
from sandbox.plugins.sources import read_sources
from sandbox.plugins.validation import check_declarations
from sandbox.plugins.watchdog import watched

Folders = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
_serials = itertools.count(1)
# A file may read a trained model as it loads.
_PATIENCE_TO_LOAD = 5


def open_folder(named: Folders) -> BehaviourFolder:
    """Load the folders that a user has named, and warn of their hazards. Raises `InputError`."""
    paths = tuple(Path(one).expanduser() for one in ([named] if isinstance(named, str | os.PathLike) else named))
    folder = folder_of(read_sources(paths), paths)
    for hazard in folder.newest.hazards:
        logging.getLogger("botfeel").warning("%s", hazard)
    return folder


def folder_of(sources: Sources, paths: tuple[Path, ...] = ()) -> BehaviourFolder:
    """Load files that have been read already, perhaps on another machine. Raises `BehaviourError`."""
    folder = BehaviourFolder(paths)
    folder.newest = load_version(folder, sources)
    return folder


def load_version(folder: BehaviourFolder, sources: Sources) -> Behaviours:
    """Return these files as a version of the folder, without making it the newest. Raises `BehaviourError`."""
    digest = digest_of(sources)
    if digest not in folder.versions:
        version, module_names = Behaviours(folder=folder, sources=sources, digest=digest), list[str]()
        # Snapshots name a class by its module, so the modules stay for as long as a fight holds the version.
        weakref.finalize(version, _forget_modules, module_names)
        _Importer(version, module_names).run_all()
        check_declarations(version)
        guard_classes(version)
        version.hazards = [hazard for path, text in sources for hazard in hazards_in(path, text)]
        folder.versions[digest] = version
    return folder.versions[digest]


def _forget_modules(names: Iterable[str]) -> None:
    for name in names:
        sys.modules.pop(name, None)


class _Importer:
    """Runs the files of one version. They import each other by name, as `import helpers` or `from . import helpers`."""

    def __init__(self, version: Behaviours, module_names: list[str]) -> None:
        # The modules hold this importer, and must not keep their own version alive.
        self._modules, self._imports, self._version = version.modules, version.imports, weakref.ref(version)
        # The paths may be those of another system, and only Windows' kind takes both sorts of slash.
        self._sources = {PureWindowsPath(path).stem: (path, text) for path, text in version.sources}
        self._module_names, self._prefix = module_names, f"{USERS_MODULE}{next(_serials)}_"

    def run_all(self) -> None:
        token, name = COLLECTING.set(self._version()), ""
        try:
            for name in self._sources:
                watched(self._module, _PATIENCE_TO_LOAD)(name)
        except SyntaxError as error:
            file = error.filename or self._sources[name][0]
            raise BehaviourError(f"{type(error).__name__}: {error.msg}", file, error.lineno or None) from None
        except MISTAKES as error:
            found = traced(error)
            raise BehaviourError(found.cause, found.file or self._sources[name][0], found.line) from None
        finally:
            COLLECTING.reset(token)

    def _module(self, name: str) -> ModuleType:
        if name not in self._modules:
            path, text = self._sources[name]
            module = self._modules[name] = ModuleType(self._prefix + name.replace(".", "_"))
            vars(module).update(__file__=path, __builtins__=vars(builtins) | {"__import__": self._import})
            sys.modules[module.__name__], self._imports[name] = module, set()
            self._module_names.append(module.__name__)
            exec(compile(text, path, "exec", dont_inherit=True), vars(module))
        return self._modules[name]

    def _import(self, name: str, scope: Any = None, local: Any = None, listed: Any = (), level: int = 0) -> Any:
        importer = PureWindowsPath((scope or {}).get("__file__", "")).stem
        if not level and (name not in self._sources or name == importer):
            return builtins.__import__(name, scope, local, listed)
        wanted = [name] if name else listed
        if missing := [one for one in wanted if one not in self._sources]:
            raise ImportError(f"the folder has no {missing[0]}.py")
        self._imports.setdefault(importer, set()).update(wanted)
        return self._module(name) if name else SimpleNamespace(**{one: self._module(one) for one in wanted})
