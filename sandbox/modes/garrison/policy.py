"""A guard's urges. It fights as any soldier does, and has none of the war's errands."""

from sandbox.bots.behaviours.combat.engage import fight
from sandbox.bots.bot import Bot
from sandbox.bots.hsm.machine import COMBAT, DUTY, INVESTIGATE, Interrupt
from sandbox.bots.policy import BotPolicy
from sandbox.modes.garrison.states.flight import break_off
from sandbox.modes.garrison.states.routine import keep_routine, regroup
from sandbox.modes.garrison.states.search import follow_lead

_URGES = (
    Interrupt(keep_routine, DUTY, seated=None),
    Interrupt(follow_lead, INVESTIGATE),
    Interrupt(regroup, INVESTIGATE + 5, every=5),
    Interrupt(break_off, COMBAT + 10),
)


class GuardPolicy(BotPolicy):
    calls_out = False

    def __init__(self, armed: bool) -> None:
        self._armed = armed

    def interrupts(self, bot: Bot) -> tuple[Interrupt, ...]:
        return (*_URGES, Interrupt(fight, COMBAT)) if self._armed else _URGES
