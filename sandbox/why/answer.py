"""Asks a bot what holds it back."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass

from sandbox.bots.bot import Bot
from sandbox.core.events.base import Event
from sandbox.core.events.common import StateChange
from sandbox.match.match import Match
from sandbox.why.behaviours import Refusal, refusals
from sandbox.why.firing import why_not_firing
from sandbox.why.levers import Reason
from sandbox.why.moving import why_not_moving
from sandbox.why.trial import Trial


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

    def groups(self) -> list[tuple[str, list[Refusal]]]:
        """Its other behaviours under their titles: those that could break in now, and those that could not."""
        titles = "Why nothing else starts", "Less pressing than what it is doing"
        groups = [(title, [one for one in self.others if one.outranked == place]) for place, title in enumerate(titles)]
        return [group for group in groups if group[1]]


def why_not(match: Match, bot: Bot, events: Sequence[Event] = ()) -> WhyNot:
    """It works on a copy, so the match does not change. `events` are the bot's own, oldest first."""
    if not bot.body.alive or not match.bot_manager.senses.perceptions[bot.actor.handle].active:
        reasons = [Reason("the player controls it" if bot.body.alive else "it is dead")]
        return WhyNot(match.time, reasons, reasons, [])
    entered_by = next((event.tunable for event in reversed(events) if isinstance(event, StateChange)), None)
    trial = Trial(match, bot.actor.handle, entered_by or "")
    # A user's behaviour may print, and is about to be run many times.
    with redirect_stdout(io.StringIO()):
        others = refusals(trial)
        return WhyNot(match.time, why_not_firing(trial, others), why_not_moving(trial), others)
