"""The graph that states declare, for the inspector and the reference to draw."""

import inspect
from typing import NamedTuple

from sandbox.bots.hsm.state import State, declared


class Edge(NamedTuple):
    """A declared transition."""

    to: type[State]
    why: str


class StateChart(NamedTuple):
    """A parent, and every child that the bot can reach within it."""

    children: tuple[type[State], ...]
    edges: dict[type[State], list[Edge]]
    """From the parent to the children that it picks, and from each child to the others."""


def chart_of(parent: type[State]) -> StateChart:
    edges = {parent: [Edge(*edge) for edge in declared(parent, "children").items()]}
    reached = [edge.to for edge in edges[parent]]
    for child in reached:
        if child not in edges:
            edges[child] = [Edge(*edge) for edge in declared(child, "transitions").items()]
            reached += [edge.to for edge in edges[child]]
    return StateChart(tuple(edges)[1:], edges)


def summary_of(documented: object) -> str:
    """The first paragraph of a docstring, on one line."""
    return " ".join((inspect.getdoc(documented) or "").partition("\n\n")[0].split())
