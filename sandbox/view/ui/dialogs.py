"""Cards in the middle of the window that ask something."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

from sandbox.view.ui.buttons import Button, ButtonGroup, Hotspots
from sandbox.view.ui.display import Display
from sandbox.view.ui.fonts import font
from sandbox.view.ui.layout import column, put
from sandbox.view.ui.line_editor import LineEditor
from sandbox.view.ui.style import ACCENT, BAD, INK, MUTED, SLATE, TEXT, card, mix, render_text


class Prompt(NamedTuple):
    """Text with rows of buttons under it."""

    title: str
    lines: Sequence[str]
    rows: Sequence[ButtonGroup]
    small_print: Sequence[str] = ()
    pictures: Sequence[pygame.Surface] = ()


def prompt_width(window: pygame.Surface, display: Display, zoom: float) -> int:
    return min(display.px(640 * zoom), window.width - display.px(80 * zoom))


def draw_prompt(
    window: pygame.Surface, display: Display, prompt: Prompt, buttons: Hotspots, zoom: float = 1
) -> pygame.Rect:
    """Returns where its card is."""

    def px(length: float) -> int:
        return display.px(length * zoom)

    width = prompt_width(window, display, zoom)
    parts = [render_text(prompt.title, px(22), TEXT, True, width)]
    parts += [render_text(line, px(15), wrap=width) for line in prompt.lines]
    parts += prompt.pictures
    if prompt.small_print:
        parts.append(column([render_text(line, px(13), MUTED, wrap=width) for line in prompt.small_print], 0))
    words = column(parts, px(10))

    def lay_out(surface: pygame.Surface | None, left: int, top: int) -> int:
        for group in prompt.rows:
            top = buttons.flow(surface, [group], px(15), pygame.Rect(left, top, width, 0)) + px(4)
        return top

    size = width + px(56), words.height + lay_out(None, 0, 0) + px(60)
    box = put(window, card(size, px(10), alpha=255), center=window.get_rect().center)
    buttons.begin(display.pointer)
    lay_out(
        window, box.left + px(28), put(window, words, topleft=(box.left + px(28), box.top + px(24))).bottom + px(20)
    )
    return box


Answers = Mapping[str, Callable[[], object]]


@dataclass
class Question:
    """Text with a choice of answers, and perhaps a line to type in."""

    title: str
    text: str
    answers: Answers
    """Enter gives the first. One that raises `InputError` leaves the question open, with the cause."""
    typed: LineEditor | None = None
    fault: str = ""
    focus: int = 0


def dim(window: pygame.Surface) -> None:
    window.fill((104, 108, 120), special_flags=pygame.BLEND_RGB_MULT)


def draw_question(
    window: pygame.Surface, display: Display, question: Question, buttons: Hotspots, answer: Callable[[str], None]
) -> None:
    px, width = display.px, display.px(500)
    parts = [render_text(question.title, px(20), TEXT, True, width), render_text(question.text, px(15), wrap=width)]
    parts += [text_field(display, question.typed, width)] if question.typed else []
    parts += [render_text(question.fault, px(15), BAD, wrap=width)] if question.fault else []
    dim(window)
    size = width + px(56), sum(part.height + px(14) for part in parts) + px(90)
    box = put(window, card(size, px(10), alpha=255), center=window.get_rect().center)
    y, x = box.top + px(26), box.right - px(28)
    for part in parts:
        y = put(window, part, topleft=(box.left + px(28), y)).bottom + px(14)
    buttons.begin(display.pointer)
    for place, label in reversed(list(enumerate(question.answers))):
        button = Button(label, partial(answer, label), place == question.focus)
        x = buttons.put(window, button, px(15), topright=(x, y + px(8))).left - px(8)


def text_field(display: Display, typed: LineEditor, width: int) -> pygame.Surface:
    px = display.px
    box = card((width, px(38)), px(5), mix(INK, SLATE, 0.5), 255).copy()
    caret, start, end = (font(px(16)).width(typed.text[:n][:600]) for n in (typed.caret, *typed.selection))
    left = px(10) - max(caret - width + px(24), 0)
    box.fill(mix(SLATE, ACCENT, 0.3), (left + start, px(7), end - start, px(24)))
    put(box, render_text(typed.text, px(16)), midleft=(left, box.height // 2))
    if display.clock % 1 < 0.6:
        box.fill(ACCENT, (left + caret, px(7), px(2), px(24)))
    return box
