"""The diagram of every state, in every mode."""

import ast
import operator
import sys
from collections.abc import Iterator
from types import ModuleType

from sandbox.bots.hsm.chart import Chart, chart_of, entries_of, summary_of
from sandbox.bots.hsm.machine import INTERRUPTS, Interrupt
from sandbox.bots.hsm.source import Edge, tree_of
from sandbox.bots.hsm.state import Parent, State
from sandbox.cli.reference import page, table
from sandbox.config.names import CLASSES
from sandbox.modes import MODES

_INTRODUCTION = """\
# State diagrams

Every state that a [bot](bots.md) can be in. `python -m sandbox.cli.reference` writes this page from the states' source,
and the [inspector](inspecting.md) draws the same diagrams live.

An urge starts a parent state, and interrupts whatever an urge of lower rank began. The parent picks a child, and may
change it at any think. A dotted arrow means that the child has finished, so the parent picks again. When the parent
ends, the highest urge that applies starts the next. In a reason, ‹this› is what is known only in a fight."""


@page("docs/states.md")
def states_page() -> str:
    drawn: list[type[State]] = []
    shared = "These are the urges of every mode that does not replace them."
    parts = [_INTRODUCTION, *_section("Shared by the modes", shared, INTERRUPTS, drawn)]
    plain = []
    for name, mode in sorted(MODES.items()):
        if interrupts := list(_urges_under(".".join(mode.__module__.split(".")[:3]))):
            own = "The urges that this mode makes itself. The inspector shows which shared ones a bot keeps."
            parts += _section(f"Mode `{name}`", own, interrupts, drawn)
        else:
            plain.append(f"`{name}`")
    parts += ["## Other modes", f"{', '.join(plain)} add no states of their own."]
    return "\n\n".join(parts) + "\n"


def _urges_under(package: str) -> Iterator[Interrupt]:
    """A mode hands its urges out bot by bot, so they are found where its source makes them."""
    for name, module in sorted(sys.modules.items()):
        for node in ast.walk(tree_of(module)) if f"{name}.".startswith(f"{package}.") else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "Interrupt":
                check = getattr(module, ast.unparse(node.args[0]))
                yield Interrupt(check, _rank(node.args[1], module), seated=None)


def _rank(node: ast.expr, module: ModuleType) -> int:
    if isinstance(node, ast.BinOp):
        combine = operator.add if isinstance(node.op, ast.Add) else operator.sub
        return combine(_rank(node.left, module), _rank(node.right, module))
    return getattr(module, node.id) if isinstance(node, ast.Name) else ast.literal_eval(node)


def _section(title: str, note: str, interrupts: list[Interrupt], drawn: list[type[State]]) -> Iterator[str]:
    rows, waiting = [], []
    for interrupt in sorted(interrupts, key=lambda interrupt: (-interrupt.priority, interrupt.name)):
        who = "any" if interrupt.classes == CLASSES else ", ".join(interrupt.classes)
        for state in dict.fromkeys(edge.to for edge in entries_of(interrupt.check) if edge.to):
            edges = [edge for edge in entries_of(interrupt.check) if edge.to is state]
            rows.append(
                [str(interrupt.priority), f"`{state.name}`", who + " (seated)" * bool(interrupt.seated), *_told(edges)]
            )
            waiting.append(state)
    yield from (f"## {title}", note, table(["Rank", "Starts", "Classes", "When", "Tunables"], rows))
    for state in waiting:
        if state not in drawn:
            drawn.append(state)
            chart = chart_of(state)
            waiting += [child for child in chart.children if issubclass(child, Parent)]
            yield from (f"### `{state.name}`", summary_of(state), _diagram(state, chart), _legend(state, chart))


def _told(edges: list[Edge]) -> tuple[str, str]:
    reasons = dict.fromkeys(edge.why for edge in edges if edge.why)
    return "; ".join(reasons), ", ".join(dict.fromkeys(f"`{edge.tunable}`" for edge in edges if edge.tunable))


def _diagram(parent: type[State], chart: Chart) -> str:
    ids = {state: f"s{number}" for number, state in enumerate(chart.edges)}
    lines = [f'{ids[parent]}(["{parent.name}"])', *(f'{ids[child]}["{child.name}"]' for child in chart.children)]
    arrows: dict[tuple[str, str, str], list[Edge]] = {}
    for state, edges in chart.edges.items():
        for edge in edges:
            ends = edge.to is None and (edge.gives_up or state is parent)
            target = ids[edge.to] if edge.to else 'over(("end"))' if ends else ids[parent]
            arrows.setdefault((ids[state], "-->" if edge.to or ends else "-.->", target), []).append(edge)
    for (start, arrow, target), edges in arrows.items():
        label = _told(edges)[0].replace('"', "#quot;")
        # Only a step to a named state is labelled; the reasons for the rest would bury the diagram.
        lines.append(f'{start} {arrow}|"{label}"| {target}' if label and edges[0].to else f"{start} {arrow} {target}")
    return "\n    ".join(["```mermaid\nflowchart LR", *lines]) + "\n```"


def _legend(parent: type[State], chart: Chart) -> str:
    rows = []
    for state, edges in chart.edges.items():
        endings = _told([edge for edge in edges if edge.to is None])[0]
        rows.append([f"`{state.name}`", "" if state is parent else summary_of(state), endings, _told(edges)[1]])
    return table(["State", "Does", "Ends when", "Tunables"], rows)
