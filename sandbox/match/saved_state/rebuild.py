"""Makes a fight's objects from a `Graph`. No constructor runs, and the graph can name only what a `Catalogue` has."""

import copy
import dataclasses
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from random import Random
from types import FunctionType, MethodType
from typing import Any

import numpy as np

from sandbox.bots.hsm.interrupt import interrupt_list
from sandbox.config.spec import Spec
from sandbox.config.tunables.sections import Section
from sandbox.config.tuning.tuning import fixed_table
from sandbox.core.tables import Record, Table
from sandbox.match.saved_state.flatten import BUILT_IN, COLLECTIONS, MAPPINGS
from sandbox.match.saved_state.graph import Graph, MisfitError, Node, Symbol, Value

_MAX_TABLE_ROWS = 2**18


class Rebuilder:
    """Objects and containers are made empty and filled later, so that they can refer to each other in circles."""

    def __init__(self, graph: Graph, declared: Sequence[Any], surroundings: Mapping[Symbol, Any]) -> None:
        self._nodes, self._declared, self._surroundings = graph.nodes, declared, surroundings
        self.made: dict[int, Any] = {}
        """By node."""
        self._unfilled: dict[int, Node] = {}

    def rebuild(self) -> Any:
        """Return the first node's object. A graph that no fight could have given raises any kind of error."""
        root = self._value((0,))
        while self._unfilled:
            self._fill(*self._unfilled.popitem())
        for number, thing in list(self.made.items()):
            if self._nodes[number].kind == "object" and hasattr(thing, "__setstate__"):
                thing.__setstate__({name: getattr(thing, str(name)) for name in self._nodes[number].keys})
        return root

    def _value(self, value: Value) -> Any:
        if not isinstance(value, tuple):
            return value
        if (number := value[0]) not in self.made:
            node = self._nodes[number]
            if node.kind in (*MAPPINGS, "list", "set", "deque", "object"):
                self.made[number], self._unfilled[number] = self._empty(node), node
            else:
                self.made[number] = _MAKERS[node.kind](self, node, [*map(self._value, node.values)])
        return self.made[number]

    def _hashed(self, value: Value) -> Any:
        """A key's hash may depend on its fields, so those are filled first."""
        thing = self._value(value)
        if isinstance(value, tuple):
            node = self._nodes[value[0]]
            is_by_value = type(thing).__hash__ is not object.__hash__
            if is_by_value and value[0] in self._unfilled:
                self._fill(value[0], self._unfilled.pop(value[0]))
            for part in node.values if is_by_value else ():
                self._hashed(part)
        return thing

    def _empty(self, node: Node) -> Any:
        if node.kind == "object":
            return object.__new__(self._declared[node.of])
        if node.kind == "deque":
            return deque(maxlen=self._value(node.extra))
        return BUILT_IN[node.kind](self._value(node.extra)) if node.kind == "defaultdict" else BUILT_IN[node.kind]()

    def _fill(self, number: int, node: Node) -> None:
        thing = self.made[number]
        if node.kind == "object":
            for name, value in self._fields(node, [*map(self._value, node.values)]).items():
                object.__setattr__(thing, name, value)
        elif node.kind in MAPPINGS:
            for key, value in zip(node.keys, node.values, strict=True):
                thing[self._hashed(key)] = self._value(value)
        elif node.kind == "set":
            thing.update(map(self._hashed, node.values))
        else:
            thing.extend(map(self._value, node.values))

    def _fields(self, node: Node, values: list[Any]) -> dict[str, Any]:
        """With a dataclass's defaults for the fields that the node lacks."""
        kind, fields = self._declared[node.of], dict(zip(map(str, node.keys), values, strict=True))
        if any(name.startswith("__") for name in fields):
            raise MisfitError("it sets an attribute that belongs to Python")
        return {name: make() for name, make in defaults_of(kind).items() if name not in fields} | fields

    def _class(self, node: Node, base: type) -> Any:
        if not issubclass(kind := self._declared[node.of], base):
            raise MisfitError(f"{kind.__name__} is no longer a {base.__name__}")
        return kind

    def _table(self, node: Node, columns: list[Any]) -> Table[Any]:
        capacity, count = self._value(node.extra), len(columns[0])
        if not count <= capacity <= _MAX_TABLE_ROWS:
            raise MisfitError("it holds too large a table")
        table = Table(self._class(node, Record), capacity, count)
        for name, column in zip(node.keys, columns, strict=True):
            table.array[str(name)] = column
        return table

    def _settings(self, node: Node, columns: list[Any]) -> Any:
        section = self._class(node, Section)
        kept = {str(name): column for name, column in zip(node.keys, columns, strict=True) if name in section.fields}
        return fixed_table(section, kept, len(columns[0]))

    def _array(self, node: Node, _: list[Any]) -> np.ndarray:
        if (dtype := np.dtype(str(node.extra))).kind not in "biufc":
            raise MisfitError("it holds an array that is not of numbers")
        return np.frombuffer(node.content, dtype).reshape([*map(self._value, node.keys)]).copy()

    def _random(self, node: Node, _: list[Any]) -> Random:
        generator = Random(0)
        generator.setstate((Random.VERSION, tuple(np.frombuffer(node.content, "<u4").tolist()), node.extra))
        return generator

    def _enum(self, node: Node, value: list[Any]) -> Enum:
        kind = self._class(node, Enum)
        return kind.__members__[node.extra] if node.extra in kind.__members__ else kind(value[0])

    def _method(self, node: Node, owner: list[Any]) -> MethodType:
        kind, name = type(owner[0]), str(node.extra)
        if kind not in self._declared or name[:2] == "__" or not isinstance(getattr(kind, name, None), FunctionType):
            raise MisfitError(f"{kind.__name__} has no method {name}")
        return MethodType(getattr(kind, name), owner[0])

    def _interrupts(self, node: Node, symbols: list[Any]) -> Any:
        return interrupt_list(tuple(filter(None, map(self._surroundings.get, symbols))))


