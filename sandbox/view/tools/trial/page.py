"""One screen of a trial, which says something and waits for an answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol

import pygame

from sandbox.view.ui.buttons import Button, Hotspots
from sandbox.view.ui.dialogs import Prompt, draw_prompt, prompt_width, text_field
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import ENTER, KeyBindings
from sandbox.view.ui.layout import column, keycap, put, row
from sandbox.view.ui.line_editor import LineEditor
from sandbox.view.ui.style import ACCENT, MUTED, render_text

_ZOOM = 1.25
_NAMED_KEYS = {"Enter": ENTER, "Esc": (pygame.K_ESCAPE,)}
_CONTROLS = {
    "up left down right": "Move; the mouse aims", "fire": "Fire", "reload": "Reload", "crouch": "Crouch",
    "grenade": "Throw a grenade", "use": "Use, board or hack", "look_far": "Look far", "bookmark": "That felt wrong",
}  # fmt: skip
_BESIDE_A_CLIP = 250
"""The height of the rest of a clip's page."""


class Option(NamedTuple):
    """An answer. Its `key` is Enter, Esc or a digit."""

    label: str
    value: Any
    key: str = ""

    def is_pressed_by(self, event: pygame.Event) -> bool:
        if self.key.isdigit():
            # By place, since on some layouts the digits need Shift.
            return event.scancode in (getattr(pygame, f"KSCAN_{pad}{self.key}") for pad in ("", "KP_"))
        return event.key in _NAMED_KEYS.get(self.key, ())


class Film(Protocol):
    """Something that plays on a page, and must be seen before the page can be answered."""

    @property
    def seen(self) -> bool: ...

    def update(self, seconds: float) -> None: ...

    def picture(self, size: tuple[int, int]) -> pygame.Surface: ...


@dataclass
class Page:
    """Text, with options to answer it by. If it has a box to type in, Enter answers with the text."""

    title: str
    lines: Sequence[str]
    options: Sequence[Option]
    place: str = ""
    """How far the tester has come."""
    typed: LineEditor | None = None
    small_print: Sequence[str] = ()
    shows_keys: bool = False
    film: Film | None = None

    @property
    def can_be_answered(self) -> bool:
        return self.film is None or self.film.seen


def text_box(most_letters: int) -> LineEditor:
    return LineEditor("answer", "", bool, max_letters=most_letters)


def draw_page(
    window: pygame.Surface, display: Display, keys: KeyBindings, page: Page, buttons: Hotspots,
    answer: Callable[[Option], None],
) -> None:  # fmt: skip
    width, pictures = prompt_width(window, display, _ZOOM), []
    if page.film:
        pictures.append(
            page.film.picture((width, max(min(width * 5 // 8, window.height - display.px(_BESIDE_A_CLIP)), 1)))
        )
    if page.shows_keys:
        pictures.append(_controls(keys, display.px(16), width))
    if page.typed:
        pictures.append(text_field(display, page.typed, width))
    choices = [
        Button(
            option.label,
            partial(answer, option) if page.can_be_answered else None,
            on=option.key == "Enter",
            key="" if option.label.split()[0] == option.key else option.key,
        )
        for option in page.options
    ]
    prompt = Prompt(page.title, page.lines, [("", choices)], page.small_print, pictures)
    box = draw_prompt(window, display, prompt, buttons, _ZOOM)
    if page.place:
        place = render_text(page.place, display.px(16), ACCENT, True)
        put(window, place, bottomleft=(box.left + display.px(35), box.top - display.px(10)))


def _controls(keys: KeyBindings, pixels: int, width: int) -> pygame.Surface:
    """The player's keys, in two columns."""
    controls = _CONTROLS | {name: action.help for name, action in keys.actions.items() if name.startswith("mode.")}
    caps = [row([keycap(keys.label(name), pixels * 5 // 6) for name in names.split()], 3) for names in controls]
    indent = max(cap.width for cap in caps) + pixels
    lines = [
        row([cap, render_text(words, pixels, MUTED, wrap=max(width // 2 - indent, pixels))], indent - cap.width)
        for cap, words in zip(caps, controls.values(), strict=True)
    ]
    half = (len(lines) + 1) // 2
    left, right = column(lines[:half], pixels // 2), column(lines[half:], pixels // 2)
    picture = pygame.Surface((width, max(left.height, right.height) + pixels), pygame.SRCALPHA)
    picture.fblits([(left, (0, pixels // 2)), (right, (width // 2, pixels // 2))])
    return picture
