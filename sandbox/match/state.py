"""All that one fight owns, and how a fight begins."""

import sandbox.modes  # noqa: F401
from sandbox.bots.manager import BotManager
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.match.inputs import Control, Input
from sandbox.match.possession import Possession
from sandbox.match.script import Script
from sandbox.match.stand_ins.player import create_stand_ins
from sandbox.match.totals import MatchTotals
from sandbox.modes.mode import Mode
from sandbox.world.world import World


class MatchState:
    """A fight at its start. `Match` adds the tick, and a saved moment stores exactly this."""

    def __init__(self, scenario: Scenario, tuning: Tuning) -> None:
        self.world = World(scenario.map, tuning, scenario.seed)
        self.bot_manager = BotManager(self.world, scenario.mode)
        self.mode: Mode = scenario.rules(scenario, self.bot_manager)
        self.driven: dict[str, Control] = {}
        """By name: the controls of the soldiers that a user's program drives."""
        self.script, self.totals = Script(scenario.script, self.mode), MatchTotals(self.world)
        self.unheard: list[Event] = []
        """Events from late in the last tick, which modes and bots have yet to get."""
        self.inputs_to_come: dict[int, list[Input]] = {}
        """What the player did after a saved moment, by the world's tick before each."""
        self.mode.start()
        self.possession = Possession(self.bot_manager)
        self.stand_ins = create_stand_ins(scenario, self.bot_manager.nav)
