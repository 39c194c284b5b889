"""The map's problems, kept up with the edits and shown where they are."""

import re
import time
from functools import partial

from sandbox.config.errors import InputError
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Point
from sandbox.match.map_check import map_problems
from sandbox.view.render.camera import Camera
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.scene import Scene
from sandbox.view.tools.editor.gizmos import GizmoPainter
from sandbox.view.ui.buttons import Hotspot, Hotspots
from sandbox.view.ui.layout import boxed, put
from sandbox.view.ui.style import BAD, GOOD, MUTED, TEXT, render_text

_MAX_LISTED = 5
_IDLE_S = 0.25
_PLACE = re.compile(r"\[(-?[\d.]+), (-?[\d.]+)\]")


def problems_of(scenario: Scenario) -> list[str]:
    try:
        return map_problems(scenario)
    except InputError as error:
        return [error.cause]


def _place(problem: str) -> Point | None:
    found = _PLACE.search(problem)
    return (float(found[1]), float(found[2])) if found else None


class ProblemList:
    """What `botfeel check` would report of the set-up being edited."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self._seen: Scenario | None = None
        self._due: float | None = None
        self._took_s = 0.0

    def follow(self, scenario: Scenario, busy: bool, now: float) -> None:
        """Check after a pause in the editing. The longer a check takes on this map, the longer the pause."""
        if scenario is not self._seen or (busy and self._due):
            self._seen, self._due = scenario, now + _IDLE_S + min(4 * self._took_s, 5)
        elif self._due and now >= self._due:
            started, self._due = time.process_time(), None
            self.found = problems_of(scenario)
            self._took_s = time.process_time() - started

    def draw(self, canvas: Canvas, scene: Scene, gizmos: GizmoPainter, buttons: Hotspots) -> None:
        px, count = scene.px, len(self.found)
        for at in filter(None, map(_place, self.found)):
            gizmos.ring(at, 1.2, BAD, px(12))
        head = f"{count} problem{'s' * (count > 1)}" if count else "No problems"
        words = render_text("Checking…" if self._due else head, px(14), MUTED if self._due else BAD if count else GOOD)
        box = put(canvas, boxed(words, px(12)), topright=(canvas.width - px(14), px(14)))
        for problem in self.found[:_MAX_LISTED]:
            words = render_text(problem[:1].upper() + problem[1:], px(13), TEXT, wrap=px(330))
            box = put(canvas, boxed(words, px(12), alpha=230), topright=(box.right, box.bottom + px(4)))
            buttons.add(Hotspot(problem, box, "Click to go there.", partial(self._show, scene.camera, _place(problem))))

    def _show(self, camera: Camera, at: Point | None) -> None:
        if at:
            camera.x, camera.y = at
