"""`bot.tools`."""

from sandbox.config.game.fixtures import Skills
from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.senses.contacts import AIRCRAFT, VEHICLE, Contact
from sandbox.world.bodies import Use
from sandbox.world.reach import can_hack, can_mend, distance_to, within_reach
from sandbox.world.things import Actor, Job, Thing
from sandbox.world.world import World


class BotTools:
    """What a bot does with the use key: hacking, mending, terminals and seats."""

    __slots__ = ("_actor", "_command", "_world")

    def __init__(self, actor: Actor, world: World) -> None:
        self._actor, self._command, self._world = actor, actor.command, world

    def can_hack(self, thing: Thing | Contact) -> bool:
        """Whether it has the skill, and the thing is locked to its side. Distance plays no part."""
        if isinstance(thing, Contact):
            able = self._actor.tuning[Skills].hacking > 0 and not self._actor.vehicle
            return able and thing.kind in (VEHICLE, AIRCRAFT)
        return can_hack(self._actor, thing)

    def can_mend(self, thing: Thing) -> bool:
        """Whether it has the skill, and the soldier or vehicle is its side's and needs it. Distance plays no part."""
        return can_mend(self._actor, thing)

    def can_reach(self, thing: Thing | Contact, share: float = 1.0) -> bool:
        """Whether the thing is within arm's reach, or within this share of it."""
        world, actor = self._world, self._actor
        touched = world.movers[thing.target] if isinstance(thing, Contact) else thing
        near = share == 1 or distance_to(world, actor, touched) < share * world.tuning[Rules].reach_m
        return near and within_reach(world, actor, touched)

    def use(self, use: Use, thing: Thing | Contact, choice: int = NOBODY) -> None:
        """Hold the use key on a thing, until `stop` or the next change of state."""
        handle = thing.target if isinstance(thing, Contact) else thing.handle
        self._command.use, self._command.use_on, self._command.choice = Use(use), handle, choice

    def stop(self) -> None:
        """Let go of the use key."""
        self._command.use = Use.NOTHING

    @property
    def in_use(self) -> bool:
        """Whether it is holding the use key."""
        return self._command.use != Use.NOTHING

    @property
    def job(self) -> Job | None:
        """The work that it is doing now."""
        return self._world.jobs.get(self._actor.handle)

    @property
    def is_done(self) -> bool:
        """Whether the use that it is holding has finished, or was refused."""
        return self._actor.handle in self._world.finished_uses
