"""What all the bots of a fight share."""

from typing import Any

from sandbox.bots.locomotion.path_follower import RouteBudget
from sandbox.bots.motor import MotorSystem
from sandbox.nav.navigator import Navigator
from sandbox.senses.senses import Senses
from sandbox.world.world import World


class BotServices:
    """The engine's side of a bot. `Bot` and bot systems are built on it; behaviours never see it."""

    def __init__(self, world: World) -> None:
        self.world, self.senses, self.nav = world, Senses(world), Navigator(world)
        self.motor = MotorSystem(self.senses)
        self.route_budget = RouteBudget(world)
        self.systems: dict[type, Any] = {}
        """One of each `BotSystem`, by its class."""
