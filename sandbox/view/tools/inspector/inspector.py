"""Picks a bot, now or in the past, and shows its state and memory on a card that can be clicked."""

import math

import numpy as np
import pygame

from sandbox.bots.bot import Bot
from sandbox.bots.inspection import BotReport, report_on
from sandbox.bots.manager import BotManager
from sandbox.config.errors import InputError
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Hit, Shot
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.state.history import History
from sandbox.view.tools.camera_controller import ON_FOOT, CameraController
from sandbox.view.tools.inspector.asking import Asker
from sandbox.view.tools.inspector.card import InspectorCard
from sandbox.view.tools.inspector.recent_events import RecentEvents
from sandbox.view.tools.inspector.viewpoint import BotViewpoint
from sandbox.view.ui.keys import KeyAction, KeyBindings, is_key
from sandbox.view.ui.style import BAD, COOL, packed

_REFRESH_S = 0.1
_VEHICLE_M = 3.0


class Inspector(Component):
    """Selects a bot, keeps its report up to date, and can give the player control of it."""

    actions = (
        KeyAction("inspect", "I MOUSE_MIDDLE", "Inspect the bot nearest the cursor", "Inspector"),
        KeyAction("minds_eye", "BACKSLASH", "See the world as it knows it", "Inspector"),
        KeyAction("possess", "CTRL+I INSERT DELETE", "Take control of it, or give it back", "Inspector"),
    )

    def __init__(
        self, state: AppState, keys: KeyBindings, viewpoint: BotViewpoint, camera: CameraController, card: InspectorCard
    ) -> None:
        self._state, self._keys, self._viewpoint, self._camera, self.card = state, keys, viewpoint, camera, card
        self.name: str | None = None
        self.report: BotReport | None = None
        self._read_for: tuple[object, ...] = ()
        self._read_at = 0.0

    def covers(self, pointer: Point | None) -> bool:
        return bool(self.name and pointer and self.card.rect.collidepoint(pointer))

    def select(self, name: str | None) -> None:
        if self.name and self._viewpoint.name == self.name:
            self._viewpoint.look_through(name)
        self.name, self.report, self._read_for = name, None, ()
        self.card.clear()
        self.asker, self._events = Asker(), list[Event]()
        self._recent = RecentEvents(lambda event: event.actor == name and not isinstance(event, Shot | Hit))

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if self.name is None:
            return False
        if is_key(event, pygame.K_ESCAPE):
            self.select(None)
            return True
        if not self.covers(scene.display.pointer) or event.type not in (pygame.MOUSEWHEEL, pygame.MOUSEBUTTONDOWN):
            return False
        if event.type == pygame.MOUSEWHEEL:
            self.card.body.offset -= event.y * scene.px(60)
        elif event.button == 1:
            self.card.hotspots.click(event.pos)
        return True

    def act(self, action: str, scene: Scene) -> bool | None:
        viewpoint = self._viewpoint
        if action == "inspect":
            picked = self._pick(scene, math.inf)
            self.select(None if picked == self.name else picked)
        elif action == "stop_inspecting":
            self.select(None)
        elif (
            action == "fire"
            and not self._click_fires(scene)
            and (picked := self._pick(scene, 1.5 * scene.figure_scale))
        ):
            self.select(picked)
            return True
        elif action == "minds_eye" and (self.name or viewpoint.name):
            viewpoint.look_through(None if viewpoint.name else self.name)
        elif action == "possess" and (self.name or scene.possessed):
            self._possess(scene)
        elif action in ("minds_eye", "possess"):
            scene.display.say(f"First pick a bot: point at it and press {self._keys.label('inspect')}")
        return None

    def _possess(self, scene: Scene) -> None:
        """Take the selected bot; with none, give back the one that the player has."""
        handle = scene.handles.get(self.name)
        try:
            if self.name and (handle is None or not scene.bodies["alive"][handle]):
                raise InputError(f"{self.name} is not alive at this moment.")
            self._state.possess(self.name)
        except InputError as error:
            scene.display.say(str(error), BAD, 6)
            return
        self._viewpoint.look_through(None)
        self._state.return_control()
        self._camera.zoom = ON_FOOT if scene.player is None else self._camera.zoom
        self.select(None)

    def _click_fires(self, scene: Scene) -> bool:
        playing = scene.player is not None and scene.bodies["alive"][scene.player] and not scene.spectating
        return bool(playing) and not self._state.shown.paused and not self._state.looking_on

    def _pick(self, scene: Scene, reach: float) -> str | None:
        """The living come first. In a vehicle, each pick is the next of its crew."""
        bodies = scene.bodies
        riding = bodies["riding"] != NOBODY
        shown = np.where(riding, scene.shown[bodies["riding"]], scene.shown)
        places = np.where(riding[:, None], scene.pixels[bodies["riding"]], scene.pixels)
        gaps = np.linalg.norm(places - (scene.display.pointer or scene.display.viewport.center), axis=1)
        gaps -= riding * _VEHICLE_M * scene.camera.per_metre - ~bodies["alive"] * scene.figure_scale / 2
        bots = np.flatnonzero(shown & ~bodies["vehicle"] & ~bodies["human"] & (gaps < reach)).tolist()
        bots = sorted((h for h in bots if h != scene.player), key=lambda h: (gaps[h], bodies["seat"][h]))
        if not bots:
            return None
        crew = [h for h in bots if riding[h] and bodies["riding"][h] == bodies["riding"][bots[0]]] or bots[:1]
        names = [scene.frame.names[handle] for handle in crew]
        return names[(names.index(self.name) + 1) % len(names)] if self.name in names else names[0]

    def update(self, scene: Scene) -> None:
        session = self._state.shown
        self._viewpoint.covered = self.card.rect.width * (-1 if self.card.on_the_left else 1) if self.name else 0
        if self.name is None:
            return
        history, match = self._state.history, session.match
        if match is None:
            lost = history.recorded and not history.rerun.reaches(session.frame.tick)
            if lost or self.report is None or abs(self.report.now - session.frame.time) > 1:
                waiting = "Re-simulating up to this moment…"
                self.report, self._read_for = None, ()
                self.card.show(
                    self.name, f"Its reasons cannot be read here: {history.rerun.mismatch}." if lost else waiting
                )
        elif (bot := match.bot_manager.bot_named(self.name)) is None:
            self.report, self._read_for = None, ()
            self.card.show(self.name, "It is not in the fight at this moment.")
        else:
            self._read(scene, match.bot_manager, bot, history)
            if self.report:
                self.asker.update(session, match, bot, self._events, scene.display.clock)
                self.card.show(bot.name, self.report, self.asker.answer)

    def _read(self, scene: Scene, bot_manager: BotManager, bot: Bot, history: History) -> None:
        session = self._state.shown
        moment, was_whole = (session, session.epoch, session.frame.tick), self._recent.complete
        due = scene.display.clock >= self._read_at + _REFRESH_S or (session.paused and was_whole) or self.report is None
        if was_whole and not (due and moment != self._read_for):
            return
        events = self._recent.until(history, session.frame.tick)
        if due or self._recent.complete:
            self._read_for, self._read_at = moment, scene.display.clock
            self.report, self._events = report_on(bot_manager, bot, events), events

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self.name:
            self.card.draw(canvas.surface(), scene)


class SelectionMarker(Component):
    """Brackets round the bot that is inspected or looked through, while it can be seen."""

    def __init__(self, inspector: Inspector) -> None:
        self._inspector = inspector

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        name = scene.through or self._inspector.name
        if name and (handle := scene.handles.get(name)) is not None and scene.shown[handle]:
            (x, y), radius = scene.pixels[handle].tolist(), scene.figure_scale * 1.35
            for corner in range(4):
                bracket = x, y, radius, (corner + 0.25) * math.pi / 2, math.pi / 4
                canvas.arc(*bracket, 2.5 * scene.scale, packed(COOL), 1.0)
