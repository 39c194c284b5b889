"""Why did I die? A card after each death of the player, and those seconds again from the killer's side."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Spawn
from sandbox.replay.recording import Recording
from sandbox.view.inspector.death_sheet import death_line, death_sheet
from sandbox.view.inspector.lookback import Lookback
from sandbox.view.inspector.postmortem import KINDS, Postmortem, postmortem_of
from sandbox.view.keys import Action
from sandbox.view.layer import HUD, Layer
from sandbox.view.layers.minds_eye import MindsEye
from sandbox.view.layers.rewind import Rewind
from sandbox.view.review import Review
from sandbox.view.screen import Screen
from sandbox.view.widgets import put

_LINGER_S = 8.0
"""One line of the card stays in a corner for this much of the next life."""
_AFTER_TICKS = 45
_CATCH_UP_S = 0.02


class _Screening(NamedTuple):
    review: Review
    end: int
    back_to: int | None
    """A tick on the timeline, or None for the live fight."""


class DeathCard(Layer):
    order = HUD + 50
    in_pictures = False
    actions = (Action("killer_side", "GRAVE", "Your last death, from the killer's side", "Inspector"),)

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.report: Postmortem | None = None
        self.screening: _Screening | None = None
        self.rect: pygame.Rect | None = None
        """Where the card was last drawn."""
        self._recording: Recording | None = None
        self._search: tuple[Lookback, str, int] | None = None
        self._dead_until, self._starting = -math.inf, False

    @property
    def _dead(self) -> bool:
        scene = self.screen.scene
        return scene.player is not None and not scene.bodies["alive"][scene.player]

    def reset(self) -> None:
        history = self.screen.layer(Rewind).history
        if (recording := history.rerun.recording if history.recorded else None) is not self._recording:
            self._recording, self.report, self._search = recording, None, None
        if self._dead and not self.screening:
            self._look_into()

    def _look_into(self) -> None:
        name = self.screen.scene.player_name
        lookback = Lookback(lambda event: isinstance(event, KINDS), lambda e: isinstance(e, Spawn) and e.actor == name)
        self._search = lookback, name, self.screen.scene.frame.tick

    def update(self, seconds: float, events: list[Event]) -> None:
        scene = self.screen.scene
        if self.screening:
            self._run(self.screening)
            return
        if any(isinstance(event, Death) and event.actor == scene.player_name for event in events):
            self._look_into()
            self._dead_until = scene.time
        elif self._dead:
            self._dead_until = scene.time
        if self._search:
            lookback, name, tick = self._search
            humans = [scene.frame.names[handle] for handle in np.flatnonzero(scene.bodies["human"])]
            found = lookback.until(self.screen.layer(Rewind).history, tick)
            if lookback.complete:
                self.report, self._search = postmortem_of(found, name, humans) or self.report, None

    def handle(self, event: pygame.Event) -> bool:
        ends = self.screening is not None and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if ends:
            self._end(go_back=True)
        return ends

    def act(self, action: str) -> None:
        if action != "killer_side":
            return
        if self.screening:
            self._end(go_back=True)
        elif self.report and self._recording:
            self._begin(self.report)
        else:
            self.screen.say("You have not died in this fight")

    def _begin(self, report: Postmortem) -> None:
        rewind, death = self.screen.layer(Rewind), report.death
        back_to = rewind.history.review.tick if rewind.history.review else None
        review = rewind.look_back(round(report.began * TICKS_PER_SECOND))
        end = min(round(death.t * TICKS_PER_SECOND) + _AFTER_TICKS, review.recording.last_tick)
        self.screening, self._starting = _Screening(review, end, back_to), True
        self.screen.layer(MindsEye).look_through(death.killer or death.actor, death.actor, report.distance or 1)

    def _run(self, screening: _Screening) -> None:
        review = screening.review
        if self.screen.session is not review or self.screen.layer(MindsEye).name is None:
            self._end(go_back=False)
            return
        review.catch_up(_CATCH_UP_S)
        if self._starting:
            # It waits for the killer's mind, which only re-simulation has.
            self._starting = review.paused = review.match is None and review.rerun.reaches(review.tick)
        elif review.tick >= screening.end and (not review.paused or review.tick == review.recording.last_tick):
            self._end(go_back=True)

    def _end(self, go_back: bool) -> None:
        assert self.screening
        rewind, back_to, self.screening = self.screen.layer(Rewind), self.screening.back_to, None
        self.screen.layer(MindsEye).look_through(None)
        if go_back:
            rewind.resume() if back_to is None else rewind.look_back(back_to)

    def draw(self, canvas: pygame.Surface) -> None:
        screen, scene, px, self.rect = self.screen, self.screen.scene, self.screen.px, None
        mine = self.report and self.report.death.actor == scene.player_name and self.report.death.t <= scene.frame.time
        report = self.report if self.screening or (mine and not self._search) else None
        right = canvas.width - screen.layer(MindsEye).covered
        corner = right - px(14), canvas.height - px(14 if self.screening else 124)
        if self.screening:
            sheet = death_sheet(screen, report, "", "returns", scene.frame.time)
            self.rect = put(canvas, sheet, bottomright=corner)
        elif screen.spectating:
            return
        elif self._dead:
            sheet = death_sheet(screen, report, self._outlook(), "replays it from its side")
            # Beside the map, unless that would put it under the inspector.
            left = max(min(max((right - sheet.width) // 2, px(256)), right - sheet.width - px(4)), px(4))
            self.rect = put(canvas, sheet, bottomleft=(left, canvas.height - px(56)))
        elif report and 0 <= scene.time - self._dead_until < _LINGER_S:
            paused = screen.session.paused
            sheet = (
                death_sheet(screen, report, "", "replays it from its side") if paused else death_line(screen, report)
            )
            self.rect = put(canvas, sheet, bottomright=corner)

    def _outlook(self) -> str:
        player = self.screen.scene.frame.player
        if player is None or player.respawn_in is None:
            return f"{self.screen.keys.label('restart')} restarts"
        return f"Back in {math.ceil(player.respawn_in)}" if player.respawn_in else "Waiting for a place to spawn"
