"""What the names in someone else's level mean, and which of them meant nothing."""

import re
from collections import Counter
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from sandbox.config.errors import FieldError
from sandbox.config.messages import close_name, listed, shown, suggest
from sandbox.config.scenario.map_link import MapLink

SURFACES = ("floor", "paving", "road", "dirt")
BLOCKING = ("wall", "cover")
IGNORE = "ignore"

_OWN_LAYERS = {"walls": "wall", "cover": "cover", **{surface: surface for surface in SURFACES}}
_COLLISION = re.compile(r"\b(collisions?|colliders?|collid(e|es|able|ables))\b")
_ENDS_IN_COVER = re.compile(r"\b(covers?|(low|half) walls?)$")
_ENDS_IN_WALL = re.compile(
    r"\b(walls?|obstacles?|solids?|barriers?|block(s|ed|ing|ers?)?|impassable|(un|non |not )walkable)$"
)
_FILLER = re.compile(r"\b(layers?|tiles?|objects?|map|grid|shapes?|box|boxes)\b")
_NOT_IN_THE_WAY = re.compile(r"\b((no|non|not)(?! walkable)|back|background|bg|fake|deco\w*|ground(?= cover))\b")
_START = re.compile(r"(player|hero)( start| spawn)?( point| position)?|(start|starting|spawn)( point| position)?")
_MAX_LISTED = 30


class Source(IntEnum):
    """How a name got its meaning, from the least sure to the most."""

    NONE = 0
    COMMON_NAME = 1
    OWN_NAME = 2
    SCENARIO = 3


class Meaning(NamedTuple):
    """What a layer, a tile or an object becomes: a wall, cover, a surface, `IGNORE` or, if empty, nothing."""

    role: str = ""
    source: Source = Source.NONE

    def within(self, outer: "Meaning") -> "Meaning":
        """Return its meaning inside a layer or a group. The surer one wins, and the inner one in a tie."""
        return self if self.source >= outer.source else outer


@lru_cache(4096)
def _words(name: str) -> str:
    """`OuterWalls_2` gives `outer walls`."""
    spaced = " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name[:200])).lower()
    return " ".join(_FILLER.sub("", spaced).split())


def common_role(name: str) -> str:
    """Return `wall` or `cover` for a name that level designers commonly give to one, and otherwise nothing."""
    words = _words(name)
    if _NOT_IN_THE_WAY.search(words):
        return ""
    if _ENDS_IN_COVER.search(words):
        return "cover"
    return "wall" if _COLLISION.search(words) or _ENDS_IN_WALL.search(words) else ""


def is_collision(name: str) -> bool:
    """Return whether a layer's name says that it is for nothing but what blocks."""
    return bool(_COLLISION.search(_words(name)))


def is_start(name: str) -> bool:
    """Return whether an object's name says that the player starts there."""
    return bool(_START.fullmatch(_words(name)))


class LevelNames:
    """Gives names their meaning, from the scenario's lists or from common use, and counts what is left out."""

    def __init__(self, link: MapLink) -> None:
        self._link = link
        self._lists = {"walls": link.walls, "cover": link.cover, "ignore": link.ignore}
        self._seen: dict[str, str] = {}
        self._left_out: dict[str, Counter[str]] = {}
        self._given: dict[str, str] = {}
        for key, names in self._lists.items():
            for place, name in enumerate(names):
                role = _OWN_LAYERS.get(key, IGNORE)
                if self._given.setdefault(name.strip().casefold(), role) != role:
                    raise FieldError(f"{shown(name)} is in two lists; keep it in one", key, place)

    def note(self, *names: str) -> None:
        """Record that the level has these names, so that a scenario may use them."""
        self._seen.update((name.strip().casefold(), name) for name in names if name.strip())

    def meaning(self, *names: str) -> Meaning:
        """Return the meaning of a tile or an object that goes by these names."""
        self.note(*names)
        if role := next(filter(None, (self._given.get(name.strip().casefold()) for name in names)), ""):
            return Meaning(role, Source.SCENARIO)
        role = next(filter(None, map(common_role, names)), "")
        return Meaning(role, Source.COMMON_NAME) if role else Meaning()

    def layer_meaning(self, *names: str) -> Meaning:
        """Like `meaning`, with Botfeel's own names for layers as well."""
        meaning = self.meaning(*names)
        own = next(filter(None, (_OWN_LAYERS.get(name.strip().lower()) for name in names)), "")
        return Meaning(own, Source.OWN_NAME) if own and meaning.source < Source.OWN_NAME else meaning

    def leave_out(self, what: str, name: str) -> None:
        """`what` is a plural, such as "layers"."""
        self._left_out.setdefault(what, Counter())[name.strip()] += 1

    def check_all_found(self) -> None:
        """Raise `FieldError` at the first name in the scenario's lists that the level does not have."""
        for key, names in self._lists.items():
            for place, name in enumerate(names):
                if name.strip().casefold() not in self._seen:
                    hint = suggest(name, self._seen.values())
                    raise FieldError(f"nothing in the level is named {shown(name)}; {hint}", key, place)

    def warnings(self, classes: list[str], has_walls: bool) -> list[str]:
        """Return what was left out and how to take it in. A name that is close to one of `classes` gets a hint."""
        found = [] if has_walls else ["it has no walls; name a layer `walls` to make its tiles and shapes block"]
        if not self._left_out:
            return found
        parts, hints = [], []
        for what, counts in self._left_out.items():
            parts.append(f"{what} {listed([_counted(*item) for item in counts.items()], _MAX_LISTED)}")
            known = classes if what == "objects" else [*_OWN_LAYERS, "collisions", "obstacles"]
            for name in list(counts)[:_MAX_LISTED]:
                if (near := close_name(name, known)) not in (None, name.lower()):
                    hints.append(f"{shown(name)} is not a name that Botfeel knows; did you mean {near}?")
        mapping = f"`map: {{file: {self._link.file}, walls: [NAME]}}`"
        advice = f"To make one block, write {mapping} in a scenario. Names under `ignore` are not listed"
        return [*found, f"left out, so they do not block: {'; '.join(parts)}. {advice}", *hints]


def _counted(name: str, count: int) -> str:
    return shown(name) + f" ({count:,})" * (count > 1)
