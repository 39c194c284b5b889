"""How a picture or a film is framed, and what is drawn on it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from sandbox.config.errors import InputError
from sandbox.config.messages import shown, suggest
from sandbox.config.spec import Point
from sandbox.view.render.camera_rig import CameraRig
from sandbox.view.state.playback import Playback

_FOLLOW_SPAN_M = 70.0


@dataclass(frozen=True)
class Framing:
    """The options of `shot` and `record`. With nothing chosen, the camera finds the action."""

    follow: str | None = None
    fixed: bool = False
    centre: Point | None = None
    """Of a fixed camera; with none it holds the whole map."""
    span_m: float | None = None
    path: tuple[tuple[float, float, float, float], ...] = ()
    """As `CameraRig.path`."""
    overlays: tuple[str, ...] = ()
    hud: bool = True
    show_all: bool = True

    def aim(self, rig: CameraRig, field: Point, size: tuple[int, int]) -> None:
        rig.follow, rig.fixed, rig.span_m = self.follow, self.centre, self.span_m
        if self.path:
            rig.path = np.array(self.path)
        elif self.follow or self.centre:
            rig.span_m = self.span_m or _FOLLOW_SPAN_M
        elif self.fixed:
            rig.fixed = field[0] / 2, field[1] / 2
            rig.span_m = self.span_m or max(field[0], field[1] * size[0] / size[1])

    def check(self, session: Playback, overlay_names: Iterable[str]) -> None:
        """Raises `InputError` unless the fight, at the moment shown, has all that is named."""
        known = (*overlay_names, *session.overlay_names)
        for name in self.overlays:
            if name not in known:
                raise InputError(f"--overlay wants one of {', '.join(known)}, not {shown(name)}")
        names = list(filter(None, session.frame.names))
        if self.follow is not None and self.follow not in names:
            cause = f"--follow: nobody is named {shown(self.follow)} at {session.frame.time:g} s"
            raise InputError(f"{cause}; {suggest(self.follow, names)}")
        width, height = session.stage.map.size
        if self.centre and not (0 <= self.centre[0] <= width and 0 <= self.centre[1] <= height):
            raise InputError(f"--camera wants a place on the map, which is {width:g} by {height:g} m")
