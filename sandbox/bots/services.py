"""What all the bots of a fight share."""

from typing import Any

from sandbox.bots.locomotion.path_follower import RouteBudget
from sandbox.bots.motor import MotorSystem
from sandbox.bots.shared_memory import SharedMemory
from sandbox.bots.user_code import UserCode
from sandbox.config.spec import Point
from sandbox.nav.navigator import Navigator
from sandbox.senses.senses import Senses
from sandbox.world.world import World


class BotServices:
    """The engine's side of a bot. `Bot` and bot systems are built on it; behaviours never see it."""

    def __init__(self, world: World, mode: str = "") -> None:
        self.user_code, self.memory = UserCode(world, mode), SharedMemory()
        self.world, self.senses, self.nav = world, Senses(world), Navigator(world)
        self.motor = MotorSystem(self.senses)
        self.route_budget = RouteBudget(world)
        self.throws: dict[int, Point] = {}
        """By handle: where a bot has decided in this tick to throw, whatever state it then goes to."""
        self.systems: dict[type, Any] = {}
        """One of each `BotSystem`, by its class."""
