"""Speech bubbles and the chat log."""

import math
from collections import deque
from functools import lru_cache

import pygame

from sandbox.config.game.voice import Voices
from sandbox.config.game_file.game import Game
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import Voice
from sandbox.modes.presentation import CHAT_LINES
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import tinted
from sandbox.view.ui.layout import boxed, put, put_apart
from sandbox.view.ui.looks import TeamLook
from sandbox.view.ui.style import INK, TEXT, mix, outlined_text, render_text

_MAX_BUBBLES, _BUBBLE_S = 5, 2.4
_ALPHA_OVER_SOMEONE = 125
_LOG_LINES, _LOG_S = 6, 9


def words_of(event: Event, game: Game) -> str | None:
    if isinstance(event, Voice):
        return game.voice.get(event.code, event.code)
    return CHAT_LINES[event.event](event) if event.event in CHAT_LINES else None


@lru_cache(64)
def _bubble(text: str, team: TeamLook, pixels: int) -> pygame.Surface:
    paper, tail = mix(team.colour, TEXT, 0.78), pixels // 2
    body = boxed(render_text(text, pixels, INK, True, wrap=pixels * 16), pixels // 2, paper, 228)
    picture, middle = pygame.Surface((body.width, body.height + tail), pygame.SRCALPHA), body.width // 2
    picture.blit(body)
    corners = (middle - tail * 0.7, body.height), (middle + tail * 0.7, body.height), (middle, picture.height)
    pygame.draw.polygon(picture, (*paper, 228), corners)
    return picture


class SpeechBubbles(Component):
    """Drawn for the few nearest speakers, and never over each other, the player or the crosshair."""

    def reset(self, scene: Scene) -> None:
        self._said: dict[str, tuple[str, float]] = {}
        self.drawn: list[pygame.Rect] = []

    def update(self, scene: Scene) -> None:
        now = scene.time
        self._said = {name: said for name, said in self._said.items() if now < said[1] + _BUBBLE_S}
        self._said |= {
            event.actor: (words, event.t)
            for event in scene.events
            if event.actor and (words := words_of(event, scene.game))
        }

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        size = scene.figure_scale
        speaking = scene.shown & False
        speaking[[scene.handles[name] for name in self._said if name in scene.handles]] = True
        spared = [tuple(scene.pixels[scene.player].tolist())] if scene.player is not None else []
        spared += [scene.display.pointer] if scene.display.aiming and scene.display.pointer else []
        taken = [pygame.Rect(x - size / 2, y - size / 2, size, size) for x, y in spared]
        bubbles, figures = [], scene.pixels[scene.shown & scene.bodies["alive"]]
        for handle in scene.nearest(speaking & scene.shown & scene.bodies["alive"], _MAX_BUBBLES):
            x, y = scene.pixels[handle].tolist()
            bubble = _bubble(self._said[scene.frame.names[handle]][0], scene.team_look(handle), scene.px(12))
            rect = bubble.get_rect(midbottom=(x, y - size * 0.85))
            if canvas.get_rect().collidepoint(x, y):
                rect.clamp_ip(canvas.get_rect())
            covers = (abs(figures - rect.center) < (rect.width / 2 + size / 4, rect.height / 2 + size / 4)).all(axis=1)
            bubbles.append((tinted(bubble, (255, 255, 255), _ALPHA_OVER_SOMEONE) if covers.any() else bubble, rect))
        put_apart(canvas, bubbles, taken)
        self.drawn = taken[len(spared) :]


class ChatLog(Component):
    """Calls within earshot, and chat. The player sees only its own team's chat."""

    def reset(self, scene: Scene) -> None:
        self.lines: deque[tuple[float, str, str | None, str]] = deque(maxlen=_LOG_LINES)

    def update(self, scene: Scene) -> None:
        for event in scene.events:
            if not (words := words_of(event, scene.game)):
                continue
            if isinstance(event, Voice):
                heard = math.dist((event.x or 0, event.y or 0), scene.focus) <= self._earshot_m(scene)
            else:
                heard = scene.eye is None or event.team in (None, scene.team(scene.eye))
            if heard:
                self.lines.append((event.t, event.actor or "", event.team, words))

    def _earshot_m(self, scene: Scene) -> float:
        """Stored frames carry no tuning, so there it is the default."""
        return (scene.match.tuning if scene.match else Tuning(game=scene.game))[Voices].range_m

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        px, y = scene.px, canvas.height - scene.px(186)
        for said_at, name, team, words in reversed(self.lines):
            if scene.time < said_at + _LOG_S:
                who = put(
                    canvas, outlined_text(name[:24], px(13), scene.looks.team(team).text, True), bottomleft=(px(14), y)
                )
                y = put(canvas, outlined_text(words[:110], px(13)), bottomleft=(who.right + px(6), y)).top
