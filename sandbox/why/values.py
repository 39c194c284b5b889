"""What a traced value is: which member of which class gave it, and which tunables went into it."""

import ast
from typing import Any

from sandbox.config.tunables.sections import Section
from sandbox.config.tuning.tuning import Tuning
from sandbox.why.tracing import Seen


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def accessed(seen: Seen) -> Seen:
    """For a call, the expression that names the function."""
    return seen.parts[0] if isinstance(seen.node, ast.Call) and seen.parts else seen


def owner_of(seen: Seen) -> Seen | None:
    """The object whose attribute was read, or whose method was called."""
    read = accessed(seen)
    return read.parts[0] if isinstance(read.node, ast.Attribute) and read.parts else None


def name_of(seen: Seen) -> str:
    """The last name in it, such as `health` for `bot.health`, or `min` for `min(a, b)`."""
    node = accessed(seen).node
    if isinstance(node, ast.Subscript) and seen.parts:
        return name_of(seen.parts[0])
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def members_of(seen: Seen) -> list[str]:
    """What the phrase book may know it by: `Class.member` for each class of its owner, or a function's name."""
    if isinstance(seen.node, ast.Subscript) and seen.parts:
        return members_of(seen.parts[0].source)
    if isinstance(seen.node, ast.Call) and _unpacks_arguments(seen.node):
        return []
    if owner := owner_of(seen):
        kinds = [kind.__name__ for kind in type(owner.value).__mro__]
        return [f"{kind}.{name_of(seen)}" for kind in (*kinds, getattr(owner.value, "__name__", ""))]
    return [name_of(seen)] if isinstance(seen.node, ast.Call) else []


def _unpacks_arguments(call: ast.Call) -> bool:
    return any(isinstance(node, ast.Starred) for node in call.args) or any(not word.arg for word in call.keywords)


def arguments_of(seen: Seen) -> list[Seen]:
    """In the order of the parameters. A call's parts also hold what a generator among its arguments worked out."""
    if not isinstance(seen.node, ast.Call):
        return []
    given = (seen.node, *seen.node.keywords, *(node for node in seen.node.args if isinstance(node, ast.Starred)))
    names = [parameter.arg for parameter in seen.run.definition.args.args] if seen.run else []

    def place(argument: Seen) -> int:
        keyword = getattr(argument.site.parent, "arg", None)
        return names.index(keyword) if keyword in names else len(names) if keyword else -1

    return sorted((part for part in seen.parts[1:] if part.site.parent in given), key=place)


def key_of(seen: Seen, tuning: Tuning) -> str | None:
    """The key of the tunable that this expression reads, if it is no more than that."""
    seen = seen.source
    if "Bot.value" in members_of(seen):
        return arguments_of(seen)[0].value
    owner = owner_of(seen)
    if not (owner and isinstance(section := owner.value, Section) and name_of(seen) in section.fields):
        return None
    groups = list(section.groups(tuning.game.names).values())
    entries = zip(groups, tuning.each(type(section)), strict=False) if section.entries else [(groups[0], section)]
    return next((f"{group}.{name_of(seen)}" for group, entry in entries if entry is section), None)


def keys_in(seen: Seen, tuning: Tuning) -> list[str]:
    """The tunables that its value was worked out from. Of the operands of `min` or `max`, only the winner counts."""
    seen = seen.source
    if key := key_of(seen, tuning):
        return [key]
    parts = seen.parts
    if seen.run and seen.run.returned:
        parts = [seen.run.returned]
    elif isinstance(seen.node, ast.IfExp | ast.BoolOp):
        parts = parts[-1:]
    elif isinstance(seen.node, ast.Call):
        parts = arguments_of(seen)
        if name_of(seen) in ("min", "max"):
            parts = [part for part in parts if part.value is seen.value][:1] or parts
    elif isinstance(seen.node, ast.Attribute):
        parts = []
    keys = dict.fromkeys(key for part in parts for key in keys_in(part, tuning))
    # What shapes a bot comes before what shapes its equipment.
    return sorted(keys, key=lambda key: not tuning.tunables.find(key).per_bot)
