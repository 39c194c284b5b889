"""Why did I die? A card after each death of the player, and those seconds again from the killer's side."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.events.common import Death, Spawn
from sandbox.replay.recording import Recording
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.state.review import Review
from sandbox.view.tools.inspector.death_card import death_card, death_line
from sandbox.view.tools.inspector.death_report import KINDS, DeathReport, death_report_of
from sandbox.view.tools.inspector.recent_events import RecentEvents
from sandbox.view.tools.inspector.viewpoint import BotViewpoint
from sandbox.view.ui.keys import KeyAction, KeyBindings, is_key
from sandbox.view.ui.layout import put

_LINGER_S = 8.0
"""One line of the card stays in a corner for this much of the next life."""
_AFTER_TICKS = 45
_CATCH_UP_S = 0.02


class _Replay(NamedTuple):
    review: Review
    end: int
    back_to: int | None
    """A tick on the timeline, or None for the live fight."""


def _is_dead(scene: Scene) -> bool:
    return scene.player is not None and not scene.bodies["alive"][scene.player]


class DeathReview(Component):
    """Shows the death card, and plays the killer's view on request."""

    actions = (KeyAction("killer_side", "GRAVE", "Your last death, from the killer's side", "Inspector"),)

    def __init__(self, state: AppState, viewpoint: BotViewpoint, keys: KeyBindings) -> None:
        self._state, self._viewpoint, self._keys = state, viewpoint, keys
        self.report: DeathReport | None = None
        self.replay: _Replay | None = None
        self.rect: pygame.Rect | None = None
        """Where the card was last drawn."""
        self._recording: Recording | None = None
        self._search: tuple[RecentEvents, str, int] | None = None
        self._dead_until, self._starting = -math.inf, False

    def reset(self, scene: Scene) -> None:
        if (recording := self._state.history.recording) is not self._recording:
            self._recording, self.report, self._search = recording, None, None
        if _is_dead(scene) and not self.replay:
            self._find_cause(scene)

    def _find_cause(self, scene: Scene) -> None:
        name = scene.player_name
        recent = RecentEvents(
            lambda event: isinstance(event, KINDS), lambda e: isinstance(e, Spawn) and e.actor == name
        )
        self._search = recent, name, scene.frame.tick

    def update(self, scene: Scene) -> None:
        if self.replay:
            self._run(self.replay)
            return
        if any(isinstance(event, Death) and event.actor == scene.player_name for event in scene.events):
            self._find_cause(scene)
            self._dead_until = scene.time
        elif _is_dead(scene):
            self._dead_until = scene.time
        if self._search:
            recent, name, tick = self._search
            humans = [scene.frame.names[handle] for handle in np.flatnonzero(scene.bodies["human"])]
            found = recent.until(self._state.history, tick)
            if recent.complete:
                self.report, self._search = death_report_of(found, name, humans) or self.report, None

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        ends = self.replay is not None and is_key(event, pygame.K_ESCAPE)
        if ends:
            self._end(go_back=True)
        return ends

    def act(self, action: str, scene: Scene) -> None:
        if action != "killer_side":
            return
        if self.replay:
            self._end(go_back=True)
        elif self.report and self._recording:
            self._begin(self.report)
        else:
            scene.display.say("You have not died in this fight")

    def _begin(self, report: DeathReport) -> None:
        state, death = self._state, report.death
        back_to = state.history.review.tick if state.history.review else None
        review = state.look_back(round(report.began * TICKS_PER_SECOND))
        end = min(round(death.t * TICKS_PER_SECOND) + _AFTER_TICKS, review.recording.last_tick)
        self.replay, self._starting = _Replay(review, end, back_to), True
        self._viewpoint.look_through(death.killer or death.actor, death.actor, report.distance or 1)

    def _run(self, replay: _Replay) -> None:
        review = replay.review
        if self._state.shown is not review or self._viewpoint.name is None:
            self._end(go_back=False)
            return
        review.catch_up(_CATCH_UP_S)
        if self._starting:
            # It waits for the killer's memory, which only re-simulation has.
            self._starting = review.paused = review.match is None and review.rerun.reaches(review.tick)
        elif review.tick >= replay.end and (not review.paused or review.tick == review.recording.last_tick):
            self._end(go_back=True)

    def _end(self, go_back: bool) -> None:
        assert self.replay
        state, back_to, self.replay = self._state, self.replay.back_to, None
        self._viewpoint.look_through(None)
        if go_back:
            state.resume() if back_to is None else state.look_back(back_to)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        px, self.rect = scene.px, None
        mine = self.report and self.report.death.actor == scene.player_name and self.report.death.t <= scene.frame.time
        report = self.report if self.replay or (mine and not self._search) else None
        key, right = self._keys.label("killer_side"), canvas.width - self._viewpoint.covered
        corner = right - px(14), canvas.height - px(14 if self.replay else 124)
        if self.replay:
            sheet = death_card(scene, key, report, "", "returns", scene.frame.time)
            self.rect = put(canvas, sheet, bottomright=corner)
        elif scene.spectating:
            return
        elif _is_dead(scene):
            sheet = death_card(scene, key, report, self._next_step(scene), "replays it from its side")
            # Beside the map, unless that would put it under the inspector.
            left = max(min(max((right - sheet.width) // 2, px(256)), right - sheet.width - px(4)), px(4))
            self.rect = put(canvas, sheet, bottomleft=(left, canvas.height - px(56)))
        elif report and 0 <= scene.time - self._dead_until < _LINGER_S:
            paused = scene.paused
            sheet = (
                death_card(scene, key, report, "", "replays it from its side")
                if paused
                else death_line(scene, key, report)
            )
            self.rect = put(canvas, sheet, bottomright=corner)

    def _next_step(self, scene: Scene) -> str:
        player = scene.frame.player
        if player is None or player.respawn_in is None:
            return f"{self._keys.label('restart')} restarts"
        return f"Back in {math.ceil(player.respawn_in)}" if player.respawn_in else "Waiting for a place to spawn"
