"""What `drive` and its children share."""

import math

from sandbox.bots.authoring import Bot, Contact
from sandbox.bots.driving.trip import trip_in
from sandbox.bots.systems.drivers import Drivers
from sandbox.config.game.crews import DriverTactics
from sandbox.world.things import Vehicle


class Cab:
    """A driver's vehicle, its means of steering, and the enemy that its crew has in mind."""

    def __init__(self, bot: Bot, vehicle: Vehicle) -> None:
        self.vehicle, self.trip = vehicle, trip_in(bot, vehicle)
        self.follower = bot.system(Drivers).follower_of(bot)
        self.stops = bot.system(Drivers).stop_finder(bot, vehicle)
        self.enemy: Contact | None = None
        """The one that it sees, or that its gunner calls out."""
        self.enemy_seen_at = -math.inf
        self.look_round_at = 0.0
        """When it next checks whether it is in anybody's way."""

    def is_calm(self, bot: Bot) -> bool:
        return bot.now - max(self.enemy_seen_at, bot.body.hurt_at) > bot.tuning[DriverTactics].calm_s
