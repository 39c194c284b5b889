"""What a YAML file is read into: mappings and lists that know their lines, and words.

Every scalar stays the text that was typed, or None if there is none. What is wanted in its place decides
whether it is a number, a switch or a name, so `060` is 60 for a range and `no` is a fine name.
"""

from typing import Any

from sandbox.config.errors import KeyPath


class YamlMapping(dict[str, Any]):
    """A mapping that knows the line on which it starts, and the line of each key."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class YamlList(list[Any]):
    """A list that knows the line on which it starts, and the line of each item."""

    __slots__ = ("comma_number", "line", "lines")
    line: int
    lines: list[int]
    comma_number: str
    """The first text such as `3,5` in the list, which may be a number with a decimal comma."""


def follow(tree: Any, where: KeyPath) -> tuple[list[Any], KeyPath, int | None]:
    """Walk down `tree` along `where`. Return the values passed, the steps that exist, and the line of the last."""
    values, taken, line = [tree], [], getattr(tree, "line", None)
    for step in where:
        here = values[-1]
        if (isinstance(here, dict) and step in here) or (
            isinstance(here, list | tuple) and isinstance(step, int) and step < len(here)
        ):
            found: Any = here
            values.append(found[step])
            taken.append(step)
            line = found.lines[step] if isinstance(here, YamlMapping | YamlList) else line
    return values, tuple(taken), line


def decimal_comma(value: Any) -> str | None:
    """Return the message for a point or pair that decimal commas have split into too many numbers, or None."""
    if not isinstance(value, YamlList):
        return None
    if value.comma_number and len(value) > 2:
        return f"has a decimal comma in {value.comma_number}: write {value.comma_number.replace(',', '.')}"
    return next(filter(None, map(decimal_comma, value)), None)
