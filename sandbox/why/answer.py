"""Asks a bot what holds it back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sandbox.bots.bot import Bot
from sandbox.core.events.base import Event
from sandbox.core.events.common import StateChange
from sandbox.match.match import Match
from sandbox.match.snapshot import Snapshot
from sandbox.why.behaviours import Refusal, refusals
from sandbox.why.firing import why_not_firing
from sandbox.why.levers import Reason
from sandbox.why.moving import why_not_moving
from sandbox.why.trial import Trial


class Row(NamedTuple):
    """Behaviours that do not start for the same reasons."""

    title: str
    summary: str
    reasons: list[Reason]


@dataclass(frozen=True)
class WhyNot:
    """What holds one bot back at one tick."""

    now: float
    firing: list[Reason]
    """Empty if it is firing."""
    moving: list[Reason]
    """Empty if it is on its way somewhere."""
    others: list[Refusal]

    def holds(self) -> list[tuple[str, list[Reason]]]:
        """Its firing and its moving, each under its title."""
        return [
            ("Not firing" if self.firing else "Firing", self.firing),
            ("Not moving" if self.moving else "Moving", self.moving),
        ]

    def groups(self) -> list[tuple[str, list[Row]]]:
        """Its other behaviours under their titles: those that could break in now, and those that could not."""
        titles = "Why nothing else starts", "Less pressing than what it does"
        groups = [(title, self._rows(outranked=bool(place))) for place, title in enumerate(titles)]
        return [group for group in groups if group[1]]

    def _rows(self, outranked: bool) -> list[Row]:
        alike: dict[tuple[Reason, ...], list[Refusal]] = {}
        for other in self.others:
            if other.outranked == outranked:
                alike.setdefault(tuple(other.reasons), []).append(other)
        return [
            Row(", ".join(map(self._title, others)), "\n".join(other.summary for other in others), list(reasons))
            for reasons, others in alike.items()
        ]

    def _title(self, refusal: Refusal) -> str:
        """Its state's name, as in the state path, and its own where that is not enough."""
        own = refusal.interrupt.replace("_", " ")
        if len(refusal.states) != 1:
            return own
        is_shared = sum(other.states == refusal.states for other in self.others) > 1
        return f"{refusal.states[0]} ({own})" if is_shared else refusal.states[0]


def why_not(match: Match, bot: Bot, events: Sequence[Event] = ()) -> WhyNot:
    """It works on a copy, so the match does not change. `events` are the bot's own, oldest first."""
    return next(filter(None, in_steps(match, bot, events)))


def in_steps(match: Match, bot: Bot, events: Sequence[Event]) -> Iterator[WhyNot | None]:
    """Yields None after each piece of the work, and then the answer. After the first piece, the match may go on."""
    now, handle = match.time, bot.actor.handle
    if not bot.body.alive or not match.bot_manager.senses.perceptions[handle].active:
        reasons = [Reason("the player controls it" if bot.body.alive else "it is dead")]
        yield WhyNot(now, reasons, reasons, [])
        return
    entered_by = next((event.tunable for event in reversed(events) if isinstance(event, StateChange)), None)
    still = Snapshot(match, still=True)
    yield None
    trial, others = Trial(still.restore().bot_manager, handle, entered_by or ""), []
    yield None
    for other in refusals(trial):
        others.append(other)
        yield None
    firing = why_not_firing(trial, others)
    yield None
    yield WhyNot(now, firing, why_not_moving(trial), others)
