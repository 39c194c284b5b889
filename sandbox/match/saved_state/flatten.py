"""Turns a fight's objects into a `Graph`."""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Iterable, Mapping
from enum import Enum
from random import Random
from types import FunctionType, MethodType
from typing import Any

import numpy as np

from sandbox.bots.hsm.interrupt import InterruptList
from sandbox.config.spec import Spec
from sandbox.config.tunables.sections import SECTIONS
from sandbox.core.tables import Record, Table
from sandbox.match.saved_state.classes import Catalogue, slots_of
from sandbox.match.saved_state.graph import Graph, MisfitError, Node, Symbol, Value
from sandbox.match.saved_state.surroundings import symbol_of

MAPPINGS = {kind.__name__: kind for kind in (dict, Counter, OrderedDict, defaultdict)}
COLLECTIONS = {kind.__name__: kind for kind in (list, tuple, set, frozenset, deque)}
BUILT_IN: dict[str, type] = MAPPINGS | COLLECTIONS | {kind.__name__: kind for kind in (int, float, bool, str)}
_PLAIN = frozenset((type(None), bool, float, str))


class Flattener:
    """A class can list attributes under `saved_as`, with the values to store in their place."""

    def __init__(self, catalogue: Catalogue, surroundings: Mapping[Symbol, Any]) -> None:
        self._catalogue, self._symbols = catalogue, {id(thing): symbol for symbol, thing in surroundings.items()}
        self._sections = {section._row_type(): section for section in SECTIONS.values()}
        self._graph = Graph()
        self._things: list[Any] = []
        """By node. Holding them also keeps their ids from being used again."""
        self._numbers: dict[int, tuple[int]] = {}
        self._declared: dict[Any, int] = {}

    def flatten(self, root: object) -> Graph:
        """Raises `MisfitError` if something in it cannot be stored."""
        nodes = self._graph.nodes
        self._value(root)
        while len(nodes) < len(self._things):
            nodes.append(self._node(self._things[len(nodes)]))
        tables = {id(thing.array): (n,) for n, thing in enumerate(self._things) if isinstance(thing, Table)}
        for node, thing in zip(nodes, self._things, strict=True):
            if node.kind == "rows":
                if id(thing) not in tables:
                    raise MisfitError("a behaviour keeps an array that is not of numbers")
                node.values = [tables[id(thing)]]
        return self._graph

    def _value(self, thing: Any) -> Value:
        if type(thing) in _PLAIN or (type(thing) is int and -(2**63) <= thing < 2**64):
            return thing
        if isinstance(thing, np.generic):
            return self._value(thing.item())
        if id(thing) not in self._numbers:
            self._numbers[id(thing)] = (len(self._things),)
            self._things.append(thing)
        return self._numbers[id(thing)]

    def _values(self, things: Iterable[Any]) -> list[Value]:
        return [*map(self._value, things)]

    def _declare(self, thing: Any) -> int:
        if thing not in self._declared:
            self._graph.declared.append(self._catalogue.describe(thing))
            self._declared[thing] = len(self._declared)
        return self._declared[thing]

    def _node(self, thing: Any) -> Node:
        name = (kind := type(thing)).__name__
        if symbol := self._symbols.get(id(thing)):
            return Node("outside", keys=[*symbol])
        if COLLECTIONS.get(name) is kind:
            items = sorted(thing, key=repr) if isinstance(thing, set | frozenset) else thing
            return Node(name, self._values(items), extra=getattr(thing, "maxlen", None))
        if MAPPINGS.get(name) is kind:
            factory = self._value(getattr(thing, "default_factory", None))
            return Node(name, self._values(thing.values()), self._values(thing), extra=factory)
        return self._numeric(thing) or self._named(thing) or self._instance(thing)

    def _numeric(self, thing: Any) -> Node | None:
        if isinstance(thing, Record):
            return Node("row", [self._value(thing._table)], extra=thing._index)
        if isinstance(thing, Table):
            names: list[Any] = [*(thing.array.dtype.names or ())]
            columns = self._values(thing.array[name] for name in names)
            return Node("table", columns, names, self._declare(thing.kind), len(thing.all_rows))
        if isinstance(thing, np.ndarray) and (section := self._sections.get(thing.dtype)):
            names = [*(thing.dtype.names or ())]
            return Node("settings", self._values(thing[name] for name in names), names, self._declare(section))
        if isinstance(thing, np.ndarray):
            if thing.dtype.kind not in "biufc":
                return Node("rows")
            return Node("array", keys=[*thing.shape], extra=thing.dtype.str, content=thing.tobytes())
        if type(thing) is bytes:
            return Node("bytes", content=thing)
        if type(thing) is Random:
            _, words, spare = thing.getstate()
            return Node("random", extra=spare, content=np.array(words, "<u4").tobytes())
        if type(thing) is complex:
            return Node("complex", [thing.real, thing.imag])
        return Node("int", extra=hex(thing)) if type(thing) is int else None

    def _named(self, thing: Any) -> Node | None:
        if isinstance(thing, type | FunctionType):
            is_built_in = BUILT_IN.get(thing.__name__) is thing
            return Node("type", extra=thing.__name__) if is_built_in else Node("declared", of=self._declare(thing))
        if isinstance(thing, Enum):
            return Node("enum", [self._value(thing.value)], of=self._declare(type(thing)), extra=thing.name)
        if isinstance(thing, MethodType):
            return Node("method", [self._value(thing.__self__)], extra=thing.__name__)
        if isinstance(thing, InterruptList):
            return Node("interrupts", self._values(map(symbol_of, thing.all)))
        if isinstance(thing, Spec):
            text = thing.model_dump_json(by_alias=True, exclude_unset=True)
            return Node("spec", of=self._declare(type(thing)), extra=text)
        return None

    def _instance(self, thing: Any) -> Node:
        kind = type(thing)
        of = self._declare(kind)
        if isinstance(thing, tuple) and hasattr(kind, "_fields"):
            return Node("named_tuple", self._values(thing), [*kind._fields], of)
        if kind.__new__ is not object.__new__:
            raise MisfitError(f"a behaviour keeps a {kind.__name__}, which is not plain data")
        if kind.__getstate__ is not object.__getstate__ and isinstance(own := thing.__getstate__(), dict):
            fields = own
        else:
            fields = {name: getattr(thing, name) for name in slots_of(kind) if hasattr(thing, name)}
            fields |= getattr(thing, "__dict__", {})
        fields = fields | getattr(kind, "saved_as", {})
        return Node("object", self._values(fields.values()), [*fields], of)
