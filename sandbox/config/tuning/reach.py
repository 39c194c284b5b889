"""Finds the bots that a value does not reach, because they have an absolute value of their own."""

from collections.abc import Iterable, Mapping

from sandbox.config.game_file.game import Game
from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.config.tunables.tunable import Times, Value
from sandbox.config.tuning.tuning import Tuning


def blockers(tuning: Tuning, key: str, soldiers: Iterable[Scope]) -> list[str]:
    """Return the keys that beat `key` with another value, for some of these soldiers."""
    (prefix, plain), found = split_scope(key), []
    if not tuning.overrides(plain):
        return []
    for soldier in filter(Scope.of(prefix).covers, soldiers):
        order, winner = ["", *soldier.prefixes()], tuning.key_in_force(soldier, plain)
        if order.index(split_scope(winner)[0]) > order.index(prefix) and tuning.own(winner) != tuning.get(key):
            found.append(winner)
    return list(dict.fromkeys(found))


def pins(values: Mapping[str, Value], game: Game) -> dict[str, Value]:
    """Return the relative form of each absolute value that stands where the game has a relative one.

    `botfeel init` used to write every class's values out in full, so older files are full of these. One that still has
    the game's own number gets the game's factor. Any other gets the factor that keeps its number.
    """
    tuning, untuned, relative = Tuning(values, game), Tuning({}, game), dict[str, Value]()
    for key, value in values.items():
        if isinstance(factor := untuned.default(key), Times) and not isinstance(value, Times):
            plain = split_scope(key)[1]
            own = factor if value == untuned.get(key) else game.tunables[plain].as_relative(value, tuning.get(plain))
            if isinstance(own, Times):
                relative[key] = own
    return relative
