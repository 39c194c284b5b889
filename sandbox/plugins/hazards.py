"""Reads a user's file for what would make a fight unrepeatable or a bot a cheat, or would silently do nothing."""

import ast
import re
from collections.abc import Iterator

from sandbox.config.behaviours import BehaviourError

_CHANCE = re.compile(r"(random|numpy\.random|secrets|uuid)\.\w+|os\.urandom")
_SEEDABLE = ("Random", "default_rng", "RandomState", "Generator")
_CLOCK = re.compile(r"time\.(time|monotonic|perf_counter|process_time)(_ns)?|datetime\.\w+\.(now|utcnow|today)")
_MUTATORS = {"append", "add", "extend", "insert", "update", "setdefault", "pop", "remove", "discard", "clear"}
# What other engines call a state's methods.
_HOOKS_ELSEWHERE = {"on_enter": "enter", "on_exit": "leave", "on_think": "think", "on_update": "think"}
_UNREPEATABLE = "is not deterministic"
_OUTSIDE = "keeps state outside the fight, where it cannot be copied, so the fight is not deterministic"
_KEEP_IT = "Keep it on `self`, or in `bot.blackboard`"


def hazards_in(path: str, text: bytes) -> list[BehaviourError]:
    tree = ast.parse(text)
    aliases, shared = _aliases(tree), _top_names(tree)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    found = {}
    for function in functions:
        inside = list(ast.walk(function))
        own = {node.id for node in inside if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        own |= {node.arg for node in inside if isinstance(node, ast.arg)}
        for node in inside:
            for cause in (*_chance(node, aliases), *_outside(node, shared - own), *_cheating(node), *_idle(node)):
                found[getattr(node, "lineno", function.lineno)] = cause
    return [BehaviourError(cause, path, line) for line, cause in sorted(found.items())]


def _aliases(tree: ast.Module) -> dict[str, str]:
    """The full name of whatever is imported, by the name that the file uses."""
    aliases: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            aliases |= {one.asname or one.name: one.name for one in node.names}
        elif isinstance(node, ast.ImportFrom):
            aliases |= {one.asname or one.name: f"{node.module}.{one.name}" for one in node.names}
    return aliases


def _top_names(tree: ast.Module) -> set[str]:
    """The variables and classes of the module."""
    assignments = [node for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign)]
    names = [name for node in assignments for name in ast.walk(node) if isinstance(name, ast.Name)]
    classes = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
    return classes | {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _root(node: ast.AST) -> str:
    """`a` for `a.b[0].c`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _chance(node: ast.AST, aliases: dict[str, str]) -> Iterator[str]:
    if isinstance(node, ast.Call) and (root := _root(node.func)) in aliases:
        called = aliases[root] + ast.unparse(node.func).removeprefix(root)
        if _CHANCE.fullmatch(called) and not (called.endswith(_SEEDABLE) and (node.args or node.keywords)):
            yield f"{_UNREPEATABLE}: {called} ignores the fight's seed. Draw from `bot.rng`, or a mode's `self.rng`"
        elif _CLOCK.fullmatch(called):
            yield f"{_UNREPEATABLE}: {called} reads the real clock. Use `bot.now`, or a mode's `self.now`"


def _outside(node: ast.AST, shared: set[str]) -> Iterator[str]:
    if isinstance(node, ast.Global):
        yield f"`{node.names[0]}` {_OUTSIDE}. {_KEEP_IT}"
    elif isinstance(node, ast.Attribute | ast.Subscript) and (root := _root(node)) in shared:
        mutates = isinstance(node, ast.Attribute) and node.attr in _MUTATORS
        if mutates or not isinstance(node.ctx, ast.Load):
            yield f"`{root}` {_OUTSIDE}. {_KEEP_IT}"


def _idle(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.FunctionDef) and node.name in _HOOKS_ELSEWHERE:
        yield f"`{node.name}` is never called; did you mean `{_HOOKS_ELSEWHERE[node.name]}`?"
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Attribute) and _root(node.value) == "bot":
        yield f"`{ast.unparse(node)}` does nothing; did you mean `{ast.unparse(node)}()`?"


def _cheating(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Attribute) and _root(node) == "bot":
        if node.attr.startswith("_") and not node.attr.endswith("__"):
            yield f"`{ast.unparse(node)}` is internal, and may show what the bot cannot know"
        elif isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "bot.body":
            yield f"`{ast.unparse(node)}` is only to be read: a bot acts through the same commands as a player"
