"""The menu from which the player makes a voice call."""

import pygame

from sandbox.config.names import VOICE_CODES
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.tools.player_controller import PlayerController
from sandbox.view.ui.keys import KeyAction
from sandbox.view.ui.layout import boxed, column, keycap, put, row
from sandbox.view.ui.style import ACCENT, render_text


class VoiceMenu(Component):
    """Collects the letters of a voice code."""

    actions = (KeyAction("voice", "V", "Voice menu: then type a code", "Soldier"),)

    def __init__(self, player: PlayerController) -> None:
        self._player = player

    def reset(self, scene: Scene) -> None:
        self.typed = ""

    def act(self, action: str, scene: Scene) -> None:
        if action == "voice" and self._player.actor:
            self.typed = "V"

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        """Codes go by the letter typed, not by the key's place. Any other key closes the menu."""
        if not self.typed or event.type != pygame.KEYDOWN or event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            return False
        code, self.typed = self.typed + (pygame.key.name(event.key).upper() or "?"), ""
        if code in VOICE_CODES:
            self._player.send_once(say=VOICE_CODES.index(code) + 1)
        elif any(known.startswith(code) for known in VOICE_CODES):
            self.typed = code
        return True

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self.typed:
            px = scene.px
            lines = [render_text(f"VOICE   {self.typed}", px(14), ACCENT, True)]
            for code in sorted(code for code in VOICE_CODES if code.startswith(self.typed)):
                caps = [keycap(letter, px(12)) for letter in code[len(self.typed) :]]
                lines.append(row([*caps, render_text(f" {scene.game.voice[code]}", px(14))], px(3)))
            put(canvas, boxed(column(lines, px(5)), px(16), alpha=235), midleft=(px(14), canvas.height * 0.42))
