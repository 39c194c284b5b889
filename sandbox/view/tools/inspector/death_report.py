"""How a death came about, from the events alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sandbox.core.events.base import Event
from sandbox.core.events.common import Board, Death, Exit, Hit, Shot, Spawn, Spot

KINDS = (Board, Death, Exit, Hit, Shot, Spawn, Spot)
"""All that it reads."""

_CLUES = {
    "touch": "You walked into it",
    "sound": "It heard you",
    "tracer": "It saw your tracer",
    "damage": "You hit it",
}
_MAX_BURSTS = 3
_RUN_UP_S, _MIN_S, _MAX_S = 1.0, 3.0, 15.0


class ReportLine(NamedTuple):
    """One step on the way to a death."""

    t: float | None
    """None for something that did not happen."""
    text: str
    shots: tuple[bool, ...] = ()
    """Of a burst: whether each hit."""


@dataclass(frozen=True)
class DeathReport:
    """What the death card says."""

    death: Death
    distance: float | None
    moments: list[ReportLine]
    began: float
    """Where a replay of it starts."""


def death_report_of(events: Sequence[Event], name: str, humans: Sequence[str] = ()) -> DeathReport | None:
    """Of the last death of `name` among these events, which are oldest first. `humans` have no senses to report."""
    death = next((e for e in reversed(events) if isinstance(e, Death) and e.actor == name), None)
    if death is None:
        return None
    events = [event for event in events if event.t <= death.t]
    born = max((e.t for e in events if isinstance(e, Spawn) and e.actor == name), default=0.0)
    # A bot knows a crew only as its vehicle.
    yours = {name} | {e.object for e in events if isinstance(e, Board | Exit) and e.actor == name and e.t >= born}
    its = [event for event in events if event.actor == death.killer and death.killer and event.t >= born]
    hits = [event for event in its if isinstance(event, Hit) and event.target in yours]
    moments = []
    if death.killer and death.killer != name:
        reborn = max((e.t for e in its if isinstance(e, Spawn)), default=born)
        spots = [event for event in its if isinstance(event, Spot) and event.target in yours and event.t >= reborn]
        moments = [] if death.killer in humans else _senses(spots)
        since = min((moment.t for moment in moments if moment.t is not None), default=death.t)
        moments += _bursts([event for event in its if isinstance(event, Shot)], hits, since)
    moments.sort(key=lambda moment: -1 if moment.t is None else moment.t)
    first = min((moment.t for moment in moments if moment.t is not None), default=death.t)
    began = max(min(first - _RUN_UP_S, death.t - _MIN_S), death.t - _MAX_S, born)
    return DeathReport(death, hits[-1].distance if hits else None, moments, began)


def _senses(spots: list[Spot]) -> list[ReportLine]:
    told = next((spot for spot in reversed(spots) if spot.cause == "report"), None)
    full = next((spot for spot in reversed(spots) if spot.level == "full"), None)
    clue = next((spot for spot in reversed(spots) if spot.cause in _CLUES and (not full or spot.t <= full.t)), None)
    moments = [ReportLine(None, "Nobody told it about you")]
    if told:
        moments = [
            ReportLine(told.t, f"{told.teller} told it about you" if told.teller else "It was told where you were")
        ]
    if clue:
        moments.append(ReportLine(clue.t, _CLUES[clue.cause]))
    if full is None:
        return [*moments, ReportLine(None, "It had not recognised you in the last minute")]
    took = full.took or 0.0
    return [
        *moments,
        ReportLine(full.t - took, "You entered its cone"),
        ReportLine(full.t, f"It recognised you in {took:.2f} s, at {full.distance:.0f} m"),
    ]


def _bursts(shots: list[Shot], hits: list[Hit], since: float) -> list[ReportLine]:
    """Up to the one that killed you."""
    struck = [
        max(
            (place for place, s in enumerate(shots) if (s.weapon, s.n) == (hit.weapon, hit.n) and s.t <= hit.t),
            default=-1,
        )
        for hit in hits
    ]
    if not struck or struck[-1] < 0:
        return []
    bursts: list[list[int]] = []
    for place, shot in enumerate(shots[: struck[-1] + 1]):
        if not place or (shots[place - 1].weapon, shots[place - 1].n) != (shot.weapon, shot.n - 1):
            bursts.append([])
        bursts[-1].append(place)
    at_you = [burst for burst in bursts if shots[burst[0]].t >= since or not set(burst).isdisjoint(struck)]
    moments = []
    for burst in at_you[-_MAX_BURSTS:]:
        landed = tuple(place in struck for place in burst)
        moments.append(ReportLine(shots[burst[0]].t, f"{sum(landed)} of {len(landed)} hit", landed))
    if earlier := [place in struck for burst in at_you[:-_MAX_BURSTS] for place in burst]:
        moments.append(ReportLine(shots[at_you[0][0]].t, f"Earlier bursts: {sum(earlier)} of {len(earlier)} shots hit"))
    return moments