def defaults_of(kind: Any) -> dict[str, Callable[[], Any]]:
    """What makes the default of each field of a dataclass or a named tuple that has one."""
    given = dict(getattr(kind, "_field_defaults", {}))
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    given |= {field.name: field.default for field in fields if field.default is not dataclasses.MISSING}
    makers: dict[str, Any] = {name: lambda value=value: copy.copy(value) for name, value in given.items()}
    return makers | {f.name: f.default_factory for f in fields if f.default_factory is not dataclasses.MISSING}


_MAKERS: dict[str, Callable[[Rebuilder, Node, list[Any]], Any]] = {
    "tuple": lambda _, node, values: tuple(values),
    "frozenset": lambda self, node, _: COLLECTIONS[node.kind](map(self._hashed, node.values)),
    "named_tuple": lambda self, node, values: self._class(node, tuple)(**self._fields(node, values)),
    "outside": lambda self, node, _: self._surroundings[tuple(node.keys)],
    "row": lambda self, node, table: Table.__getitem__(table[0], self._value(node.extra)),
    "rows": lambda _, node, table: table[0].array,
    "table": Rebuilder._table,
    "settings": Rebuilder._settings,
    "array": Rebuilder._array,
    "random": Rebuilder._random,
    "bytes": lambda _, node, __: node.content,
    "complex": lambda _, node, parts: complex(*parts),
    "int": lambda _, node, __: int(str(node.extra), 16),
    "type": lambda _, node, __: BUILT_IN[str(node.extra)],
    "declared": lambda self, node, _: self._declared[node.of],
    "enum": Rebuilder._enum,
    "method": Rebuilder._method,
    "interrupts": Rebuilder._interrupts,
    "spec": lambda self, node, _: self._class(node, Spec).model_validate_json(node.extra),
}
