"""Spawn areas: where an enemy may appear now."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from sandbox.config.game_file.game import Game
from sandbox.config.names import SOLDIER_RADIUS
from sandbox.config.spec import Point
from sandbox.modes.waves.spec import SpawnAreaSpec
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor
from sandbox.world.world import World

# A spawn that a crowd would push farther than this from its point waits instead.
_MAX_SHIFT_M = 3.0


def is_seen(world: World, place: Point, players: Sequence[Actor]) -> bool:
    """Whether any part of a soldier there would be in a line of sight, at any range and whichever way they face."""
    x, y = place
    for player in players:
        eye = (player.vehicle or player).body
        scale = SOLDIER_RADIUS / max(math.hypot(x - eye.x, y - eye.y), 1e-6)
        aside_x, aside_y = (eye.y - y) * scale, (x - eye.x) * scale
        # From the air, walls hide next to nothing.
        if eye.z > 0 or any(
            line_of_sight(world.walls, eye.x, eye.y, x + side * aside_x, y + side * aside_y) for side in (0, -1, 1)
        ):
            return True
    return False


@dataclass(eq=False)
class SpawnArea:
    """A spawn area of the map, which can be switched on and off during the fight."""

    name: str
    team: str
    spec: SpawnAreaSpec
    enabled: bool

    @property
    def points(self) -> list[Point]:
        return self.spec.points or [self.spec.at]

    def types(self, game: Game) -> Sequence[str]:
        return self.spec.types or game.classes_of(self.team)

    def serves(self, player: Actor) -> bool:
        return (
            player.body.alive
            and self.team not in player.allies
            and math.dist(player.at, self.spec.at) <= self.spec.outer
        )

    def why_unusable(self, world: World, players: Sequence[Actor]) -> str | None:
        """Why it cannot be used now, if it cannot."""
        if not self.enabled:
            return "switched off"
        if any(player.body.alive and math.dist(player.at, self.spec.at) <= self.spec.inner for player in players):
            return "a player is too near"
        if not any(map(self.serves, players)):
            return "no player in range"
        return "in view" if all(is_seen(world, point, players) for point in self.points) else None

    def hidden_spot(self, world: World, players: Sequence[Actor], rng: Random) -> Point | None:
        """Free ground at one of its points, out of everyone's sight."""
        for point in rng.sample(self.points, len(self.points)):
            spot = None if is_seen(world, point, players) else world.find_free_spot(point)
            if spot and math.dist(spot, point) <= _MAX_SHIFT_M and not is_seen(world, spot, players):
                return spot
        return None
