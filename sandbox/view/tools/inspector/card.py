"""The inspector's card: a title and buttons, over a page that scrolls."""

from collections.abc import Callable
from functools import partial

import pygame

from sandbox.bots.hsm.state import State
from sandbox.bots.inspection import BotReport
from sandbox.config.names import NOBODY
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import TOKENS
from sandbox.view.tools.inspector.page import InspectorLinks, InspectorPage
from sandbox.view.tools.inspector.report_page import write_report
from sandbox.view.ui.buttons import Hotspot, Hotspots
from sandbox.view.ui.keys import KeyBindings, SendAction
from sandbox.view.ui.layout import boxed, keycap, put, row
from sandbox.view.ui.scrolling import ScrollView
from sandbox.view.ui.style import ACCENT, FAINT, INK, MUTED, PAPER, SLATE, TEXT, render_text
from sandbox.why.answer import WhyNot

_WIDTH, _HEAD, _VITALS = 372, 66, 112


class InspectorCard:
    """Draws a bot's report, and knows what can be clicked on it."""

    def __init__(
        self,
        keys: KeyBindings,
        send: SendAction,
        show_tunable: Callable[[str], object],
        go_to_tick: Callable[[int], object],
    ) -> None:
        self._keys, self._send, self._links = keys, send, InspectorLinks(show_tunable, go_to_tick, self.browse)
        self.clear()

    def clear(self) -> None:
        self.rect, self.hotspots, self.body, self._name = pygame.Rect(), Hotspots(), ScrollView(), ""
        self.browsed: type[State] | None = None
        self._content: BotReport | str = ""
        self._why: WhyNot | str = ""
        self.on_the_left = False
        self._page: InspectorPage | None = None

    def show(self, name: str, content: BotReport | str, why: WhyNot | str = "") -> None:
        """A report and what holds the bot back, or for each the reason that there is none."""
        if content is not self._content or why is not self._why:
            self._name, self._content, self._why, self._page = name, content, why, None

    def browse(self, state: type[State]) -> None:
        self.browsed, self._page = None if state is self.browsed else state, None

    def draw(self, canvas: pygame.Surface, scene: Scene) -> None:
        px, body, pointer = scene.px, self.body, scene.display.pointer
        page = self._page = self._page if self._page and self._page.picture.width == px(_WIDTH) else self._write(px)
        over_vitals = scene.player is not None and not scene.spectating and canvas.height == scene.display.size[1]
        room = max(canvas.height - px(28) - px(_VITALS) * over_vitals, px(_HEAD + 20))
        self.rect = rect = self._place(canvas.get_rect(), min(px(_HEAD) + page.y + px(4), room), scene)
        body.window, body.length = pygame.Rect(rect.x, rect.y + px(_HEAD), rect.w, rect.h - px(_HEAD) - px(4)), page.y
        body.scroll_to(body.offset)
        pygame.draw.rect(canvas, PAPER, rect, border_radius=px(6))
        canvas.blit(page.picture, body.window, (0, body.offset, *body.window.size))
        pygame.draw.rect(canvas, SLATE, rect, 1, px(6))
        body.draw_thumb(canvas, rect.right - px(6), px(3), FAINT)
        moved = (spot._replace(box=spot.box.move(rect.x, body.window.y - body.offset)) for spot in page.hotspots)
        self.hotspots = Hotspots(spot for spot in moved if body.window.collidepoint(spot.box.center))
        self._head(canvas, scene)
        if pointer and rect.collidepoint(pointer) and (spot := self.hotspots.at(pointer)) and spot.tip:
            tip = boxed(render_text(spot.tip, px(12), wrap=px(300)), px(10), INK, 245)
            left = rect.right + px(4) if self.on_the_left else rect.left - px(4) - tip.width
            canvas.blit(tip, tip.get_rect(topleft=(left, spot.box.top)).clamp(canvas.get_rect()))

    def _place(self, view: pygame.Rect, height: int, scene: Scene) -> pygame.Rect:
        """It keeps to its side until its bot comes under it. If the other side is no better, it is cut short."""
        px, handle = scene.px, scene.handles.get(self._name)
        sides = [pygame.Rect(x, px(14), px(_WIDTH), height) for x in (view.width - px(_WIDTH + 14), px(14))]
        if handle is None:
            return sides[self.on_the_left]
        riding = scene.bodies["riding"][handle]
        x, y = scene.pixels[handle if riding == NOBODY else riding].tolist()
        margin = scene.figure_scale * 1.5 + px(8)
        bot = pygame.Rect(x - margin, y - margin, 2 * margin, 2 * margin)
        if bot.colliderect(view) and bot.colliderect(sides[self.on_the_left]):
            if not bot.colliderect(sides[not self.on_the_left]):
                self.on_the_left = not self.on_the_left
            else:
                card = sides[self.on_the_left]
                above = card.clip(0, 0, view.width, max(bot.top, 0))
                below = pygame.Rect(card.x, bot.bottom, card.width, min(height, view.height - px(14) - bot.bottom))
                return max(above, below, key=lambda part: part.height)
        return sides[self.on_the_left]

    def _write(self, px: Callable[[float], int]) -> InspectorPage:
        page = InspectorPage(px(_WIDTH), px, self._links)
        if isinstance(self._content, str):
            page.y = page.text(self._content or " ", page.left, MUTED).bottom + page.px(10)
        else:
            write_report(page, self._content, self._why, self.browsed)
        return page

    def _head(self, canvas: pygame.Surface, scene: Scene) -> None:
        px, through_its_eyes = scene.px, scene.through == self._name
        keys, rect = self._keys, self.rect
        x, y, report = rect.x + px(12), rect.y + px(19), self._content if isinstance(self._content, BotReport) else None
        if report:
            TOKENS.put(
                canvas, x + px(8), y, scene.looks.team(report.team), scene.game.classes[report.class_name].look, px(16)
            )
        title = render_text(self._name[:22], px(15), scene.looks.team(report.team if report else None).text, True)
        after = put(canvas, title, midleft=(x + px(24), y)).right + px(8)
        if report:
            kind = f"{scene.game.teams[report.team].label} {scene.game.classes[report.class_name].label}"
            put(canvas, render_text(kind, px(12), MUTED), midleft=(after, y))
        cross = put(canvas, render_text("×", px(20), MUTED), midright=(rect.right - px(12), y - px(1)))
        self.hotspots.add(Hotspot("close", cross.inflate(px(12), px(4)), click=partial(self._send, "stop_inspecting")))
        for action, label in (("minds_eye", "See as it does"), ("possess", "Take control")):
            lit = through_its_eyes and action == "minds_eye"
            button = row(
                [keycap(keys.label(action), px(11)), render_text(label, px(12), ACCENT if lit else TEXT)], px(6)
            )
            box = put(canvas, button, midleft=(x, rect.y + px(49)))
            self.hotspots.add(Hotspot(label, box, click=partial(self._send, action)))
            x += button.width + px(22)
