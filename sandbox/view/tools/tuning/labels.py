"""Keys and values in words."""

import re
from functools import lru_cache

from sandbox.config.game_file.game import Game
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tunables.tunable import Times, Tunable, Value

_UNIT_SUFFIX = re.compile(r"(.+?)(?:_(m_s2|m_s|deg_s2|deg_s|km_h|per_s|deg|m|s))?")
_QUANTITIES = {"m": "distance", "s": "time", "deg": "angle", "m_s": "speed", "deg_s": "speed", "deg_s2": "acceleration"}
_SPELLINGS = {"fov": "field of view", "npc": "NPC"}


def words(name: str) -> str:
    text = " ".join(_SPELLINGS.get(word, word) for word in name.split("_"))
    return text[:1].upper() + text[1:]


def label_of(tunable: Tunable, game: Game) -> str:
    """`vision.range_m` is "Range". Where a section's fields differ only by unit, labels name the quantity."""
    if tunable.per_team:
        return game.label("classes", tunable.entry)
    return _field_label(tuple(game.tunables.sections[tunable.section].fields), tunable.key.rpartition(".")[2])


@lru_cache(2048)
def _field_label(fields: tuple[str, ...], name: str) -> str:
    stem, unit = _without_unit(name)
    twins = len({_without_unit(other)[0] for other in fields}) < len(fields)
    return words(f"{stem}_{_QUANTITIES[unit]}" if twins and unit in _QUANTITIES else stem)


def _without_unit(name: str) -> tuple[str, str | None]:
    parts = _UNIT_SUFFIX.fullmatch(name)
    assert parts
    return parts[1], parts[2]


def group_of(key: str) -> str:
    """A section's key, or a catalogue entry's."""
    return key.rpartition(".")[0]


def group_words(tunable: Tunable, game: Game) -> list[str]:
    """The name of a tunable's section and, in a catalogue, of its entry."""
    entries = game.tunables.sections[tunable.section].entries
    if not entries:
        return [words(tunable.section)]
    return [
        words(tunable.section),
        game.label(entries, tunable.entry) if isinstance(entries, str) else words(tunable.entry),
    ]


def scope_name(prefix: str, game: Game) -> str:
    return scope_name_of(Scope.of(prefix), game)


def scope_name_of(scope: Scope, game: Game) -> str:
    team, class_name, actor = scope
    return " ".join(
        filter(None, (team and game.label("teams", team), class_name and game.label("classes", class_name), actor))
    )


def show_value(value: Value | None) -> str:
    if value is None:
        return "no override"
    if isinstance(value, Times):
        return f"{show_value(value.times)}×"
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, str):
        return value.replace("_", " ")
    if not isinstance(value, tuple):
        return f"{value:g}"
    if isinstance(value[0], tuple):
        return "curve"
    return " – ".join(dict.fromkeys(map(show_value, value)))


def search(query: str, game: Game) -> list[str]:
    """The keys whose name, label or help holds every word; groups that match by name come first."""
    wanted = re.sub(r"\b(class|team)\.\w+\.", "", query.casefold()).split()
    by_name, by_help = [], []
    for key, (name, everything) in _searchable(game, len(game.tunables), game.behaviours.digest).items():
        if all(word in name for word in wanted):
            by_name.append(key)
        elif all(word in everything for word in wanted):
            by_help.append(key)
    return by_name + by_help


@lru_cache(2)
def _searchable(game: Game, count: int, behaviours: str) -> dict[str, tuple[str, str]]:
    """`count` and `behaviours` only tell the cache when other tunables have been declared."""
    names = {key: " ".join([key, label_of(one, game), *group_words(one, game)]) for key, one in game.tunables.items()}
    return {key: (name.casefold(), f"{name} {game.tunables[key].help}".casefold()) for key, name in names.items()}
