"""Teams respawn and look for the fight."""

from sandbox.bots.manager import BotManager
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.core.events.base import Event
from sandbox.core.events.common import Capture
from sandbox.modes.mode import Mode
from sandbox.modes.population import PopulationKeeper


class Skirmish(Mode):
    """A team scores for each console that it captures."""

    name = "skirmish"

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self._population = PopulationKeeper(scenario, self.world, self.roster)

    def tick(self, news: list[Event]) -> None:
        self._population.tick()
        for event in news:
            if type(event) is Capture:
                self.scores[event.team] += 1
