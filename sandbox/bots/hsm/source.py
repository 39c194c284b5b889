"""Finds the transitions that a function can return, by reading its source and that of what it calls."""

import ast
import inspect
from collections.abc import Callable, Iterator
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from sandbox.bots.hsm.state import State, Transition, finish, give_up
from sandbox.config.tunables.sections import TUNABLES

_OURS = ("sandbox.bots.", "sandbox.modes.")
_MACHINES_OWN = ("think", "pick", "enter", "leave")


class Edge(NamedTuple):
    """A transition, as the source has it."""

    to: type[State] | None
    why: str
    tunable: str | None
    gives_up: bool = False


@cache
def tree_of(module: ModuleType | None) -> ast.Module:
    return ast.parse(inspect.getsource(module)) if module else ast.Module([], [])


@cache
def _definitions(module: ModuleType | None) -> dict[int, ast.FunctionDef]:
    """By first line, which is that of the first decorator."""
    found = (node for node in ast.walk(tree_of(module)) if isinstance(node, ast.FunctionDef))
    return {min([node.lineno, *(part.lineno for part in node.decorator_list)]): node for node in found}


@cache
def _nodes(function: FunctionType) -> list[ast.AST]:
    """Of its body alone, since annotations name states that it never enters."""
    found = _definitions(inspect.getmodule(function)).get(function.__code__.co_firstlineno)
    nodes = [node for statement in found.body for node in ast.walk(statement)] if found else []
    return sorted(nodes, key=lambda node: getattr(node, "lineno", 0))


def ways_from(function: Callable[..., Any], owner: type | None = None, parent: type | None = None) -> list[Edge]:
    """`owner` is the class of `self`, and `parent` the state that holds it."""
    assert isinstance(function, FunctionType)
    return list(dict.fromkeys(_Reader(function, owner, parent, ()).edges()))


