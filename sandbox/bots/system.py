"""Bot systems: decisions that span several bots or several lives, such as who answers a call."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar

from sandbox.bots.bot import Bot
from sandbox.bots.services import BotServices
from sandbox.core.declarations import refuse_from_users
from sandbox.core.events.base import Event
from sandbox.world.things import Actor

S = TypeVar("S", bound="BotSystem")
SYSTEMS: list[type["BotSystem"]] = []


class BotSystem:
    """Each fight gets one of every subclass, in every mode. A behaviour reaches it as `bot.system(ThatClass)`."""

    hears: ClassVar[tuple[type[Event], ...]] = ()

    def __init_subclass__(cls) -> None:
        refuse_from_users(cls, "a BotSystem; let bots agree through `bot.team_board`")
        SYSTEMS.append(cls)

    def __init__(self, services: BotServices, bots: Mapping[int, Bot]) -> None:
        self._services, self._world, self._bots = services, services.world, bots
        self.start()

    def start(self) -> None:
        """Set up its own data, before any bot has joined."""

    def hear(self, event: Event) -> None:
        """Called with each event of a kind in `hears`, at most a tick after it happened."""

    def forget(self, actor: Actor) -> None:
        """Called when a soldier has left for good, since its handle will be given to another."""

    def tick(self) -> None:
        """Called at every tick, after the bots have thought and moved."""

    def _system(self, kind: type[S]) -> S:
        return self._services.systems[kind]

    def _bot_named(self, name: str | None) -> Bot | None:
        thing = self._world.named.get(name or "")
        return self._bots.get(thing.handle) if thing else None
