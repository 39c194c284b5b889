"""Fits a saved graph to the code as it is now, with the graph of a fight that has just begun as the pattern.

What was moved or renamed is found again. A new attribute gets the value that a fight begins with, and one that is gone
is dropped. Where that is not enough, the object is *lost*, and so is whatever holds it. A fight can do without a lost
state or blackboard entry, but without nothing else.
"""

from collections import defaultdict, deque
from collections.abc import Container
from typing import Any

import numpy as np
from msgspec.structs import replace

from sandbox.match.saved_state.classes import Catalogue, fields_of, slots_of
from sandbox.match.saved_state.flatten import COLLECTIONS, MAPPINGS
from sandbox.match.saved_state.graph import Graph, MisfitError, Node, Symbol, Value
from sandbox.match.saved_state.rebuild import defaults_of
from sandbox.match.saved_state.renames import WITH_FIELDS, follow_renames


class Migration:
    """Changes `saved` in place. Raises `MisfitError` if the fight cannot do without something that is lost."""

    def __init__(
        self, saved: Graph, fresh: Graph, catalogue: Catalogue, surroundings: Container[Symbol], guess: bool
    ) -> None:
        self._saved, self._fresh = saved, fresh
        taken = {one.name for one in saved.declared}
        self.declared: list[Any] = [catalogue.find(one, taken) for one in saved.declared]
        """The class or function for each of the saved graph's, or None."""
        self._fresh_declared = [catalogue.find(one, set()) for one in fresh.declared]
        self.dropped: set[str] = set()
        """The names of the lost classes that the fight goes on without."""
        self.shortened: set[int] = set()
        """The lists that held one."""
        self.has_changed = False
        self._examples = {self._fresh_declared[n.of]: n for n in reversed(fresh.nodes) if n.kind in WITH_FIELDS}
        self.guesses = follow_renames(saved, self.declared, self._examples, fresh, guess)
        self._twins: dict[int, int] = {}
        """For a saved node, the fresh one that is reached by the same path."""
        self._pair()
        self._borrowed: dict[int, Value] = {twin: (number,) for number, twin in self._twins.items()}
        causes = {number: self._fit(number, node, surroundings) for number, node in enumerate(saved.nodes[:])}
        if lost := {number: cause for number, cause in causes.items() if cause}:
            self._drop(lost)

    def _pair(self) -> None:
        waiting: deque[tuple[Value, Value]] = deque([((0,), (0,))])
        while waiting:
            old, new = waiting.popleft()
            if not isinstance(old, tuple) or not isinstance(new, tuple) or old[0] in self._twins:
                continue
            node, twin = self._saved.nodes[old[0]], self._fresh.nodes[new[0]]
            if node.kind == twin.kind and (node.of < 0 or self.declared[node.of] is self._fresh_declared[twin.of]):
                self._twins[old[0]] = new[0]
                theirs = _parts(twin, self._fresh, self._fresh_declared)
                ours = _parts(node, self._saved, self.declared)
                # A table's columns are as long as it has rows, and making it checks them.
                if node.kind not in ("table", "settings"):
                    waiting.extend((value, theirs[key]) for key, value in ours.items() if key in theirs)

    def _fit(self, number: int, node: Node, surroundings: Container[Symbol]) -> str | None:
        """Return why the node is lost, if it is."""
        twin = self._fresh.nodes[self._twins[number]] if number in self._twins else None
        if node.kind == "outside" and tuple(node.keys) not in surroundings:
            return f"there is no {' '.join(str(part) for part in node.keys if part is not None)} any more"
        # Kernels rely on these sizes, and check no bounds.
        if twin and node.kind == "array" and (node.keys, node.extra) != (twin.keys, twin.extra):
            return "an array has another shape now"
        if twin and node.kind == "table" and node.extra != twin.extra:
            return f"the table of {self._saved.name_of(node)} has another size now"
        if node.of < 0:
            return None
        if self.declared[node.of] is None:
            return f"there is no {self._saved.name_of(node)} any more"
        return self._fit_fields(node, twin) if node.kind in WITH_FIELDS else None

    def _fit_fields(self, node: Node, twin: Node | None) -> str | None:
        kind, then = self.declared[node.of], {*self._saved.declared[node.of].fields}
        if (now := fields_of(kind)) == then:
            return None
        self.has_changed, gone, new = True, then - now, sorted(now - then)
        if gone and new:
            # That may be a new name for the same thing, whose value must not be lost silently.
            return f"{kind.__name__} has {new[0]} now, and no {min(gone)}"
        fields = {key: value for key, value in zip(node.keys, node.values, strict=True) if key not in gone}
        pattern = twin or self._examples.get(kind)
        starts = dict(zip(pattern.keys, pattern.values, strict=True)) if pattern else {}
        for name in new:
            if node.kind == "table" and name in starts:
                fields[name] = self._column(starts[name], node)
            elif name in starts and (twin or self._is_plain(starts[name])):
                fields[name] = self._borrow(starts[name], self._borrowed if twin else {})
            elif not (twin or name in defaults_of(kind) or (hasattr(kind, name) and name not in slots_of(kind))):
                return f"{kind.__name__} has {name} now"
        node.keys, node.values = [*fields], [*fields.values()]
        return None

    def _column(self, fresh: Any, table: Node) -> Value:
        other: Any = table.values[0]
        column: Any = self._fresh.nodes[fresh[0]]
        shape: Any = [self._saved.nodes[other[0]].keys[0], *column.keys[1:]]
        content = np.resize(np.frombuffer(column.content, column.extra), shape).tobytes()
        return self._saved.add(replace(column, content=content, keys=shape))

    def _is_plain(self, value: Value) -> bool:
        node = self._fresh.nodes[value[0]] if isinstance(value, tuple) else None
        return node is None or (node.kind in COLLECTIONS | MAPPINGS and not any(node.links()))

    def _borrow(self, value: Value, known: dict[int, Value]) -> Value:
        """Copy a value of the fresh graph into the saved one. What it refers to is, where possible, already there."""
        if not isinstance(value, tuple):
            return value
        if value[0] not in known:
            source = self._fresh.nodes[value[0]]
            known[value[0]] = self._saved.add(node := replace(source))
            if source.of >= 0:
                node.of = len(self.declared)
                self.declared.append(self._fresh_declared[source.of])
                self._saved.declared.append(self._fresh.declared[source.of])
            node.values, node.keys = ([self._borrow(v, known) for v in part] for part in (source.values, source.keys))
            node.extra = self._borrow(source.extra, known)
        return known[value[0]]

    def _drop(self, lost: dict[int, str]) -> None:
        nodes, holders, waiting = self._saved.nodes, defaultdict(list), deque(lost)
        self.has_changed = True
        for number, node in enumerate(nodes):
            for link in node.links():
                holders[link].append(number)
        spare = self._spare_classes()
        while waiting:
            node = nodes[number := waiting.popleft()]
            for holder in holders[number]:
                if node.of in spare and nodes[holder].kind in ("list", *MAPPINGS):
                    _remove(nodes[holder], (number,))
                    self.shortened.add(holder)
                    self.dropped.add(self._saved.name_of(node))
                elif holder not in lost:
                    lost[holder] = lost[number]
                    waiting.append(holder)
        if 0 in lost:
            raise MisfitError(lost[0])

    def _spare_classes(self) -> set[int]:
        """States, and the classes that are keys: those of blackboard entries, bot systems and cooldowns."""
        nodes = self._saved.nodes
        keys = (nodes[key[0]] for node in nodes for key in node.keys if isinstance(key, tuple))
        states = {number for number, one in enumerate(self._saved.declared) if one.is_state}
        return states | {key.of for key in keys if key.kind == "declared"}


def _parts(node: Node, graph: Graph, declared: list[Any]) -> dict[Any, Value]:
    """A node's values, by keys that mean the same in both graphs."""
    if not node.keys:
        return dict(enumerate(node.values))
    parts = {}
    for key, value in zip(node.keys, node.values, strict=False):
        if not isinstance(key, tuple):
            parts[key] = value
        elif graph.nodes[key[0]].kind == "declared":
            parts[declared[graph.nodes[key[0]].of]] = value
    return parts


def _remove(container: Node, value: Value) -> None:
    keys = container.keys or [None] * len(container.values)
    kept = [pair for pair in zip(keys, container.values, strict=True) if value not in pair]
    container.values = [item for _, item in kept]
    container.keys = [key for key, _ in kept] if container.keys else []
