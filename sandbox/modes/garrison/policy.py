"""A guard's behaviours. It fights as any soldier does, and has none of the other shared behaviours."""

from collections.abc import Iterable

from sandbox.bots.authoring import Bot
from sandbox.bots.behaviours.combat.engage import fight
from sandbox.bots.behaviours.survival import SURVIVAL
from sandbox.bots.hsm.interrupt import Interrupt, interrupts_of
from sandbox.bots.policy import BotPolicy


class GuardPolicy(BotPolicy):
    """Gives a guard the garrison's behaviours and, if it is armed, the ordinary firefight."""

    calls_out = False

    def __init__(self, armed: bool) -> None:
        self._armed = armed

    def interrupts(self, bot: Bot) -> Iterable[Interrupt]:
        return [*interrupts_of("garrison"), *SURVIVAL, *([fight] if self._armed else [])]
