"""Finds the attributes that have been given new names since a state was saved."""

from typing import Any

from sandbox.match.saved_state.classes import fields_of, is_users
from sandbox.match.saved_state.graph import Graph, Node

WITH_FIELDS = ("object", "named_tuple", "table")


def follow_renames(
    saved: Graph, declared: list[Any], patterns: dict[Any, Node], fresh: Graph, guess: bool
) -> list[str]:
    """Rename them in `saved`. With `guess`, as many new names as there are lost ones are taken for the same things.

    Returns the guesses. `patterns` has a node of `fresh` for each class that a fight begins with.
    """
    examples = {node.of: node for node in saved.nodes if node.kind in WITH_FIELDS}
    renames: dict[int, dict[Any, str]] = {}
    guesses = []
    for of, example in examples.items():
        kind, then = declared[of], saved.declared[of]
        if kind is None or is_users(then.module):
            continue
        old = _signs({*then.fields} - fields_of(kind), example, saved)
        new = _signs(fields_of(kind) - {*then.fields}, patterns.get(kind), fresh)
        found = {}
        for name, signs in list(old.items()):
            alike = [other for other in new if new[other] & signs]
            if len(alike) == 1 and sum(bool(others & signs) for others in old.values()) == 1:
                found[name] = alike[0]
                del old[name], new[alike[0]]
        if guess and len(old) == len(new):
            found |= dict(zip(old, new, strict=True))
            guesses += [f"{then.name}.{name} as {found[name]}" for name in old]
        if found:
            renames[of], then.fields = found, [found.get(name, name) for name in then.fields]
    for node in saved.nodes if renames else ():
        if node.of in renames and node.kind in WITH_FIELDS:
            node.keys = [renames[node.of].get(key, key) for key in node.keys]
    return guesses


def _signs(names: set[str] | frozenset[str], node: Node | None, graph: Graph) -> dict[str, set[str]]:
    """What each attribute can be known by: its name without underscores, and the class of what it holds."""
    held = dict(zip(node.keys, node.values, strict=True)) if node else {}
    order = [*held, *sorted(names)]
    signs = {name: {name.strip("_")} for name in sorted(names, key=order.index)}
    for name in signs:
        if isinstance(value := held.get(name), tuple) and (part := graph.nodes[value[0]]).kind in ("object", "table"):
            signs[name].add(f"{part.kind} {graph.name_of(part)}")
    return signs
