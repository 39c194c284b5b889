"""Teams respawn and look for the fight."""

from collections import Counter

from sandbox.bots.manager import BotManager
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.core.events.base import Event
from sandbox.core.events.common import Capture
from sandbox.modes.mode import Mode
from sandbox.modes.population import Census


class Skirmish(Mode):
    """A team scores for each console that it captures."""

    name = "skirmish"

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self._captures: Counter[str | None] = Counter()
        self._census = Census(self)

    def tick(self, news: list[Event]) -> None:
        self._census.tick()
        for event in news:
            if type(event) is Capture:
                self._captures[event.team] += 1

    def score(self, team: str) -> float:
        return self._captures[team]
