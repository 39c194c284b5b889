"""Teams respawn and look for the fight."""

from sandbox.core.events.base import Event
from sandbox.core.events.common import Capture
from sandbox.modes.mode import Mode


class Skirmish(Mode):
    """A team scores for each console that it captures."""

    name = "skirmish"

    def tick(self, news: list[Event]) -> None:
        self.population.tick()
        for event in news:
            if type(event) is Capture:
                self.scores[event.team] += 1
