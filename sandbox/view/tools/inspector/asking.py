"""Decides when to ask a bot what holds it back. Asking copies the fight, which takes too long for every frame."""

from collections.abc import Sequence

from sandbox.bots.bot import Bot
from sandbox.config.behaviours import BehaviourError
from sandbox.core.events.base import Event
from sandbox.match.match import Match
from sandbox.view.state.playback import Playback
from sandbox.why.answer import WhyNot, why_not

_EVERY_S, _SETTLE_S = 1.0, 0.15
MAX_BOTS_WHILE_RUNNING = 100
"""With more than this, each asking would drop several frames."""


class Asker:
    """Asks once the moment on screen has stood still, and now and then in a small fight that is running."""

    def __init__(self) -> None:
        self.answer: WhyNot | str = "…"
        self._shown: tuple[object, ...] = ()
        self._asked: tuple[object, ...] = ()
        self._shown_at = self._asked_at = -_EVERY_S

    def update(self, session: Playback, match: Match, bot: Bot, events: Sequence[Event], clock: float) -> None:
        moment = session, session.epoch, match.tick
        if moment != self._shown:
            self._shown, self._shown_at = moment, clock
        is_small = len(match.bot_manager.bots) <= MAX_BOTS_WHILE_RUNNING
        is_still = session.paused and (not self._asked or clock >= self._shown_at + _SETTLE_S)
        if moment == self._asked:
            return
        if is_still or (is_small and not session.paused and clock >= self._asked_at + _EVERY_S):
            self._asked, self._asked_at = moment, clock
            try:
                self.answer = why_not(match, bot, events)
            except BehaviourError as error:
                self.answer = f"The fight cannot be copied to find out: {error}"
        elif not (is_small or session.paused):
            self.answer, self._asked = "Pause to find out.", ()
        elif isinstance(self.answer, WhyNot) and not 0 <= match.time - self.answer.now <= 2 * _EVERY_S:
            self.answer = "…"
