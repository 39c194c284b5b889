"""The garrison's systems, and how a guard's states reach them."""

from sandbox.bots.authoring import Bot
from sandbox.modes.garrison.calls import CallNetwork
from sandbox.modes.garrison.detection import Detection
from sandbox.modes.garrison.devices import Devices
from sandbox.modes.garrison.force import GuardForce
from sandbox.modes.garrison.guard import Guard
from sandbox.modes.garrison.mission import MissionTracker
from sandbox.modes.garrison.sounds import SoundSources
from sandbox.modes.roster import Roster


class GarrisonSystems:
    """Builds the systems. Each uses only those that are built before it."""

    def __init__(self, force: GuardForce, roster: Roster) -> None:
        self.force, self.calls, self.devices = force, CallNetwork(force), Devices(force)
        self.detection = Detection(force, self.calls, self.devices)
        self.sounds = SoundSources(force, self.detection)
        self.mission = MissionTracker(force, self.detection, roster)


class GuardBlackboard:
    """A guard's blackboard entry, which the mode fills in at the start."""

    guard: Guard
    systems: GarrisonSystems


def guard_of(bot: Bot) -> Guard:
    return bot.blackboard(GuardBlackboard).guard


def systems_of(bot: Bot) -> GarrisonSystems:
    return bot.blackboard(GuardBlackboard).systems
