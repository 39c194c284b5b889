"""Tunables as plain data, for a program that is not Botfeel."""

from collections.abc import Mapping
from typing import Any

import msgspec

from sandbox.config.game.soldiers import Loadout
from sandbox.config.game.weapons import Weapon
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


def values_file(values: Mapping[str, object], game: Game) -> bytes:
    """Return the export as JSON, with the values that result for each team and class, and for each weapon."""
    tuning, soldiers = Tuning(values, game), {team: dict[str, Any]() for team in game.teams}
    sections = [section for section in tuning.tunables.sections.values() if section.per_bot]
    for row, (team, class_name) in enumerate(game.profiles):
        own = {f"{s.key}.{name}": getattr(tuning.each(s)[row], name) for s in sections for name in s.fields}
        soldiers[team][class_name] = {"weapons": weapons_of(tuning, team, class_name), "values": own}
    weapons = dict(zip(game.weapons, map(vars, tuning.each(Weapon)), strict=True))
    document = export_document(values, game=game) | {"game": game.name, "soldiers": soldiers, "weapons": weapons}
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def weapons_of(tuning: Tuning, team: str, class_name: str) -> list[str]:
    """Return the names of the weapons that such a soldier spawns with, in the order of its slots."""
    loadout = tuning.each(Loadout)[tuning.row_of(team, class_name)]
    arms = loadout.primary, loadout.secondary, loadout.third
    return [tuning.game.weapon_for(team, arm) for arm in arms if arm != "none"]


def _combined(tuning: Tuning) -> dict[str, None]:
    """Return the keys for a class in a team whose value is neither the class's nor the team's, but comes from both."""
    keys = []
    for prefix, plain in map(split_scope, {**tuning.defaults, **tuning.changes}):
        if prefix.removeprefix("team.") in tuning.game.teams:
            relative = (other for other, value in tuning.overrides(plain).items() if isinstance(value, Times))
            keys += [f"{prefix}.{other}.{plain}" for other in relative if other.startswith("class.")]
    return dict.fromkeys(keys)
