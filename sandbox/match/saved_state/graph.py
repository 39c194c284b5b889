"""The form in which a fight's objects are stored: a flat list of nodes that refer to each other by number."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

Value = None | bool | int | float | str | tuple[int]
"""Plain data, or the number of a node."""


class MisfitError(Exception):
    """Why a state cannot be saved, or cannot be used."""


class Declared(Struct):
    """A class or a function, as the release that saved it had it."""

    module: str
    name: str
    fields: list[str] = []
    label: str = ""
    """Its `name` or `event`, which outlasts a renaming of the class."""
    is_state: bool = False


class Node(Struct, array_like=True, omit_defaults=True):
    """One object. `Flattener` shows what each kind puts in the other fields."""

    kind: str
    values: list[Value] = []
    keys: list[Value] = []
    of: int = -1
    """Its class, as a place in `Graph.declared`."""
    extra: Value = None
    content: bytes = b""

    def links(self) -> Iterator[int]:
        """The numbers of the nodes that it refers to."""
        return (value[0] for value in (*self.values, *self.keys, self.extra) if isinstance(value, tuple))


class Graph(Struct):
    """All that can be reached from the first node."""

    nodes: list[Node] = []
    declared: list[Declared] = []

    def add(self, node: Node) -> tuple[int]:
        self.nodes.append(node)
        return (len(self.nodes) - 1,)

    def name_of(self, node: Node) -> str:
        return self.declared[node.of].name if node.of >= 0 else node.kind


Symbol = tuple[Any, ...]
"""Names something that the scenario or the tuning supplies, and that is therefore not stored."""
