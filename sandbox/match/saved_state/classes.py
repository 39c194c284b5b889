"""The classes that a saved state may name. They are only ever looked up among those that are already loaded."""

import dataclasses
import dis
import sys
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from types import FunctionType
from typing import Any

from sandbox.bots.hsm.state import State
from sandbox.config.behaviours import Behaviours
from sandbox.config.spec import Spec
from sandbox.config.tunables.sections import Section
from sandbox.core.tables import Record
from sandbox.match.saved_state.graph import Declared, MisfitError

# Nothing in these touches a file, a process or the network.
_SIMULATION = tuple(
    f"sandbox.{part}"
    for part in (
        *("world.", "senses.", "nav.", "comms.", "bots.", "modes.", "core.events."),
        *("match.inputs", "match.possession", "match.script", "match.stand_ins.", "match.state", "match.totals"),
    )
)
_USERS = "behaviours/"


class Catalogue:
    """The simulation's classes and functions, and those of the user's behaviours."""

    def __init__(self, behaviours: Behaviours) -> None:
        self._modules = {name: module for name, module in list(sys.modules.items()) if name.startswith("sandbox.")}
        self._modules |= {_USERS + name: module for name, module in behaviours.modules.items()}
        self._stored_names = {module.__name__: name for name, module in self._modules.items()}

    def describe(self, thing: Any) -> Declared:
        """Raises `MisfitError` for one that could not be found again."""
        module, name = self._stored_names.get(thing.__module__, ""), thing.__qualname__
        if self._at(module, name) is not thing:
            raise MisfitError(f"a behaviour keeps a {name}, which is not plain data")
        if not isinstance(thing, type):
            return Declared(module, name)
        return Declared(module, name, sorted(fields_of(thing)), _label(thing), issubclass(thing, State))

    def find(self, wanted: Declared, taken: set[str]) -> Any:
        """Return it, even if it has been moved or renamed, or else None. `taken` are the names that others have."""
        if found := self._at(wanted.module, wanted.name):
            return found
        kin = [name for name in self._modules if is_users(name) == is_users(wanted.module)]
        moved = [found for module in kin if (found := self._at(module, wanted.name)) and _is_kin(found, wanted)]
        free = [kind for kind in self._classes(kin) if kind.__name__ not in taken]
        alike = [kind for kind in free if _is_alike(kind, wanted)]
        nearby = [kind for kind in free if self._stored_names[kind.__module__] == wanted.module]
        changed = [kind for kind in nearby if wanted.fields and _is_kin(kind, wanted)]
        groups = moved, [kind for kind in nearby if kind in alike], alike, changed
        return next((group[0] for group in groups if len(group) == 1), None)

    def _classes(self, modules: list[str]) -> Iterator[type]:
        for module in modules:
            for name in vars(self._modules[module]):
                if isinstance(found := self._at(module, name), type):
                    yield found

    def _at(self, module: str, name: str) -> Any:
        found: Any = (holder := self._modules.get(module))
        for part in name.split("."):
            found = getattr(found, "__dict__", {}).get(part)
        # What a module has only imported is not its own.
        if holder is None or not isinstance(found, type | FunctionType) or found.__module__ != holder.__name__:
            return None
        is_data = isinstance(found, type) and issubclass(found, Spec | Section)
        return found if is_data or module.startswith((*_SIMULATION, _USERS)) else None


def is_users(module: str) -> bool:
    return module.startswith(_USERS)


def _label(kind: type) -> str:
    return next((text for text in (getattr(kind, name, 0) for name in ("name", "event")) if isinstance(text, str)), "")


def _is_kin(found: Any, wanted: Declared) -> bool:
    """Something else can have the same name in another module."""
    if not isinstance(found, type):
        return not wanted.fields
    fields = fields_of(found)
    return _label(found) == wanted.label and 2 * len(fields & {*wanted.fields}) >= len(wanted.fields)


def _is_alike(kind: type, wanted: Declared) -> bool:
    return bool(wanted.fields or wanted.label) and (_label(kind), fields_of(kind)) == (wanted.label, {*wanted.fields})


@lru_cache(2048)
def fields_of(kind: type) -> frozenset[str]:
    """The attributes that a class gives its instances. One that a later release adds shows up as a difference here."""
    if issubclass(kind, Record):
        return frozenset(kind.__annotations__)
    if issubclass(kind, Spec | Section | Enum):
        return frozenset()
    names = {*getattr(kind, "_fields", ()), *slots_of(kind)}
    names.update(field.name for field in (dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()))
    for method in (one for base in kind.__mro__ for one in vars(base).values() if isinstance(one, FunctionType)):
        for load, store in pairwise(dis.get_instructions(method)):
            # Some versions of Python load two variables in one instruction.
            loaded = load.argval[-1:] if isinstance(load.argval, tuple) else (load.argval,)
            if store.opname == "STORE_ATTR" and loaded == ("self",):
                names.add(store.argval)
    return frozenset(name for name in names if not isinstance(getattr(kind, name, None), property))


def slots_of(kind: type) -> tuple[str, ...]:
    return tuple(name for base in kind.__mro__ for name in vars(base).get("__slots__", ()) if name[:2] != "__")
