"""Finds the tests that kept a traced function from doing something."""

import ast
from collections.abc import Callable, Iterable

from sandbox.why.tracing import Run, Seen

Wanted = Callable[[ast.AST], bool]
"""Picks out the code that does the thing."""


def gives_something(node: ast.AST) -> bool:
    return isinstance(node, ast.Return) and not isinstance(node.value, ast.Constant | None)


def gives_nothing(node: ast.AST) -> bool:
    return isinstance(node, ast.Return) and not gives_something(node) and not getattr(node.value, "value", None)


def calls(*names: str) -> Wanted:
    return lambda node: isinstance(node, ast.Call) and getattr(node.func, "attr", "") in names


def holds(nodes: Iterable[ast.AST], wanted: Wanted) -> bool:
    return any(wanted(inner) for node in nodes for inner in ast.walk(node))


def branch_taken(step: Seen) -> list[ast.stmt] | None:
    """The statements that a test chose; None if the step is no test."""
    if isinstance(statement := step.site.parent, ast.If):
        return statement.body if step.value else statement.orelse
    return None


def enclosing_test(run: Run, seen: Seen) -> Seen | None:
    """The test of the innermost `if` that an expression stands under."""
    statement = seen.site.statement
    return next(
        (step for step in reversed(run.steps) if holds(branch_taken(step) or (), lambda node: node is statement)), None
    )


def blockers(run: Run, wanted: Wanted) -> list[Seen]:
    """The tests that led away from the wanted code, and the empty lists of the loops that hold it, in order.

    Of a test in a loop, the last pass counts.
    """
    found: dict[ast.AST, Seen] = {}
    for step in run.steps:
        statement, taken = step.site.parent, branch_taken(step)
        if isinstance(statement, ast.For):
            blocks = holds(statement.body, wanted) and not any(
                other.site.parent is statement.body[0] or other.site.statement is statement.body[0]
                for other in run.steps
            )
        elif isinstance(statement, ast.If) and taken is not None:
            leaves = bool(taken) and isinstance(taken[-1], ast.Return | ast.Continue | ast.Break)
            later = (node for node in ast.walk(run.definition) if getattr(node, "lineno", 0) > statement.lineno)
            skipped = statement.orelse if step.value else statement.body
            blocks = not holds(taken, wanted) and (holds(skipped, wanted) or (leaves and any(map(wanted, later))))
        else:
            continue
        found.pop(statement, None)
        if blocks:
            found[statement] = step
    return list(found.values())
