"""Tunables as plain data, for a program that is not Botfeel."""

from collections.abc import Mapping
from typing import Any

from sandbox.config.game_file.game import Game
from sandbox.config.tunables.scopes import split_scope
from sandbox.config.tunables.tunable import Times
from sandbox.config.tuning.tuning import Tuning

FORMAT = 1


def export_document(
    values: Mapping[str, object], only_changed: bool = False, game: Game | None = None
) -> dict[str, Any]:
    """Return every tunable with its value, unit, kind, default and help, as `botfeel export` writes them.

    A relative value is given as the value that results, with its factor beside it.
    """
    tuning, untuned, entries = Tuning(values, game), Tuning({}, game), {}
    for key in {**tuning.tunables, **tuning.defaults, **tuning.changes, **_combined(tuning)}:
        tunable, value, own = tuning.tunables.find(key), tuning.get(key), tuning.own(key)
        default = untuned.get(key) if key in tuning.defaults else None
        if value != default or not only_changed:
            entry = {"value": value, "unit": tunable.unit, "kind": tunable.kind, "default": default}
            entry |= {"over_unit": tunable.over[2]} if tunable.kind == "curve" else {}
            entry |= {"pick": tunable.pick} if tunable.kind == "pair" else {}
            entry |= {"times": own.times} if isinstance(own, Times) else {}
            entries[key] = entry | {"help": tunable.help}
    return {"format": FORMAT, "tunables": entries}


def _combined(tuning: Tuning) -> dict[str, None]:
    """Return the keys for a class in a team whose value is neither the class's nor the team's, but comes from both."""
    keys = []
    for prefix, plain in map(split_scope, {**tuning.defaults, **tuning.changes}):
        if prefix.removeprefix("team.") in tuning.game.teams:
            relative = (other for other, value in tuning.overrides(plain).items() if isinstance(value, Times))
            keys += [f"{prefix}.{other}.{plain}" for other in relative if other.startswith("class.")]
    return dict.fromkeys(keys)
