"""What a YAML file is read into: mappings and lists that know their lines, and words.

Every scalar stays the text that was typed, or None if there is none. What is wanted in its place decides
whether it is a number, a switch or a name, so `060` is 60 for a range and `no` is a fine name.
"""

from typing import Any

from sandbox.config.errors import Where


class Block(dict[str, Any]):
    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class Items(list[Any]):
    __slots__ = ("line", "lines", "tight")
    line: int
    lines: list[int]
    tight: str
    """The first `3,5` in it: digits on both sides of a comma."""


def follow(tree: Any, where: Where) -> tuple[list[Any], Where, int | None]:
    """The values on the way to `where`, the steps that exist, and the line of the last."""
    values, taken, line = [tree], [], getattr(tree, "line", None)
    for step in where:
        here = values[-1]
        if (isinstance(here, dict) and step in here) or (
            isinstance(here, list | tuple) and isinstance(step, int) and step < len(here)
        ):
            found: Any = here
            values.append(found[step])
            taken.append(step)
            line = found.lines[step] if isinstance(here, Block | Items) else line
    return values, tuple(taken), line


def decimal_comma(value: Any) -> str | None:
    """The message for a point or pair that decimal commas have split into too many numbers."""
    if not isinstance(value, Items):
        return None
    if value.tight and len(value) > 2:
        return f"has a decimal comma in {value.tight}: write {value.tight.replace(',', '.')}"
    return next(filter(None, map(decimal_comma, value)), None)
