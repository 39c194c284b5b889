"""A frame made ready to draw: between two ticks, and with what the player cannot see left out."""

import math
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.vehicles import MODELS
from sandbox.config.names import CLASSES, NOBODY, TICK_S, team_name
from sandbox.match.frame import Frame, Stage
from sandbox.view.camera import Camera
from sandbox.view.eyesight import in_sight

# Farther than anything moves in a tick: a spawn or a stage direction, which must not be smeared.
_JUMP_M = 3.0


@lru_cache(2)
def _handles(names: tuple[str, ...]) -> dict[str | None, int]:
    return {name: handle for handle, name in enumerate(names)}


class Scene:
    """Arrays are by handle. Those in pixels hold once the camera has been steered."""

    def __init__(self, stage: Stage, frame: Frame, blend: float, camera: Camera, show_all: bool) -> None:
        self.stage, self.frame, self.blend, self._camera = stage, frame, blend, camera
        self.bodies = bodies = frame.bodies
        self.time = frame.time - (1 - blend) * TICK_S
        self.player = frame.player.handle if frame.player else None
        self.eye = None if show_all or self.player is None or not bodies["life"][self.player] else self.player
        """Whose line of sight limits the picture."""
        now = np.column_stack([bodies["x"], bodies["y"]]).astype(float)
        self.moved = now - np.column_stack([bodies["last_x"], bodies["last_y"]])
        self.moved[abs(self.moved).sum(axis=1) > _JUMP_M] = 0
        self.points = now - self.moved * (1 - blend)
        turned = (bodies["facing"] - bodies["last_facing"] + math.pi) % math.tau - math.pi
        self.facing = (bodies["facing"] - turned * (1 - blend)).astype(float)
        self.on_foot = bodies["alive"] & ~bodies["vehicle"] & (bodies["riding"] == NOBODY)
        self.seen: NDArray[np.bool_] = bodies["present"] & (bodies["life"] > 0)
        if self.eye is not None:
            self.seen &= in_sight(stage.walls, frame.sight, bodies, self.eye)

    @cached_property
    def pixels(self) -> NDArray[np.float64]:
        return self._camera.to_pixels(self.points)

    @cached_property
    def shown(self) -> NDArray[np.bool_]:
        """Seen, and in the picture or at its edge."""
        return self.seen & self._camera.shows(self.pixels, 20 + 6 * self._camera.per_metre)

    @cached_property
    def handles(self) -> dict[str | None, int]:
        return _handles(self.frame.names)

    @property
    def player_name(self) -> str:
        """Empty if there is none."""
        return "" if self.player is None else self.frame.names[self.player]

    @property
    def focus(self) -> tuple[float, float]:
        """Where the viewer's attention is."""
        x, y = (self._camera.x, self._camera.y) if self.eye is None else self.points[self.eye]
        return x, y

    def nearest(self, among: NDArray[np.bool_], most: int) -> list[int]:
        """The handles nearest the focus, nearest first."""
        handles = np.flatnonzero(among)
        return handles[np.argsort(((self.points[handles] - self.focus) ** 2).sum(axis=1))[:most]].tolist()

    def team(self, handle: int) -> str | None:
        return team_name(self.bodies["team"][handle])

    def kind(self, handle: int) -> str:
        """A soldier's class or a vehicle's model."""
        profile = self.bodies["profile"][handle]
        return MODELS[profile] if self.bodies["vehicle"][handle] else CLASSES[profile % len(CLASSES)]
