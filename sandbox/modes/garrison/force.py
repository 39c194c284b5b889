"""Who the guards and the intruders are."""

from sandbox.comms.units import Units
from sandbox.modes.garrison.guard import Guard
from sandbox.modes.garrison.signal_log import SignalLog
from sandbox.modes.garrison.tunables import LEVELS
from sandbox.senses.senses import Senses
from sandbox.world.things import Actor


class GuardForce:
    """The guards, their squads, the intruders, and the log of signals. Every garrison system shares it."""

    def __init__(self, senses: Senses) -> None:
        self.senses, self.world = senses, senses.world
        self.guards: dict[str, Guard] = {}
        self.intruders: list[Actor] = []
        self.units, self.log = Units(), SignalLog(self.world)

    def living(self) -> list[Guard]:
        return [guard for guard in self.guards.values() if guard.actor.body.alive]

    def comrades(self, guard: Guard, below: int = len(LEVELS)) -> list[Guard]:
        """The other living guards of its team whose alert level is `below` this one."""
        others = [other for other in self.guards.values() if other.level < below and other is not guard]
        return [other for other in others if other.actor.team == guard.actor.team and other.actor.body.alive]
