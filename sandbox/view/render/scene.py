"""A frame made ready to draw: between two ticks, and with what the player cannot see left out."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game_file.spec import ClassEntry, VehicleEntry, WeaponEntry
from sandbox.config.names import TICK_S
from sandbox.view.render.camera import Camera, as_complex
from sandbox.view.render.ground import Ground
from sandbox.view.render.poses import blend_poses
from sandbox.view.render.sight import in_sight
from sandbox.view.state.playback import Playback, Viewing
from sandbox.view.ui.display import Display
from sandbox.view.ui.looks import TeamLook, looks_of


@lru_cache(2)
def _handles(names: tuple[str, ...]) -> dict[str | None, int]:
    return {name: handle for handle, name in enumerate(names)}


class Scene:
    """All that a component is handed to draw one frame. Arrays are by handle; pixels hold once the camera has moved."""

    def __init__(
        self, shown: Playback, viewing: Viewing, ground: Ground, camera: Camera, display: Display, seconds: float
    ) -> None:
        self.stage, self.frame, self.blend = stage, frame, blend = shown.stage, shown.frame, shown.blend
        self.game, self.looks = stage.game, looks_of(stage.game)
        stage.walls.smoke[:] = 0
        for row, cloud in enumerate(frame.smoke.tolist()):
            stage.walls.smoke[row] = cloud
        self.ground, self.camera, self.display, self.px, self.scale = ground, camera, display, display.px, display.scale
        self.seconds, self.events = seconds, shown.take_events()
        """The real time and the fight's events since the last scene."""
        self.match = shown.match
        """For reading bots. None on a stored frame, until re-simulation has caught up."""
        self.title, self.seed, self.mode_overlays = shown.title, shown.seed, shown.overlays
        self.paused, self.speed, self.backward = shown.paused, shown.speed, shown.backward
        self.show_all, self.spectating, self.through = viewing
        self.bodies = bodies = frame.bodies
        self.time = frame.time - (1 - blend) * TICK_S
        self.player = frame.player.handle if frame.player else None
        unlimited = self.show_all or self.spectating
        self.eye = None if unlimited or self.player is None or not bodies["life"][self.player] else self.player
        """Whose line of sight limits the picture."""
        self.moved, self.points = np.empty((2, len(bodies), 2))
        self.facing, self.on_foot = np.empty(len(bodies)), np.empty(len(bodies), bool)
        blend_poses(bodies, blend, self.moved, self.points, self.facing, self.on_foot)
        self.seen: NDArray[np.bool_] = bodies["present"] & (bodies["life"] > 0)
        if self.eye is not None:
            self.seen &= in_sight(stage.walls, frame.sight, bodies, self.eye, self.enemies_of(self.eye))

    @cached_property
    def pixels(self) -> NDArray[np.float64]:
        return self.camera.to_pixels(self.points)

    @cached_property
    def shown(self) -> NDArray[np.bool_]:
        """Seen, and in the picture or at its edge."""
        return self.seen & self.camera.shows(self.pixels, 20 + 6 * self.camera.per_metre)

    @cached_property
    def handles(self) -> dict[str | None, int]:
        return _handles(self.frame.names)

    @property
    def player_name(self) -> str:
        """Empty if there is none."""
        return "" if self.player is None else self.frame.names[self.player]

    @property
    def possessed(self) -> str | None:
        """The name of the bot that the player has taken control of."""
        return None if self.player is None or self.bodies["human"][self.player] else self.player_name

    @property
    def focus(self) -> tuple[float, float]:
        """Where the viewer's attention is."""
        x, y = (self.camera.x, self.camera.y) if self.eye is None else self.points[self.eye]
        return x, y

    @property
    def as_tokens(self) -> bool:
        """Whether the camera is so far out that soldiers are drawn as symbols."""
        return self.camera.per_metre < 11.5 * self.display.size[1] / 900

    @property
    def figure_scale(self) -> int:
        """Pixels to the metre for a soldier, who is drawn larger than life where that is too small to read."""
        per_metre = self.camera.per_metre
        if self.as_tokens:
            return round(min(max(per_metre * 1.2 + 6 * self.scale, 7), 15 * self.scale))
        return round(max(per_metre * 1.1, per_metre * 0.5 + 17 * self.scale))

    def nearest(self, among: NDArray[np.bool_], most: int) -> list[int]:
        """The handles nearest the focus, nearest first."""
        handles = among.nonzero()[0]
        return handles[abs(as_complex(self.points)[handles] - complex(*self.focus)).argsort()[:most]].tolist()

    def team(self, handle: int) -> str | None:
        return self.game.team_name(self.bodies["team"][handle])

    def team_look(self, handle: int) -> TeamLook:
        return self.looks.teams[self.bodies["team"][handle]]

    def enemies_of(self, handle: int) -> NDArray[np.bool_]:
        """By handle: whether it is of a team that this body fights."""
        return self.game.ally_bits(self.team(handle)) >> (self.bodies["team"].astype(int) + 1) & 1 == 0

    def soldier_class(self, handle: int) -> ClassEntry:
        return self.game.classes[self.game.profiles[self.bodies["profile"][handle]][1]]

    def model(self, handle: int) -> VehicleEntry:
        return self.game.vehicles[self.game.names["vehicles"][self.bodies["profile"][handle]]]

    def kind(self, handle: int) -> ClassEntry | VehicleEntry:
        """A soldier's class or a vehicle's model."""
        return self.model(handle) if self.bodies["vehicle"][handle] else self.soldier_class(handle)

    def is_suited(self, handle: int) -> bool:
        """Whether it is a soldier in an exosuit."""
        return not self.bodies["vehicle"][handle] and self.soldier_class(handle).look == "exosuit"

    def weapon(self, index: int) -> WeaponEntry:
        return self.game.weapons[self.game.names["weapons"][index]]
