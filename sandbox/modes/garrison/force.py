"""Who the guards and the intruders are."""

from sandbox.comms.units import Units
from sandbox.config.game.senses import Hearing
from sandbox.config.spec import Point
from sandbox.modes.garrison.guard import Guard
from sandbox.modes.garrison.signal_log import SignalLog
from sandbox.modes.garrison.tunables import AlertLevel
from sandbox.senses.senses import Senses
from sandbox.world.point_index import PointIndex
from sandbox.world.things import Actor


class GuardForce:
    """The guards, their squads, the intruders, and the log of signals. Every garrison system shares it."""

    def __init__(self, senses: Senses) -> None:
        self.senses, self.world = senses, senses.world
        self.guards: dict[str, Guard] = {}
        self.intruders: list[Actor] = []
        self.units, self.log = Units(), SignalLog(self.world)
        self._places: PointIndex[Guard] = PointIndex(())
        self._located_at, self._sharpest, self._keenest = -1, 1.0, 1.0

    def living(self) -> list[Guard]:
        return [guard for guard in self.guards.values() if guard.actor.body.alive]

    def near(self, at: Point, reach_m: float) -> list[Guard]:
        """The living guards within this distance."""
        self._locate()
        return [guard for guard in self._places.within(at, reach_m) if guard.actor.body.alive]

    def in_earshot(self, at: Point, reach_m: float, words: bool = False) -> list[Guard]:
        """All who might hear a sound of this reach, at any alert level. Keenness does not carry `words` further."""
        self._locate()
        return self.near(at, reach_m * self._sharpest * (1 if words else self._keenest))

    def _locate(self) -> None:
        """Guards move only in the world's step, so one index serves the rest of the tick."""
        if self._located_at != self.world.tick:
            tuning, guards = self.world.tuning, self.guards.values()
            self._located_at, self._places = self.world.tick, PointIndex((guard.actor.at, guard) for guard in guards)
            self._sharpest = max(hearing.sharpness for hearing in tuning.each(Hearing))
            self._keenest = max(level.keenness for level in tuning.each(AlertLevel))
            self._keenest *= max((guard.rules.sniper_keenness for guard in guards if guard.kind == "sniper"), default=1)


def comrades(guard: Guard, among: list[Guard]) -> list[Guard]:
    """The others who are on its team."""
    return [other for other in among if other.actor.team == guard.actor.team and other is not guard]
