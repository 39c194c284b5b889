"""Words for the things and the quantities in a trace."""

import ast
import math
import re
from enum import Enum
from typing import Any

from sandbox.bots.bot import Bot
from sandbox.bots.orders import Order
from sandbox.config.tuning.tuning import Tuning
from sandbox.senses.contacts import Contact
from sandbox.why.phrases import MOMENTS, QUANTITIES
from sandbox.why.tracing import Seen
from sandbox.why.values import arguments_of, is_number, key_of, keys_in, members_of, name_of, owner_of
from sandbox.world.things import Thing

NEVER = 1e6
"""A time that is longer ago than this stands for something that has not happened."""
_SUFFIXES = {"_m": "m", "_s": "s", "_deg": "°"}


def figure(value: float, unit: str = "", digits: int = 3) -> str:
    if not math.isfinite(value):
        return "endless"
    number = f"{value:,.0f}" if abs(value) >= 1000 else f"{float(f'{value:.{digits}g}'):g}"
    return f"{number}{unit}" if unit in ("", "°") else f"{number} {unit}"


def spaced(name: str) -> str:
    """A name from the code as words: `_hunt_m` gives "hunt", and `LastPull` "last pull"."""
    name = re.sub(r"_(m|s|deg)$", "", name.strip("_"))
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def code_of(seen: Seen) -> str:
    text = ast.unparse(seen.node)
    return f"`{text if len(text) <= 60 else text[:59] + '…'}`"


class Wording:
    """Names things as one bot's inspector does: the bot is "it"."""

    def __init__(self, bot: Bot, tuning: Tuning) -> None:
        self.bot, self.tuning = bot, tuning

    def value(self, value: Any) -> str | None:
        """Words for a value that explains itself."""
        if value is self.bot or value is self.bot.actor or value is self.bot.body:
            return "it"
        if isinstance(value, Contact):
            return self.bot.senses.name_of(value)
        if isinstance(value, Enum):
            return value.value if isinstance(value.value, str) else spaced(value.name)
        if isinstance(value, type):
            return getattr(value, "name", spaced(value.__name__))
        if isinstance(value, Thing | Bot):
            return value.name
        if isinstance(value, str | Order):
            return str(value)[:60]
        return figure(value) if is_number(value) else None

    def thing(self, seen: Seen) -> str:
        """Words for an object or a place."""
        if (words := self.value(seen.value)) is not None:
            return words
        source, owner = seen.source, owner_of(seen.source)
        if seen.value is self.bot.map.post is not None:
            return "its post"
        if name_of(source) == "at" and owner:
            return "the place of its order" if isinstance(owner.value, Order) else self.thing(owner)
        if isinstance(source.node, ast.Tuple) and not all(is_number(part.value) for part in source.parts):
            return " or ".join(self.thing(part) for part in source.parts if part.value is not None)
        if isinstance(seen.value, tuple) and len(seen.value) == 2 and all(map(is_number, seen.value)):
            return f"({seen.value[0]:.0f}, {seen.value[1]:.0f})"
        return f"the {spaced(name_of(seen))}" if name_of(seen) else code_of(seen)

    def fill(self, template: str, seen: Seen, **more: str) -> str:
        """`{0}` is the first argument, `{self}` the owner, and `{value}` the result."""
        owner = owner_of(seen)
        fields = {"self": self.thing(owner) if owner else "", "value": self.value(seen.value) or "", **more}
        return template.format(*map(self.thing, arguments_of(seen)), *["it"] * 3, **fields)

    def quantity(self, seen: Seen) -> tuple[str, str]:
        """The name of a number or an attribute, and its unit."""
        source = seen.source
        if key := key_of(source, self.tuning):
            return f"`{key}`", self.unit(source)
        if known := next((QUANTITIES[member] for member in members_of(source) if member in QUANTITIES), None):
            return self.fill(known[0], source), known[1]
        if event := self.event_before_now(source):
            return f"the time since {event}", "s"
        named = source if name_of(source) and not (seen.origin and isinstance(source.node, ast.Call)) else seen
        name, owner = name_of(named), owner_of(named)
        unit = next((unit for suffix, unit in _SUFFIXES.items() if name.endswith(suffix)), "")
        if name == "len" and (counted := name_of(arguments_of(named)[0])):
            return f"the number of {spaced(counted)}", ""
        if (
            len(name) < 2
            or isinstance(named.node, ast.Subscript)
            or (isinstance(named.node, ast.Call) and not named.run)
        ):
            return code_of(seen), ""
        whose = owner and self.value(owner.value)
        if whose and whose != "it":
            return f"the {spaced(name)} of {whose}", unit
        return f"{'its' if owner else 'the'} {spaced(name)}", unit

    def event_before_now(self, seen: Seen) -> str | None:
        """For `bot.now - then`, what happened then."""
        if not (isinstance(seen.node, ast.BinOp) and isinstance(seen.node.op, ast.Sub) and len(seen.parts) == 2):
            return None
        now, then = (part.source for part in seen.parts)
        return self.moment(then) if name_of(now) in ("now", "time") else None

    def moment(self, seen: Seen) -> str:
        known = next((MOMENTS[member] for member in members_of(seen.source) if member in MOMENTS), None)
        return self.fill(known, seen.source) if known else self.quantity(seen)[0].removesuffix(" at")

    def unit(self, seen: Seen) -> str:
        """By the tunables that went into it."""
        units = (self.tuning.tunables.find(key).unit for key in keys_in(seen, self.tuning))
        return next((unit for unit in units if unit not in ("", "×")), "")
