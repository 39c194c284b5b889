"""Picks a bot, now or in the past, and shows its mind on a card that can be clicked."""

import math

import numpy as np
import pygame

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.state import State
from sandbox.bots.inspection import BotReport, TunableLink, report_on
from sandbox.bots.manager import BotManager
from sandbox.config.names import NOBODY
from sandbox.core.events.base import Event
from sandbox.core.events.common import Hit, Shot
from sandbox.view.art import paint
from sandbox.view.history import History
from sandbox.view.inspector.card import Card
from sandbox.view.inspector.lookback import Lookback
from sandbox.view.keys import Action
from sandbox.view.layer import HUD, LABELS, Layer
from sandbox.view.layers.minds_eye import MindsEye
from sandbox.view.layers.rewind import Rewind
from sandbox.view.layers.soldiers import figure_scale
from sandbox.view.layers.takeover import Takeover
from sandbox.view.layers.tuner import Tuner
from sandbox.view.screen import Screen
from sandbox.view.style import COOL, packed

_REFRESH_S = 0.1
_VEHICLE_M = 3.0


class Inspector(Layer):
    order = HUD + 60
    in_pictures = False
    actions = (
        Action("inspect", "I MOUSE_MIDDLE", "Inspect the bot nearest the cursor", "Inspector"),
        Action("minds_eye", "BACKSLASH", "See the world as it knows it", "Inspector"),
        Action("possess", "INSERT DELETE", "Take control of it, or give it back", "Inspector"),
    )

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.name: str | None = None
        self.dossier: BotReport | None = None
        self.card = Card(screen)
        self._read_for: tuple[object, ...] = ()
        self._read_at = 0.0

    def select(self, name: str | None) -> None:
        eye = self.screen.layer(MindsEye)
        if self.name and eye.name == self.name:
            eye.look_through(name)
        self.name, self.dossier, self._read_for, self.card = name, None, (), Card(self.screen)
        self._lookback = Lookback(lambda event: event.actor == name and not isinstance(event, Shot | Hit))

    def handle(self, event: pygame.Event) -> bool:
        if self.name is None:
            return False
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.select(None)
            return True
        if not self.card.hovered or event.type not in (pygame.MOUSEWHEEL, pygame.MOUSEBUTTONDOWN):
            return False
        if event.type == pygame.MOUSEWHEEL:
            self.card.scroll(-event.y)
        elif event.button == 1 and (spot := self.card.spot_under_pointer()):
            self._follow(spot.target)
        return True

    def _follow(self, target: object) -> None:
        if isinstance(target, TunableLink) and (panel := self.screen.layer(Tuner).panel):
            panel.show_key(target.key)
        elif isinstance(target, type) and issubclass(target, State):
            self.card.browse(target)
        elif isinstance(target, int):
            self.screen.layer(Rewind).look_back(target)
        elif target == "close":
            self.select(None)
        elif isinstance(target, str):
            self.act(target)

    def act(self, action: str) -> bool | None:
        screen, eye = self.screen, self.screen.layer(MindsEye)
        if action == "inspect":
            picked = self._pick(math.inf)
            self.select(None if picked == self.name else picked)
        elif action == "fire" and not self._shooting and (picked := self._pick(1.5 * figure_scale(screen))):
            self.select(picked)
            return True
        elif action == "minds_eye" and (self.name or eye.name):
            eye.look_through(None if eye.name else self.name)
        elif action == "possess" and (self.name or screen.layer(Takeover).held):
            if screen.layer(Takeover).toggle(self.name):
                self.select(None)
        elif action in ("minds_eye", "possess"):
            screen.say(f"First pick a bot: point at it and press {screen.keys.label('inspect')}")
        return None

    @property
    def _shooting(self) -> bool:
        """Whether a click is a shot."""
        screen, scene = self.screen, self.screen.scene
        playing = scene.player is not None and scene.bodies["alive"][scene.player] and not screen.spectating
        return bool(playing) and not screen.session.paused and "timeline" not in screen.pointer_claims

    def _pick(self, reach: float) -> str | None:
        """The living come first. In a vehicle, each pick is the next of its crew."""
        screen, scene, bodies = self.screen, self.screen.scene, self.screen.scene.bodies
        riding = bodies["riding"] != NOBODY
        shown = np.where(riding, scene.shown[bodies["riding"]], scene.shown)
        places = np.where(riding[:, None], scene.pixels[bodies["riding"]], scene.pixels)
        gaps = np.linalg.norm(places - (screen.pointer or screen.canvas.get_rect().center), axis=1)
        gaps -= riding * _VEHICLE_M * screen.camera.per_metre - ~bodies["alive"] * figure_scale(screen) / 2
        bots = np.flatnonzero(shown & ~bodies["vehicle"] & ~bodies["human"] & (gaps < reach)).tolist()
        bots = sorted((h for h in bots if h != scene.player), key=lambda h: (gaps[h], bodies["seat"][h]))
        if not bots:
            return None
        crew = [h for h in bots if riding[h] and bodies["riding"][h] == bodies["riding"][bots[0]]] or bots[:1]
        names = [scene.frame.names[handle] for handle in crew]
        return names[(names.index(self.name) + 1) % len(names)] if self.name in names else names[0]

    def update(self, seconds: float, events: list[Event]) -> None:
        screen, session = self.screen, self.screen.session
        (screen.pointer_claims.add if self.name and self.card.hovered else screen.pointer_claims.discard)("inspector")
        screen.layer(MindsEye).covered = self.card.rect.width if self.name else 0
        if self.name is None:
            return
        history, match = screen.layer(Rewind).history, session.match
        if match is None:
            lost = history.recorded and not history.rerun.reaches(session.frame.tick)
            if lost or self.dossier is None or abs(self.dossier.now - session.frame.time) > 1:
                waiting = "Re-simulating up to this moment…"
                self.dossier, self._read_for = None, ()
                self.card.show(
                    self.name, f"Its mind cannot be read here: {history.rerun.mismatch}." if lost else waiting
                )
        elif (bot := match.bot_manager.bot_named(self.name)) is None:
            self.dossier, self._read_for = None, ()
            self.card.show(self.name, "It is not in the fight at this moment.")
        else:
            self._read(match.bot_manager, bot, history)

    def _read(self, bot_manager: BotManager, bot: Bot, history: History) -> None:
        screen, session = self.screen, self.screen.session
        moment, was_whole = (session, session.epoch, session.frame.tick), self._lookback.complete
        due = screen.clock >= self._read_at + _REFRESH_S or (session.paused and was_whole) or self.dossier is None
        if was_whole and not (due and moment != self._read_for):
            return
        events = self._lookback.until(history, session.frame.tick)
        if due or self._lookback.complete:
            self._read_for, self._read_at, self.dossier = (
                moment,
                screen.clock,
                report_on(bot_manager, bot, events),
            )
            self.card.show(bot.actor.name, self.dossier)

    def draw(self, canvas: pygame.Surface) -> None:
        if self.name:
            self.card.draw(canvas, self.screen.layer(MindsEye).name == self.name)


class Selection(Layer):
    """Brackets round the bot that is inspected or looked through, while it can be seen."""

    order = LABELS + 5
    in_pictures = False

    def draw(self, canvas: pygame.Surface) -> None:
        scene, name = self.screen.scene, self.screen.layer(MindsEye).name or self.screen.layer(Inspector).name
        if name and (handle := scene.handles.get(name)) is not None and scene.shown[handle]:
            (x, y), radius = scene.pixels[handle].tolist(), figure_scale(self.screen) * 1.35
            for corner in range(4):
                bracket = x, y, radius, (corner + 0.25) * math.pi / 2, math.pi / 4
                paint.arc(paint.pixels_of(canvas), *bracket, 2.5 * self.screen.scale, packed(COOL), 1.0)
