"""Draws text in the shipped font, and each letter that it lacks in a font of the system's."""

import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

from sandbox.config.shipped import ASSETS

_SHIPPED = {False: ASSETS / "fonts" / "Inter-Medium.otf", True: ASSETS / "fonts" / "Inter-Bold.otf"}
# The plain fonts of Windows, macOS and Linux, which look most like the shipped one.
_TRIED_FIRST = re.compile("segoeui|yahei|yugothic|malgun|pingfang|hiragino|applesd|arial|notosans|dejavusans$")
_RIGHT_TO_LEFT = ("R", "AL")

Run = tuple[str, Path | None]
"""Letters that are drawn together, and the system's font for them if the shipped one will not do."""


def _has_letter(file: Path, letter: str) -> bool:
    # `pygame.font` cannot tell a missing letter from its box. A system may list files that are broken or gone.
    pygame.freetype.init()
    with suppress(OSError, pygame.error):
        face = pygame.freetype.Font(file, 12)
        return face.scalable and face.get_metrics(letter)[0] is not None
    return False


class SystemFonts:
    """Finds a font for a letter. A search opens many files, so what it learns is used for the next letters."""

    def __init__(self) -> None:
        self._found: list[Path] = []
        self._hopeless_blocks: set[int] = set()

    def file_for(self, letter: str) -> Path | None:
        block = ord(letter) // 128
        files = self._found if block in self._hopeless_blocks else [*self._found, *self._files()]
        file = next((file for file in files if _has_letter(file, letter)), None)
        if file is None:
            self._hopeless_blocks.add(block)
        elif file not in self._found:
            self._found.append(file)
        return file

    def _files(self) -> list[Path]:
        # The Last Resort font of macOS has a box for every letter.
        names = [name for name in pygame.font.get_fonts() if "lastresort" not in name]
        names.sort(key=lambda name: (not _TRIED_FIRST.search(name), name))
        return [Path(file) for file in dict.fromkeys(map(pygame.font.match_font, names)) if file]


_system_fonts = SystemFonts()


@cache
def _fallback_for(letter: str) -> Path | None:
    if letter.isascii() or not letter.isprintable() or _has_letter(_SHIPPED[False], letter):
        return None
    return _system_fonts.file_for(letter)


def _is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT


def _runs_of(text: str) -> list[Run]:
    """In the order in which they stand on the line. A phrase that is read from right to left is one run."""
    files = [*map(_fallback_for, text)]
    directions = "".join("R" if _is_right_to_left(letter) else "L" if letter.isalnum() else " " for letter in text)
    for phrase in re.finditer("R[R ]*R", directions):
        files[phrase.start() : phrase.end()] = [files[phrase.start()]] * len(phrase[0])
    runs = groupby(zip(text, files, strict=True), key=lambda pair: pair[1])
    return [("".join(letter for letter, _ in run), file) for file, run in runs]


@lru_cache(32)
def _system_font(file: Path, pixels: int, bold: bool, script: str, right_to_left: bool) -> pygame.font.Font:
    face = pygame.font.Font(file, pixels)
    face.bold = bold
    face.set_script(script)
    face.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return face


class Typeface:
    """The window's font at one size. A line is as high with the system's letters in it as without."""

    def __init__(self, pixels: int, bold: bool) -> None:
        pygame.font.init()
        self._shipped, self._pixels, self._bold = pygame.font.Font(_SHIPPED[bold], pixels), pixels, bold

    def width(self, text: str) -> int:
        if _is_shipped(text):
            return self._shipped.size(text)[0]
        return sum(self._font_of(run).size(run[0])[0] for run in _runs_of(text))

    def render(self, text: str, colour: tuple[int, int, int], wrap: int = 0) -> pygame.Surface:
        """With `wrap`, lines are broken to that many pixels."""
        if _is_shipped(text):
            return self._shipped.render(text, True, colour, wraplength=wrap)
        lines = [line for paragraph in text.split("\n") for line in self._wrapped(paragraph, wrap)]
        step, ascent = self._shipped.get_linesize(), self._shipped.get_ascent()
        size = max(map(self.width, lines)), step * (len(lines) - 1) + self._shipped.size("A")[1]
        picture = pygame.Surface(size, pygame.SRCALPHA)
        for number, line in enumerate(lines):
            x = 0
            for run in _runs_of(line):
                face = self._font_of(run)
                # SDL refuses to draw what has no width, such as an accent by itself.
                if width := face.size(run[0])[0]:
                    picture.blit(face.render(run[0], True, colour), (x, number * step + ascent - face.get_ascent()))
                x += width
        return picture

    def _font_of(self, run: Run) -> pygame.font.Font:
        text, file = run
        if file is None:
            return self._shipped
        # Most scripts whose letters join, such as Arabic, have the start of their name as their code.
        script = unicodedata.name(text[0], "none")[:4].capitalize()
        return _system_font(file, self._pixels, self._bold, script, _is_right_to_left(text[0]))

    def _wrapped(self, text: str, room: int) -> list[str]:
        """Breaks at spaces, and inside a word only if it is too long for a line, as Chinese sentences are."""
        lines = [""]
        for word in re.findall(r" *[^ ]+", text) if room else [text]:
            for piece in word if room and self.width(word) > room else [word]:
                if lines[-1] and self.width(lines[-1] + piece) > room:
                    lines.append(piece.lstrip())
                else:
                    lines[-1] += piece
        return lines


def _is_shipped(text: str) -> bool:
    return text.isascii() or not any(map(_fallback_for, text))


@cache
def font(pixels: int, bold: bool = False) -> Typeface:
    return Typeface(pixels, bold)
