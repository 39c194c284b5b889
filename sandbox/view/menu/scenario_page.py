"""Scenarios as cards with pictures."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from sandbox.config.errors import InputError
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.view.art.paint import new_canvas
from sandbox.view.buttons import Button
from sandbox.view.menu.catalogue import PICTURE_SIZE, Entry, catalogue
from sandbox.view.menu.page import Page
from sandbox.view.screen import Screen
from sandbox.view.style import ACCENT, INK, MUTED, SLATE, TEAM_COLOURS, TEXT, card, lettering, mix
from sandbox.view.widgets import put

_GROUND = (44, 62, 48)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


def _picture(entry: Entry) -> pygame.Surface:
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
        pygame.draw.aacircle(picture, TEAM_COLOURS[team], corner + pygame.Vector2(at) * zoom, 4)


class ScenarioPage(Page):
    title = "Scenarios"

    def __init__(self, screen: Screen, choose: Callable[[Path], None]) -> None:
        super().__init__(screen)
        self._choose, self.sections = choose, catalogue(Path())
        self._pictures: dict[tuple[Path, int], pygame.Surface] = {}
        self._focus: int | None = None
        """The card that the arrow keys are on."""

    def handle(self, event: pygame.Event) -> bool:
        cards = self.buttons.placed
        if event.type == pygame.KEYDOWN and event.key in _ARROWS and cards:
            self._focus = 0 if self._focus is None else self._beside(self._focus, *_ARROWS[event.key])
            rect = cards[self._focus][0].inflate(0, self.screen.px(80))
            self.scrolled += min(rect.top - self.room.top, 0) or max(rect.bottom - self.room.bottom, 0)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN and self._focus is not None:
            self.buttons.click(cards[self._focus][0].center)
        elif event.type == pygame.MOUSEMOTION:
            self._focus = None
        return super().handle(event)

    def _beside(self, place: int, dx: int, dy: int) -> int:
        rects = [rect for rect, _ in self.buttons.placed]
        if dx:
            return min(max(place + dx, 0), len(rects) - 1)
        x, y = rects[place].topleft
        beyond = [n for n, rect in enumerate(rects) if (rect.y - y) * dy > 0]
        return min(beyond, key=lambda n: (abs(rects[n].y - y), abs(rects[n].x - x)), default=place)

    def paint(self, window: pygame.Surface, top: int) -> int:
        px, room = self.screen.px, self.room
        columns = max((room.width + px(14)) // px(270), 1)
        width = (room.width + px(14)) // columns - px(14)
        height = width * PICTURE_SIZE[1] // PICTURE_SIZE[0] + px(96)
        for heading, entries in self.sections.items():
            if entries:
                top = put(window, lettering(heading.upper(), px(13), ACCENT, True), topleft=(room.left, top)).bottom
                for place, entry in enumerate(entries):
                    line, column = divmod(place, columns)
                    corner = room.left + column * (width + px(14)), top + px(10) + line * (height + px(14))
                    self._card(window, entry, rect := pygame.Rect(corner, (width, height)))
                top = rect.bottom + px(24)
        return top

    def _card(self, window: pygame.Surface, entry: Entry, rect: pygame.Rect) -> None:
        px, focused = self.screen.px, self._focus == len(self.buttons.placed)
        hovered = self.buttons.area(rect, Button(entry.name, partial(self._choose, entry.path), tip=entry.about))
        if not rect.colliderect(self.room):
            return
        if (key := (entry.path, rect.width)) not in self._pictures:
            self._pictures[key] = pygame.transform.smoothscale(_picture(entry), (rect.width, rect.height - px(96)))
        window.blit(card(rect.size, px(6), mix(INK, SLATE, 0.4), 255), rect)
        x, y = put(window, self._pictures[key], topleft=rect.topleft).move(px(10), px(8)).bottomleft
        width = rect.width - px(20)
        window.blit(lettering(entry.name, px(15), TEXT, True), (x, y), (0, 0, width, px(30)))
        line = lettering(" ", px(12), wrap=width).height
        window.blit(lettering(entry.about or " ", px(12), MUTED, wrap=width), (x, y + px(22)), (0, 0, width, 4 * line))
        if focused or (hovered and self._focus is None):
            pygame.draw.rect(window, ACCENT, rect.inflate(px(4), px(4)), px(2), px(6))
