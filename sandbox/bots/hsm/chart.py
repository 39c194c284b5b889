"""The graph that states declare, for the inspector and the reference to draw."""

import inspect
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sandbox.bots.hsm.state import Parent, State, declared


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


def paths_from(starts: Iterable[type[State]], within: tuple[type[State], ...] = ()) -> Iterator[str]:
    """Every state path that a bot can come to, once it has entered one of `starts` inside the parents `within`."""
    reached = list(dict.fromkeys(starts))
    for state in reached:
        reached += [following for following in declared(state, "transitions") if following not in reached]
        if not issubclass(state, Parent):
            yield "/".join(each.name for each in (*within, state))
        elif state not in within:
            yield from paths_from(declared(state, "children"), (*within, state))


def summary_of(documented: object) -> str:
    """The first paragraph of a docstring, on one line."""
    return " ".join((inspect.getdoc(documented) or "").partition("\n\n")[0].split())
