"""Runs a behaviour's code, and keeps the value of every expression in it and where that value came from."""

import ast
import inspect
import linecache
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from types import CellType, FunctionType, MethodType
from typing import Any

from sandbox.config.behaviours import Hang
from sandbox.core.declarations import USERS_MODULE
from sandbox.plugins.watchdog import unwatched
from sandbox.why.rewriting import HOOKS, Site, Twin, twin_of

_FOLLOWED = (
    USERS_MODULE, "sandbox.modes.", "sandbox.bots.behaviours.", "sandbox.bots.bot", "sandbox.bots.errands",
    "sandbox.bots.parts.", "sandbox.bots.policy", "sandbox.bots.systems.",
)  # fmt: skip
_SUSPENDS = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
_MAX_VALUES = 50_000


class TooLongError(Hang):
    """The code works out more values than are worth keeping."""


@dataclass(slots=True, eq=False)
class Seen:
    """One evaluation of an expression."""

    site: Site
    value: Any
    parts: list["Seen"]
    """The expressions inside it that were evaluated, in order."""
    origin: "Seen | None" = None
    """For a variable: the expression that gave it this value."""
    run: "Run | None" = None
    """For a call or a property that was followed."""

    @property
    def node(self) -> ast.expr:
        return self.site.node

    @property
    def source(self) -> "Seen":
        """The expression that worked its value out, past any variables that carried it."""
        if isinstance(self.node, ast.NamedExpr) and self.parts:
            return self.parts[0].source
        return self.origin.source if self.origin else self


@dataclass(slots=True, eq=False)
class Run:
    """One call of a function that was followed."""

    definition: ast.FunctionDef
    steps: list[Seen] = field(default_factory=list)
    """The outermost expression of each statement that ran."""

    @property
    def returned(self) -> Seen | None:
        return self.steps[-1] if self.steps and isinstance(self.steps[-1].site.parent, ast.Return) else None

    def everything(self) -> Iterator[tuple["Run", Seen]]:
        """Every evaluation in it and in what it called, in the order in which they ended, each with its run."""

        def within(seen: Seen) -> Iterator[tuple[Run, Seen]]:
            for part in seen.parts:
                yield from within(part)
            if seen.run:
                yield from seen.run.everything()
            yield self, seen

        for step in self.steps:
            yield from within(step)


class Tracer:
    """Calls functions through their twins. It follows behaviours, modes and `Bot`, and simply calls anything else."""

    def __init__(self, users_sources: Mapping[str, bytes]) -> None:
        self._sources: dict[str, str | bytes] = dict(users_sources)
        self._globals: dict[str, dict[str, Any]] = {}
        self.stack: list[Any] = []
        """What has been evaluated, and is not yet part of anything."""
        self.left = 0

    def trace(self, function: Callable[..., Any], *arguments: Any) -> tuple[Any, Run | None]:
        """Return the function's result and how it came to it, or None if its source cannot be read."""
        self.stack, self.left = [], _MAX_VALUES
        result = self.follow(function)(*arguments)
        return result, self.stack[-1] if self.stack and isinstance(self.stack[-1], Run) else None

    def _source_of(self, function: FunctionType) -> str | bytes:
        path = function.__code__.co_filename
        if path not in self._sources:
            self._sources[path] = "".join(linecache.getlines(path, function.__globals__))
        return self._sources[path]

    def follow(self, callee: Any) -> Any:
        """Return what to call in its place."""
        bound = (callee.__self__,) if type(callee) is MethodType else ()
        function = unwatched(callee.__func__ if bound else callee)
        if type(function) is not FunctionType or function.__code__.co_flags & _SUSPENDS:
            return callee
        # A function that a twin defines reports already, as a part of that twin.
        if HOOKS in function.__code__.co_freevars or not function.__globals__.get("__name__", "").startswith(_FOLLOWED):
            return callee
        twin = twin_of(function.__code__, self._source_of(function))
        return partial(self._call, function, twin, len(self.stack), *bound) if twin else callee

    def _call(self, function: FunctionType, twin: Twin, mark: int, /, *arguments: Any, **keywords: Any) -> Any:
        given, start = [seen for seen in self.stack[mark:] if isinstance(seen, Seen)], len(self.stack)
        hooks = _Hooks(self, twin.sites)
        for name, value in (*zip(twin.code.co_varnames, arguments, strict=False), *keywords.items()):
            hooks.variables[name] = next((seen for seen in given if seen.value is value), None)
        cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
        cells[HOOKS] = CellType(hooks)
        # With a copy of its module's names, a `global` that it assigns to stays as it is for the fight.
        module = function.__globals__["__name__"]
        if module not in self._globals:
            self._globals[module] = dict(function.__globals__)
        closure = tuple(cells[name] for name in twin.code.co_freevars)
        made = FunctionType(twin.code, self._globals[module], function.__name__, function.__defaults__, closure)
        made.__kwdefaults__ = function.__kwdefaults__
        result = made(*arguments, **keywords)
        self.stack[start:] = [Run(twin.definition, [seen for seen in self.stack[start:] if isinstance(seen, Seen)])]
        return result


class _Hooks:
    """What one call of a twin reports to."""

    def __init__(self, tracer: Tracer, sites: list[Site]) -> None:
        self._tracer, self._sites, self.callee = tracer, sites, tracer.follow
        self.variables: dict[str, Seen | None] = {}

    def mark(self) -> int:
        return len(self._tracer.stack)

    def attribute(self, owner: Any, name: str) -> Any:
        member = getattr(type(owner), name, None)
        return self.callee(member.fget)(owner) if type(member) is property else getattr(owner, name)

    def note(self, index: int, mark: int, value: Any) -> Any:
        tracer, site = self._tracer, self._sites[index]
        tracer.left -= 1
        if tracer.left < 0:
            raise TooLongError
        inside = tracer.stack[mark:]
        seen = Seen(site, value, [part for part in inside if isinstance(part, Seen)])
        if inside and isinstance(inside[-1], Run):
            seen.run = inside[-1]
        if isinstance(site.node, ast.Name) and (origin := self.variables.get(site.node.id)) and origin.value is value:
            seen.origin = origin
        self.variables.update((target.id, seen) for target in site.targets if isinstance(target, ast.Name))
        tracer.stack[mark:] = [seen]
        return value
