"""Thinking that spans bots or lives, such as who answers a call."""

from typing import TYPE_CHECKING, ClassVar

from sandbox.core.events.base import Event
from sandbox.world.things import Actor

if TYPE_CHECKING:
    from sandbox.bots.manager import BotManager

SYSTEMS: list[type["BotSystem"]] = []


class BotSystem:
    """Each fight gets one of every subclass, in every mode: `bot_manager.system(ThatClass)`."""

    hears: ClassVar[tuple[type[Event], ...]] = ()

    def __init_subclass__(cls) -> None:
        SYSTEMS.append(cls)

    def __init__(self, bot_manager: "BotManager") -> None:
        self.bot_manager, self.world = bot_manager, bot_manager.world

    def hear(self, event: Event) -> None:
        """An event of a kind in `hears`, at most a tick after it happened."""

    def forget(self, actor: Actor) -> None:
        """It has left for good, and its handle will be given to another."""

    def tick(self) -> None:
        """Every tick, after the minds and the muscles."""
