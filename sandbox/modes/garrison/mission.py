"""Items to take, and whether the intruders got away with them."""

import math
from dataclasses import dataclass

from sandbox.modes.garrison.detection import Detection
from sandbox.modes.garrison.events import Mission, Take
from sandbox.modes.garrison.force import GuardForce
from sandbox.modes.garrison.spec import EscapeSpec, ItemSpec
from sandbox.modes.roster import Roster
from sandbox.world.things import Actor


@dataclass(eq=False)
class Item:
    """Something that an intruder can take."""

    name: str
    spec: ItemSpec
    holder: Actor | None = None


class MissionTracker:
    """Won with every vital item at an escape, or just in hand on a map with no escape. Lost when all humans die."""

    def __init__(self, force: GuardForce, detection: Detection, roster: Roster) -> None:
        world = force.world
        self._force, self._world, self._detection, self._roster = force, world, detection, roster
        self.items = [Item(spec.name or world.unique_name("item"), spec) for spec in world.map.all(ItemSpec)]
        self.vital, self.escapes = [item for item in self.items if item.spec.vital], world.map.all(EscapeSpec)
        self.outcome: Mission | None = None
        self.times_seen = 0

    def take(self, actor: Actor, item: Item) -> None:
        item.holder = actor
        self._world.emit(Take(item.name, item.spec.vital), actor)
        kind = "vital" if item.spec.vital else "item"
        self._detection.leave_evidence(kind, item.spec.at, f"found {item.name} missing")

    def drop_all(self, actor: Actor) -> None:
        """What a dead intruder held goes back to its place."""
        for item in self.items:
            if item.holder is actor:
                item.holder = None
                self._detection.all_evidence = [e for e in self._detection.all_evidence if e.at != item.spec.at]

    def tick(self) -> None:
        if self.outcome or not self.vital:
            return
        humans = [actor for actor in self._force.intruders if actor.control != "bot"]
        if all(item.holder and self._is_out(item.holder) for item in self.vital):
            seen = ", but were seen" if self.times_seen else " unseen"
            self._end("won", f"you got away with {self.goal}{seen}", humans)
        elif humans and all(a.died_at is not None and self._roster.respawn_at(a) is None for a in humans):
            self._end("lost", "you were killed", humans)

    @property
    def goal(self) -> str:
        return " and ".join(item.name for item in self.vital) if len(self.vital) < 3 else f"{len(self.vital)} items"

    def _is_out(self, actor: Actor) -> bool:
        return not self.escapes or any(math.dist(actor.at, escape.at) <= escape.radius for escape in self.escapes)

    def _end(self, result: str, why: str, humans: list[Actor]) -> None:
        self.outcome = Mission(result, why)
        self._world.emit(self.outcome, self.vital[0].holder or next(iter(humans), None))
