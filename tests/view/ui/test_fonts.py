import numpy as np
import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from sandbox.view.ui import fonts
from sandbox.view.ui.painter import TextMetrics

WHITE = (255, 255, 255)


def make_font(path, heights):
    """Each letter is a solid block, one em wide and as many tenths of an em high as it is given."""
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph()}
    for letter, tenths in heights.items():
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        for corner in ((0, tenths * 100), (1000, tenths * 100), (1000, 0)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs[f"u{ord(letter)}"] = pen.glyph()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({32: "space"} | {ord(letter): f"u{ord(letter)}" for letter in heights})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1200, descent=-400)
    builder.setupPost()
    builder.save(path)
    return str(path)


@pytest.fixture(autouse=True)
def nothing_found_yet(monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", fonts.SystemFonts())
    fonts._fallback_for.cache_clear()
    yield
    fonts._fallback_for.cache_clear()


@pytest.fixture
def searches(tmp_path, monkeypatch):
    """A system with a Chinese font, a Hebrew one, a broken one and a missing one. Gives the searches made."""
    (tmp_path / "broken.ttf").write_text("no font")
    files = {"broken": str(tmp_path / "broken.ttf"), "gone": str(tmp_path / "gone.ttf")}
    files["han"] = make_font(tmp_path / "han.ttf", {"兵": 2, "士": 4})
    files["hebrew"] = make_font(tmp_path / "hebrew.ttf", {"א": 3, "ב": 5, "ג": 7})
    made = []
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: made.append(1) or list(files))
    monkeypatch.setattr(pygame.font, "match_font", files.get)
    return made


def ink(text, wrap=0):
    return pygame.surfarray.array_alpha(fonts.font(20).render(text, WHITE, wrap)) > 127


def heights(text):
    return [round(column.sum() / 2) for column in ink(text)[10::20]]


def test_each_letter_comes_from_the_font_that_has_it_and_hebrew_runs_from_right_to_left(searches):
    assert heights("兵士") == [2, 4]
    assert heights("兵אב ג士") == [2, 7, 0, 5, 3, 4]


def test_latin_letters_beside_them_keep_their_font_line_and_measure(searches):
    alone, mixed = ink("H"), ink("H兵")
    assert mixed.shape == (len(alone) + 20, alone.shape[1]) and (mixed[: len(alone)] == alone).all()
    assert np.flatnonzero(mixed[-10]).max() == np.flatnonzero(alone.any(axis=0)).max()
    assert TextMetrics(1).width("H兵", 20) == len(mixed)


def test_such_text_wraps(searches):
    for text, wrap, lines in (("兵士兵士兵", 45, 3), ("兵士 兵士", 70, 2), ("兵\n士", 0, 2)):
        picture = ink(text, wrap)
        assert len(picture) <= 40 and picture.shape[1] == ink("\n".join("A" * lines)).shape[1]


def test_letters_that_no_font_has_are_boxes_and_cost_one_search(searches):
    ink("é ж λ … × °")
    assert not searches
    assert ink("กขคงจ\u0e31").any() and len(searches) == 1


@pytest.mark.parametrize("name", ["兵士", "שומר"])
def test_the_systems_own_fonts_are_found(name):
    if fonts.SystemFonts().file_for(name[0]) is None:
        pytest.skip("this system has no font for that script")
    first, second, box = ink(name[0]), ink(name[1]), ink("\U0010fffd")
    assert first.any() and not np.array_equal(first, second) and not np.array_equal(first, box)
