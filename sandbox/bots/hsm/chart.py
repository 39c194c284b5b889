"""The diagram of one parent state, and the states that each urge leads to."""

import inspect
from functools import cache
from typing import NamedTuple

from sandbox.bots.hsm.machine import Check, Parent, State
from sandbox.bots.hsm.source import Way, ways_from


class Chart(NamedTuple):
    children: tuple[type[State], ...]
    ways: dict[type[State], list[Way]]
    """Out of the parent itself and out of each child. A child's way to None goes back to the parent."""


_CHARTS: dict[type[State], Chart] = {}


def chart_of(parent: type[State]) -> Chart:
    if parent not in _CHARTS:
        _CHARTS[parent] = _read_chart(parent)
    return _CHARTS[parent]


def _read_chart(parent: type[State]) -> Chart:
    picks = ways_from(parent.pick, parent, parent) if issubclass(parent, Parent) else []
    ways = {parent: list(dict.fromkeys(picks + ways_from(parent.think, parent, parent)))}
    waiting = [way.to for way in ways[parent]]
    for child in waiting:
        if child and child not in ways:
            ways[child] = _leaving(child, parent)
            waiting += [way.to for way in ways[child]]
    return Chart(tuple(ways)[1:], ways)


def _leaving(child: type[State], parent: type[State]) -> list[Way]:
    """A child that is a parent too has a chart of its own, so only its endings belong in this one."""
    if issubclass(child, Parent):
        return [way for way in chart_of(child).ways[child] if way.to is None]
    return ways_from(child.think, child, parent)


@cache
def entries_of(check: Check) -> list[Way]:
    """The ways in which an urge starts a state."""
    return [way for way in ways_from(check) if way.to]


def summary_of(state: type[State]) -> str:
    return " ".join((inspect.getdoc(state) or "").partition("\n\n")[0].split())
