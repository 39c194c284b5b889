"""Decides when to ask a bot what holds it back. Asking copies the fight, which takes too long for every frame."""

import math
import time
from collections.abc import Iterator, Sequence

from sandbox.bots.bot import Bot
from sandbox.config.behaviours import BehaviourError
from sandbox.core.events.base import Event
from sandbox.match.match import Match
from sandbox.view.state.playback import Playback
from sandbox.why.answer import WhyNot, in_steps

_EVERY_S, _SETTLE_S, _STALE_S = 1.0, 0.15, 4.0
_BUDGET_S = 0.003
_WAITING = "Asking…"
MAX_BOTS_WHILE_RUNNING = 100
"""With more than this, the copy alone would drop several frames."""


class Asker:
    """Asks once the moment on screen has stood still, and in a small fight that is running, a little in each frame."""

    def __init__(self) -> None:
        self.answer: WhyNot | str = _WAITING
        self._work: Iterator[WhyNot | None] | None = None
        self._shown: tuple[object, ...] = ()
        self._asked: tuple[object, ...] = ()
        self._shown_at = self._asked_at = -_EVERY_S

    def update(self, session: Playback, match: Match, bot: Bot, events: Sequence[Event], clock: float) -> None:
        moment = session, session.epoch, match.tick
        if moment != self._shown:
            self._shown, self._shown_at = moment, clock
        is_small = len(match.bot_manager.bots) <= MAX_BOTS_WHILE_RUNNING
        is_still = session.paused and (not self._asked or clock >= self._shown_at + _SETTLE_S)
        is_due = is_small and not (session.paused or self._work) and clock >= self._asked_at + _EVERY_S
        if moment != self._asked and (is_still or is_due):
            self._asked, self._asked_at, self._work = moment, clock, in_steps(match, bot, events)
        elif not (is_small or session.paused):
            self.answer, self._asked, self._work = "Pause to find out.", (), None
        self._work_for(math.inf if session.paused else _BUDGET_S)
        if isinstance(self.answer, WhyNot) and not 0 <= match.time - self.answer.now <= _STALE_S:
            self.answer = _WAITING

    def _work_for(self, seconds: float) -> None:
        stop_at = time.perf_counter() + seconds
        try:
            for answer in self._work or ():
                if answer:
                    self.answer, self._work = answer, None
                elif time.perf_counter() > stop_at:
                    return
        except BehaviourError as error:
            self.answer, self._work = f"The fight cannot be copied to find out: {error}", None
