"""The diagram of one parent state, and the states that each urge leads to."""

import inspect
from functools import cache
from typing import NamedTuple

from sandbox.bots.hsm.machine import Check
from sandbox.bots.hsm.source import Edge, ways_from
from sandbox.bots.hsm.state import Parent, State


class Chart(NamedTuple):
    children: tuple[type[State], ...]
    edges: dict[type[State], list[Edge]]
    """Out of the parent itself and out of each child. A child's way to None goes back to the parent."""


_CHARTS: dict[type[State], Chart] = {}


def chart_of(parent: type[State]) -> Chart:
    if parent not in _CHARTS:
        _CHARTS[parent] = _read_chart(parent)
    return _CHARTS[parent]


def _read_chart(parent: type[State]) -> Chart:
    picks = ways_from(parent.pick, parent, parent) if issubclass(parent, Parent) else []
    edges = {parent: list(dict.fromkeys(picks + ways_from(parent.think, parent, parent)))}
    waiting = [edge.to for edge in edges[parent]]
    for child in waiting:
        if child and child not in edges:
            edges[child] = _leaving(child, parent)
            waiting += [edge.to for edge in edges[child]]
    return Chart(tuple(edges)[1:], edges)


def _leaving(child: type[State], parent: type[State]) -> list[Edge]:
    """A child that is a parent too has a chart of its own, so only its endings belong in this one."""
    if issubclass(child, Parent):
        return [edge for edge in chart_of(child).edges[child] if edge.to is None]
    return ways_from(child.think, child, parent)


@cache
def entries_of(check: Check) -> list[Edge]:
    """The ways in which an urge starts a state."""
    return [edge for edge in ways_from(check) if edge.to]


def summary_of(state: type[State]) -> str:
    return " ".join((inspect.getdoc(state) or "").partition("\n\n")[0].split())
