"""Finds the things near a place without measuring the distance to them all."""

import math
from collections import defaultdict
from collections.abc import Iterable
from operator import itemgetter
from typing import Generic, NamedTuple, TypeVar

from sandbox.config.spec import Point

T = TypeVar("T")
_LEAF_PLACES = 12


class _Node(NamedTuple):
    """A box round some places. It holds them, or two halves that do."""

    low: Point
    high: Point
    places: list[Point]
    halves: tuple["_Node", ...]

    def distance(self, at: Point) -> float:
        (x, y), (left, top), (right, bottom) = at, self.low, self.high
        return math.hypot(max(left - x, x - right, 0), max(top - y, y - bottom, 0))


def _build(places: list[Point]) -> _Node:
    xs, ys = zip(*places, strict=True)
    low, high = (min(xs), min(ys)), (max(xs), max(ys))
    if len(places) <= _LEAF_PLACES:
        return _Node(low, high, places, ())
    places.sort(key=itemgetter(high[1] - low[1] > high[0] - low[0]))
    middle = len(places) // 2
    return _Node(low, high, [], (_build(places[:middle]), _build(places[middle:])))


class PointIndex(Generic[T]):
    """A k-d tree of things, each at the place that it was given with. Answers keep the order of the things."""

    def __init__(self, placed: Iterable[tuple[Point, T]]) -> None:
        self._things: list[T] = []
        self._numbers: dict[Point, list[int]] = defaultdict(list)
        for at, thing in placed:
            self._numbers[at].append(len(self._things))
            self._things.append(thing)
        self._roots = [_build(list(self._numbers))] if self._things else []

    def within(self, at: Point, reach_m: float) -> list[T]:
        """Those that are no further away than this."""
        found: list[int] = []
        waiting = list(self._roots)
        while waiting:
            if (node := waiting.pop()).distance(at) <= reach_m:
                waiting += node.halves
                for place in node.places:
                    if math.dist(place, at) <= reach_m:
                        found += self._numbers[place]
        return [self._things[number] for number in sorted(found)]

    def nearest(self, at: Point) -> T | None:
        """Of several that are equally near, the first."""
        best, waiting = (math.inf, 0), [(0.0, root) for root in self._roots]
        while waiting:
            distance, node = waiting.pop()
            if distance <= best[0]:
                waiting += sorted(((half.distance(at), half) for half in node.halves), key=itemgetter(0), reverse=True)
                best = min([best, *((math.dist(place, at), self._numbers[place][0]) for place in node.places)])
        return self._things[best[1]] if self._things else None
