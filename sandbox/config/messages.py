"""Phrases that many error messages share."""

import difflib
import re
from collections.abc import Iterable, Sequence

_MAX_SHOWN = 60
_MAX_LISTED = 30


def shown(value: object) -> str:
    """Return a user's value as a message quotes it: shortened, and with control characters escaped."""
    if isinstance(value, dict):
        return "a mapping"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    if value is None:
        return "nothing"
    return repr(f"{value[:_MAX_SHOWN]}…" if isinstance(value, str) and len(value) > _MAX_SHOWN else value)


def as_text(name: str) -> str:
    """Replace the bytes of a file's name that are not UTF-8, which can be neither drawn nor stored."""
    return re.sub(r"[\ud800-\udfff]", "\ufffd", name)


def counted(count: int, thing: str) -> str:
    """Return a number with its noun, as in "1 wall" or "3 walls"."""
    return f"{count:,} {thing}{'s' * (count != 1)}"


def listed(things: Sequence[str], most: int = 3) -> str:
    """Return the first few things, and how many more there are."""
    return ", ".join(things[:most]) + (f" and {len(things) - most} more" if len(things) > most else "")


def close_name(word: object, known: Iterable[str], likeness: float = 0.8) -> str | None:
    """Return the known word that `word` may be a slip for. The default suits a word that may well be meant as it is."""
    by_lower = {name.lower(): name for name in known}
    nearest = difflib.get_close_matches(str(word)[:100].lower(), by_lower, n=1, cutoff=likeness)
    return by_lower[nearest[0]] if nearest else None


def suggest(word: object, known: Iterable[str]) -> str:
    """Return the end of a message about an unknown word, which names a known word that is close, or else lists them."""
    names = list(dict.fromkeys(known))
    if not names:
        return "there are none"
    nearest = close_name(word, names, likeness=0.6)
    return f"did you mean {nearest}?" if nearest else f"use one of {listed(names, _MAX_LISTED)}"


def not_a_number(value: object, wanted: str = "a number") -> str:
    """Return why `value` is not the number that was wanted, and what to write instead."""
    cause = f"wants {wanted}, not {shown(value)}"
    value = str(value) if isinstance(value, float) else value
    if not isinstance(value, str):
        return cause
    if re.search(r"\d,\d", value):
        return f"{cause}: write a decimal point in place of the decimal comma, and no thousands separator"
    if re.fullmatch(r"\d+(:\d+)+(\.\d*)?", value):
        return f"{cause}: write a time in seconds, as 90 for 1:30"
    if re.fullmatch(r"[-+]?\.?(nan|inf|infinity)|[-+]?[\d.]+e\+?\d{3,}", value, re.IGNORECASE):
        return f"wants a finite number, not {shown(value)}"
    if re.fullmatch(r"[-+]?[\d.]+ ?[^\d\s.,]+", value):
        return f"{cause}: leave the unit out"
    return cause
