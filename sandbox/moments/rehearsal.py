"""Runs a fight for a few seconds, and notes what is needed to compare it with another run."""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeVar

from sandbox.config.names import TICK_S
from sandbox.config.spec import Point
from sandbox.expectations.judge import Judge
from sandbox.match.inputs import Input
from sandbox.match.match import Match
from sandbox.world.things import Actor

T = TypeVar("T")
Work = Generator[str, None, T]
"""A long job in small steps, each of which says what it is doing. The window spreads them over its frames."""
ALIKE_M = 2.0


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value


@dataclass
class Rehearsal:
    """The digest at each tick, and what one bot did."""

    digests: list[str] = field(default_factory=list)
    track: list[Point] = field(default_factory=list)
    states: list[str] = field(default_factory=list)
    """Its places and its outermost states, by tick."""
    nearest: dict[str, float] = field(default_factory=dict)
    """How near each soldier came to the bot, in metres. It is 0 for one that had anything to do with it."""
    failures: list[str] = field(default_factory=list)

    def parts_from(self, other: "Rehearsal") -> float | None:
        """The time at which the two fights first differ, if they do."""
        pairs = enumerate(zip(self.digests, other.digests, strict=True), 1)
        return next((tick * TICK_S for tick, (ours, theirs) in pairs if ours != theirs), None)

    def is_like(self, other: "Rehearsal", ticks: int) -> bool:
        """Whether the expectations come out the same, and the bot does much the same for this many ticks."""
        ours, theirs = ([state for state, _ in groupby(one.states[:ticks])] for one in (self, other))
        apart_m = max(map(math.dist, self.track[:ticks], other.track), default=0)
        return ours == theirs and apart_m <= ALIKE_M and len(self.failures) == len(other.failures)


def rehearse(
    match: Match, ticks: int, doing: str, actor: str | None = None, inputs: Sequence[Sequence[Input]] = ()
) -> Work[Rehearsal]:
    """Only a match at its start is judged by its expectations."""
    seen, judge = Rehearsal(), None if match.tick else Judge(match)
    watched = match.world.named.get(actor or "")
    for tick in range(ticks):
        events = match.step(inputs[tick] if tick < len(inputs) else (), strict=False)
        seen.digests.append(match.digest)
        if judge and match.time <= match.scenario.seconds:
            judge.note(match, events)
        if isinstance(watched, Actor):
            _watch(seen, match, watched, [event.as_dict() for event in events])
        yield doing
    seen.failures = judge.failures() if judge else []
    return seen


def _watch(seen: Rehearsal, match: Match, actor: Actor, events: list[dict[str, object]]) -> None:
    seen.track.append(actor.at)
    bot = match.bot_manager.bots.get(actor.handle)
    seen.states.append(bot.state_path.partition("/")[0] if bot else "")
    for event in events:
        # Hearing of someone is too little: in a battle, a bot hears of nearly everyone.
        if actor.name in event.values() and event.get("level") != "partial":
            seen.nearest |= {value: 0 for value in event.values() if isinstance(value, str)}
    if match.tick % 12 == 1:
        if bot and bot.target:
            seen.nearest[match.world.names[bot.target.handle]] = 0
        for other in filter(lambda other: other.body.alive, match.world.actors):
            seen.nearest[other.name] = min(seen.nearest.get(other.name, math.inf), math.dist(actor.at, other.at))
