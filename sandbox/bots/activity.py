"""What a bot is doing, as its state machine reports it."""

from sandbox.bots.priority import Priority
from sandbox.bots.scheduling.wake import WakeCondition
from sandbox.core.events.common import SPAWN_STATE


class Activity:
    """`bot.activity`. The state machine writes it; everything else only reads it."""

    __slots__ = ("asking", "behaviours", "elapsed_s", "entered_at", "path", "priority", "restart_reason", "wake")

    def __init__(self) -> None:
        self.path = SPAWN_STATE
        """Its states' names, outermost first, such as `combat/strafe`."""
        self.priority: int = Priority.IDLE
        """That of the interrupt that it is following."""
        self.entered_at = 0.0
        """When it entered its innermost state."""
        self.elapsed_s = 0.0
        """The time from its last think to this one."""
        self.behaviours: frozenset[str] = frozenset()
        """The names of its interrupts."""
        self.asking = ""
        """The name of the interrupt that is being asked, if one is."""
        self.restart_reason: str | None = None
        """If it is set, the next think drops every state and chooses afresh."""
        self.wake = WakeCondition()
