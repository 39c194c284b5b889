"""Which comrade comes at an enemy from which angle."""

import math
from collections import Counter
from typing import NamedTuple

from sandbox.bots.bot import Bot
from sandbox.bots.system import BotSystem
from sandbox.config.game.flanking import Flanking
from sandbox.config.spec import Point
from sandbox.world import points
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor

_BLIND_DEG = 720.0


class Claim(NamedTuple):
    """One flanker's angle on an enemy."""

    bot: Bot
    life: int
    centre: Point
    """Where the flanker believes its enemy to be."""
    bearing: float
    """In radians from the enemy."""
    under_way: bool
    """An attacker keeps the angle that it came by, for as long as it lives and stays near."""


class Flanks(BotSystem):
    """Keeps each flanker's angle, so that comrades choose different ones."""

    def start(self) -> None:
        self._claims: dict[tuple[str, int], dict[int, Claim]] = {}
        """By team and enemy, then by flanker."""

    def claim(self, bot: Bot, enemy: int, centre: Point, bearing: float, under_way: bool) -> None:
        claims = self._claims.setdefault((bot.actor.team, enemy), {})
        claims[bot.actor.handle] = Claim(bot, bot.body.life, centre, bearing, under_way)

    def forget(self, actor: Actor) -> None:
        self._claims = {key: claims for key, claims in self._claims.items() if key[1] != actor.handle}
        for claims in self._claims.values():
            claims.pop(actor.handle, None)

    def under_way(self) -> list[Claim]:
        return [claim for claims in self._claims.values() for claim in claims.values() if claim.under_way]

    def best_angle(self, bot: Bot, enemy: int, centre: Point, present: float | None) -> float:
        """The least far round, of those that are least crowded and have a view of the enemy."""
        rules, here = bot.tuning[Flanking], points.bearing(centre, bot.at)
        step = math.tau / rules.angles
        taken = Counter(round(bearing / step) % rules.angles for bearing in self._comrades(bot, enemy, centre))

        def cost(angle: int) -> float:
            bearing = angle * step
            blind = not line_of_sight(
                self._world.walls, *centre, *points.point_at_angle(centre, bearing, rules.inner_m)
            )
            way_round = math.degrees(abs(math.remainder(bearing - here, math.tau)))
            return (
                way_round
                + taken[angle] * rules.crowding_deg
                + blind * _BLIND_DEG
                - (bearing == present) * rules.loyalty_deg
            )

        return min(range(rules.angles), key=cost) * step

    def _comrades(self, bot: Bot, enemy: int, centre: Point) -> list[float]:
        claims, reach, bearings = self._claims.get((bot.actor.team, enemy), {}), bot.tuning[Flanking].outer_m, []
        for handle, (other, life, _, bearing, under_way) in list(claims.items()):
            if not other.body.alive or other.body.life != life or (not under_way and other.distance(centre) > reach):
                del claims[handle]
            elif other is not bot:
                bearings.append(bearing)
        return bearings
