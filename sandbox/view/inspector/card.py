"""The inspector's card: a title and buttons, over a page that scrolls."""

import pygame

from sandbox.bots.hsm.state import State
from sandbox.bots.inspection import BotReport
from sandbox.view.art.sprites import TOKENS
from sandbox.view.inspector.page import FAINT, PAPER, Page, Spot
from sandbox.view.inspector.sheet import write_sheet
from sandbox.view.screen import Screen
from sandbox.view.style import ACCENT, INK, MUTED, SLATE, TEAM_TEXT, TEXT, lettering
from sandbox.view.widgets import boxed, keycap, put, row, titled

_WIDTH, _HEAD, _VITALS = 372, 66, 112


class Card:
    def __init__(self, screen: Screen) -> None:
        self._screen, self.rect = screen, pygame.Rect()
        self.browsed: type[State] | None = None
        self._name = ""
        self._content: BotReport | str = ""
        self._page: Page | None = None
        self._buttons: list[Spot] = []
        self._body, self._scrolled = pygame.Rect(), 0

    def show(self, name: str, content: BotReport | str) -> None:
        """A dossier, or why there is none."""
        if content is not self._content:
            self._name, self._content, self._page = name, content, None

    def browse(self, state: type[State]) -> None:
        self.browsed, self._page = None if state is self.browsed else state, None

    def scroll(self, notches: int) -> None:
        self._scrolled += notches * self._screen.px(60)

    @property
    def hovered(self) -> bool:
        return self._screen.pointer is not None and self.rect.collidepoint(self._screen.pointer)

    @property
    def spots(self) -> list[Spot]:
        """Those in view, in the window's pixels."""
        on_page = self._page.spots if self._page else ()
        moved = (spot._replace(rect=spot.rect.move(self._body.x, self._body.y - self._scrolled)) for spot in on_page)
        return self._buttons + [spot for spot in moved if self._body.collidepoint(spot.rect.center)]

    def spot_under_pointer(self) -> Spot | None:
        pointer = self._screen.pointer
        return next((spot for spot in self.spots if spot.rect.collidepoint(pointer)), None) if pointer else None

    def draw(self, canvas: pygame.Surface, through_its_eyes: bool) -> None:
        screen, px = self._screen, self._screen.px
        page = self._page = self._page if self._page and self._page.picture.width == px(_WIDTH) else self._write()
        vitals = px(_VITALS) * (screen.scene.player is not None and not screen.spectating and not screen.footer)
        height = min(px(_HEAD) + page.y + px(4), max(canvas.height - px(28) - vitals, px(_HEAD + 20)))
        self.rect = pygame.Rect(canvas.width - px(_WIDTH + 14), px(14), px(_WIDTH), height)
        self._body = body = pygame.Rect(
            self.rect.x, self.rect.y + px(_HEAD), self.rect.width, height - px(_HEAD) - px(4)
        )
        self._scrolled = max(min(self._scrolled, page.y - body.height), 0)
        pygame.draw.rect(canvas, PAPER, self.rect, border_radius=px(6))
        canvas.blit(page.picture, body, (0, self._scrolled, *body.size))
        pygame.draw.rect(canvas, SLATE, self.rect, 1, px(6))
        if page.y > body.height:
            share = body.height / page.y
            thumb = body.right - px(6), body.y + self._scrolled * share, px(3), body.height * share
            pygame.draw.rect(canvas, FAINT, thumb, border_radius=px(2))
        self._head(canvas, through_its_eyes)
        if self.hovered and (spot := self.spot_under_pointer()) and spot.tip:
            tip = boxed(lettering(spot.tip, px(12), wrap=px(300)), px(10), INK, 245)
            canvas.blit(tip, tip.get_rect(topright=(self.rect.left - px(4), spot.rect.top)).clamp(canvas.get_rect()))

    def _write(self) -> Page:
        page = Page(self._screen.px(_WIDTH), self._screen.px)
        if isinstance(self._content, str):
            page.y = page.text(self._content or " ", page.left, MUTED).bottom + page.px(10)
        else:
            write_sheet(page, self._content, self.browsed)
        return page

    def _head(self, canvas: pygame.Surface, through_its_eyes: bool) -> None:
        px, keys, rect = self._screen.px, self._screen.keys, self.rect
        x, y, dossier = (
            rect.x + px(12),
            rect.y + px(19),
            self._content if isinstance(self._content, BotReport) else None,
        )
        if dossier:
            TOKENS.put(canvas, x + px(8), y, dossier.team, dossier.class_name, px(16))
        title = lettering(self._name[:22], px(15), TEAM_TEXT[dossier.team if dossier else None], True)
        after = put(canvas, title, midleft=(x + px(24), y)).right + px(8)
        if dossier:
            put(canvas, lettering(f"{dossier.team} {titled(dossier.class_name)}", px(12), MUTED), midleft=(after, y))
        cross = put(canvas, lettering("×", px(20), MUTED), midright=(rect.right - px(12), y - px(1)))
        self._buttons = [Spot(cross.inflate(px(12), px(4)), "close")]
        for action, label, lit in (
            ("minds_eye", "See as it does", through_its_eyes),
            ("possess", "Take control", False),
        ):
            button = row([keycap(keys.label(action), px(11)), lettering(label, px(12), ACCENT if lit else TEXT)], px(6))
            self._buttons.append(Spot(put(canvas, button, midleft=(x, rect.y + px(49))), action))
            x += button.width + px(22)
