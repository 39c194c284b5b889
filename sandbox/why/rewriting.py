"""Compiles a twin of a function that reports the value of each expression in it, as pytest does for an `assert`.

Only the twin is rewritten, so the function that fights run costs nothing more.
"""

import __future__

import ast
import copy
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType
from typing import Any

HOOKS = "__why__"
"""The free variable through which a twin reports. `sandbox.why.tracing` fills it."""

_REPORTED = (
    ast.Name, ast.Attribute, ast.Subscript, ast.Constant, ast.Call, ast.Compare, ast.BoolOp, ast.UnaryOp, ast.BinOp,
    ast.IfExp, ast.NamedExpr, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Tuple, ast.List,
    ast.JoinedStr,
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Site:
    """One expression in a function's source."""

    node: ast.expr
    parent: ast.AST
    statement: ast.stmt
    targets: list[ast.expr]
    """What it is assigned to."""


@dataclass(frozen=True, eq=False)
class Twin:
    """A function's rewritten code, and the expressions that it reports by their index."""

    code: CodeType
    sites: list[Site]
    definition: ast.FunctionDef


@lru_cache(2048)
def twin_of(code: CodeType, source: str | bytes) -> Twin | None:
    """`source` is the text of the function's whole file. Returns None for a lambda, or if the text lacks it."""
    definition = _definitions_in(source).get((code.co_name, code.co_firstlineno))
    if definition is None:
        return None
    rewritten = copy.deepcopy(definition)
    rewriter = _Rewriter(dict(zip(ast.walk(rewritten), ast.walk(definition), strict=True)))
    rewritten.body = [rewriter.visit(statement) for statement in rewritten.body]
    # Its own class's name is needed for `super()` and for private names.
    owner = [name for name in code.co_qualname.split(".")[:-1] if name.isidentifier()][-1:] or ["_"]
    free = ", ".join(name for name in (HOOKS, *code.co_freevars) if name != "__class__")
    shell: Any = ast.parse(f"def shell({free}):\n class {owner[0]}: pass")
    shell.body[0].body[0].body = [rewritten]
    shell.body[0].body.insert(0, ast.Global([name for name in owner if name not in code.co_freevars] or ["_"]))
    flags = code.co_flags & __future__.annotations.compiler_flag
    made = compile(ast.fix_missing_locations(shell), code.co_filename, "exec", flags, dont_inherit=True)
    for name in ("shell", owner[0], code.co_name):
        made = next(inner for inner in made.co_consts if isinstance(inner, CodeType) and inner.co_name == name)
    return Twin(made, rewriter.sites, definition)


@lru_cache(256)
def _definitions_in(source: str | bytes) -> dict[tuple[str, int], ast.FunctionDef]:
    """A file's functions and methods, by their names and first lines."""
    functions = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    return {(node.name, min([node.lineno, *(line.lineno for line in node.decorator_list)])): node for node in functions}


def _hook(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load()), list(arguments), [])


class _Rewriter(ast.NodeTransformer):
    """Turns each expression `e` into `note(index, mark(), e)`, and lets the hooks follow calls and properties."""

    def __init__(self, originals: dict[ast.AST, Any]) -> None:
        self.sites: list[Site] = []
        self._originals = originals
        self._path: list[Any] = []

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern):
            return node
        original = self._originals[node]
        if not isinstance(node, ast.JoinedStr):
            self._path.append(original)
            self.generic_visit(node)
            self._path.pop()
        if not isinstance(node, _REPORTED) or not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return node
        if isinstance(node, ast.Tuple) and any(isinstance(item, ast.Slice) for item in node.elts):
            return node
        value: ast.expr = node
        if isinstance(node, ast.Call):
            node.func = _hook("callee", node.func)
        elif isinstance(node, ast.Attribute) and not node.attr.startswith("__"):
            value = _hook("attribute", node.value, ast.Constant(node.attr))
        statement = next(above for above in reversed(self._path) if isinstance(above, ast.stmt))
        self.sites.append(Site(original, self._path[-1], statement, _targets_of(original, self._path[-1], statement)))
        return ast.copy_location(_hook("note", ast.Constant(len(self.sites) - 1), _hook("mark"), value), node)


def _targets_of(node: ast.expr, parent: ast.AST, statement: ast.stmt) -> list[ast.expr]:
    targets: list[ast.expr] = []
    if isinstance(parent, ast.NamedExpr | ast.AnnAssign) and node is parent.value:
        targets = [parent.target]
    elif isinstance(statement, ast.Assign) and node is statement.value:
        targets = statement.targets
    elif isinstance(statement, ast.Assign) and parent is statement.value and isinstance(parent, ast.Tuple):
        unpacked = statement.targets[0]
        if isinstance(unpacked, ast.Tuple) and len(unpacked.elts) == len(parent.elts):
            targets = [unpacked.elts[parent.elts.index(node)]]
    return targets
