"""Keys and values in words."""

import re
from functools import cache

from sandbox.config.tunables.sections import SECTIONS, TUNABLES
from sandbox.config.tunables.tunable import Value

_UNIT_SUFFIX = re.compile(r"(.+?)(?:_(m_s2|m_s|deg_s2|deg_s|km_h|per_s|deg|m|s))?")
_QUANTITIES = {"m": "distance", "s": "time", "deg": "angle", "m_s": "speed", "deg_s": "speed", "deg_s2": "acceleration"}
_SPELLINGS = {"fov": "field of view", "ams": "AMS", "av": "AV", "max": "MAX", "npc": "NPC"}


def words(name: str) -> str:
    text = " ".join(_SPELLINGS.get(word, word) for word in name.split("_"))
    return text[:1].upper() + text[1:]


@cache
def label_of(key: str) -> str:
    """`vision.range_m` is "Range". Where a section's fields differ only by unit, labels name the quantity."""
    section, *_, name = key.split(".")
    stem, unit = _without_unit(name)
    fields = SECTIONS[section].fields
    twins = len({_without_unit(other)[0] for other in fields}) < len(fields)
    return words(f"{stem}_{_QUANTITIES[unit]}" if twins and unit in _QUANTITIES else stem)


def _without_unit(name: str) -> tuple[str, str | None]:
    parts = _UNIT_SUFFIX.fullmatch(name)
    assert parts
    return parts[1], parts[2]


def group_of(key: str) -> str:
    """A section's key, or a catalogue entry's."""
    return key.rpartition(".")[0]


def group_title(group: str) -> str:
    return " › ".join(map(words, group.split(".")))


def scope_name(scope: str) -> str:
    name = scope.partition(".")[2]
    return name.upper() if name in ("av", "max") else name


def show_value(value: Value | None) -> str:
    if value is None:
        return "no override"
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, str):
        return value.replace("_", " ")
    if not isinstance(value, tuple):
        return f"{value:g}"
    if isinstance(value[0], tuple):
        return "curve"
    return " – ".join(dict.fromkeys(map(show_value, value)))


def search(query: str) -> list[str]:
    """The keys whose name, label or help holds every word; groups that match by name come first."""
    wanted = re.sub(r"\b(class|team)\.\w+\.", "", query.casefold()).split()
    by_name, by_help = [], []
    for key in TUNABLES:
        name, everything = _searchable(key)
        if all(word in name for word in wanted):
            by_name.append(key)
        elif all(word in everything for word in wanted):
            by_help.append(key)
    return by_name + by_help


@cache
def _searchable(key: str) -> tuple[str, str]:
    name = f"{key} {label_of(key)}".casefold()
    return name, f"{name} {TUNABLES[key].help}".casefold()
