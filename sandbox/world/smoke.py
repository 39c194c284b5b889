"""Clouds of smoke. They block sight, and nothing else."""

from dataclasses import dataclass

from sandbox.config.spec import Point
from sandbox.world.walls import Walls

# How long a cloud takes to reach its full size, and to clear at the end of its time.
_BILLOW_S, _CLEAR_S = 1.0, 2.0


@dataclass(frozen=True)
class SmokeCloud:
    """One burst of smoke. Sight carries `sight_m` into it."""

    at: Point
    full_radius: float
    sight_m: float
    began_at: float
    ends_at: float

    def radius(self, now: float) -> float:
        return self.full_radius * min((now - self.began_at) / _BILLOW_S, (self.ends_at - now) / _CLEAR_S, 1) ** 0.5


def update_smoke(clouds: list[SmokeCloud], walls: Walls, now: float) -> None:
    """Drop the clouds that have cleared, and write the rest where the rays read them."""
    clouds[:] = [cloud for cloud in clouds if now < cloud.ends_at]
    walls.smoke[:] = 0
    for row, cloud in enumerate(cloud for cloud in clouds if now > cloud.began_at):
        walls.smoke[row] = *cloud.at, cloud.radius(now), cloud.sight_m
