"""Scenarios as cards with pictures."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from sandbox.config.errors import InputError
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.view.render.paint import new_canvas
from sandbox.view.tools.menu.catalogue import PICTURE_SIZE, CatalogueEntry, catalogue
from sandbox.view.tools.menu.page import MenuPage
from sandbox.view.ui.buttons import Hotspot
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import is_key
from sandbox.view.ui.layout import put
from sandbox.view.ui.looks import looks_of
from sandbox.view.ui.style import ACCENT, INK, MUTED, SLATE, TEXT, card, mix, render_text

_GROUND = (44, 62, 48)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


def _picture(entry: CatalogueEntry) -> pygame.Surface:
    """Its own or, with none, a plan of its map."""
    picture = new_canvas(PICTURE_SIZE)
    picture.fill(mix(INK, SLATE, 0.6))
    with suppress(OSError, pygame.error):
        if entry.picture:
            return pygame.image.load(entry.picture).convert(picture)
    with suppress(InputError):
        if not entry.large:
            _draw_plan(picture, load_scenario(entry.path))
    return picture


def _draw_plan(picture: pygame.Surface, scenario: Scenario) -> None:
    size = pygame.Vector2(scenario.map.size)
    zoom = min(picture.width / size.x, picture.height / size.y)
    corner = (picture.size - size * zoom) / 2
    picture.fill(_GROUND, (corner, size * zoom))
    for wall in scenario.map.walls:
        ends = (corner + pygame.Vector2(end) * zoom for end in (wall.from_, wall.to))
        colour = (176, 156, 104) if wall.low else MUTED
        pygame.draw.line(picture, colour, next(ends), next(ends), max(round(wall.thickness * zoom), 2))
    dots = [(thing.owner, next(iter(thing.places().values()))) for thing in scenario.map.objects if thing.owner]
    for team, at in (*dots, *((actor.team, actor.at) for actor in scenario.actors if actor.at)):
        pygame.draw.aacircle(picture, looks_of(scenario.game).team(team).colour, corner + pygame.Vector2(at) * zoom, 4)


class ScenarioPage(MenuPage):
    """A grid of cards, to be clicked or walked with the arrow keys."""

    title = "Scenarios"

    def __init__(self, display: Display, choose: Callable[[Path], None]) -> None:
        super().__init__(display)
        self._choose, self.sections = choose, catalogue(Path())
        self._pictures: dict[tuple[Path, int], pygame.Surface] = {}
        self._focus: int | None = None
        """The card that the arrow keys are on."""

    def handle(self, event: pygame.Event) -> bool:
        cards = self.buttons
        if is_key(event, *_ARROWS) and cards:
            self._focus = 0 if self._focus is None else self._beside(self._focus, *_ARROWS[event.key])
            rect = pygame.Rect(cards[self._focus].box).inflate(0, self.display.px(80))
            self.view.offset += min(rect.top - self.view.window.top, 0) or max(rect.bottom - self.view.window.bottom, 0)
        elif is_key(event, pygame.K_RETURN) and self._focus is not None:
            self.buttons.click(cards[self._focus].box.center)
        elif event.type == pygame.MOUSEMOTION:
            self._focus = None
        return super().handle(event)

    def _beside(self, place: int, dx: int, dy: int) -> int:
        rects = [spot.box for spot in self.buttons]
        if dx:
            return min(max(place + dx, 0), len(rects) - 1)
        x, y = rects[place].topleft
        beyond = [n for n, rect in enumerate(rects) if (rect.y - y) * dy > 0]
        return min(beyond, key=lambda n: (abs(rects[n].y - y), abs(rects[n].x - x)), default=place)

    def paint(self, window: pygame.Surface, top: int) -> int:
        px, room = self.display.px, self.view.window
        columns = max((room.width + px(14)) // px(270), 1)
        width = (room.width + px(14)) // columns - px(14)
        height = width * PICTURE_SIZE[1] // PICTURE_SIZE[0] + px(96)
        for heading, entries in self.sections.items():
            if entries:
                top = put(window, render_text(heading.upper(), px(13), ACCENT, True), topleft=(room.left, top)).bottom
                for place, entry in enumerate(entries):
                    line, column = divmod(place, columns)
                    corner = room.left + column * (width + px(14)), top + px(10) + line * (height + px(14))
                    self._card(window, entry, rect := pygame.Rect(corner, (width, height)))
                top = rect.bottom + px(24)
        return top

    def _card(self, window: pygame.Surface, entry: CatalogueEntry, rect: pygame.Rect) -> None:
        px, focused = self.display.px, self._focus == len(self.buttons)
        hovered = self.buttons.add(Hotspot(entry.name, rect, entry.about, partial(self._choose, entry.path)))
        if not rect.colliderect(self.view.window):
            return
        if (key := (entry.path, rect.width)) not in self._pictures:
            self._pictures[key] = pygame.transform.smoothscale(_picture(entry), (rect.width, rect.height - px(96)))
        window.blit(card(rect.size, px(6), mix(INK, SLATE, 0.4), 255), rect)
        x, y = put(window, self._pictures[key], topleft=rect.topleft).move(px(10), px(8)).bottomleft
        width = rect.width - px(20)
        window.blit(render_text(entry.name, px(15), TEXT, True), (x, y), (0, 0, width, px(30)))
        line = render_text(" ", px(12), wrap=width).height
        window.blit(
            render_text(entry.about or " ", px(12), MUTED, wrap=width), (x, y + px(22)), (0, 0, width, 4 * line)
        )
        if focused or (hovered and self._focus is None):
            pygame.draw.rect(window, ACCENT, rect.inflate(px(4), px(4)), px(2), px(6))
