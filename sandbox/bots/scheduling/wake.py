"""What a bot's states were found to be waiting for at its last think."""

import math


class WakeCondition:
    """`Bot` fills this in as its states ask it questions, and the scheduler reads it when the think is over.

    A state that runs to a place, waits for a time or waits for its target to cross a range has said all that it
    depends on, so the bot can sleep until then. Any other state is asked again at the next turn.
    """

    __slots__ = ("farthest_m", "nearest_m", "until", "waiting")

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.waiting = False
        """Whether the innermost state is known to be waiting for something."""
        self.until = math.inf
        self.nearest_m, self.farthest_m = 0.0, math.inf
        """The bot wakes when its target is outside this band."""

    def at_next_turn(self) -> None:
        self.until = 0.0

    def at_time(self, time: float) -> None:
        self.waiting = True
        if time < self.until:
            self.until = time

    def at_range(self, metres: float, target_is_nearer: bool) -> None:
        self.waiting = True
        if target_is_nearer:
            if metres < self.farthest_m:
                self.farthest_m = metres
        elif metres > self.nearest_m:
            self.nearest_m = metres