class _Reader(NamedTuple):
    function: Any
    owner: type | None
    parent: type | None
    callers: tuple[Any, ...]

    def edges(self) -> Iterator[Edge]:
        nodes = _nodes(self.function)
        kept = {node.value for node in nodes if isinstance(node, ast.Assign)}
        for node in nodes:
            if isinstance(node, ast.Call):
                yield from self._built(node)
                for callee in self._callees(node.func):
                    # A parent that holds on to what its base class picked does so to put its own child there.
                    replaced = node in kept and callee.function.__name__ == self.function.__name__ == "pick"
                    yield from (edge for edge in callee.edges() if not (replaced and edge.to))

    def _built(self, call: ast.Call) -> Iterator[Edge]:
        """A call of `finish`, of `give_up`, or of a tuple that, as `Transition` does, has a state and a `why`."""
        made = self._global(call.func)
        ends = made is finish or made is give_up
        fields: tuple[str, ...] = ("why", "tunable") if ends else getattr(made, "_fields", ())
        if "why" not in fields or made is Edge:
            return
        given = dict(zip(fields, call.args, strict=False)) | {word.arg: word.value for word in call.keywords}
        first = given.get(fields[0])
        nothing = ends or (made is Transition and isinstance(first, ast.Constant))
        keys = self._texts(given.get("tunable"))
        key = keys[0] if len(keys) == 1 and keys[0] in TUNABLES else None
        for to in (None,) if nothing else self._states(first):
            for why in self._texts(given.get("why")):
                yield Edge(to, why, key or None, made is give_up)

    def _global(self, node: ast.AST) -> Any:
        return self.function.__globals__.get(node.id) if isinstance(node, ast.Name) else None

    def _callees(self, node: ast.AST) -> Iterator["_Reader"]:
        found: list[tuple[Any, type | None]] = [(self._global(node), None)]
        if isinstance(node, ast.Attribute):
            receiver, name = ast.unparse(node.value), node.attr
            if receiver == "self":
                found = [(getattr(self.owner, name, None), self.owner)]
            elif receiver == "super()" and self.owner:
                versions = [vars(base)[name] for base in self.owner.__mro__ if name in vars(base)]
                later = versions[versions.index(self.function) + 1 :] if self.function in versions else versions
                found = [(version, self.owner) for version in later[:1]]
            elif isinstance(node.value, ast.Subscript) and isinstance(table := self._global(node.value.value), dict):
                found = [(getattr(type(entry), name, None), type(entry)) for entry in table.values()]
            elif name not in _MACHINES_OWN:
                found = [(getattr(self.parent, name, None), self.parent)]
        callers = (*self.callers, self.function)
        for function, owner in found:
            ours = isinstance(function, FunctionType) and function.__module__.startswith(_OURS)
            if ours and function not in (*callers, finish, give_up):
                yield _Reader(function, owner, self.parent, callers)

    def _assigned(self, name: ast.Name) -> Iterator[ast.expr]:
        for node in _nodes(self.function):
            if isinstance(node, ast.Assign | ast.NamedExpr | ast.AnnAssign) and node.value:
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                pairs = [(target, node.value)]
                if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                    pairs = list(zip(target.elts, node.value.elts, strict=False))
                for place, value in pairs:
                    if isinstance(place, ast.Name) and place.id == name.id and _end(value) < _end(name):
                        yield value

    def _states(self, node: ast.AST | None) -> list[type[State]]:
        """Those that an expression can give, or give one of."""
        if isinstance(node, ast.IfExp):
            return self._states(node.body) + self._states(node.orelse)
        if isinstance(node, ast.BoolOp):
            return [state for value in node.values for state in self._states(value)]
        if isinstance(node, ast.Subscript):
            return self._states(node.value)
        if isinstance(node, ast.Dict | ast.Tuple):
            entries = node.values if isinstance(node, ast.Dict) else node.elts
            return [state for entry in entries for state in self._states(entry)]
        if isinstance(node, ast.Attribute) and node.attr == "to" and isinstance(node.value, ast.Call):
            return [edge.to for callee in self._callees(node.value.func) for edge in callee.edges() if edge.to]
        if isinstance(node, ast.Call):
            returned = [
                state
                for callee in self._callees(node.func)
                for statement in _nodes(callee.function)
                if isinstance(statement, ast.Return)
                for state in callee._states(statement.value)
            ]
            return returned or self._states(node.func)
        if isinstance(node, ast.Name):
            value = self._global(node)
            known = [v for v in (value.values() if isinstance(value, dict) else [value]) if inspect.isclass(v)]
            local = [state for value in self._assigned(node) for state in self._states(value)]
            return local or [kind for kind in known if issubclass(kind, State)]
        return []

    def _texts(self, node: ast.AST | None) -> list[str]:
        if node is None:
            return [""]
        if isinstance(node, ast.Constant):
            return [str(node.value or "")]
        if isinstance(node, ast.JoinedStr):
            return ["".join(str(part.value) if isinstance(part, ast.Constant) else _gap(part) for part in node.values)]
        if isinstance(node, ast.IfExp):
            return self._texts(node.body) + self._texts(node.orelse)
        if isinstance(node, ast.Name):
            return [text for value in self._assigned(node) for text in self._texts(value)] or [""]
        return [""]


def _gap(node: ast.AST) -> str:
    """What is known only in a fight, by the name that the source has for it."""
    if isinstance(node, ast.FormattedValue | ast.Subscript):
        return _gap(node.value)
    if isinstance(node, ast.Attribute):
        return _gap(node.value) if node.attr == "name" else f"‹{node.attr.strip('_').lower()}›"
    if isinstance(node, ast.Call):
        return _gap(node.args[-1]) if ast.unparse(node.func).endswith("name_of") else "…"
    return f"‹{node.id.strip('_').lower()}›" if isinstance(node, ast.Name) else "…"


def _end(node: ast.expr) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0
