"""The voice menu, speech bubbles and the chat log."""

import math
from collections import deque
from functools import lru_cache

import pygame

from sandbox.config.game.voice import Voices
from sandbox.config.names import VOICE_CODES
from sandbox.config.tunables.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import Voice
from sandbox.view.art.sprites import tinted
from sandbox.view.keys import Action
from sandbox.view.layer import HUD, LABELS, MENUS, Layer
from sandbox.view.layers.hands import Hands
from sandbox.view.layers.soldiers import figure_scale
from sandbox.view.style import ACCENT, INK, TEAM_COLOURS, TEAM_TEXT, TEXT, lettering, mix, outlined
from sandbox.view.widgets import boxed, column, keycap, put, put_apart, row

LINES = {
    "VVV": "Help!", "VNG": "Need a gunner!", "VNH": "Need a hacker!", "VVY": "Yes", "VVB": "You can't beat me",
    "VVZ": "Is that all you've got?", "VWA": "Warning: aircraft!", "VWV": "Warning: vehicles!",
    "VWT": "Warning: troops!", "VVF": "Fantastic!", "VVE": "Excellent!",
}  # fmt: skip
_DEFAULTS = Tuning()
_MAX_BUBBLES, _BUBBLE_S = 5, 2.4
_ALPHA_OVER_SOMEONE = 125
_LOG_LINES, _LOG_S = 6, 9


def words_of(event: Event) -> str | None:
    if isinstance(event, Voice):
        return LINES.get(event.code, event.code)
    return getattr(event, "text", None) if event.event == "chat" else None


class VoiceMenu(Layer):
    order = MENUS + 10
    in_pictures = False
    actions = (Action("voice", "V", "Voice menu: then type a code", "Soldier"),)

    def reset(self) -> None:
        self.typed = ""

    def act(self, action: str) -> None:
        if action == "voice" and self.screen.layer(Hands).actor:
            self.typed = "V"

    def handle(self, event: pygame.Event) -> bool:
        """Codes go by the letter typed, not by the key's place. Any other key closes the menu."""
        if not self.typed or event.type != pygame.KEYDOWN or event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            return False
        code, self.typed = self.typed + (pygame.key.name(event.key).upper() or "?"), ""
        if code in VOICE_CODES:
            self.screen.layer(Hands).order_once(say=VOICE_CODES.index(code) + 1)
        elif any(known.startswith(code) for known in VOICE_CODES):
            self.typed = code
        return True

    def draw(self, canvas: pygame.Surface) -> None:
        if self.typed:
            px = self.screen.px
            lines = [lettering(f"VOICE   {self.typed}", px(14), ACCENT, True)]
            for code in sorted(code for code in VOICE_CODES if code.startswith(self.typed)):
                caps = [keycap(letter, px(12)) for letter in code[len(self.typed) :]]
                lines.append(row([*caps, lettering(f" {LINES.get(code, code)}", px(14))], px(3)))
            put(canvas, boxed(column(lines, px(5)), px(16), alpha=235), midleft=(px(14), canvas.height * 0.42))


@lru_cache(64)
def _bubble(text: str, team: str | None, pixels: int) -> pygame.Surface:
    paper, tail = mix(TEAM_COLOURS[team], TEXT, 0.78), pixels // 2
    body = boxed(lettering(text, pixels, INK, True, wrap=pixels * 16), pixels // 2, paper, 228)
    picture, middle = pygame.Surface((body.width, body.height + tail), pygame.SRCALPHA), body.width // 2
    picture.blit(body)
    corners = (middle - tail * 0.7, body.height), (middle + tail * 0.7, body.height), (middle, picture.height)
    pygame.draw.polygon(picture, (*paper, 228), corners)
    return picture


class Bubbles(Layer):
    """Only the few nearest, and never over each other, the player or the crosshair. Others show through."""

    order = LABELS + 50

    def reset(self) -> None:
        self._said: dict[str, tuple[str, float]] = {}
        self.drawn: list[pygame.Rect] = []

    def update(self, seconds: float, events: list[Event]) -> None:
        now = self.screen.scene.time
        self._said = {name: said for name, said in self._said.items() if now < said[1] + _BUBBLE_S}
        self._said |= {event.actor: (words, event.t) for event in events if event.actor and (words := words_of(event))}

    def draw(self, canvas: pygame.Surface) -> None:
        screen, scene, size = self.screen, self.screen.scene, figure_scale(self.screen)
        speaking = scene.shown & False
        speaking[[scene.handles[name] for name in self._said if name in scene.handles]] = True
        spared = [tuple(scene.pixels[scene.player].tolist())] if scene.player is not None else []
        spared += [screen.pointer] if screen.aiming and screen.pointer else []
        taken = [pygame.Rect(x - size / 2, y - size / 2, size, size) for x, y in spared]
        bubbles, figures = [], scene.pixels[scene.shown & scene.bodies["alive"]]
        for handle in scene.nearest(speaking & scene.shown & scene.bodies["alive"], _MAX_BUBBLES):
            x, y = scene.pixels[handle].tolist()
            bubble = _bubble(self._said[scene.frame.names[handle]][0], scene.team(handle), screen.px(12))
            rect = bubble.get_rect(midbottom=(x, y - size * 0.85))
            if canvas.get_rect().collidepoint(x, y):
                rect.clamp_ip(canvas.get_rect())
            covers = (abs(figures - rect.center) < (rect.width / 2 + size / 4, rect.height / 2 + size / 4)).all(axis=1)
            bubbles.append((tinted(bubble, (255, 255, 255), _ALPHA_OVER_SOMEONE) if covers.any() else bubble, rect))
        put_apart(canvas, bubbles, taken)
        self.drawn = taken[len(spared) :]


class ChatLog(Layer):
    """Calls within earshot, and chat. The player sees only its own empire's chat."""

    order = HUD

    def reset(self) -> None:
        self.lines: deque[tuple[float, str, str | None, str]] = deque(maxlen=_LOG_LINES)

    def update(self, seconds: float, events: list[Event]) -> None:
        scene = self.screen.scene
        for event in events:
            if not (words := words_of(event)):
                continue
            if isinstance(event, Voice):
                heard = math.dist((event.x or 0, event.y or 0), scene.focus) <= self._earshot_m()
            else:
                heard = scene.eye is None or event.team in (None, scene.team(scene.eye))
            if heard:
                self.lines.append((event.t, event.actor or "", event.team, words))

    def _earshot_m(self) -> float:
        """Stored frames carry no tuning, so there it is the default."""
        match = self.screen.session.match
        return (match.tuning if match else _DEFAULTS)[Voices].range_m

    def draw(self, canvas: pygame.Surface) -> None:
        px, y = self.screen.px, canvas.height - self.screen.px(186)
        for said_at, name, team, words in reversed(self.lines):
            if self.screen.scene.time < said_at + _LOG_S:
                who = put(canvas, outlined(name[:24], px(13), TEAM_TEXT[team], True), bottomleft=(px(14), y))
                y = put(canvas, outlined(words[:110], px(13)), bottomleft=(who.right + px(6), y)).top
