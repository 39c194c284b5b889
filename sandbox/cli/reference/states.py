"""The diagram of every state, in every mode."""

from collections.abc import Iterator

from sandbox.bots.hsm.chart import StateChart, chart_of, summary_of
from sandbox.bots.hsm.interrupt import Interrupt, InterruptList, interrupts_of
from sandbox.bots.hsm.state import Parent, State
from sandbox.cli.reference import page, table
from sandbox.config.names import CLASS_ROLES
from sandbox.modes import MODES

_INTRODUCTION = """\
# State diagrams

This page shows every state that a [bot](bots.md) can be in. `python -m sandbox.cli.reference` writes it from what the
states declare, and the [inspector](inspecting.md) draws the same diagrams for a bot in a fight.

An *interrupt* is a reason to start a state. It breaks off whatever an interrupt of lower priority began. Most states
that it starts are *parents*: a parent picks a child, and may change it at any time. When a child finishes, its parent
picks again. When the parent finishes, the highest interrupt that applies starts the next state."""


@page("docs/states.md")
def states_page() -> str:
    drawn: list[type[State]] = []
    shared = "Every mode has these interrupts, unless it replaces them."
    parts = [_INTRODUCTION, *_section("Shared by the modes", shared, interrupts_of(None), drawn)]
    for name in filter(interrupts_of, sorted(MODES)):
        own = "These are the mode's own interrupts. The inspector shows which of the shared ones a bot keeps."
        parts += _section(f"Mode `{name}`", own, interrupts_of(name), drawn)
    plain = ", ".join(f"`{name}`" for name in sorted(MODES) if not interrupts_of(name))
    return "\n\n".join([*parts, "## Other modes", f"{plain} add no states of their own."]) + "\n"


def _section(title: str, note: str, interrupts: list[Interrupt], drawn: list[type[State]]) -> Iterator[str]:
    ranked = InterruptList(tuple(interrupts)).all
    rows = [
        [
            str(one.priority),
            f"`{one.name}`",
            ", ".join(f"`{state.name}`" for state in one.to),
            ("any" if one.roles == CLASS_ROLES else ", ".join(one.roles)) + " (seated)" * bool(one.seated),
            summary_of(one.check),
        ]
        for one in ranked
    ]
    yield from (f"## {title}", note, table(["Priority", "Interrupt", "Starts", "Roles", "When"], rows))
    waiting = [state for one in ranked for state in one.to]
    for state in waiting:
        if state not in drawn:
            drawn.append(state)
            yield from (f"### `{state.name}`", summary_of(state))
            if (chart := chart_of(state)).children:
                waiting += [child for child in chart.children if issubclass(child, Parent)]
                yield from (_diagram(state, chart), _legend(chart))


def _diagram(parent: type[State], chart: StateChart) -> str:
    ids = {state: f"s{number}" for number, state in enumerate(chart.edges)}
    lines = [f'{ids[parent]}(["{parent.name}"])', *(f'{ids[child]}["{child.name}"]' for child in chart.children)]
    lines += [f"{ids[state]} --> {ids[edge.to]}" for state, edges in chart.edges.items() for edge in edges]
    return "\n    ".join(["```mermaid\nflowchart LR", *lines]) + "\n```"


def _legend(chart: StateChart) -> str:
    def entries(child: type[State]) -> str:
        sources: dict[str, list[str]] = {}
        for state, edges in chart.edges.items():
            for edge in edges:
                if edge.to is child and edge.why:
                    sources.setdefault(edge.why, []).extend([f"`{state.name}`"] * (state in chart.children))
        return "; ".join(f"from {', '.join(names)}: {why}" if names else why for why, names in sources.items())

    rows = [[f"`{child.name}`", summary_of(child), entries(child)] for child in chart.children]
    return table(["State", "What it does", "Entered when"], rows)
